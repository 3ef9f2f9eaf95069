"""The pointwise operators of one tensor, other than activations."""

from dataclasses import replace
from typing import Any

from catalog.forms import CONST_OUT, OUT, SELF, pointwise
from catalog.schema import (
    CONST_SELF_REF,
    SAME_TAG,
    Kind,
    Out,
    Parameter,
    Result,
    Row,
    tensor,
    updated,
    value,
)
from catalog.support import ALL, F2, F3, F4, INT, STD, Names, names, on, recent_and

INDICES = names("INT32 INT64")
TAGGED_OUT = OUT.flagged(SAME_TAG)
NAMED_INPUT: dict[str, Any] = {"inputs": [tensor("input")], "in_place": updated("inputRef")}


def elementary(name: str, what: str, older: str, dtypes: Names = STD, **options: Any) -> Row:
    """Integers and BOOL are computed as FLOAT."""
    argument = options.get("inputs", [SELF])[0].name
    summary = f"Gives {what} of each element of `{argument}`."
    options = {"out": Out.CAST_IN_SET, "result": Result.FLOATING} | options
    return pointwise(name, summary, recent_and(older, dtypes), **options)


def predicate(name: str, what: str, older: str, dtypes: Names, **options: Any) -> Row:
    summary = f"Tells which elements are {what}."
    defaults: dict[str, Any] = {"out": Out.INFERRED, "header": name.lower(), "in_place": None}
    options = defaults | options
    return pointwise(name, summary, recent_and(older, dtypes), result=Result.MASK, **options)


def replacement(name: str, default: float | None) -> Parameter:
    return value(name, Kind.DOUBLE, default).declared_as("float").typed("float | None")


ROWS = (
    pointwise(
        "Abs",
        "Gives the absolute value of each element of `self`.",
        recent_and("IT", STD),
        Out.SAME,
        output=TAGGED_OUT,
        in_place=None,
    ),
    pointwise(
        "Neg",
        "Negates each element of `self`.",
        recent_and("2IT", F4 | INDICES | {"INT8"}),
        Out.CAST,
    ),
    pointwise(
        "Sign",
        "Gives -1, 0 or 1 by the sign of each element of `self`. NaN gives 0.",
        recent_and("I", F4 | INDICES | {"BOOL"}),
        Out.SAME,
        output=replace(OUT, name="result"),
        in_place=None,
    ),
    predicate(
        "Signbit", "negative by their sign bit", "T", ALL, out=Out.ANY_IN_SET, refine="signbit"
    ).explained("If a chip other than Ascend 950 is selected, it tells where `x < 0`."),
    pointwise("Ceil", "Rounds `self` up to whole numbers.", recent_and("IT", F4), Out.SAME),
    pointwise(
        "Floor", "Rounds `self` down to whole numbers.", recent_and("T", ALL - {"BOOL"}), Out.SAME
    ),
    pointwise(
        "Trunc",
        "Rounds `self` towards zero.",
        recent_and("IT", F3) | on("9", F3 | names("INT8 UINT8 INT32")),
        Out.SAME,
    ),
    pointwise(
        "Round",
        "Rounds `self` to whole numbers. Halves go to even.",
        recent_and("T", F4 | INDICES),
        Out.SAME,
        in_place=CONST_SELF_REF,
    ),
    pointwise(
        "RoundDecimals",
        "Rounds `self` to `decimals` digits after the point, or before it if that is negative.",
        recent_and("T", F4 | INDICES),
        Out.SAME,
        inputs=[SELF, value("decimals", Kind.INT64, 0)],
        refine="round_decimals",
        header="round",
    ),
    elementary("Reciprocal", "the reciprocal", "IT", output=TAGGED_OUT, in_place=CONST_SELF_REF),
    elementary("Sqrt", "the square root", "IT", in_place=updated("self"), refine="sqrt").with_entry(
        "Sqrt", executor_name="opExecutor"
    ),
    elementary("Exp", "e to the power", "I", F4 | names("INT64 BOOL")),
    elementary("Exp2", "2 to the power", "2T"),
    elementary("Expm1", "`exp(x) - 1`", "IT", F3 | names("INT64 BOOL"), out=Out.CAST),
    elementary("Log", "the natural logarithm", "I"),
    elementary("Log2", "the binary logarithm", "", output=CONST_OUT, in_place=CONST_SELF_REF),
    elementary("Log10", "the decimal logarithm", "", out=Out.INFERRED),
    elementary("Log1p", "`log(1 + x)`", "IT", refine="integers_as_out"),
    elementary("Sin", "the sine", "2IT"),
    elementary("Cos", "the cosine", "2IT", **NAMED_INPUT),
    elementary("Tan", "the tangent", "IT", in_place=CONST_SELF_REF),
    elementary("Asin", "the arcsine", "IT"),
    elementary("Acos", "the arccosine", "IT", **NAMED_INPUT),
    elementary("Atan", "the arctangent", "IT", **NAMED_INPUT),
    elementary("Sinh", "the hyperbolic sine", "IT", refine="integers_as_out"),
    elementary("Cosh", "the hyperbolic cosine", "IT"),
    elementary("Asinh", "the inverse hyperbolic sine", "IT", **NAMED_INPUT),
    elementary("Acosh", "the inverse hyperbolic cosine", "IT"),
    elementary("Atanh", "the inverse hyperbolic tangent", "IT", **NAMED_INPUT),
    elementary("Sinc", "`sin(pi * x) / (pi * x)`", "T").reporting_null_late(),
    predicate("IsFinite", "neither infinite nor NaN", "T", STD),
    predicate(
        "IsInf",
        "infinite",
        "I",
        STD,
        inputs=[tensor("x")],
        output=replace(CONST_OUT, dtypes=names("BOOL")),
        refine="is_inf",
        header="is_inf",
    ),
    predicate("IsPosInf", "plus infinity", "I", STD - {"DOUBLE"}),
    predicate("IsNegInf", "minus infinity", "I", STD - {"DOUBLE"}),
    pointwise(
        "NanToNum",
        "Replaces NaN and the two infinities in `self` with these numbers.",
        recent_and("", STD - {"DOUBLE"}),
        Out.SAME,
        inputs=[
            SELF,
            replacement("nan", 0.0),
            replacement("posinf", None),
            replacement("neginf", None),
        ],
    )
    .after("x, nan, posinf, neginf = _adapters.replacements(x, nan, posinf, neginf)")
    .explained("By default, the infinities become the finite limits of the dtype."),
    pointwise(
        "Real",
        "Copies `self`, which is its own real part.",
        recent_and("", F2),
        Out.SAME,
        in_place=None,
    ),
    pointwise(
        "LogicalNot",
        "Tells which elements of `self` are zero.",
        recent_and("IT", STD),
        Out.ANY_IN_SET,
        result=Result.MASK,
    ),
    pointwise(
        "BitwiseNot",
        'Inverts the bits of `self`. On BOOL it is "not".',
        recent_and("IT", INT | {"BOOL"}) | on("9", ALL - F4),
        Out.SAME,
        in_place=None,
        refine="bitwise_not",
    ).reporting_null_late(),
)
