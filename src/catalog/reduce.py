"""The reductions and scans."""

from collections.abc import Sequence
from dataclasses import replace

from catalog.schema import (
    ANY_SUPPORTED,
    INDEX_DTYPES,
    LIKE_DATA,
    NO_FLAGS,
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
    updated,
    value,
)
from catalog.support import ALL, F3, F4, NUM, STD, Supports, names, on, recent_and

SELF, SAME_OUT, ANY_OUT = tensor("self"), output("out"), output("out", ANY_SUPPORTED)
TRUTHS = output("out", NO_FLAGS, names("BOOL UINT8"))
AXIS = value("dim", Kind.INT64)
DTYPE = value("dtype", Kind.DTYPE, None).typed("DTypeLike | None")
CONST_DTYPE = replace(DTYPE, const=True)
DTYPE_DOC = (
    "Each term is first cast to `dtype`. By default that is the dtype of `out`, or else {} for"
    " integers, and the dtype of `{}` for floats."
)


def axes(name: str = "dim") -> Parameter:
    return (
        ints(name, ())
        .typed("Ints | None")
        .passing(f"() if {name} is None else {name}")
        .known_as("dims")
    )


def keep(name: str = "keepDim") -> Parameter:
    return value(name, Kind.BOOL, False).known_as("keep_dims")


def with_default_dtype(row: Row, for_integers: str = "int64") -> Row:
    data = row.entries[0].parameters[0].python_name
    call = f'_adapters.result_dtype("{row.python_name}", {data}, dtype, out, "{for_integers}")'
    return row.after(f"{data}, dtype = {call}").explained(DTYPE_DOC.format(for_integers, data))


def reduction(
    name: str,
    summary: str,
    parameters: Sequence[Parameter],
    support: Supports,
    plan: str,
    infer: str = "",
    header: str = "",
) -> Row:
    listed = any(each.kind is Kind.INTS for each in parameters)
    return operator(
        name,
        summary + " No axes mean all." * listed,
        [SELF, *parameters],
        support,
        rules=Rules("Reduction", infer or snake_case(name), plan),
        header=header,
    )


def extreme_index(name: str, which: str, support: Supports) -> Row:
    return operator(
        name,
        f"The position along axis `dim` of the first {which} element of `self`, or its first NaN.",
        [SELF, AXIS, value("keepdim", Kind.BOOL, False), output("out", NO_FLAGS, INDEX_DTYPES)],
        support,
        rules=Rules("ExtremeIndex", "extreme_index", snake_case(name)),
        header=name.lower(),
    )


def softmax(name: str, summary: str, older: str) -> Row:
    return operator(
        name,
        summary,
        [SELF, AXIS, ANY_OUT],
        recent_and(older, F4),
        rules=Rules("Softmax", "softmax", snake_case(name)),
        header=name.lower(),
    )


CUMPROD_AXIS = scalar("dim").known_as("dim_scalar").typed("int")

