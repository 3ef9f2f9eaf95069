"""The activations and their gradients."""

from dataclasses import replace
from typing import Any

from catalog.forms import CONST_OUT, OUT, SELF, pointwise
from catalog.schema import (
    AS_FLOAT,
    CHOOSES,
    LIKE_DATA,
    SAME_TAG,
    Kind,
    Out,
    Parameter,
    Result,
    Row,
    Rules,
    operator,
    output,
    scalar,
    tensor,
    updated,
    value,
)
from catalog.support import F3, F4, INT, STD, Supports, names, on, recent_and

TAGGED_OUT = OUT.flagged(SAME_TAG)
CONST_SELF = updated("self", const=True)
GRADIENT, GRAD_INPUT = tensor("gradOutput"), replace(OUT, name="gradInput")
SPLIT_AXIS = value("dim", Kind.INT64, -1)
RELU_DTYPES = F3 | names("INT8 UINT8 INT32 INT64")


def setting(name: str, default: float) -> Parameter:
    return scalar(name, default, AS_FLOAT)


def backward(name: str, summary: str, support: Supports, out: Out, **options: Any) -> Row:
    options = {"inputs": [GRADIENT, SELF], "output": GRAD_INPUT} | options
    return pointwise(f"{name}Backward", summary, support, out, in_place=None, **options)


_ROWS = (
    pointwise(
        "Relu",
        "Replaces each negative element of `self` with 0.",
        recent_and("IT", RELU_DTYPES),
        Out.SAME,
        output=CONST_OUT,
    ),
    pointwise(
        "Gelu", "GELU of `self`, in its tanh form.", recent_and("IT", F3), Out.SAME, in_place=None
    ),
    pointwise(
        "GeluV2",
        "GELU of `x`: the tanh form if `approximate` is 1, and else the exact one.",
        recent_and("IT", F3),
        Out.SAME,
        inputs=[tensor("x"), value("approximate", Kind.INT64, 0).flagged(CHOOSES)],
        output=replace(OUT, name="y"),
        in_place=None,
        formula="gelu_erf",
        refine="gelu_v2",
    ),
    pointwise(
        "Silu", "Gives `self * sigmoid(self)`.", recent_and("IT", F3), Out.SAME_LATE, in_place=None
    ),
    pointwise(
        "Sigmoid",
        "Gives `1 / (1 + exp(-self))`.",
        recent_and("IT", STD),
        Out.CAST_IN_SET,
        result=Result.FLOATING,
        refine="integers_as_out",
    ),
    pointwise(
        "Tanh",
        "Gives the hyperbolic tangent of each element of `self`.",
        recent_and("IT", STD - {"DOUBLE"}),
        Out.CAST_IN_SET,
        output=TAGGED_OUT,
        result=Result.FLOATING,
    ),
    pointwise(
        "Hardsigmoid",
        "Gives `clamp(self + 3, 0, 6) / 6`.",
        recent_and("IT", F3 | {"INT32"}),
        Out.SAME,
        output=TAGGED_OUT,
        in_place=CONST_SELF,
        result=Result.FLOATING,
    ),
    pointwise(
        "Hardswish",
        "Gives `self * hardsigmoid(self)`.",
        recent_and("IT", F3),
        Out.CAST_IN_SET,
        output=CONST_OUT,
        in_place=CONST_SELF,
    ),
    pointwise(
        "Elu",
        "Gives `scale * self` where `self` is positive, and else"
        " `scale * alpha * expm1(self * inputScale)`.",
        recent_and("IT", F4),
        Out.CAST,
        inputs=[SELF, setting("alpha", 1.0), setting("scale", 1.0), setting("inputScale", 1.0)],
    ),
    pointwise(
        "LeakyRelu",
        "Multiplies the elements of `self` that are not positive by `negativeSlope`.",
        recent_and("IT", F4),
        Out.CAST,
        inputs=[SELF, setting("negativeSlope", 0.01)],
    ),
    pointwise(
        "Softplus",
        "Gives `log1p(exp(beta * self)) / beta`, or `self` where `beta * self > threshold`.",
        recent_and("IT", F3),
        Out.CAST,
        inputs=[SELF, setting("beta", 1.0), setting("threshold", 20.0)],
        in_place=None,
    ),
    pointwise(
        "Threshold",
        "Replaces the elements of `self` that are at most `threshold` with `value`.",
        recent_and("IT", F3 | INT),
        Out.CAST,
        out_on_950=Out.ANY,
        inputs=[SELF, scalar("threshold"), scalar("value")],
        converts_inputs=True,
    ),
    pointwise(
        "Heaviside",
        "Gives 1 where `input` is positive, `values` where it is zero, and else 0.",
        recent_and("", F3),
        Out.SAME,
        inputs=[tensor("input"), tensor("values", LIKE_DATA)],
        in_place=None,
    ),
    backward(
        "Threshold",
        "Gives 0 where `self` is at most `threshold`, and else `gradOutput`. With 0 it is Relu's"
        " gradient.",
        recent_and("IT", RELU_DTYPES - {"INT64"}) | on("9", RELU_DTYPES),
        Out.SAME,
        inputs=[GRADIENT, tensor("self", LIKE_DATA), scalar("threshold")],
        output=OUT,
        converts_inputs=True,
        refine="threshold_backward",
    ),
    backward(
        "Gelu",
        "The gradient of GELU's tanh form at `self`.",
        recent_and("IT", F3),
        Out.ANY_IN_SET,
        output=replace(GRAD_INPUT, const=True),
    ),
    backward(
        "Silu",
        "The gradient of SiLU at `self`.",
        recent_and("T", F3),
        Out.INFERRED,
        refine="silu_backward",
    ),
    backward(
        "Sigmoid",
        "The gradient of the sigmoid that gave `output`.",
        recent_and("IT", F4),
        Out.CAST_IN_SET,
        inputs=[GRADIENT, tensor("output")],
    ),
    backward(
        "Tanh",
        "The gradient of the tanh that gave `output`.",
        recent_and("IT", F4),
        Out.SAME,
        inputs=[GRADIENT, tensor("output", LIKE_DATA)],
    ),
    operator(
        "SwiGlu",
        "Cuts `x` into halves `a` and `b` along axis `dim`, and gives `silu(a) * b`.",
        [tensor("x").known_as("self"), SPLIT_AXIS, output("out", const=True)],
        recent_and("I", F3),
        rules=Rules("Gated", "gated", "swi_glu"),
    ).explained(">>> swi_glu([0.0, 100, 5, 3])\narray([  0., 300.], dtype=float32)"),
    operator(
        "GeGluV3",
        "Cuts `self` into halves along axis `dim`. Gives the product of one with GELU of the other,"
        " and that GELU. It is of the first half with `activateLeft`, and else of the second."
        " `approximate` is 0 for the exact GELU, and 1 for the tanh form.",
        [
            SELF,
            SPLIT_AXIS,
            value("approximate", Kind.INT64, 0),
            value("activateLeft", Kind.BOOL, False),
            output("out"),
            output("outGelu"),
        ],
        recent_and("I", F3),
        rules=Rules("Gated", "ge_glu", "ge_glu"),
        header="geglu",
        results=("GeGluResult", "out gelu"),
    ),
)
ROWS = tuple(replace(row, umbrella="nn") for row in _ROWS)
