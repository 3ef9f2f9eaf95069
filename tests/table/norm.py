"""The rows of the normalizations. Their references know only the samples' modes."""

from types import SimpleNamespace

import numpy as np

from support import oracles
from support.arrays import random_shape
from support.dtypes import F3, convert, name_of
from support.oracles import per_channel
from support.raw import INNER_TILING
from support.rules import dtype, no_op, refused, shape, shapes
from table.row import (
    DATA_OR_FLOAT,
    EVERY_FAMILY,
    IMAGE,
    OTHER,
    PER_PLANE,
    RESULT,
    TRAINING,
    C,
    Drawn,
    H,
    N,
    Near,
    Row,
    Tensor,
    W,
    floats_on,
    mixing_row,
    one_of,
    optional,
    output,
    recent_and,
    updated,
)

GROUPS = Drawn("p->groups", 4)

PER_CHANNEL = Tensor((C,))
VECTOR = Tensor((C,), DATA_OR_FLOAT)
FLOAT_VECTOR = Tensor((C,), "FLOAT")
RUNNING = VECTOR.but(absent=Drawn("false", True))  # only the C tests pass these
PER_GROUP = Tensor((N, GROUPS))
ROW = Tensor((W,))
PER_ROW = Tensor((N, C, H, 1), DATA_OR_FLOAT)
LAYER_NORM = {
    "input": IMAGE,
    "normalizedShape": [W],
    "weightOptional": optional(ROW),
    "biasOptional": optional(ROW),
    "eps": 1e-5,
    "out": output(IMAGE),
    "meanOutOptional": optional(output(PER_ROW)),
    "rstdOutOptional": optional(output(PER_ROW)),
}


def _normalized(x, mean, variance, eps, gamma, beta):
    return Near(*oracles.normalized(x, mean, variance, eps, gamma, beta))


def _mean(mean, variance):
    return Near(mean, np.abs(mean) + np.sqrt(variance))


def _relative(exact):
    return Near(exact, np.abs(exact))


def _batch_norm(x, gamma, beta, eps):
    """The output, the mean, the unbiased variance and the reciprocal root."""
    mean, variance = oracles.moments(x, (0, 2, 3))
    y = _normalized(x, mean, variance, eps, per_channel(gamma), per_channel(beta))
    mean, variance, count = mean.ravel(), variance.ravel(), x[:, 0].size
    unbiased, root = variance * count / (count - 1), (variance + eps) ** -0.5
    return y, _mean(mean, variance), _relative(unbiased), _relative(root)


def batch_norm_ext2(a):
    y, mean, unbiased, root = _batch_norm(a.x, a.scale, a.offset, a.epsilon)
    return [y, mean, unbiased, mean, root]


def batch_norm(a):
    y, mean, _, root = _batch_norm(a.input, a.weight, a.bias, a.eps)
    return [y, mean, root]


def batch_norm_backward(a):
    saved = a.saveMean, a.saveInvstd
    return [*map(Near, *oracles.batch_norm_gradients(a.gradOut, a.input, a.weight, *saved, True))]


def instance_norm(a):
    mean, variance = oracles.moments(a.x, (2, 3))
    y = _normalized(a.x, mean, variance, a.eps, per_channel(a.gamma), per_channel(a.beta))
    return [y, _mean(mean, variance), _relative(variance)]


