"""Uses each way into the library from Python, and prints a digest of the results."""

import hashlib
from concurrent.futures import ThreadPoolExecutor

import numpy as np

import aclnn_py as ops

random = np.random.default_rng(0)
x = random.standard_normal((2, 8, 6, 6), np.float32)
gamma, beta = random.standard_normal((2, 8), np.float32)
window = {"ksize": (1, 1, 3, 3), "strides": (1, 1, 1, 1), "padding_mode": "SAME"}
stream = ops.Stream()  # this and the executor are alive at exit
kept = ops.plan(ops.max_pool, x[..., ::-1], 2)


def training_step():
    running = np.ones((2, 8), np.float32)
    y, *saved = ops.batch_norm(x, gamma, beta, *running, training=True)
    maxima, indices = ops.max_pool2d_with_indices(y, 2)
    return [
        running,
        ops.batch_norm(x, gamma, beta, *running).output,
        *ops.batch_norm_backward(y, x, gamma, *running, *saved, training=True),
        *ops.batch_norm_backward(y[:0], x),
        ops.max_pool2d_with_indices_backward(maxima, y, indices, 2),
        ops.avg_pool2d_backward(ops.avg_pool2d(x, 2), x, 2),
        ops.adaptive_avg_pool2d_backward(ops.adaptive_avg_pool2d(x, 4), x),
        *ops.adaptive_max_pool2d(x, 4),
        ops.global_average_pool(x),
        ops.global_max_pool(x[:, :, :0]),
        *ops.group_norm(x, gamma, beta, 4),
        *ops.group_norm(x[:, :, :0], group=4),
        *ops.layer_norm(x, 6, gamma[:6]),
        *ops.layer_norm_with_impl_mode(x, (6, 6)),
        *ops.rms_norm(x, gamma[:6]),
    ]


def tour(_):
    in_place = x.copy()
    running = np.ones((2, 8), np.float32)
    with ops.Stream() as own, ops.plan("max_pool", x[:, ::2], 3) as executor:
        with ops.Workspace(executor.workspace_size) as workspace:
            executor.run(workspace, own)
            executor.run(workspace, stream)
        planned = executor.outputs
    results = [
        *planned,
        *training_step(),
        ops.max_pool(x, 2),
        ops.max_pool(x[:0], 2),
        ops.max_pool(x.astype(">f4"), 2, stream=stream),
        ops.max_pool(np.broadcast_to(x[0, 0], x.shape), 2),
        ops.max_pool([[[1, 2], [4, 3]]], 2, out=np.empty((1, 1, 1), np.float32)),
        ops.max_pool_v3(np.asfortranarray(x), **window),
        ops.avg_pool_update(x, x, data_format="NCHW", **window),
        *ops.batch_norm_ext2(x, gamma, beta, data_format="NCHW"),
        *ops.max_pool2d_with_indices(x, 2),
        ops.batch_norm(x, gamma, beta, *running, training=True)[0],
        running,
        *ops.instance_norm(in_place, gamma, gamma, out=(in_place, None, None)),
    ]
    return hashlib.sha256(b"".join(result.tobytes() for result in results)).hexdigest()


kept.run()
with ThreadPoolExecutor(4) as threads:
    print(*{tour(None), *threads.map(tour, range(40))})
