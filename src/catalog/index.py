"""The operators that read or write by index values."""

from dataclasses import replace

from catalog.schema import (
    INDEX_DTYPES,
    LIKE_DATA,
    NO_FLAGS,
    SAME_TAG,
    SELF_REF,
    Kind,
    Parameter,
    Row,
    Rules,
    ints,
    operator,
    output,
    scalar,
    snake_case,
    tensor,
    value,
)
from catalog.support import ALL, F3, STD, Supports, names, on, recent_and

SELF, OUT = tensor("self"), output("out")
AXIS = value("dim", Kind.INT64)
INDEX = tensor("index", NO_FLAGS, INDEX_DTYPES)


def gather(name: str, summary: str, support: Supports, axis: Parameter = AXIS) -> Row:
    rules = Rules("Gather", snake_case(name), "gather")
    return operator(name, summary, [SELF, axis, INDEX, OUT], support, rules=rules)


def scatter(name: str, what: str, source: Parameter) -> Row:
    return operator(
        name,
        f"Copies `self`, and puts {what} at the positions along axis `dim` that `index` gives."
        " `reduce` is 0 to replace, 1 to add, and 2 to multiply.",
        [SELF, AXIS, tensor("index", NO_FLAGS), source, value("reduce", Kind.INT64, 0), OUT],
        recent_and("", STD),
        rules="Scatter",
        header="scatter",
        in_place=SELF_REF,
    )


ROWS = (
    gather(
        "IndexSelect",
        "Takes the slices of `self` along axis `dim` that the vector `index` names.",
        recent_and("IT", ALL),
    ),
    gather(
        "GatherV2",
        "Takes slices of `self` along axis `dim`, which the axes of `index` replace.",
        recent_and("IT", STD) | on("9", STD | {"UINT16"}),
    ),
    gather(
        "Gather",
        "For each element of `index`, takes that of `self` with this position along axis `dim`.",
        recent_and("", ALL),
        replace(AXIS, const=True),
    ),
    operator(
        "IndexCopy",
        "Copies `selfRef`, and puts the slices of `source` where `index` says along axis `dim`.",
        [
            replace(tensor("selfRef"), const=False).known_as("self"),
            AXIS,
            INDEX,
            tensor("source", LIKE_DATA | SAME_TAG),
            output("outRef", LIKE_DATA | SAME_TAG).known_as("out"),
        ],
        recent_and("I", STD) | on("9", ALL - {"UINT16"}),
        rules=Rules("Scatter", "index_copy", "index_copy"),
        in_place=SELF_REF,
    ),
    operator(
        "IndexFillTensor",
        "Copies `self`, and sets the slices along axis `dim` that `index` names to `value`.",
        [SELF, AXIS, ints("index").known_as("places"), scalar("value"), OUT],
        recent_and("I", F3 | names("INT32 INT64 BOOL")) | on("9", STD),
        rules=Rules("Scatter", "index_fill", "index_fill"),
        in_place=SELF_REF,
    ),
    scatter("Scatter", "the elements of `src`", tensor("src", LIKE_DATA).known_as("source")),
    scatter("ScatterValue", "`value`", scalar("value")),
    operator(
        "Embedding",
        "Takes the row of the matrix `weight` that each element of `indices` names.",
        [
            tensor("weight").known_as("self"),
            replace(INDEX, name="indices").known_as("index"),
            output("out", const=True),
        ],
        recent_and("2IT", STD),
        rules=Rules("Gather", "embedding", "embedding"),
    ),
)