def group_norm(a):
    moments = [m[..., 0] for m in oracles.moments(a.self.reshape(a.N, a.group, -1), 2)]
    spread = (m.repeat(a.C // a.group, 1)[..., None, None] for m in moments)
    y = _normalized(a.self, *spread, a.eps, per_channel(a.gamma), per_channel(a.beta))
    return [y, _mean(*moments), _relative((moments[1] + a.eps) ** -0.5)]


def layer_norm(a):
    mean, variance = oracles.moments(a.input, -1)
    y = _normalized(a.input, mean, variance, a.eps, a.weightOptional, a.biasOptional)
    return [y, _mean(mean, variance), _relative((variance + a.eps) ** -0.5)]


def rms_norm(a):
    squares = np.mean(a.x.astype(np.float64) ** 2, -1, keepdims=True)
    y = _normalized(a.x, 0, squares, a.epsilon, a.gamma, 0)
    return [y, _relative((squares + a.epsilon) ** -0.5)]


def add_rms_norm(a):
    """The sum is rounded to its dtype before it is normalized."""
    x = convert(a.x1.astype(np.float32) + a.x2.astype(np.float32), name_of(a.x1))
    rows, gamma = x.reshape(-1, a.gamma.size), a.gamma.ravel()
    y, rstd = rms_norm(SimpleNamespace(x=rows, gamma=gamma, epsilon=a.epsilon))
    return [_reshaped(y, x.shape), _reshaped(rstd, a.rstdOut.shape), x]


def _reshaped(near, extents):
    return near._replace(exact=near.exact.reshape(extents), scale=near.scale.reshape(extents))


def rows_of(extents, row_rank):
    statistic = extents[:-row_rank] + (1,) * row_rank
    return shape("x1 x2 yOut xOut", extents) | shapes(gamma=extents[-row_rank:], rstdOut=statistic)


def draw_rows(rng):
    extents = random_shape(rng, least_rank=1)
    return rows_of(extents, int(rng.integers(1, len(extents) + 1)))


ROWS = [
    Row(
        "aclnnBatchNormExt2",
        {
            "x": IMAGE,
            "scale": FLOAT_VECTOR,
            "offset": FLOAT_VECTOR,
            "meanOptional": FLOAT_VECTOR.but(absent=TRAINING),
            "varianceOptional": FLOAT_VECTOR.but(absent=TRAINING),
            "epsilon": 1e-4,
            "dataFormat": "NCHW",
            "isTraining": TRAINING,
            "y": output(IMAGE),
            "meanOut": output(FLOAT_VECTOR),
            "varianceOut": output(FLOAT_VECTOR),
            "reserveSpace1": output(FLOAT_VECTOR),
            "reserveSpace2": output(FLOAT_VECTOR),
        },
        batch_norm_ext2,
        dict.fromkeys(("FLOAT", "FLOAT16"), EVERY_FAMILY),
    ),
    Row(
        "aclnnInstanceNorm",
        {
            "x": IMAGE,
            "gamma": PER_CHANNEL,
            "beta": PER_CHANNEL,
            "dataFormat": "NCHW",
            "eps": 1e-5,
            "y": output(IMAGE),
            "mean": output(PER_PLANE),
            "variance": output(PER_PLANE),
        },
        instance_norm,
        {"FLOAT": {"Atlas inference"}},
    ),
    Row(
        "aclnnBatchNorm",
        {
            "input": IMAGE,
            "weight": optional(VECTOR),
            "bias": optional(VECTOR),
            "runningMean": updated(RUNNING),
            "runningVar": updated(RUNNING),
            "training": TRAINING,
            "momentum": 0.1,
            "eps": 1e-5,
            "output": output(IMAGE),
            "saveMean": output(VECTOR),
            "saveInvstd": output(VECTOR),
        },
        batch_norm,
        floats_on(recent_and("IT")),
    ),
    Row(
        "aclnnBatchNormBackward",
        {
            "gradOut": IMAGE,
            "input": IMAGE,
            "weight": optional(VECTOR),
            "runningMean": RUNNING,
            "runningVar": RUNNING,
            "saveMean": optional(VECTOR),
            "saveInvstd": optional(VECTOR),
            "training": TRAINING,
            "eps": 1e-5,
            "outputMask": [True, True, True],
            "gradInput": output(IMAGE),
            "gradWeight": output(VECTOR),
            "gradBias": output(VECTOR),
        },
        batch_norm_backward,
        floats_on(recent_and("T")),
    ),
    Row(
        "aclnnGroupNorm",
        {
            "self": IMAGE,
            "gamma": optional(PER_CHANNEL),
            "beta": optional(PER_CHANNEL),
            "N": N,
            "C": C,
            "HxW": H * W,
            "group": GROUPS,
            "eps": 1e-5,
            "out": output(IMAGE),
            "meanOut": output(PER_GROUP),
            "rstdOut": output(PER_GROUP),
        },
        group_norm,
        floats_on(recent_and("IT")),
        c_only=("N", "C", "HxW"),
    ),
    Row("aclnnLayerNorm", LAYER_NORM, layer_norm, floats_on(EVERY_FAMILY)),
    Row(
        "aclnnLayerNormWithImplMode",
        LAYER_NORM | {"implMode": 0},
        layer_norm,
        floats_on(EVERY_FAMILY),
        c_only=("implMode",),
    ),
    Row(
        "aclnnRmsNorm",
        {
            "x": IMAGE,
            "gamma": ROW,
            "epsilon": 1e-6,
            "yOut": output(IMAGE),
            "rstdOut": output(PER_ROW.but(dtype="FLOAT")),
        },
        rms_norm,
        floats_on(recent_and("I")),
        wrong_shape_status=INNER_TILING,
    ),
    mixing_row(
        "aclnnAddRmsNorm",
        {
            "x1": IMAGE,
            "x2": IMAGE.but(dtype=OTHER),
            "gamma": ROW,
            "epsilon": 1e-6,
            "yOut": output(IMAGE),
            "rstdOut": output(PER_ROW.but(dtype="FLOAT")),
            "xOut": output(IMAGE.but(dtype=RESULT)),
        },
        add_rms_norm,
        one_of(F3),
        "I",
        draw=draw_rows,
        edge_values=False,
        streams=False,
        optional=("rstdOut",),
        rules=(
            refused(("rstdOut", "CANN accepts"), rstdOut=None),
            refused(("rstdOut", "CANN accepts"), rstdOut=None, xOut=None),
            refused(("x2", "[6]"), shape("x2", (6,))),
            refused(("gamma", "[5]"), shape("gamma", (5,))),
            refused(("gamma", "rank"), shape("gamma", ())),
            refused(("gamma", "FLOAT16"), dtype("x1 x2 yOut xOut", "FLOAT16")),
            refused(("rstdOut", "[2, 8, 6]"), shape("rstdOut", (2, 8, 6))),
            refused(("epsilon", "-1"), epsilon=-1.0),
            refused(("epsilon", "nan"), epsilon=np.nan),
            refused(("gamma", "empty"), rows_of((3, 0), 1)),
            no_op(rows_of((0, 6), 1)),
        ),
    ),
]
