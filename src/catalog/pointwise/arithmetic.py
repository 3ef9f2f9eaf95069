"""The arithmetic operators of several inputs."""

from dataclasses import replace
from typing import Any

from catalog.forms import CONST_OUT, OTHER, OUT, SELF, Form, pointwise
from catalog.schema import (
    ANY_SUPPORTED,
    APART,
    CHOOSES,
    CONST_SELF_REF,
    MUST_CAST,
    NO_FLAGS,
    PROMOTES,
    SELF_REF,
    WRITTEN,
    Kind,
    Out,
    Result,
    Row,
    operator,
    output,
    scalar,
    tensor,
    tensor_list,
    updated,
    value,
)
from catalog.support import ALL, F2, F3, F4, INT, NUM, STD, Supports, names, on, recent_and

ALPHA = scalar("alpha", 1, MUST_CAST)
BITS = INT | {"BOOL"}
REMAINDER_DTYPES = F4 | names("INT32 INT64")
SCALAR_SELF = scalar("self", flags=PROMOTES)

# Where the set binds only the promoted dtype.
ANY_SELF, ANY_OTHER = (tensor(name, NO_FLAGS, ALL) for name in ("self", "other"))
ANY_SELF_REF = replace(updated("selfRef", NO_FLAGS), dtypes=ALL)


def binary(name: str, summary: str, support: Supports, out: Out = Out.CAST, **options: Any) -> Form:
    options.setdefault("inputs", (SELF, OTHER))
    return Form(name, summary, support, out, **options)


def with_scalar_form(form: Form, older: str, **changes: Any) -> Row:
    """The scalar form's name adds an s. It has the same dtypes, on other older products."""
    [dtypes] = {each.dtypes | {"BF16"} for each in form.support.values()}
    return form.row(form.with_scalar(f"{form.name}s", support=recent_and(older, dtypes), **changes))


def log_add_exp(name: str, summary: str) -> Row:
    form = binary(
        name,
        summary,
        recent_and("IT", ALL),
        Out.ANY,
        inputs=[SELF, OTHER.flagged(APART)],
        output=output("out", NO_FLAGS, F3),
        in_place=None,
        result=Result.FLOATING,
        converts_inputs=True,
        refine="log_add_exp",
        header=name.lower(),
    )
    return form.row().explained("Both are converted to the result's dtype, at most float32.")


def extreme(name: str, which: str) -> Row:
    return binary(
        name,
        f"Gives the {which} of `self` and `other`, or NaN if either is NaN.",
        recent_and("IT", STD),
        Out.CAST_IN_SET,
        in_place=None,
        converts_inputs=True,
        refine="rank_0",
    ).row()


REMAINDER = binary(
    "RemainderTensorTensor",
    "The remainder of `self` over `other`, which has the sign of `other`.",
    recent_and("IT", REMAINDER_DTYPES),
    inputs=[ANY_SELF, ANY_OTHER],
    in_place=ANY_SELF_REF,
    refine="promoted_in_set",
    header="remainder",
)
REMAINDER_OF_SCALAR = REMAINDER.with_scalar(
    "RemainderTensorScalar", support=recent_and("T", REMAINDER_DTYPES)
)
POW = binary(
    "PowTensorTensor",
    "Raises `self` to the power `exponent`.",
    recent_and("2IT", STD),
    inputs=[SELF, tensor("exponent")],
    in_place=updated("self", const=True),
    refine="pow",
)
POW_OF_SCALAR = POW.with_scalar(
    "PowTensorScalar",
    scalar("exponent", flags=PROMOTES),
    output=CONST_OUT,
    refine="pow_tensor_scalar",
    header="pow",
)

