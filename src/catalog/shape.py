"""The operators that cast, copy, fill and rearrange."""

from dataclasses import replace

from catalog.schema import (
    ANY_SUPPORTED,
    CONST_SELF_REF,
    INDEX_DTYPES,
    LIKE_DATA,
    NO_DEFAULT,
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
    tensor_list,
    updated,
    value,
)
from catalog.support import ALL, F3, F4, NUM, RECENT, STD, names, on, recent_and

SELF, OUT, ANY_OUT = tensor("self"), output("out"), output("out", ANY_SUPPORTED)
TAGGED_OUT = output("out", LIKE_DATA | SAME_TAG)
AXIS = value("dim", Kind.INT64)
SLICED_DTYPES = F3 | names("INT8 UINT8 INT32 INT64 BOOL")
OUTPUT_SIZE = value("outputSize", Kind.INT64, None).typed("int | None")
OUTPUT_SIZE_DOC = (
    "`output_size` is the result's extent, by default the number of repetitions in all. A smaller"
    " one cuts the result short, and a greater one adds zeros."
)
FLOAT32_DOC = "Without `out`, the result is float32."


def triangle(name: str, side: str, in_place: Parameter) -> Row:
    return operator(
        name,
        f"Keeps the elements of `self` on and {side} a diagonal of its last two axes, and zeros the"
        " others.",
        [SELF, value("diagonal", Kind.INT64, 0), TAGGED_OUT],
        recent_and("IT", ALL),
        rules=Rules("Triangle", "triangle", name.lower()),
        in_place=in_place,
    )


def pair(name: str, default: object = NO_DEFAULT) -> Parameter:
    """Two entries, for which Python also takes one number."""
    return ints(name, default).passing(f"_adapters.pair({snake_case(name)})")


