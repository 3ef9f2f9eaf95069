"""The rows of the pooling operators. Their references know only the samples' modes."""

import numpy as np

from support import oracles
from support.oracles import Axis
from support.raw import INNER_NULLPTR
from table.row import (
    ASCEND_950,
    EVERY_FAMILY,
    IMAGE,
    INDEX,
    PER_PLANE,
    RECENT,
    C,
    Drawn,
    H,
    N,
    Near,
    Row,
    W,
    floats_on,
    output,
    recent_and,
)

KERNEL = [Drawn(f"p->kernel[{axis}]", 3) for axis in (0, 1)]
STRIDE = [Drawn(f"p->stride[{axis}]", 2) for axis in (0, 1)]
PAD = [Drawn(f"p->pad[{axis}]", 1) for axis in (0, 1)]
WINDOWS = [Drawn(f"count_windows(p, {axis})", 3) for axis in (0, 1)]
CEIL_MODE = Drawn("p->ceil_mode", False)

POOLED = IMAGE.but(shape=(N, C, *WINDOWS))
GRAPH_WINDOW = {
    "ksize": [1, 1, *KERNEL],
    "strides": [1, 1, *STRIDE],
    "paddingMode": "CALCULATED",
    "pads": [PAD[0], PAD[0], PAD[1], PAD[1]],
    "dataFormat": "NCHW",
}
MAX_WINDOW = {
    "kernelSize": KERNEL,
    "stride": STRIDE,
    "padding": PAD,
    "dilation": [1, 1],
    "ceilMode": CEIL_MODE,
}
AVERAGING = {
    "ceilMode": CEIL_MODE,
    "countIncludePad": Drawn("p->training", True),
    "divisorOverride": 0,
    "cubeMathType": 2,
}

ONLY_950 = {ASCEND_950}
ALL_BUT_200I = recent_and("IT")

# The samples' windows, which are the same along H and W.
_AXIS = Axis(KERNEL[0].sample, STRIDE[0].sample, PAD[0].sample, PAD[0].sample)
_TAPS = [oracles.taps(H.sample, *_AXIS[:3])] * 2
_ADAPTIVE_TAPS = [oracles.adaptive_taps(H.sample, WINDOWS[0].sample)] * 2
_PADDED_CELLS = _AXIS.kernel**2


def _cells(taps):
    return np.outer(*([len(window) for window in axis] for axis in taps))


def _linear(oracle, terms, *others):
    return Near(oracle(terms, *others), oracle(np.abs(terms), *others))


def _plane_means(x):
    return x.astype(np.float64).mean((2, 3), keepdims=True)


