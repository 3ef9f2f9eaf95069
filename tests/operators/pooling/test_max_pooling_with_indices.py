"""aclnnMaxPool2dWithIndices, its backward pass, and aclnnAdaptiveMaxPool2d."""

from dataclasses import replace

import numpy as np
import pytest

from aclnn_py import (
    Tensor,
    adaptive_max_pool2d,
    max_pool2d_with_indices,
    max_pool2d_with_indices_backward,
)
from support import oracles, samples
from support.accuracy import assert_equal
from support.arrays import channels_last, random_array, to_layout, to_nchw, with_gaps
from support.chips import A2, TRAINING
from support.raw import INT64_MAX
from support.rules import accepted, dtype, each_rule, no_op, refused, refused_late, shape, tag

FORWARD, BACKWARD = "aclnnMaxPool2dWithIndices", "aclnnMaxPool2dWithIndicesBackward"
ADAPTIVE = "aclnnAdaptiveMaxPool2d"
INF, NAN = np.inf, np.nan


@pytest.mark.parametrize(
    ("plane", "value", "index"),
    [
        ([[1, 7], [7, 7]], 7, 1),
        ([[-0.0, 0.0], [0.0, -1]], 0, 0),
        ([[NAN, NAN], [NAN, INF]], NAN, 2),
        ([[-INF, -INF], [-INF, -INF]], -INF, 0),
    ],
    ids=str,
)
def test_the_maximum_rule(isa, plane, value, index):
    for y, indices in (max_pool2d_with_indices([plane], 4, 4, 1), adaptive_max_pool2d([plane], 1)):
        assert_equal(y, np.float32([[[value]]]))
        assert_equal(indices, np.int64([[[index]]]))


def test_a_dilated_window_may_miss_the_input():
    y, indices = max_pool2d_with_indices([[[1, 2]]], (1, 2), 1, (0, 1), (1, 3))
    assert (y.item(), indices.item()) == (-INF, -1)


def test_a_huge_window():
    x, window = [[[1, 9], [3, 6]]], (2**62, 2**62, 2**61 - 1)
    y, indices = max_pool2d_with_indices(x, *window)
    assert (y.item(), indices.item()) == (9, 1)
    assert max_pool2d_with_indices_backward(y, x, indices, *window).tolist() == [[[0, 9], [0, 0]]]


def test_any_index_in_the_plane_counts_and_the_others_do_not():
    result = max_pool2d_with_indices_backward(
        [[[1, 2, 4, NAN, 16]]], [[[0] * 5]], [[[3, -1, 3, 0, 5]]], 1
    )
    assert_equal(result, np.float32([[[NAN, 0, 0, 5, 0]]]))


