"""The rows of the activations and their gradients."""

import numpy as np

from support import raw
from support.activations import (
    elu,
    gelu_erf,
    gelu_tanh,
    gelu_tanh_slope,
    hardsigmoid,
    sigmoid,
    silu,
    silu_slope,
    softplus,
)
from support.chips import A2
from support.dtypes import F3, F4, INT, STD, promote
from support.rules import accepted, computes, dtype, refused, refused_late, shape
from table.pointwise.forms import (
    ACTIVATION,
    ELEMENTARY,
    as_float,
    cast,
    floating,
    listed,
    listed_cast,
    pointwise,
    same,
)
from table.pointwise.unary import integers_as_out
from table.row import ASCEND_950, BROADCAST, DATA, IMAGE, OTHER, Scalar, plus_on_950

RELU_DTYPES = F3 | {"INT8", "UINT8", "INT32"}


def gelu(x, approximate=1):
    return gelu_tanh(x) if approximate == 1 else gelu_erf(x)


def as_read(setting):
    """Even beside DOUBLE, these scalars are read as float."""
    return float(np.float32(setting))


def settings(**values):
    return {"self": IMAGE} | {key: Scalar(value, "DOUBLE") for key, value in values.items()}


def activation(name, formula, dtypes, accepts, old, **options):
    return pointwise(name, formula, dtypes, accepts, old, **{"within": ACTIVATION} | options)


def backward(name, formula, dtypes, accepts, old, second="self", **options):
    inputs = {"gradOutput": IMAGE, second: BROADCAST}
    options = {"inputs": inputs, "output": "gradInput", "in_place": None} | options
    return activation(f"{name}Backward", formula, dtypes, accepts, old, **options)


def one_dtype(m):
    return same(m) and all(m.given[key] == m.self for key in m.given.keys() - {"threshold"})


def silu_backward_accepts(m):
    return one_dtype(m) or (m.family == ASCEND_950 and m.out == promote(*m.given.values()))


ROWS = [
    *pointwise("Relu", lambda x: np.maximum(x, 0), RELU_DTYPES | {"INT64"}, same, "IT"),
    *activation("Gelu", gelu, F3, same, "IT", in_place=None),
    *activation(
        "GeluV2",
        gelu,
        F3,
        same,
        "IT",
        inputs={"x": IMAGE, "approximate": 0},
        output="y",
        in_place=None,
        attributes=lambda rng: {"approximate": int(rng.choice([0, 1, 1, 2, -1]))},
    ),
    *activation(
        "Silu",
        silu,
        F3,
        same,
        "IT",
        in_place=None,
        rules=(refused_late(("out", "FLOAT16"), dtype("out", "FLOAT16")),),
        result=DATA,
    ),
    *activation("Sigmoid", sigmoid, STD, floating, "IT", computed=integers_as_out),
    *pointwise(
        "Tanh",
        np.tanh,
        STD - {"DOUBLE"},
        floating,
        "IT",
        computed=as_float,
        within=ELEMENTARY,
        tagged=True,
    ),
    *activation(
        "Hardsigmoid",
        hardsigmoid,
        F3 | {"INT32"},
        same,
        "IT",
        in_place="self",
        computed=as_float,
        tagged=True,
    ),
    *activation("Hardswish", lambda x: x * hardsigmoid(x), F3, floating, "IT", in_place="self"),
    *activation(
        "Elu",
        lambda x, *rest: elu(x, *map(as_read, rest)),
        F4,
        cast,
        "IT",
        inputs=settings(alpha=1.7, scale=0.9, inputScale=1.1),
    ),
    *pointwise(
        "LeakyRelu",
        lambda x, slope: np.where(x > 0, x, x * as_read(slope)),
        F4,
        cast,
        "IT",
        inputs=settings(negativeSlope=0.1),
    ),
    *activation(
        "Softplus",
        softplus,
        F3,
        cast,
        "IT",
        inputs=settings(beta=1.5, threshold=2.0),
        in_place=None,
    ),
    *pointwise(
        "Threshold",
        lambda x, threshold, value: np.where(x <= threshold, value, x),
        F3 | INT,
        lambda m: m.family == ASCEND_950 or cast(m),
        "IT",
        inputs={"self": IMAGE, "threshold": Scalar(0.25, OTHER), "value": Scalar(2.5, OTHER)},
        apart=("threshold", "value"),
        converts=True,
    ),
    *pointwise(
        "Heaviside",
        lambda x, values: np.where(x == 0, values, x > 0),
        F3,
        one_dtype,
        "",
        inputs={"input": IMAGE, "values": BROADCAST},
        in_place=None,
    ),
    *backward(
        "Threshold",
        lambda gradient, x, threshold: np.where(x <= threshold * (threshold > 1e-7), 0, gradient),
        plus_on_950(RELU_DTYPES, {"INT64"}),
        one_dtype,
        "IT",
        inputs={"gradOutput": IMAGE, "self": BROADCAST, "threshold": Scalar(0.0, "FLOAT")},
        output="out",
        within=None,
        rules=(
            computes(threshold=raw.Scalar(0.5, "FLOAT")),
            accepted(dtype("gradOutput self out", "INT64"), threshold=raw.Scalar(1e-7, "FLOAT")),
            refused(
                ("threshold", "INT64"),
                dtype("gradOutput self out", "INT64"),
                threshold=raw.Scalar(1, "INT64"),
            ),
        ),
    ),
    *backward("Gelu", lambda gradient, x: gradient * gelu_tanh_slope(x), F3, listed, "IT"),
    *backward(
        "Silu",
        lambda gradient, x: gradient * silu_slope(x),
        F3,
        silu_backward_accepts,
        "T",
        inputs={"gradOutput": IMAGE, "self": IMAGE.but(dtype=OTHER)},
        rules=(refused(("self", "[6]"), shape("self", (6,)), on=A2),),
    ),
    *backward("Sigmoid", lambda g, y: g * (1 - y) * y, F4, listed_cast, "IT", "output"),
    *backward("Tanh", lambda g, y: g * (1 - y) * (1 + y), F4, one_dtype, "IT", "output"),
]
