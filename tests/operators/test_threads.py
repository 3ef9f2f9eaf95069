"""Results have the same bits for any number of threads, and at any address."""

import re

import numpy as np
import pytest

import aclnn_py
from support.accuracy import assert_same_results
from support.arrays import LAYOUTS, in_order, random_array, to_nchw
from support.oracles import Axis
from support.programs import run
from support.windows import graph_attributes


def calls(rng, layout, channels, dtype):
    vector = np.abs(random_array(rng, channels))
    own = vector.astype(dtype)
    small = graph_attributes(layout, Axis(3, 2, 1, 1), Axis(3, 2, 1, 1))
    large = graph_attributes(layout, Axis(13, 1, 6, 6), Axis(13, 1, 6, 6))
    return [
        lambda x: aclnn_py.max_pool_v3(x, **small),
        lambda x: aclnn_py.max_pool_v3(x, **large),
        lambda x: aclnn_py.max_pool_v3(x, **small, global_pooling=True),
        lambda x: aclnn_py.avg_pool_update(x, x, **large),
        lambda x: aclnn_py.batch_norm_ext2(x, vector, vector, data_format=layout),
        lambda x: aclnn_py.batch_norm_ext2(x, *[vector] * 4, data_format=layout, is_training=False),
        lambda x: aclnn_py.instance_norm(x, own, own, layout),
    ]


def calls_on_nchw_views(layout, channels):
    def max_pooling(x):
        y, indices = aclnn_py.max_pool2d_with_indices(x, 3, 2, 1)
        return y, indices, aclnn_py.max_pool2d_with_indices_backward(y, x, indices, 3, 2, 1)

    def average_pooling(x):
        y, adaptive = aclnn_py.avg_pool2d(x, 3, 2, 1), aclnn_py.adaptive_avg_pool2d(x, 5)
        gradient = aclnn_py.avg_pool2d_backward(y, x, 3, 2, 1)
        return y, adaptive, gradient, aclnn_py.adaptive_avg_pool2d_backward(adaptive, x)

    def batch_norm(x):
        y, *saved = aclnn_py.batch_norm(x, training=True)
        return y, *saved, *aclnn_py.batch_norm_backward(y, x, None, None, None, *saved, True)

    calls = [
        max_pooling,
        average_pooling,
        batch_norm,
        lambda x: aclnn_py.adaptive_max_pool2d(x, 5),
        lambda x: (aclnn_py.global_average_pool(x), aclnn_py.global_max_pool(x)),
        lambda x: (*aclnn_py.group_norm(x, group=1), *aclnn_py.group_norm(x, group=channels)),
        lambda x: (*aclnn_py.layer_norm(x, x.shape[2:]), *aclnn_py.rms_norm(x, x[0, 0, 0])),
    ]
    return [lambda x, call=call: call(to_nchw(layout, x)) for call in calls]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", [np.float16, np.float32])
@pytest.mark.parametrize("shape", [(1, 1, 700, 601), (5, 37, 45, 51), (9, 1030, 7, 7)], ids=str)
def test_the_bits_do_not_change(isa, rng, set_threads, layout, dtype, shape):
    x = random_array(rng, in_order(layout, *shape), dtype) + dtype(3)
    for call in calls(rng, layout, shape[1], dtype) + calls_on_nchw_views(layout, shape[1]):
        set_threads(1)
        expected = call(x)
        for threads in (2, 3, 16):
            set_threads(threads)
            moved = np.empty(x.size + threads, dtype)[threads:].reshape(x.shape)
            moved[...] = x
            assert_same_results(call(moved), expected)


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_which_nan_comes_out_does_not_depend_on_the_address(isa, rng, dtype):
    def nans(*shape):
        bits = random_array(rng, shape, np.dtype(f"u{np.dtype(dtype).itemsize}"))
        return (bits | np.array(np.nan, dtype).view(bits.dtype)).view(dtype)

    x, g, row, vector = nans(1, 3, 1, 301), nans(1, 3, 1, 301), nans(301), nans(3)
    for call in (
        lambda out: aclnn_py.instance_norm(x, vector, vector, out=out),
        lambda out: aclnn_py.layer_norm(x, 301, row, row, out=out),
        lambda out: aclnn_py.rms_norm(x, row, out=out),
        lambda out: aclnn_py.batch_norm_backward(g, x, *[vector] * 5, True, out=out),
    ):
        expected = call(None)
        for shift in range(1, 16):
            moved = np.empty(x.size + shift, dtype)[shift:].reshape(x.shape)
            assert_same_results(call((moved, *map(np.empty_like, expected[1:]))), expected)


@pytest.mark.parametrize("count", [0, -1, 1025])
def test_an_impossible_count_is_refused(set_threads, count):
    set_threads(1024)
    with pytest.raises(aclnn_py.AclnnError, match=f"{count}.*1024"):
        set_threads(count)
    assert aclnn_py.get_num_threads() == 1024


def test_output_that_overlaps_itself_is_written_by_one_thread():
    script = """if True:
        import numpy as np, aclnn_py
        x = np.ones((1024, 1024), np.float32)
        for strides in (4096, 4), (4, 4096), (8, 4):
            aclnn_py.neg(x, out=np.ndarray(x.shape, x.dtype, x.copy(), strides=strides))
    """
    result = run("python", "-c", script, env={"ACLNN_LITE_LOG": "trace", "ACLNN_LITE_THREADS": "2"})
    assert re.findall(r"tasks (\d)", result.stderr) == ["2", "2", "1"]


def test_an_executor_planned_for_one_thread_stages_on_one():
    script = """if True:
        import os, numpy as np, aclnn_py
        x = np.ones((8, 64, 128, 128), "f4")[:, :, ::2, ::2]
        aclnn_py.set_num_threads(1)
        with aclnn_py.plan(aclnn_py.max_pool, x, 2) as executor:
            aclnn_py.set_num_threads(3)
            executor.run()
        print(len(os.listdir("/proc/self/task")))
    """
    assert run("python", "-c", script, env={"OPENBLAS_NUM_THREADS": "1"}).stdout == "1\n"
