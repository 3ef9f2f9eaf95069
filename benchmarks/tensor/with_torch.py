"""PyTorch as a contender, and in float64 as the reference for all."""

import torch

from benchmarks.case import Array, Call
from benchmarks.tensor.case import FACTOR, TensorCase

aten = torch.ops.aten


def prepare(case: TensorCase, threads: int, exact: bool = False) -> tuple[Call, Array]:
    def tensor(array: Array) -> torch.Tensor:
        result = torch.from_numpy(array)
        return result.double() if exact and result.is_floating_point() else result

    torch.set_num_threads(threads)
    torch.set_grad_enabled(False)
    inputs = [tensor(array) for array in case.inputs()]
    x, z = inputs[0], inputs[-1]
    z = z.permute(case.axes) if case.op in ("add_transposed", "permute") else z
    y, indices = map(tensor, case.outputs())
    calls: dict[str, Call] = {
        "add": lambda: torch.add(x, z, out=y),
        "add_transposed": lambda: torch.add(x, z, out=y),
        "mul_scalar": lambda: torch.mul(x, FACTOR, out=y),
        "exp": lambda: torch.exp(x, out=y),
        "gelu_tanh": lambda: aten.gelu.out(x, approximate="tanh", out=y),
        "gelu_erf": lambda: aten.gelu.out(x, out=y),
        "silu": lambda: aten.silu.out(x, out=y),
        "cast": lambda: y.copy_(x),
        "permute": lambda: y.copy_(z),
        "tile": lambda: y.copy_(x),
        "cat": lambda: torch.cat(inputs, case.axis, out=y),
        "sum": lambda: torch.sum(x, case.axes, True, out=y),
        "argmax": lambda: torch.argmax(x, case.axis, True, out=y),
        "cumsum": lambda: torch.cumsum(x, case.axis, out=y),
        "topk": lambda: torch.topk(x, case.count, case.axis, out=(y, indices)),
        "index_select": lambda: torch.index_select(x, case.axis, z, out=y),
    }
    calls[case.op]()
    return calls[case.op], y.numpy()