ROWS = [
    Row(
        "aclnnMaxPool",
        {
            "self": IMAGE,
            "kernelShape": KERNEL,
            "strides": STRIDE,
            "autoPad": 0,
            "pads": PAD + PAD,
            "dilations": [1, 1],
            "ceilMode": Drawn("p->ceil_mode", 0),
            "out": output(POOLED),
        },
        lambda a: oracles.max_pool(a.self, _AXIS, _AXIS),
        {"FLOAT16": recent_and("T"), "FLOAT": RECENT, "DOUBLE": set(), "QINT8": set()}
        | dict.fromkeys(("BF16", "INT8", "UINT8", "INT16", "UINT16", "INT32", "INT64"), ONLY_950),
        c_only=("autoPad",),
    ),
    Row(
        "aclnnMaxPoolV3",
        {
            "x": IMAGE,
            **GRAPH_WINDOW,
            "globalPooling": False,
            "ceilMode": CEIL_MODE,
            "y": output(POOLED),
        },
        lambda a: oracles.max_pool(a.x, _AXIS, _AXIS),
        dict.fromkeys(("FLOAT", "FLOAT16"), ALL_BUT_200I),
        optional=("pads",),
    ),
    Row(
        "aclnnAvgPoolUpdate",
        {
            "x1": POOLED,
            "x2": IMAGE,
            **GRAPH_WINDOW,
            "ceilMode": CEIL_MODE,
            "exclusive": True,
            "y": output(POOLED),
        },
        lambda a: a.x1 / _cells(_TAPS).astype(a.x1.dtype),
        dict.fromkeys(("FLOAT", "FLOAT16"), EVERY_FAMILY),
        optional=("pads",),
    ),
    Row(
        "aclnnAvgPool2d",
        {
            "self": IMAGE,
            "kernelSize": KERNEL,
            "strides": STRIDE,
            "paddings": PAD,
            **AVERAGING,
            "out": output(POOLED),
        },
        lambda a: _linear(oracles.averages, a.self, *_TAPS, _PADDED_CELLS),
        floats_on(ALL_BUT_200I),
        c_only=("cubeMathType",),
    ),
    Row(
        "aclnnAvgPool2dBackward",
        {
            "gradOutput": POOLED,
            "self": IMAGE,
            "kernelSize": KERNEL,
            "stride": STRIDE,
            "padding": PAD,
            **AVERAGING,
            "gradInput": output(IMAGE),
        },
        lambda a: _linear(
            oracles.averages_gradient, a.gradOutput, a.self.shape, *_TAPS, _PADDED_CELLS
        ),
        floats_on(ALL_BUT_200I),
        optional=("stride",),
        c_only=("cubeMathType",),
    ),
    Row(
        "aclnnAdaptiveAvgPool2d",
        {"self": IMAGE, "outputSize": WINDOWS, "out": output(POOLED)},
        lambda a: _linear(oracles.averages, a.self, *_ADAPTIVE_TAPS, _cells(_ADAPTIVE_TAPS)),
        floats_on(ALL_BUT_200I),
    ),
    Row(
        "aclnnAdaptiveAvgPool2dBackward",
        {"gradOutput": POOLED, "self": IMAGE, "out": output(IMAGE)},
        lambda a: _linear(
            oracles.averages_gradient,
            a.gradOutput,
            a.self.shape,
            *_ADAPTIVE_TAPS,
            _cells(_ADAPTIVE_TAPS),
        ),
        floats_on(ALL_BUT_200I),
        wrong_shape_status=INNER_NULLPTR,
        checked_late=("out",),
    ),
    Row(
        "aclnnGlobalAveragePool",
        {"self": IMAGE, "out": output(PER_PLANE)},
        lambda a: _linear(_plane_means, a.self),
        floats_on(ALL_BUT_200I) | {"DOUBLE": ALL_BUT_200I},
    ),
    Row(
        "aclnnGlobalMaxPool",
        {"self": IMAGE, "out": output(PER_PLANE)},
        lambda a: a.self.max((2, 3), keepdims=True),
        dict.fromkeys(("FLOAT", "FLOAT16", "DOUBLE"), ALL_BUT_200I),
    ),
    Row(
        "aclnnMaxPool2dWithIndices",
        {
            "self": IMAGE,
            **MAX_WINDOW,
            "out": output(POOLED),
            "indices": output(POOLED.but(dtype=INDEX)),
        },
        lambda a: [*oracles.maxima_with_indices(a.self, *_TAPS)],
        floats_on(RECENT),
    ),
    Row(
        "aclnnMaxPool2dWithIndicesBackward",
        {
            "gradOutput": POOLED,
            "self": IMAGE,
            "indices": POOLED.but(dtype="INT32", below=H * W),
            **MAX_WINDOW,
            "gradInput": output(IMAGE),
        },
        lambda a: _linear(oracles.scatter, a.gradOutput, a.indices, a.self.shape),
        {"FLOAT": RECENT, "FLOAT16": ONLY_950, "BF16": ONLY_950},
    ),
    Row(
        "aclnnAdaptiveMaxPool2d",
        {
            "self": IMAGE,
            "outputSize": WINDOWS,
            "outputOut": output(POOLED),
            "indicesOut": output(POOLED.but(dtype="INT64")),
        },
        lambda a: [*oracles.maxima_with_indices(a.self, *_ADAPTIVE_TAPS)],
        floats_on(recent_and("T")) | {"DOUBLE": recent_and("T")},
    ),
]