ROWS = (
    with_scalar_form(
        binary(
            "Add",
            'Adds `alpha * other` to `self`. On BOOL it is "or".',
            recent_and("IT", STD),
            inputs=[SELF, OTHER, ALPHA],
            in_place=CONST_SELF_REF,
        ),
        "IT",
    ),
    with_scalar_form(
        binary(
            "Sub",
            'Subtracts `alpha * other` from `self`. On BOOL it is "xor".',
            recent_and("2IT", STD),
            inputs=[SELF, OTHER, ALPHA],
        ),
        "IT",
    ),
    with_scalar_form(
        binary(
            "Rsub",
            "Subtracts `alpha * self` from `other`.",
            recent_and("T", NUM),
            inputs=[SELF, OTHER, ALPHA],
            in_place=None,
        ),
        "IT",
        other=scalar("other", flags=PROMOTES | ANY_SUPPORTED),
    ),
    with_scalar_form(
        binary(
            "Mul",
            "Multiplies `self` by `other`.",
            recent_and("IT", STD),
            Out.CAST_IN_SET,
            out_on_950=Out.ANY_IN_SET,
        ),
        "IT",
        out=Out.ANY_IN_SET,
        out_on_950=Out.CAST_IN_SET,
    ),
    with_scalar_form(
        binary(
            "Div",
            "Divides `self` by `other`. Integers are divided as FLOAT.",
            recent_and("2IT", STD),
            Out.CAST_FROM_PROMOTED,
            out_on_950=Out.CAST,
            result=Result.FLOATING,
        ),
        "IT",
        out=Out.CAST_FROM_FIRST,
    ),
    with_scalar_form(
        binary(
            "DivMod",
            "Divides `self` by `other`. `mode` is 0 for true division, 1 to round towards zero, and"
            " 2 to round down.",
            recent_and("T", STD),
            Out.CAST_FROM_PROMOTED,
            out_on_950=Out.CAST,
            inputs=[SELF, OTHER, value("mode", Kind.INT32, 0).declared_as("int").flagged(CHOOSES)],
            formula="trunc_divide",
            refine="div_mod",
            header="div",
        ),
        "T",
        out=Out.CAST_FROM_FIRST,
    ),
    with_scalar_form(
        binary(
            "FloorDivide",
            "Divides `self` by `other`, and rounds the exact quotient down.",
            recent_and("IT", STD),
            Out.ANY,
            out_on_950=Out.CAST_FROM_PROMOTED,
            refine="floor_divide",
        ),
        "T",
    ),
    binary(
        "FmodTensor",
        "The remainder of `self` over `other`, which has the sign of `self`.",
        recent_and("IT", NUM - {"INT16"}),
        Out.ANY_IN_SET,
        refine="promoted_in_set",
    ).row(),
    REMAINDER.row(REMAINDER_OF_SCALAR),
    REMAINDER_OF_SCALAR.row(),
    REMAINDER.but(
        "RemainderScalarTensor",
        support=recent_and("T", REMAINDER_DTYPES),
        out=Out.CAST_IN_SET,
        inputs=[SCALAR_SELF, ANY_OTHER],
        in_place=None,
        refine="in_out_dtype",
    ).row(),
    POW.row(POW_OF_SCALAR),
    POW_OF_SCALAR.row(),
    POW.but(
        "PowScalarTensor",
        inputs=[SCALAR_SELF, tensor("exponent")],
        output=CONST_OUT,
        in_place=None,
        header="pow",
    ).row(),
    extreme("Maximum", "greater"),
    extreme("Minimum", "lesser"),
    binary(
        "Atan2",
        "The angle of the point whose ordinate is `self` and whose abscissa is `other`.",
        recent_and("IT", STD),
        Out.ANY_IN_SET,
        result=Result.FLOATING,
    )
    .row()
    .with_entry("InplaceAtan2", parameters=[SELF_REF, replace(OTHER, const=False)]),
    log_add_exp("LogAddExp", "Gives `log(exp(self) + exp(other))`, without overflow."),
    log_add_exp("LogAddExp2", "Gives `log2(exp2(self) + exp2(other))`, without overflow."),
    binary(
        "Gcd",
        "The greatest common divisor of `self` and `other`.",
        recent_and("I", names("INT16 INT32 INT64")) | on("9", INT) | on("T", names("INT32")),
        Out.ANY,
        inputs=[ANY_SELF, ANY_OTHER],
        output=replace(OUT, dtypes=ALL - F4 - {"BOOL"}),
        in_place=None,
        refine="promoted_in_set",
    ).row(),
    pointwise(
        "Addcdiv",
        "Adds `value * tensor1 / tensor2` to `self`.",
        recent_and("T", F4 | {"INT64"}),
        Out.CAST,
        inputs=[SELF, tensor("tensor1"), tensor("tensor2"), scalar("value", 1)],
        output=CONST_OUT,
        in_place=CONST_SELF_REF,
    ),
    binary(
        "BitwiseAndTensor",
        'The bitwise "and" of `self` and `other`.',
        recent_and("IT", BITS | {"UINT16"}),
        in_place=CONST_SELF_REF,
    ).row(),
    binary(
        "BitwiseOrTensor", 'The bitwise "or" of `self` and `other`.', recent_and("IT", ALL - F4)
    ).row(),
    binary(
        "BitwiseXorTensor",
        'The bitwise "xor" of `self` and `other`.',
        recent_and("IT", BITS) | on("9", ALL - F4),
    ).row(),
    operator(
        "Sum",
        "Adds up `tensors`, which broadcast, element by element.",
        [tensor_list("tensors"), output("out", ANY_SUPPORTED)],
        recent_and("IT", F2 | names("INT8 UINT8 INT32")),
    ),
    replace(
        operator(
            "ForeachMulScalar",
            "Multiplies each tensor of `x` by the one element of the tensor `scalar`.",
            [
                tensor_list("x"),
                tensor("scalar"),
                replace(tensor_list("out"), flags=WRITTEN | ANY_SUPPORTED),
            ],
            recent_and("", F3 | {"INT32"}),
            prelude=["x, scalar, out = _adapters.foreach_operands(x, scalar, out)"],
        ),
        umbrella="nn",
        more="A Python number is rounded to the dtype of `x`, or to float32 beside bfloat16.",
    ),
    operator(
        "Ger",
        "The outer product of the vectors `self` and `vec2`.",
        [SELF, tensor("vec2"), output("out", ANY_SUPPORTED)],
        on("3AT", STD - {"BF16"}) | on("9", STD),
    ).explained(">>> ger([1, 2], [3, 4])\narray([[3, 4],\n       [6, 8]])"),
)