@pytest.mark.parametrize("channels", [4, 16, 19, 83])
@pytest.mark.parametrize(
    "window",
    [(1, 1), (2, 2), (2, 3), (3, 1, 1), (3, 2, 1), ((2, 3), (1, 2), 0, 1, True), (3, 2**62)],
    ids=str,
)
def test_gradients_of_small_windows_with_the_channels_last(isa, rng, channels, window):
    height, width = 41, 14
    x = channels_last(random_array(rng, (2, channels, height, width)))
    y, chosen = max_pool2d_with_indices(x, *window)
    gradient = channels_last(rng.integers(1, 100, y.shape).astype(np.float32))
    # One index moves to each side of its place: within its window, or just outside.
    moved = (-1, -1, y.shape[2] // 2, y.shape[3] // 2)
    for shift in (0, *(step * far for step in (1, -1, width, -width) for far in (1, 2, 3))):
        indices = channels_last(chosen.copy())
        indices[moved] = (chosen[moved] + shift) % (height * width)
        result = max_pool2d_with_indices_backward(gradient, x, indices, *window)
        assert_equal(result, oracles.scatter(gradient, indices, x.shape).astype(np.float32))


def test_the_tag_nhwc_puts_the_channels_last(rng):
    x = random_array(rng, (2, 3, 6, 8))
    tagged = Tensor(to_layout("NHWC", x), "NHWC")
    maxima = x.reshape(2, 3, 3, 2, 4, 2).max((3, 5))
    for y, indices in (max_pool2d_with_indices(tagged, 2), adaptive_max_pool2d(tagged, (3, 4))):
        assert_equal(to_nchw("NHWC", y), maxima)
        cells = to_nchw("NHWC", indices).reshape(2, 3, -1)
        assert_equal(np.take_along_axis(x.reshape(2, 3, -1), cells, 2), maxima.reshape(2, 3, -1))

    result = max_pool2d_with_indices_backward(Tensor(y, "NHWC"), tagged, indices, 2)
    assert_equal(to_nchw("NHWC", result), np.where(x == maxima.repeat(2, 2).repeat(2, 3), x, 0))


@pytest.mark.parametrize("arrange", [np.copy, channels_last, with_gaps])
def test_adaptive_outputs_of_another_shape_are_filled_in_order(rng, arrange):
    x = arrange(random_array(rng, (2, 3, 6, 8)))
    out = np.zeros((9, 8), np.float32), np.zeros((9, 8), np.int64)
    adaptive_max_pool2d(x, (3, 4), out=out)
    assert_equal(out[0], x.reshape(2, 3, 3, 2, 4, 2).max((3, 5)).reshape(9, 8))
    assert_equal(out[1], adaptive_max_pool2d(x, (3, 4)).indices.reshape(9, 8))


@pytest.mark.slow
def test_indices_beyond_31_bits():
    x = np.zeros((1, 2**16 + 2, 2**15), np.float16)
    x[0, -1, -3] = 7
    y, indices = max_pool2d_with_indices(x, (2**15 + 1, 2**15))
    assert (y.ravel().tolist(), indices.ravel().tolist()) == ([0, 7], [0, x.size - 3])


RANK_3 = (shape("self", (8, 6, 6)), shape("out indices", (8, 3, 3)))
NHWC = (shape("self", (2, 6, 6, 8)), shape("out indices", (2, 3, 3, 8)), tag("self out", "NHWC"))
NO_BATCH = (shape("self", (0, 8, 6, 6)), shape("out indices", (0, 8, 3, 3)))


@each_rule(
    *(accepted(dtype("indices", name)) for name in ("INT32", "INT64")),
    *(accepted(tag("self out", name)) for name in ("ND", "NCL", "NCDHW")),
    *(accepted(*RANK_3, tag("self out", name), on=A2) for name in ("ND", "NCL")),
    accepted(*NHWC),
    accepted(tag("indices", "NHWC")),
    accepted(kernelSize=[2], stride=[], padding=[0], dilation=[1]),
    accepted(shape("out indices", (2, 8, 2, 3)), dilation=[2, 1]),
    accepted(shape("out indices", (2, 8, 4, 4)), ceilMode=True),
    no_op(*NO_BATCH),
    no_op(*NO_BATCH, tag("self out", "NCL"), on=A2),
    refused("has dtype DOUBLE", dtype("self out", "DOUBLE")),
    refused("FLOAT16", dtype("out", "FLOAT16")),
    refused("indices has dtype INT8", dtype("indices", "INT8"), on=A2),
    refused("has format ND", tag("out", "ND")),
    refused("self has format NC1HWC0", tag("self out", "NC1HWC0")),
    refused("self has format NHWC", *NHWC, on=A2),
    refused("rank 3 or 4", shape("self out indices", (6, 6))),
    refused("kernelSize is []", kernelSize=[]),
    refused("kernelSize is [3, 3, 3]", kernelSize=[3, 3, 3]),
    refused("kernelSize is [0]", kernelSize=[0]),
    refused("stride is [2, 2, 2]", stride=[2, 2, 2]),
    refused("stride is [2, -1]", stride=[2, -1]),
    refused("padding is []", padding=[]),
    refused("padding is [-1]", padding=[-1]),
    refused("at most half", padding=[2], dilation=[2]),
    refused("dilation is []", dilation=[]),
    refused("dilation is [0]", dilation=[0]),
    refused("dilation is [1, 2]", dilation=[1, 2], on=A2),
    refused("overflows", dilation=[INT64_MAX]),
    refused("no window fits", dilation=[5]),
    refused("self has shape [2, 0, 6, 6]", shape("self", (2, 0, 6, 6))),
    refused("self has shape [0, 6, 6]", shape("self", (0, 6, 6)), shape("out indices", (0, 3, 3))),
    refused("give [2, 8, 3, 3]", shape("out indices", (2, 8, 4, 4))),
    refused("indices has shape [2, 8, 9]", shape("indices", (2, 8, 9))),
    refused_late("NCHW at rank 3", *RANK_3, tag("self out", "NCHW")),
    refused_late("NHWC at rank 3", *RANK_3, tag("self out", "NHWC")),
    refused_late("NCL at rank 4", tag("self out", "NCL"), on=A2),
    refused("kernelSize", *RANK_3, tag("self out", "NCHW"), kernelSize=[0]),
)
def test_rules_of_both_directions(rule):
    samples.check_rule(FORWARD, rule)
    # Each gradient changes with its tensor.
    changes = dict(rule.changes)
    changes |= {"gradInput": changes.get("self", {}), "gradOutput": changes.pop("out", {})}
    samples.check_rule(BACKWARD, replace(rule, changes=changes))


HUGE_PLANE = (shape("self", (1, 2**16, 2**15)), shape("out indices", (1, 2**15, 2**14)))


@each_rule(
    accepted(*HUGE_PLANE),
    refused_late("2^31", *HUGE_PLANE, on=A2),
    refused("must be INT64", *HUGE_PLANE, dtype("indices", "INT32")),
)
def test_rules_of_the_forward_pass(rule):
    samples.check_rule(FORWARD, rule)


@each_rule(
    refused("indices has dtype INT64", dtype("indices", "INT64"), on=A2),
    refused("self has dtype FLOAT16", dtype("self", "FLOAT16")),
    refused("gradInput has format ND", tag("gradInput", "ND")),
    refused("indices has format FRACTAL_NZ", tag("indices", "FRACTAL_NZ")),
)
def test_rules_of_the_backward_pass(rule):
    samples.check_rule(BACKWARD, rule)


OUTPUTS = "outputOut indicesOut"
DOUBLE = dtype("self outputOut", "DOUBLE")
PLANES = (shape("self", (8, 6, 6)), shape(OUTPUTS, (8, 3, 3)))


@each_rule(
    accepted(tag("self", "ND")),
    accepted(tag(OUTPUTS, "NHWC")),
    accepted(shape(OUTPUTS, (144,))),
    accepted(*PLANES, tag("self", "NHWC"), DOUBLE),
    accepted(tag("self", "NHWC"), shape(OUTPUTS, (2, 3, 3, 6)), on=TRAINING),
    no_op(shape("self", (0, 8, 6, 6))),
    no_op(shape("self", (0, 6, 6))),
    refused("outputOut has dtype FLOAT16", dtype("outputOut", "FLOAT16")),
    refused("indicesOut has dtype INT32", dtype("indicesOut", "INT32")),
    refused("rank 3 or 4", shape("self", (6, 6))),
    refused("indicesOut has shape [144]", shape("indicesOut", (144,))),
    refused("self has shape [2, 0, 6, 6]", shape("self", (2, 0, 6, 6))),
    refused("self has shape [0, 8, 6, 0]", shape("self", (0, 8, 6, 0))),
    refused("outputSize is [3]", outputSize=[3]),
    refused("outputSize is [3, 0]", outputSize=[3, 0]),
    refused_late("give [2, 8, 3, 4]", outputSize=[3, 4]),
    refused_late("outputOut has shape [2, 8, 3, 3]", outputSize=[INT64_MAX, INT64_MAX]),
    refused_late("outputOut has shape [144]", shape(OUTPUTS, (144,)), DOUBLE),
    refused_late("outputOut has shape [144]", shape(OUTPUTS, (144,)), on=TRAINING),
    refused_late("self has format ND", tag("self", "ND"), DOUBLE),
    refused_late("self has format ND", tag("self", "ND"), on=TRAINING),
    refused_late("self has format NHWC", *PLANES, tag("self", "NHWC")),
)
def test_rules_of_adaptive_max_pool2d(rule):
    samples.check_rule(ADAPTIVE, rule)


@pytest.mark.parametrize("side", [60, 1000])
@pytest.mark.parametrize("channels", [1, 16])
@pytest.mark.parametrize("stride", [1, 2])
def test_gradients_that_all_name_one_cell_add_up_accurately(side, channels, stride):
    side //= 4 if channels > 1 else 1
    gradient = np.full((1, side, side, channels), 0.1, np.float32).transpose(0, 3, 1, 2)
    x = np.zeros((1, side * stride, side * stride, channels), np.float32).transpose(0, 3, 1, 2)
    indices = np.zeros_like(gradient, np.int32)
    result = max_pool2d_with_indices_backward(gradient, x, indices, stride, stride)
    np.testing.assert_allclose(result[0, :, 0, 0], side**2 * float(np.float32(0.1)), rtol=2e-6)
    assert np.count_nonzero(result) == channels
