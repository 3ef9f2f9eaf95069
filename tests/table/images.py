"""The rows of the operators that move the pixels of images."""

from dataclasses import replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from support.dtypes import ALL, F3, F4
from support.raw import INT64_MAX
from support.rules import accepted, computes, no_op, refused, shape, shapes, tag
from table.pooling import KERNEL, PAD, STRIDE, WINDOWS
from table.row import IMAGE, C, H, N, Tensor, W, keeping_row, plus_on_950

# The windows are a single row high, which keeps the output small.
COLUMNS = Tensor((N, C * KERNEL[1], H * WINDOWS[1]))


def im2col(a):
    padded = np.pad(a.self, [(0, 0)] * (a.self.ndim - 2) + [(pad, pad) for pad in a.padding])
    spans = [d * (k - 1) + 1 for k, d in zip(a.kernelSize, a.dilation, strict=True)]
    steps = (slice(None, None, step) for step in (*a.stride, *a.dilation))
    windows = sliding_window_view(padded, spans, (-2, -1))[(..., *steps)]
    return np.moveaxis(windows, (-2, -1), (-4, -3)).reshape(a.out.shape)


def unfolding(batch, channels, image, kernel, dilation, padding, stride):
    pairs = {"kernelSize": kernel, "dilation": dilation, "padding": padding, "stride": stride}
    n, k, d, p, s = map(np.array, (image, *pairs.values()))
    windows = (n + 2 * p - d * (k - 1) - 1) // s + 1
    sizes = shapes(self=(*batch, channels, *n), out=(*batch, channels * k.prod(), windows.prod()))
    return sizes | {key: list(map(int, pair)) for key, pair in pairs.items()}


def draw_im2col(rng):
    kernel, dilation, stride = rng.choice([1, 1, 2, 3, 4], (3, 2))
    padding = rng.choice([0, 0, 1, 2, 7], 2)
    image = np.maximum(dilation * (kernel - 1) - 2 * padding, 0) + rng.choice([1, 2, 5, 20], 2)
    batch = rng.integers(1, 3, rng.integers(2))
    return unfolding(batch, rng.integers(1, 4), image, kernel, dilation, padding, stride)


def nearest(image, axis, size):
    extent = image.shape[axis]
    places = np.arange(size, dtype=np.float32) * (np.float32(extent) / np.float32(size))
    return image.take(np.minimum(places.astype(int), extent - 1), axis)


def upsample(a):
    return nearest(nearest(a.self, 2, a.outputSize[0]), 3, a.outputSize[1])


def resizing(source, size):
    return shapes(self=source, out=(*source[:2], *size)) | {"outputSize": list(map(int, size))}


def draw_upsample(rng):
    source = rng.integers(1, 3), rng.choice([1, 3, 9]), *rng.choice([1, 2, 5, 14, 33], 2)
    return resizing(source, rng.choice([1, 2, 7, 10, 28, 46], 2))


def for_tagged_images(row):
    """Of the plain tags, it takes only NCHW and NHWC."""
    others = [accepted(tag("self out", name)) for name in ("ND", "NHWC", "NCDHW")]
    return replace(row, rules=tuple(rule for rule in row.rules if rule not in others))


ROWS = [
    keeping_row(
        "aclnnIm2col",
        {
            "kernelSize": [1, KERNEL[1]],
            "dilation": [1, 1],
            "padding": [0, PAD[1]],
            "stride": [1, STRIDE[1]],
        },
        COLUMNS,
        plus_on_950(F3, ALL),
        "",
        reference=im2col,
        draw=draw_im2col,
        rules=(
            refused(("self", "rank 3 or 4"), shape("self", (6, 6))),
            refused(("self", "only the batch"), shape("self", (2, 0, 6, 6))),
            refused(("self", "empty"), shape("self", (0, 6, 6))),
            no_op(shapes(self=(0, 8, 6, 6), out=(0, 24, 18))),
            *(refused((key, "2"), **{key: [1]}) for key in ("kernelSize", "dilation", "stride")),
            *(refused((key, "0"), **{key: [1, 0]}) for key in ("kernelSize", "dilation", "stride")),
            refused(("padding", "-1"), padding=[0, -1]),
            refused(("self", "no window"), dilation=[1, 4]),
            refused("overflows", padding=[INT64_MAX, 0]),
            refused("overflows", padding=[2**40, 2**40]),
            refused("overflows", dilation=[1, INT64_MAX]),
            computes(shape("out", (2, 24, 3)), stride=[INT64_MAX, 2]),
            computes(**unfolding((2,), 3, (1, 6000), (1, 3), (1, 1), (0, 1), (1, 1))),
        ),
    ),
    for_tagged_images(
        keeping_row(
            "aclnnUpsampleNearest2d",
            {"outputSize": [H + 3, W * 2]},
            IMAGE.but(shape=(N, C, H + 3, W * 2)),
            F4 | {"UINT8"},
            "IT",
            reference=upsample,
            draw=draw_upsample,
            rules=(
                refused(("self", "ND", "NCHW"), tag("self out", "ND")),
                refused(("out", "NHWC", "NCHW"), tag("out", "NHWC")),
                accepted(tag("self out", "NHWC"), shape("out", (2, 9, 12, 6))),
                refused(("self", "rank 4"), shape("self out", (8, 6, 6))),
                refused(("self", "only the batch"), shape("self", (2, 8, 0, 6))),
                no_op(**resizing((0, 8, 6, 6), (9, 12))),
                refused(("outputSize", "2"), outputSize=[9]),
                refused(("outputSize", "0"), outputSize=[9, 0]),
                refused(("outputSize", "64 bits"), outputSize=[2**40, 2**40]),
                computes(**resizing((2, 2, 9, 700), (31, 2500))),
            ),
        )
    ),
]
