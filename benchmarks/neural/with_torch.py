"""PyTorch as a contender, and in float64 as the reference for all."""

from collections.abc import Callable

import torch

from benchmarks.case import Array, Call
from benchmarks.neural.case import NeuralCase


def prepare(case: NeuralCase, threads: int, exact: bool = False) -> tuple[Call, Array]:
    torch.set_num_threads(threads)
    torch.set_grad_enabled(False)
    tensors = map(torch.from_numpy, (*case.inputs(), case.output()))
    *inputs, y = (each.double() if exact else each for each in tensors)
    x, w = inputs[0], inputs[-1]
    calls: dict[str, Callable[[], torch.Tensor]] = {
        "mm": lambda: torch.mm(x, w, out=y),
        "linear": lambda: torch.mm(x, w.T, out=y),
        # Its form with `out` would only add a copy.
        "conv2d": lambda: torch.conv2d(x, w, None, case.stride, case.padding, 1, case.groups),
        "softmax": lambda: torch.ops.aten._softmax.out(x, -1, False, out=y),
    }
    return calls[case.op], calls[case.op]().numpy()
