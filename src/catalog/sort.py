"""The operators that sort."""

from catalog.schema import (
    ANY_SUPPORTED,
    NO_FLAGS,
    Kind,
    Rules,
    operator,
    output,
    tensor,
    value,
)
from catalog.support import ALL, NUM, STD, names, on, recent_and

SELF, AXIS = tensor("self"), value("dim", Kind.INT64, -1)
DESCENDING = value("descending", Kind.BOOL, False)
INDICES = output("indicesOut", NO_FLAGS, names("INT64"))
RESULTS = ("SortResult", "values indices")

ROWS = (
    operator(
        "Sort",
        "Sorts `self` along axis `dim`. Equal elements keep their order, and NaN is the greatest.",
        [
            SELF,
            value("stable", Kind.BOOL).hidden("True"),
            AXIS,
            DESCENDING,
            output("valuesOut", ANY_SUPPORTED, names("DOUBLE")),
            INDICES,
        ],
        recent_and("IT", STD - {"DOUBLE"}) | on("9", ALL - {"DOUBLE"}),
        results=RESULTS,
    ),
    operator(
        "Argsort",
        "The positions that sort `self` along axis `dim`. Equal elements keep their order.",
        [SELF, AXIS, DESCENDING, output("out", NO_FLAGS, names("INT64")).known_as("indices_out")],
        recent_and("IT", NUM - {"DOUBLE"}) | on("9", ALL - names("DOUBLE BOOL")),
        rules=Rules("Sort", "argsort", "sort"),
    ).reporting_null_late(),
    operator(
        "Topk",
        "The `k` largest or smallest elements of `self` along axis `dim`, in order.",
        [
            SELF,
            value("k", Kind.INT64),
            AXIS,
            value("largest", Kind.BOOL, True),
            value("sorted", Kind.BOOL).hidden("True"),
            output("valuesOut"),
            INDICES,
        ],
        recent_and("IT", NUM) | on("9", ALL - {"BOOL"}),
        rules=Rules("Sort", "topk", "topk"),
        results=RESULTS,
    ),
)
