"""The reductions."""

from catalog.schema import ANY_SUPPORTED, Kind, ints, operator, output, tensor, value
from catalog.support import STD, recent_and

ROWS = (
    operator(
        "ReduceSum",
        "Sums `self` over some of its axes.",
        [
            tensor("self"),
            ints("dims", ()).typed("Ints | None").passing("() if dims is None else dims"),
            value("keepDims", Kind.BOOL, False),
            value("dtype", Kind.DTYPE, None).typed("DTypeLike | None"),
            output("out", ANY_SUPPORTED),
        ],
        recent_and("IT", STD),
        note="Empty `dims` mean all axes. Each term is first cast to `dtype`, which `out` has too.",
        prelude=["x, dtype = _adapters.sum_dtype(x, dtype, out)"],
        doc="""
        Sums `x` over the axes `dims`, or over all of them if there are none.

        Each term is first cast to `dtype`. By default that is the dtype of `out`, or else int64 for
        integers and bools, and the dtype of `x` for floats.

        >>> reduce_sum([[1, 2], [3, 4]], -1)
        array([3, 7])
        """,
    ),
)
