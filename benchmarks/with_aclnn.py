"""Our contender: the ordinary Python functions, which allocate their outputs."""

from functools import partial
from typing import Any

import numpy as np

import aclnn_py as acl
from benchmarks.case import EPS, GROUPS, Array, Call, Case


def _core(case: Case, x: Array) -> partial[Any] | None:
    layout = case.layout
    kernel, stride, pad = case.regular_window
    ksize, strides = case.order(1, 1, kernel, kernel), case.order(1, 1, stride, stride)
    window = (ksize, strides, "CALCULATED", (pad,) * 4, layout)
    v = case.vector()
    like_x = v.astype(case.dtype)
    calls: dict[str, partial[Any]] = {
        "max_pool": partial(acl.max_pool_v3, x, *window),
        "avg_pool_update": partial(acl.avg_pool_update, x, x, *window),
        "batch_norm_train": partial(acl.batch_norm_ext2, x, v, v, None, None, EPS, layout),
        "batch_norm_infer": partial(acl.batch_norm_ext2, x, v, v, v, v, EPS, layout, False),
        "instance_norm": partial(acl.instance_norm, x, like_x, like_x, layout, EPS),
    }
    return calls.get(case.op)


def workspace_size(case: Case) -> int:
    call = _core(case, case.input())
    assert call, f"{case.op} is no core operator"
    with acl.plan(call.func, *call.args) as executor:
        return executor.workspace_size


def _other(case: Case, x: Array) -> Call:
    window: tuple[Any, ...] = case.window
    v = case.vector()
    like_x = v.astype(case.dtype)
    running = v.copy(), v.copy()
    g = case.as_nchw(case.gradient()) if case.op.endswith("backward") else x
    if case.op == "max_pool2d_with_indices_backward":
        indices = acl.max_pool2d_with_indices(x, *window).indices
        return lambda: acl.max_pool2d_with_indices_backward(g, x, indices, *window)
    calls: dict[str, Call] = {
        "avg_pool2d": lambda: acl.avg_pool2d(x, *window),
        "avg_pool2d_backward": lambda: acl.avg_pool2d_backward(g, x, *window),
        "adaptive_avg_pool2d": lambda: acl.adaptive_avg_pool2d(x, *window),
        "adaptive_avg_pool2d_backward": lambda: acl.adaptive_avg_pool2d_backward(g, x),
        "global_average_pool": lambda: acl.global_average_pool(x),
        "max_pool2d_with_indices": lambda: acl.max_pool2d_with_indices(x, *window),
        "adaptive_max_pool2d": lambda: acl.adaptive_max_pool2d(x, *window),
        "global_max_pool": lambda: acl.global_max_pool(x),
        "batch_norm": lambda: acl.batch_norm(x, v, v, *running, training=True),
        "batch_norm_backward": lambda: acl.batch_norm_backward(g, x, v, v, v, v, v, True),
        "group_norm": lambda: acl.group_norm(x, like_x, like_x, GROUPS),
        "layer_norm": lambda: acl.layer_norm(x, v.shape, like_x, like_x),
        "layer_norm_with_impl_mode": lambda: acl.layer_norm_with_impl_mode(
            x, v.shape, like_x, like_x, impl_mode=1
        ),
        "rms_norm": lambda: acl.rms_norm(x, like_x, EPS),
    }
    return calls[case.op]


def prepare(case: Case, threads: int) -> tuple[Call, Array]:
    acl.set_num_threads(threads)
    x = case.input()
    core = _core(case, x)
    call = core or _other(case, case.as_nchw(x))
    result = call()
    output = np.asarray(result[0] if isinstance(result, tuple) else result)
    return call, case.as_nchw(output) if core else output


def prepare_uncached(case: Case, threads: int) -> tuple[Call, Array]:
    acl.set_output_cache(False)
    return prepare(case, threads)