ROWS = (
    with_default_dtype(
        reduction(
            "ReduceSum",
            "Sums `self` over some of its axes.",
            [axes("dims"), keep("keepDims"), DTYPE, ANY_OUT],
            recent_and("IT", STD),
            "sum_in_dtype",
        )
    ).explained(">>> reduce_sum([[1, 2], [3, 4]], -1)\narray([3, 7])"),
    with_default_dtype(
        reduction(
            "ReduceNansum",
            "Sums `self` over some of its axes, with NaN counting as 0.",
            [axes(), keep(), DTYPE, ANY_OUT],
            recent_and("", STD - {"DOUBLE"}) | on("9", F3),
            "sum_in_dtype",
        )
    ),
    with_default_dtype(
        reduction(
            "Mean",
            "Averages `self` over some of its axes.",
            [axes(), keep(), DTYPE, ANY_OUT],
            recent_and("IT", NUM),
            "mean",
        ),
        "float32",
    ),
    reduction(
        "MeanV2",
        "Averages `self` in its own dtype. With `noopWithEmptyAxes` and no axes, it copies.",
        [axes(), keep(), value("noopWithEmptyAxes", Kind.BOOL, False), SAME_OUT],
        recent_and("IT", NUM),
        "mean",
        header="mean",
    ),
    with_default_dtype(
        reduction(
            "Prod",
            "Multiplies all elements of `self`.",
            [CONST_DTYPE, ANY_OUT],
            recent_and("IT", STD),
            "prod",
        )
    ),
    with_default_dtype(
        reduction(
            "ProdDim",
            "Multiplies the elements of `self` along axis `dim`.",
            [AXIS, keep(), CONST_DTYPE, ANY_OUT],
            recent_and("IT", STD),
            "prod",
            header="prod",
        )
    ),
    reduction(
        "Max", "The greatest element of `self`.", [ANY_OUT], recent_and("IT", STD), "extreme"
    ),
    reduction("Min", "The least element of `self`.", [ANY_OUT], recent_and("IT", STD), "extreme"),
    reduction(
        "Amax",
        "The greatest elements of `self` over some of its axes.",
        [axes(), keep(), SAME_OUT],
        recent_and("IT", STD),
        "listed_extreme",
        infer="max",
    ),
    reduction(
        "Amin",
        "The least elements of `self` over some of its axes.",
        [axes(), keep(), SAME_OUT],
        recent_and("IT", STD),
        "listed_extreme",
        infer="min",
    ),
    reduction(
        "All",
        "Tells whether no element of `self` is zero, over some of its axes.",
        [axes(), keep("keepdim"), TRUTHS],
        recent_and("2IT", STD),
        "all",
    ),
    reduction(
        "Any",
        "Tells whether some element of `self` is not zero, over some of its axes.",
        [axes(), keep("keepdim"), TRUTHS],
        recent_and("2IT", STD),
        "any",
    ),
    reduction(
        "Norm",
        "The vector norm of order `pScalar` of `self`, over some of its axes.",
        [scalar("pScalar", 2), axes(), keep("keepdim"), ANY_OUT],
        recent_and("2IT", F3),
        "norm",
    ),
    extreme_index("ArgMax", "greatest", recent_and("IT", NUM) | on("9", NUM | {"UINT16"})),
    extreme_index("ArgMin", "least", recent_and("IT", NUM)),
    with_default_dtype(
        operator(
            "Cumsum",
            "The running sums of `self` along axis `dim`.",
            [tensor("self", NO_FLAGS, ALL), AXIS, DTYPE, ANY_OUT],
            recent_and("2IT", NUM),
            rules=Rules("Scan", "cumsum", "cumsum"),
        )
    ),
    operator(
        "CumsumV2",
        "The running sums of `self` along axis `dim`. `exclusive` leaves each element out of its"
        " own sum, and `reverse` runs from the end.",
        [
            SELF,
            AXIS,
            value("exclusive", Kind.BOOL, False),
            value("reverse", Kind.BOOL, False),
            SAME_OUT,
        ],
        recent_and("2IT", NUM),
        rules=Rules("Scan", "cumsum_v2", "cumsum"),
        header="cumsum",
    ),
    with_default_dtype(
        operator(
            "Cumprod",
            "The running products of `input` along axis `dim`.",
            [tensor("input").known_as("self"), CUMPROD_AXIS, CONST_DTYPE, ANY_OUT],
            recent_and("", ALL - {"BOOL"}),
            rules=Rules("Scan", "cumprod", "cumprod"),
            note="`dim` is INT32 or INT64. ACL_DT_UNDEFINED as `dtype` means that of `out`.",
            in_place=updated("input"),
        )
    ).with_entry("InplaceCumprod", parameters=[updated("input").known_as("self"), CUMPROD_AXIS]),
    softmax("Softmax", "Divides `exp(self)` by its sum along axis `dim`.", "2IT").explained(
        '>>> softmax([0, 0, float("-inf")], -1)\narray([0.5, 0.5, 0. ], dtype=float32)'
    ),
    softmax("LogSoftmax", "The logarithm of the softmax of `self` along axis `dim`.", "IT"),
    operator(
        "SoftmaxCrossEntropyWithLogits",
        "For each row of two matrices, gives `-sum(labels * log_softmax(features))` and its"
        " gradient `softmax(features) - labels`.",
        [
            tensor("features"),
            replace(tensor("labels", LIKE_DATA), const=False),
            output("loss"),
            output("backprop"),
        ],
        recent_and("IT", F3),
        rules="CrossEntropy",
        results=("CrossEntropyResult", "loss backprop"),
    ),
)
