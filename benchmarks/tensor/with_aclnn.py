"""Our contender: the ordinary Python functions, with `out`."""

import aclnn_py as acl
from benchmarks.case import Array, Call
from benchmarks.tensor.case import FACTOR, TensorCase


def prepare(case: TensorCase, threads: int) -> tuple[Call, Array]:
    acl.set_num_threads(threads)
    inputs = case.inputs()
    x, z = inputs[0], inputs[-1]
    z = z.transpose(case.axes) if case.op == "add_transposed" else z
    y, indices = case.outputs()
    calls: dict[str, Call] = {
        "add": lambda: acl.add(x, z, out=y),
        "add_transposed": lambda: acl.add(x, z, out=y),
        "mul_scalar": lambda: acl.mul(x, FACTOR, out=y),
        "exp": lambda: acl.exp(x, out=y),
        "gelu_tanh": lambda: acl.gelu(x, out=y),
        "gelu_erf": lambda: acl.gelu_v2(x, out=y),
        "silu": lambda: acl.silu(x, out=y),
        "cast": lambda: acl.cast(x, y.dtype, out=y),
        "permute": lambda: acl.permute(x, case.axes, out=y),
        "tile": lambda: acl.inplace_copy(y, x),
        "cat": lambda: acl.cat(inputs, case.axis, out=y),
        "sum": lambda: acl.reduce_sum(x, case.axes, True, out=y),
        "argmax": lambda: acl.arg_max(x, case.axis, True, out=y),
        "cumsum": lambda: acl.cumsum(x, case.axis, out=y),
        "topk": lambda: acl.topk(x, case.count, case.axis, out=(y, indices)),
        "index_select": lambda: acl.index_select(x, case.axis, z, out=y),
    }
    calls[case.op]()
    return calls[case.op], y
