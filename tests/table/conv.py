"""The row of convolution."""

from dataclasses import replace

import numpy as np

from support.chips import CHIPS
from support.dtypes import widened
from support.raw import INT64_MAX
from support.rules import (
    accepted,
    computes,
    dtype,
    no_op,
    only_in_cann,
    refused,
    shape,
    shapes,
    tag,
)
from table.pooling import KERNEL, PAD, STRIDE
from table.products import A2, INFERENCE, PRODUCT_TOLERANCE, any_floats, cube_math_rules
from table.row import (
    IMAGE,
    OTHER,
    RESULT,
    C,
    Drawn,
    N,
    Near,
    Tensor,
    mixing_row,
    optional,
    output,
)

IMAGES = "input weight output"
OUT_CHANNELS = C + 4
OUTPUTS = [Drawn(f"count_whole_windows(p, {axis})", 3) for axis in (0, 1)]


def convolve(a, x, weight):
    """Adds one tap after another, as the definition reads."""
    axes = x.ndim - 2
    before = a.padding[:: len(a.padding) // axes]
    y = np.zeros(a.output.shape)
    x, grouped = (v.reshape(len(v), a.groups, -1, *v.shape[2:]) for v in (x, y))
    weight = weight.reshape(a.groups, -1, *weight.shape[1:])
    stepping, met = (x, grouped) if a.transposed else (grouped, x)
    for tap in np.ndindex(weight.shape[3:]):
        origins = [t * d - p for t, d, p in zip(tap, a.dilation, before, strict=True)]
        places = [
            np.array(
                [(i, at) for i in range(count) if 0 <= (at := i * step + origin) < extent], int
            )
            for count, extent, step, origin in zip(
                stepping.shape[3:], met.shape[3:], a.stride, origins, strict=True
            )
        ]
        own, other = ((..., *np.ix_(*(p.reshape(-1, 2)[:, i] for p in places))) for i in (0, 1))
        if a.transposed:
            grouped[other] += np.einsum("ngc...,gco->ngo...", x[own], weight[(..., *tap)])
        else:
            grouped[own] += np.einsum("ngc...,goc->ngo...", x[other], weight[(..., *tap)])
    return y


def convolution(a):
    x, weight = widened(a.input), widened(a.weight)
    bias = 0 if a.bias is None else widened(a.bias).reshape(-1, *[1] * (x.ndim - 2))
    size = convolve(a, np.abs(x), np.abs(weight)) + np.abs(bias)
    return Near(convolve(a, x, weight) + bias, size, PRODUCT_TOLERANCE)


def layer(x, channels, kernel, stride=1, padding=0, dilation=1, groups=1, output_padding=None):
    """The changes that make this layer. With an `output_padding` it is transposed."""
    n = np.array(x[2:])
    k, s, d, q = (
        np.broadcast_to(v, n.shape) for v in (kernel, stride, dilation, output_padding or 0)
    )
    padding = np.full(n.shape, padding) if np.ndim(padding) == 0 else np.array(padding)
    pads = padding.reshape(len(n), -1)[:, [0, -1]].sum(1)
    if output_padding is None:
        weight, y = (channels, x[1] // groups), (n + pads - d * (k - 1) - 1) // s + 1
    else:
        weight, y = (x[1], channels // groups), (n - 1) * s - pads + d * (k - 1) + q + 1
    arrays = {"stride": s, "padding": padding, "dilation": d, "outputPadding": q}
    return (
        shapes(input=x, weight=(*weight, *k), bias=(channels,), output=(x[0], channels, *y))
        | {key: array.tolist() for key, array in arrays.items()}
        | {"groups": int(groups), "transposed": output_padding is not None}
    )


def draw_convolution(rng, transposed=False):
    axes, groups = rng.choice([1, 2, 2]), rng.choice([1, 1, 2, 5, 19])
    inputs, outputs = rng.choice([1, 3, 35 // groups]), rng.choice([1, 2, 7])
    if groups > 1 and rng.integers(2):
        inputs = outputs = 1
    kernel, stride, dilation = rng.choice([1, 1, 2, 3, 4], (3, axes))
    sides = 1 if transposed and axes == 1 else rng.integers(1, 3)
    padding = rng.choice([0, 0, 1, 2, 5], axes * sides)
    image = rng.choice([1, 2, 5, 20], axes) + (10 if transposed else dilation * (kernel - 1))
    x = rng.integers(1, 3), groups * inputs, *image
    extra = rng.integers(np.maximum(stride, dilation)).tolist() if transposed else None
    changes = layer(x, groups * outputs, kernel, stride, padding, dilation, groups, extra)
    return changes if rng.integers(3) else changes | {"bias": None}


def limit(text, chip, within, beyond):
    yield accepted(on=chip, **within)
    yield refused(text, on=chip, **beyond)
    yield accepted(**beyond)


LINE = layer((2, 8, 9), 12, 3)
TRANSPOSED = layer((2, 8, 6, 6), 12, 3, 2, 1, output_padding=[1, 0])

RULES = (
    *cube_math_rules("input weight"),
    computes(**LINE),
    computes(**TRANSPOSED),
    computes(**layer((2, 8, 9), 12, 3, padding=[3, 1])),
    computes(**layer((1, 4, 5, 5), 6, 2, 3, [2, 0, 1, 3], 2, 2, [2, 1])),
    computes(shape("bias", (1, 12, 1, 1)), outputPadding=None),
    computes(dtype("bias", "BF16"), outputPadding=[-1]),
    computes(shape("output", (2, 12, 1, 1)), stride=[INT64_MAX] * 2),
    no_op(**layer((0, 8, 6, 6), 12, 3)),
    refused(("input", "only the batch"), shape("input", (2, 8, 0, 6))),
    refused(("weight", "empty"), shape("weight", (0, 8, 3, 3))),
    *(refused((key, "ND", "NCHW"), tag(key, "ND")) for key in IMAGES.split()),
    refused(("input", "NCL"), tag("input", "NCHW"), **LINE),
    only_in_cann("input", tag(IMAGES, "NHWC")),
    only_in_cann("weight", tag("weight", "FRACTAL_Z")),
    only_in_cann("input", tag(IMAGES, "NCDHW"), **layer((1, 2, 3, 3, 3), 2, 1)),
    refused(("weight", "rank 4"), shape("weight", (12, 8, 3))),
    refused(("output", "FLOAT16"), dtype("output", "FLOAT16"), **TRANSPOSED),
    *(refused("bias", shape("bias", bad)) for bad in [(8,), (1, 12), (1, 12, 3, 3)]),
    refused("bias", shape("bias", (1, 12, 1, 1)), **TRANSPOSED),
    *(refused("groups", groups=bad) for bad in (0, 5, 65536)),
    refused(("8 channels", "16"), groups=2),
    *(refused(key, **{key: bad}) for key in ("stride", "dilation") for bad in ([1], [1, 0])),
    *(refused("padding", padding=bad) for bad in ([1], [1, 1, 1], [1, -1])),
    refused("padding", **layer((2, 8, 9), 12, 3, padding=[1, 1], output_padding=0)),
    refused("padding", **TRANSPOSED | {"padding": [7, 1]}),
    *(
        refused("outputPadding", **TRANSPOSED | {"outputPadding": q})
        for q in ([2, 0], [0, -1], [0])
    ),
    refused("kernel spans 9", dilation=[4, 1]),
    refused("overflows", padding=[INT64_MAX, 0]),
    refused("overflows", **TRANSPOSED | {"stride": [INT64_MAX, 2]}),
    refused("transposed", on=CHIPS["Atlas 200I/500 A2"], **TRANSPOSED),
    refused("1-D", on=CHIPS["Atlas 200I/500 A2"], **LINE),
    *limit("255", A2, *(layer((1, 1, 1), 1, 1, padding=p) for p in (255, 256))),
    *limit("255", A2, *(layer((1, 1, 1), 1, k, output_padding=0) for k in (255, 256))),
    *limit("1000000", A2, *(layer((1, 1, n), 1, 1) for n in (10**6, 10**6 + 1))),
    *limit("4096", INFERENCE, *(layer((1, 1, 1, n), 1, 1) for n in (4096, 4097))),
)


def convolution_row():
    row = mixing_row(
        "aclnnConvolution",
        {
            "input": IMAGE,
            "weight": Tensor((OUT_CHANNELS, C, *KERNEL), OTHER, image=True),
            "bias": optional(Tensor((OUT_CHANNELS,))),
            "stride": STRIDE,
            "padding": PAD,
            "dilation": [1, 1],
            "transposed": False,
            "outputPadding": [0, 0],
            "groups": 1,
            "output": output(IMAGE.but(shape=(N, OUT_CHANNELS, *OUTPUTS), dtype=RESULT)),
            "cubeMathType": 1,
        },
        convolution,
        any_floats,
        "2I",
        draw=draw_convolution,
        greatest_rank=4,
        edge_values=False,
        streams=False,
        takes_buffers=True,
        optional=("outputPadding",),
        c_only=("cubeMathType",),
    )
    # Of the plain tags, it takes only NCL and NCHW.
    return replace(row, rules=(*(rule for rule in row.rules if rule.status), *RULES))


ROWS = [convolution_row()]
