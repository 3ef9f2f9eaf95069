"""The rows of the comparisons, and of the logical and selecting operators."""

import numpy as np

from support.dtypes import ALL, F3, F4, NUM, STD, convert, widened
from support.raw import NULLPTR
from support.rules import accepted, computes, dtype, refused, shape
from table.pointwise.arithmetic import (
    TENSORS,
    WITH_SCALAR,
    in_out_dtype,
    promoted_is_listed,
    promoted_or_out,
)
from table.pointwise.forms import listed, listed_cast, mask, pointwise
from table.pointwise.unary import TRUTHS
from table.row import (
    ASCEND_950,
    BROADCAST,
    EVERY_FAMILY,
    IMAGE,
    OTHER,
    RECENT,
    Scalar,
    Tensor,
    plus_on_950,
)

MASK = BROADCAST.but(dtype="BOOL")
FILLED_DTYPES = F3 | {"INT8", "INT32", "INT64", "BOOL"}


def equality_dtypes(*with_long_unsigned):
    def on_family(family):
        if family in with_long_unsigned:
            return STD | {"UINT32", "UINT64"}
        return STD | {"UINT64"} if family == ASCEND_950 else STD

    return on_family


def without_wrapping(value, dtype):
    return widened(convert(value, dtype)) if dtype in F4 else value.astype(object)


def comparison(stem, relation, dtypes, old, scalar_dtypes=None, scalar_old=None, **fields):
    def formula(x, y):
        return np.asarray(relation(x, y), bool)

    yield from pointwise(
        f"{stem}Tensor",
        formula,
        dtypes,
        mask,
        old,
        inputs=TENSORS,
        result=TRUTHS,
        converts=True,
        rank_0_yields=True,
        fields=fields,
    )
    yield from pointwise(
        f"{stem}Scalar",
        formula,
        scalar_dtypes or dtypes,
        mask,
        scalar_old or old,
        inputs=WITH_SCALAR | {"other": Scalar(0.25, OTHER)},
        result=TRUTHS,
        widen=without_wrapping,
        fields=fields,
    )


def logical(name, formula, **options):
    return pointwise(name, formula, STD, mask, "IT", inputs=TENSORS, result=TRUTHS, **options)


def masked_fill(kind, value, old, rules=()):
    return pointwise(
        f"InplaceMaskedFill{kind}",
        lambda x, mask, value: np.where(mask != 0, value, x),
        FILLED_DTYPES,
        lambda m: True,
        old,
        inputs={"selfRef": IMAGE, "mask": MASK, "value": value},
        output=None,
        apart=("value",),
        converts=True,
        rules=(refused(("mask", "UINT8", "BOOL"), dtype("mask", "UINT8")), *rules),
    )


def clamped(x, low, high):
    """A null bound is none, and the upper one wins."""
    x = x if low is None else np.maximum(x, low)
    return x if high is None else np.minimum(x, high)


def clamp(name, formula, old, bounds, in_place=None):
    options = {"inputs": {"self": IMAGE} | bounds, "in_place": in_place, "converts": True}
    if len(bounds) == 2:
        options["fields"] = {"optional": tuple(bounds)}
        options["rules"] = (
            *(computes(**{key: None}) for key in bounds),
            refused(tuple(bounds), status=NULLPTR, **dict.fromkeys(bounds)),
        )
    if name.endswith("Tensor"):
        accepts = promoted_is_listed(listed_cast)
        return pointwise(name, formula, NUM, accepts, old, any_inputs=True, **options)
    return pointwise(name, formula, NUM, in_out_dtype, old, computed=promoted_or_out, **options)


LOW, HIGH = Scalar(-0.5, OTHER), Scalar(0.75, OTHER)
OLD = EVERY_FAMILY - RECENT

ROWS = [
    *comparison(
        "Eq",
        np.equal,
        equality_dtypes(*OLD),
        "IT",
        equality_dtypes("Atlas training"),
        "T",
        pooled=lambda *dtypes: {"BF16", "UINT32"} <= set(dtypes),
    ),
    *comparison("Ne", np.not_equal, equality_dtypes(), "T"),
    *comparison("Gt", np.greater, ALL, "IT"),
    *comparison("Ge", np.greater_equal, ALL, "IT"),
    *comparison("Lt", np.less, ALL, "2T"),
    *comparison("Le", np.less_equal, plus_on_950(STD | {"UINT16"}, {"UINT64"}), "IT"),
    *logical("LogicalAnd", np.logical_and),
    *logical("LogicalOr", np.logical_or),
    *logical("LogicalXor", np.logical_xor, in_place=None),
    *pointwise(
        "SWhere",
        lambda condition, x, y: np.where(condition != 0, x, y),
        ALL,
        listed,
        "IT",
        inputs={"condition": IMAGE.but(dtype="BOOL")} | TENSORS,
        in_place=None,
        converts=True,
        rules=(
            computes(dtype("condition", "UINT8")),
            refused(("condition", "INT8", "BOOL"), dtype("condition", "INT8")),
        ),
    ),
    *masked_fill("Scalar", Scalar(2.5, OTHER), "IT"),
    *masked_fill(
        "Tensor",
        Tensor((), OTHER),
        "T",
        (refused(("value", "rank"), shape("value", (1,))), accepted(shape("mask", ()))),
    ),
    *clamp("Clamp", clamped, "IT", {"clipValueMin": LOW, "clipValueMax": HIGH}),
    *clamp("ClampMin", np.maximum, "IT", {"clipValueMin": LOW}),
    *clamp("ClampMax", np.minimum, "IT", {"clipValueMax": HIGH}, "selfRef"),
    *clamp("ClampTensor", clamped, "IT", {"clipValueMin": IMAGE, "clipValueMax": BROADCAST}),
    *clamp("ClampMinTensor", np.maximum, "T", {"clipValueMin": BROADCAST}, "selfRef"),
    *clamp("ClampMaxTensor", np.minimum, "IT", {"max": BROADCAST}, "selfRef"),
]
