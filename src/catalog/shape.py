"""The operators that cast, copy, fill and rearrange."""

from catalog.schema import (
    ANY_SUPPORTED,
    Kind,
    operator,
    output,
    scalar,
    tensor,
    tensor_list,
    updated,
    value,
)
from catalog.support import ALL, RECENT, STD, on, recent_and

ROWS = (
    operator(
        "Cast",
        "Converts `self` to another dtype.",
        [tensor("self"), value("dtype", Kind.DTYPE, const=True), output("out", ANY_SUPPORTED)],
        recent_and("IT", ALL),
        note="Floats round to nearest even, and integers wrap. A float is truncated to an integer,"
        " and NaN gives 0.",
        doc="""
        Converts `x` to another dtype. Floats are truncated to integers, and NaN gives 0.

        >>> cast([1.9, -1.9], "int8")
        array([ 1, -1], dtype=int8)
        """,
    ),
    operator(
        "InplaceCopy",
        "Copies `src` into `selfRef`, with broadcasting and a cast.",
        [updated("selfRef"), tensor("src")],
        recent_and("2IT", ALL),
        header="copy",
    ),
    operator(
        "InplaceFillScalar",
        "Sets each element of `selfRef` to `value`.",
        [updated("selfRef"), scalar("value").passing("_adapters.fill_value(x, value)")],
        recent_and("IT", STD) | on(RECENT, ALL),
        note="The dtypes of the two must promote as those of tensors do.",
        header="fill_scalar",
    ),
    operator(
        "Cat",
        "Joins `tensors` along axis `dim`.",
        [tensor_list("tensors"), value("dim", Kind.INT64, 0), output("out", ANY_SUPPORTED)],
        recent_and("IT", STD) | on("9", ALL),
        note="The members promote to one dtype, and share a tag with `out`. Those of shape [0] are"
        " left out.",
        doc="""
        Joins `tensors` along axis `dim`. They promote to one dtype.

        >>> cat([[1, 2], [0.5]])
        array([1. , 2. , 0.5], dtype=float32)
        """,
    ),
)