def interleave(suffix: str) -> Row:
    """With Int in the suffix, `repeats` is one number. With WithDim, there is an axis."""
    fixed, along = "Int" in suffix, "WithDim" in suffix
    name = f"RepeatInterleave{suffix}"
    repeats = tensor("repeats", NO_FLAGS, INDEX_DTYPES)
    size = OUTPUT_SIZE
    if fixed:
        repeats = value("repeats", Kind.INT64).known_as("times")
        size = replace(size, in_python=False)
    what = "slice of `self` along axis `dim`" if along else "element of the flattened `self`"
    row = operator(
        name,
        f"Repeats each {what} as often as `repeats` says.",
        [SELF, repeats, *[AXIS] * along, size, OUT],
        recent_and("I" * (fixed and along), STD - {"DOUBLE"}) | on("9", ALL - {"DOUBLE"}),
        rules=Rules("Interleave", "interleave" + "_with_dim" * along, "interleave"),
        header="repeat_interleave",
    )
    arguments = f"x, repeats, {'dim' if along else None}, {None if fixed else 'output_size'}"
    row = row if fixed else row.explained(OUTPUT_SIZE_DOC)
    return row.after(f"output_size = _adapters.repeated_size({arguments})")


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
        rules="Fill",
    ),
    operator(
        "InplaceZero",
        "Sets each element of `selfRef` to 0.",
        [SELF_REF],
        recent_and("IT", STD | {"UINT16"}),
        header="zero",
        rules=Rules("Fill", "fill", "zero"),
    ),
    operator(
        "InplaceOne",
        "Sets each element of `selfRef` to 1.",
        [CONST_SELF_REF],
        recent_and("IT", STD),
        header="ones",
        rules=Rules("Fill", "fill", "one"),
    ),
    operator(
        "Arange",
        "Counts from `start` towards `end`, which is left out, in steps of `step`.",
        [scalar("start"), scalar("end"), scalar("step", 1), ANY_OUT],
        recent_and("IT", F4 | INDEX_DTYPES),
        note="Every element of `out` is set, whatever its size.",
    ).explained("Without `out`, the result is int64 if all three are integers, and else float32."),
    operator(
        "Linspace",
        "Gives `steps` evenly spaced numbers from `start` to `end`.",
        [scalar("start"), scalar("end"), value("steps", Kind.INT64), ANY_OUT],
        recent_and("", NUM) | on("IT", NUM - names("BF16 INT16 INT64")),
    )
    .reporting_null_late()
    .explained(FLOAT32_DOC),
    operator(
        "Eye",
        "A matrix of `n` rows and `m` columns, with ones on its diagonal and zeros elsewhere.",
        [
            value("n", Kind.INT64),
            value("m", Kind.INT64, None).typed("int | None").passing("n if m is None else m"),
            ANY_OUT,
        ],
        recent_and("IT", STD - {"DOUBLE"}),
    ).explained(FLOAT32_DOC),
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
    operator(
        "Stack",
        "Joins `tensors`, which have one shape, along a new axis `dim`.",
        [tensor_list("tensors"), value("dim", Kind.INT64, 0), ANY_OUT],
        recent_and("IT", ALL),
    ).reporting_null_late(),
    operator(
        "Permute",
        "Copies `self` with its axes in the order `dims`.",
        [SELF, ints("dims"), OUT],
        recent_and("IT", ALL),
        rules=Rules("Selection", "permute", "selection"),
    ),
    operator(
        "Flatten",
        "Copies `self` into a matrix, whose rows count its axes before `axis`.",
        [SELF, value("axis", Kind.INT64, 1), OUT],
        recent_and("2IT", ALL - {"DOUBLE"}),
    ),
    operator(
        "Slice",
        "Copies the slices of `self` along axis `dim` from `start` up to `end`, in steps of"
        " `step`.",
        [
            SELF,
            value("dim", Kind.INT64, 0),
            value("start", Kind.INT64, 0),
            value("end", Kind.INT64, None)
            .typed("int | None")
            .passing("2**63 - 1 if end is None else end"),
            value("step", Kind.INT64, 1),
            OUT,
        ],
        recent_and("IT", SLICED_DTYPES),
    ),
    operator(
        "Repeat",
        "Tiles `self`, as often along each axis as `repeats` says.",
        [SELF, ints("repeats"), OUT],
        recent_and("I", ALL) | on("T", ALL - names("BF16 UINT16")),
    ),
    *map(interleave, ["", "WithDim", "Int", "IntWithDim"]),
    operator(
        "RepeatInterleaveTensor",
        "Gives each position `k` of the vector `repeats`, `repeats[k]` times.",
        [tensor("repeats"), OUTPUT_SIZE, OUT],
        recent_and("", INDEX_DTYPES),
        header="repeat_interleave",
        prelude=["output_size = _adapters.repeated_size(repeats, repeats, None, output_size)"],
    ).explained(OUTPUT_SIZE_DOC),
    operator(
        "Roll",
        "Rotates `x` by each of `shifts` along each of `dims`, or as if flattened without any.",
        [tensor("x"), ints("shifts"), ints("dims", ()), OUT],
        recent_and("IT", SLICED_DTYPES | {"UINT32"})
        | on(RECENT, SLICED_DTYPES | names("UINT32 INT16")),
    ),
    operator(
        "Flip",
        "Reverses `self` along the axes `dims`.",
        [SELF, ints("dims"), OUT],
        recent_and("", STD) | on("9", ALL),
    ),
    triangle("Tril", "below", CONST_SELF_REF),
    triangle("Triu", "above", SELF_REF),
    operator(
        "ConstantPadNd",
        "Surrounds `self` with `value`. `pad` has a pair for each axis from the last backwards, and"
        " negative entries crop.",
        [SELF, ints("pad"), scalar("value", 0), OUT],
        recent_and("IT", ALL),
    ),
    operator(
        "ReflectionPad1d",
        "Extends the last axis of `self` at both ends with its mirror image.",
        [SELF, pair("padding"), TAGGED_OUT],
        recent_and("IT", STD) | on("9", ALL),
    ),
    replace(
        operator(
            "Im2col",
            "Makes a column of each window over the last two axes of `self`, as PyTorch's unfold"
            " does.",
            [
                SELF,
                pair("kernelSize"),
                pair("dilation", 1),
                pair("padding", 0),
                pair("stride", 1),
                output("out", const=True),
            ],
            recent_and("", F3) | on("9", ALL),
            note="Each array is [H, W]. `out` is [N, C * kH * kW, oH * oW], without N at rank 3.",
        ),
        umbrella="nn",
    ),
    replace(
        operator(
            "UpsampleNearest2d",
            "Resizes the images in `self` to `outputSize`, by repeating or dropping pixels.",
            [SELF, pair("outputSize"), TAGGED_OUT],
            recent_and("IT", F4 | {"UINT8"}, names("NCHW NHWC")),
            header="upsample_nearest_2d",
            note="Both tensors have rank 4, and are tagged NCHW or NHWC. `outputSize` is [H, W].",
        ),
        umbrella="nn",
    ),
)
