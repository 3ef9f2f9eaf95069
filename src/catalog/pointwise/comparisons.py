"""The comparisons, and the logical and selecting operators."""

from dataclasses import replace
from typing import Any

from catalog.forms import OTHER, SELF, Form, pointwise
from catalog.pointwise.arithmetic import ANY_SELF, ANY_SELF_REF
from catalog.schema import (
    APART,
    CONST_SELF_REF,
    NO_FLAGS,
    OPTIONAL,
    PROMOTES,
    SELF_REF,
    Out,
    Parameter,
    Result,
    Row,
    Use,
    scalar,
    tensor,
)
from catalog.support import ALL, F3, NUM, STD, Supports, names, on, recent_and

UINT64, LONG_UNSIGNED = names("UINT64"), names("UINT32 UINT64")
OLDER_EQUALITY = (STD | LONG_UNSIGNED) - {"BF16"}
EQUALITY = recent_and("", STD) | on("9", STD | UINT64) | on("T", OLDER_EQUALITY)
BOTH_CONST = CONST_SELF_REF, CONST_SELF_REF
FILLED_DTYPES = F3 | names("INT8 INT32 INT64 BOOL")


def comparison(
    stem: str,
    relation: str,
    support: Supports,
    in_place: tuple[Parameter, Parameter] = (SELF_REF, SELF_REF),
    scalar_support: Supports | None = None,
) -> tuple[Row, Row]:
    """The tensor form and the scalar form. `in_place` has how each declares `selfRef`."""
    form = Form(
        f"{stem}Tensor",
        f"Tells where `self` {relation} `other`.",
        support,
        Out.ANY_IN_SET,
        inputs=[SELF, OTHER],
        in_place=in_place[0],
        result=Result.MASK,
        converts_inputs=True,
        refine="rank_0",
    )
    with_scalar = form.with_scalar(
        f"{stem}Scalar",
        support=scalar_support or support,
        in_place=in_place[1],
        refine="compared_scalar",
    )
    return form.row(with_scalar), with_scalar.row()


def logical(name: str, summary: str, **options: Any) -> Row:
    options = {"inputs": [SELF, OTHER], "result": Result.MASK} | options
    return pointwise(name, summary, recent_and("IT", STD), Out.ANY_IN_SET, **options)


def masked_fill(name: str, older: str, value: Parameter, refine: str = "") -> Row:
    return pointwise(
        f"InplaceMaskedFill{name}",
        "Sets the elements of `selfRef` to `value` where `mask` is true.",
        recent_and(older, FILLED_DTYPES),
        Out.SAME,
        inputs=[SELF_REF, tensor("mask", APART, names("BOOL")), value],
        output=None,
        in_place=None,
        converts_inputs=True,
        refine=refine,
        formula="masked_fill",
        header=f"masked_fill_{name.lower()}",
    )


def clamp(name: str, summary: str, older: str, *bounds: Parameter, **options: Any) -> Row:
    """With tensors as bounds, the set binds only the promoted dtype."""
    of_tensors = name.endswith("Tensor")
    defaults = {"refine": "promoted_in_set" if of_tensors else "in_out_dtype", "in_place": None}
    return pointwise(
        name,
        summary,
        recent_and(older, NUM),
        Out.CAST_IN_SET,
        inputs=[ANY_SELF if of_tensors else SELF, *bounds],
        converts_inputs=True,
        header="clamp",
        **defaults | options,
    )


def scalar_bound(name: str, flags: Use = NO_FLAGS) -> Parameter:
    bound = scalar(name, flags=flags | PROMOTES)
    return replace(bound, default=None) if flags else bound


def tensor_bound(name: str, flags: Use = NO_FLAGS) -> Parameter:
    return tensor(name, flags, ALL)


BETWEEN = "Limits `self` to a range, of which one end may be left out. The upper end wins."
FROM_BELOW = "Raises the elements of `self` that are below a bound to it."
FROM_ABOVE = "Lowers the elements of `self` that are above a bound to it."

ROWS = (
    *comparison("Eq", "equals", EQUALITY | on("I", OLDER_EQUALITY), BOTH_CONST, EQUALITY),
    *comparison("Ne", "differs from", recent_and("T", STD) | on("9", STD | UINT64)),
    *comparison("Gt", "is greater than", recent_and("IT", ALL), (CONST_SELF_REF, SELF_REF)),
    *comparison("Ge", "is at least", recent_and("IT", ALL)),
    *comparison("Lt", "is less than", recent_and("2T", ALL), BOTH_CONST),
    *comparison(
        "Le", "is at most", recent_and("IT", ALL - LONG_UNSIGNED) | on("9", ALL - {"UINT32"})
    ),
    logical("LogicalAnd", "Tells where neither `self` nor `other` is zero."),
    logical("LogicalOr", "Tells where `self` or `other` is not zero."),
    logical("LogicalXor", "Tells where just one of `self` and `other` is zero.", in_place=None),
    pointwise(
        "SWhere",
        "Takes the element of `self` where `condition` is true, and else that of `other`.",
        recent_and("IT", ALL),
        Out.ANY_IN_SET,
        inputs=[tensor("condition", APART, names("BOOL UINT8")), SELF, OTHER],
        in_place=None,
        converts_inputs=True,
    ),
    masked_fill("Scalar", "IT", scalar("value")),
    masked_fill("Tensor", "T", tensor("value").flagged(APART), "masked_fill_tensor"),
    clamp(
        "Clamp",
        BETWEEN,
        "IT",
        scalar_bound("clipValueMin", OPTIONAL),
        scalar_bound("clipValueMax", OPTIONAL),
        refine="clamp",
    ),
    clamp("ClampMin", FROM_BELOW, "IT", scalar_bound("clipValueMin"), formula="maximum"),
    clamp(
        "ClampMax",
        FROM_ABOVE,
        "IT",
        scalar_bound("clipValueMax"),
        formula="minimum",
        in_place=CONST_SELF_REF,
    ),
    clamp(
        "ClampTensor",
        BETWEEN,
        "IT",
        tensor_bound("clipValueMin", OPTIONAL),
        tensor_bound("clipValueMax", OPTIONAL),
        refine="clamp_tensor",
    ),
    clamp(
        "ClampMinTensor",
        FROM_BELOW,
        "T",
        tensor_bound("clipValueMin"),
        formula="maximum",
        in_place=ANY_SELF_REF,
    ),
    clamp(
        "ClampMaxTensor",
        FROM_ABOVE,
        "IT",
        tensor_bound("max"),
        formula="minimum",
        in_place=ANY_SELF_REF,
    ),
)
