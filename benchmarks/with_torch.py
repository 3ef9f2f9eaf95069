"""PyTorch as a contender, and in float64 as the reference for all."""

import torch
from torch.nn import functional

from benchmarks.case import EPS, GROUPS, Array, Call, Case

aten = torch.ops.aten


def prepare(case: Case, threads: int, exact: bool = False) -> tuple[Call, Array]:
    def tensor(array: Array) -> torch.Tensor:
        result = torch.from_numpy(array)
        return result.double() if exact else result

    torch.set_num_threads(threads)
    torch.set_grad_enabled(False)
    x = tensor(case.as_nchw(case.input()))
    g = tensor(case.as_nchw(case.gradient())) if case.op.endswith("backward") else x
    v = tensor(case.vector())
    like_x = v.to(x.dtype)
    running = v.clone(), v.clone()
    window = case.window
    pairs = [[entry] * 2 for entry in window]
    extra = x
    if case.op == "avg_pool_update":
        extra = tensor(case.as_nchw(case.cell_counts()))
    elif case.op == "max_pool2d_with_indices_backward":
        extra = functional.max_pool2d_with_indices(x, *window)[1]

    def layer_norm() -> torch.Tensor:
        return functional.layer_norm(x, v.shape, like_x, like_x, EPS)

    calls: dict[str, Call] = {
        "max_pool": lambda: functional.max_pool2d(x, *window),
        "avg_pool_update": lambda: x / extra,
        "batch_norm_train": lambda: functional.batch_norm(x, None, None, v, v, True, eps=EPS),
        "batch_norm_infer": lambda: functional.batch_norm(x, v, v, v, v, eps=EPS),
        "instance_norm": lambda: functional.instance_norm(x, weight=v, bias=v, eps=EPS),
        "avg_pool2d": lambda: functional.avg_pool2d(x, *window),
        "avg_pool2d_backward": lambda: aten.avg_pool2d_backward(g, x, *pairs, False, True, None),
        "adaptive_avg_pool2d": lambda: functional.adaptive_avg_pool2d(x, *window),
        "adaptive_avg_pool2d_backward": lambda: aten._adaptive_avg_pool2d_backward(g, x),
        "global_average_pool": lambda: x.mean((2, 3), keepdim=True),
        "max_pool2d_with_indices": lambda: functional.max_pool2d_with_indices(x, *window),
        "max_pool2d_with_indices_backward": lambda: aten.max_pool2d_with_indices_backward(
            g, x, *pairs, [1, 1], False, extra
        ),
        "adaptive_max_pool2d": lambda: functional.adaptive_max_pool2d_with_indices(x, *window),
        "global_max_pool": lambda: x.amax((2, 3), keepdim=True),
        "batch_norm": lambda: functional.batch_norm(x, *running, v, v, True, eps=EPS),
        "batch_norm_backward": lambda: aten.native_batch_norm_backward(
            g, x, v, v, v, v, v, True, EPS, [True] * 3
        ),
        "group_norm": lambda: functional.group_norm(x, GROUPS, like_x, like_x, EPS),
        "layer_norm": layer_norm,
        "layer_norm_with_impl_mode": layer_norm,
        "rms_norm": lambda: functional.rms_norm(x, v.shape, like_x, EPS),
    }
    result = calls[case.op]()
    return calls[case.op], (result[0] if isinstance(result, tuple) else result).numpy()
