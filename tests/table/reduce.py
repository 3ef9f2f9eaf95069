"""The rows of the reductions."""

import numpy as np

from support import raw
from support.accuracy import TOLERANCE
from support.dtypes import F4, STD, convert
from support.rules import accepted, dtype, no_op, refused, shape
from table.row import COLLAPSED, IMAGE, RESULT, DataType, Drawn, Near, mixing_row, output


def reduce_sum(a):
    name = a.dtype.name
    axes = tuple(a.dims) if a.dims and a.self.ndim else None
    terms = convert(a.self, name).astype(np.float64 if name in F4 else np.int64)
    total, size = (np.reshape(t.sum(axes), a.out.shape) for t in (terms, np.abs(terms)))
    if name not in F4:
        return convert(total, name)
    return Near(total, size, 1e-12 if name == "DOUBLE" else TOLERANCE)


ROWS = [
    mixing_row(
        "aclnnReduceSum",
        {
            "self": IMAGE,
            "dims": Drawn("chosen_axes(p)", [0, 2]),
            "keepDims": True,
            "dtype": DataType(RESULT),
            "out": output(COLLAPSED.but(dtype=RESULT)),
        },
        reduce_sum,
        lambda family, self, out: {self, out} <= STD,
        "IT",
        rules=(
            accepted(dims=[-2, -4]),
            accepted(shape("out", (8, 6)), keepDims=False),
            refused(("out", "[1, 8, 1, 6]", "[8, 6]"), keepDims=False),
            refused(("out", "[8, 6]", "[1, 8, 1, 6]"), shape("out", (8, 6))),
            *(
                refused(("dims", str(dims[-1])), dims=dims)
                for dims in ([0, 4], [-5], [2**32], [0, 2, 2], [0, 2, -4])
            ),
            refused(("out", "FLOAT16", "FLOAT"), dtype("out", "FLOAT16")),
            refused(("dtype", "UINT32", "FLOAT"), dtype=raw.DataType("UINT32")),
            # One element fits any shape of one element.
            *(accepted(shape("out", one), dims=[]) for one in [(), (1,), (1, 1, 1, 1), (1,) * 8]),
            refused(("out", "[2]"), shape("out", (2,)), dims=[]),
            *(accepted(shape("self out", ()), dims=dims) for dims in ([], [0], [-1])),
            *(refused("dims", shape("self out", ()), dims=dims) for dims in ([1], [-2], [0, -1])),
            no_op(shape("self", (2, 0, 6, 6)), shape("out", (1, 0, 1, 6))),
            refused("dims", shape("self", (2, 0, 6, 6)), dims=[4]),
        ),
    ),
]
