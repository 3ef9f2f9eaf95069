"""Our contender: the ordinary Python functions, with `out`."""

import aclnn_py as acl
from benchmarks.case import Array, Call
from benchmarks.neural.case import NeuralCase


def prepare(case: NeuralCase, threads: int) -> tuple[Call, Array]:
    acl.set_num_threads(threads)
    inputs, y = case.inputs(), case.output()
    x, w = inputs[0], inputs[-1]
    calls: dict[str, Call] = {
        "mm": lambda: acl.mm(x, w, out=y),
        "linear": lambda: acl.mm(x, w.T, out=y),
        "conv2d": lambda: acl.convolution(
            x, w, None, case.stride, case.padding, groups=case.groups, out=y
        ),
        "softmax": lambda: acl.softmax(x, -1, out=y),
    }
    calls[case.op]()
    return calls[case.op], y
