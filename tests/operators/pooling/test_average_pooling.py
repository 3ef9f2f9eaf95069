"""aclnnAvgPool2d and aclnnAdaptiveAvgPool2d, forward and backward."""

import numpy as np
import pytest
from ml_dtypes import bfloat16

from aclnn_py import (
    adaptive_avg_pool2d,
    adaptive_avg_pool2d_backward,
    avg_pool2d,
    avg_pool2d_backward,
    soc,
)
from support import raw, samples
from support.accuracy import assert_equal, assert_relative
from support.chips import A2, INFERENCE, TRAINING
from support.raw import INT64_MAX
from support.rules import accepted, dtype, each_rule, no_op, refused, refused_late, shape, tag

# These windows of a row of 6 are [pad, 0, 1], [1, 2, 3], [3, 4, 5] and [5, pad], which overhangs.
OVERHANGING = ((1, 3), (1, 2), (0, 1), True)
each_divisor = pytest.mark.parametrize(
    ("options", "divisors"),
    [
        ({}, [3, 3, 3, 2]),
        ({"count_include_pad": False}, [2, 3, 3, 1]),
        ({"divisor_override": -7}, [-7] * 4),
        ({"divisor_override": 2**40, "count_include_pad": False}, [2**40] * 4),
    ],
    ids=str,
)
each_convention = pytest.mark.parametrize("chip", [None, TRAINING])


@each_divisor
@each_convention
def test_divisors(chip, options, divisors):
    with soc(chip):
        y = avg_pool2d([[[1, 2, 4, 8, 16, 32]]], *OVERHANGING, **options)
    assert_relative(y, np.array([[[3, 14, 56, 32]]]) / divisors)


@each_divisor
def test_the_gradient_has_the_same_divisors(options, divisors):
    a, b, c, d = np.array([1, 2, 4, 8]) / divisors
    result = avg_pool2d_backward([[[1, 2, 4, 8]]], [[[0] * 6]], *OVERHANGING, **options)
    assert_relative(result, np.array([[[a, a + b, b, b + c, c, c + d]]]))


def test_cells_outside_every_window_get_no_gradient():
    result = avg_pool2d_backward([[[np.nan, 4]]], [[[0] * 6]], (1, 2), (1, 3))
    assert_equal(result, np.float32([[[np.nan, np.nan, 0, 2, 2, 0]]]))


def test_a_huge_window():
    x, window = [[[1, 2], [3, 6]]], (2**62, 2**62, 2**61 - 1)
    assert avg_pool2d(x, *window, count_include_pad=False).tolist() == [[[3]]]
    assert_relative(avg_pool2d(x, *window), np.full((1, 1, 1), 12 / 2.0**124))
    result = avg_pool2d_backward([[[8]]], x, *window, count_include_pad=False)
    assert result.tolist() == [[[2, 2], [2, 2]]]


def test_adaptive_windows_may_outnumber_the_cells():
    assert adaptive_avg_pool2d([[[2, 6]]], (2, 3)).tolist() == [[[2, 4, 6]] * 2]
    assert adaptive_avg_pool2d_backward([[[1, 4, 16]] * 2], [[[0, 0]]]).tolist() == [[[6, 36]]]


@pytest.mark.parametrize("source", [np.float32, np.float16, bfloat16])
@pytest.mark.parametrize("target", [np.float32, np.float16, bfloat16])
def test_the_gradient_of_one_window_takes_the_dtype_of_out(source, target):
    out = np.zeros((1, 1, 3), target)
    adaptive_avg_pool2d_backward(np.ones((1, 1, 1), source), np.ones((1, 1, 3), source), out=out)
    assert_relative(out, np.full((1, 1, 3), 1 / 3))


def test_the_tag_does_not_change_the_adaptive_gradients_layout(rng):
    name = "aclnnAdaptiveAvgPool2dBackward"
    arrays = samples.with_data(rng, samples.arguments(name))
    raw.run(name, {key: raw.spec_of(array, format="NHWC") for key, array in arrays.items()})
    assert_equal(arrays["out"], arrays["gradOutput"].repeat(2, 2).repeat(2, 3) / 4)


def test_python_gives_zeros_where_the_operator_writes_nothing():
    empty, x = np.zeros((2, 0, 3), np.float32), np.ones((2, 4, 3), np.float32)
    assert_equal(avg_pool2d_backward(empty, x, 1), 0 * x)
    assert_equal(adaptive_avg_pool2d_backward(empty, x), 0 * x)
    with soc(A2):
        assert_equal(adaptive_avg_pool2d(empty, (4, 3)), 0 * x)


RANK_3 = (shape("self", (8, 6, 6)), shape("out", (8, 3, 3)))
NO_BATCH = (shape("self", (0, 8, 6, 6)), shape("out", (0, 8, 3, 3)))


@each_rule(
    accepted(*RANK_3),
    no_op(*NO_BATCH),
    refused("out has dtype FLOAT16", dtype("out", "FLOAT16")),
    refused("self has dtype DOUBLE", dtype("self out", "DOUBLE")),
    refused("self has format ND", tag("self out", "ND")),
    refused("self has format NHWC", tag("self out", "NHWC")),
    refused("self has format NCL at rank 4", tag("self out", "NCL")),
    refused("self has format NCHW at rank 3", *RANK_3, tag("self out", "NCHW")),
    refused("out has format ND", tag("out", "ND")),
    refused("rank 3 or 4", shape("self out", (6, 6))),
    refused("out has shape [8, 3, 3]", shape("out", (8, 3, 3)), tag("out", "NCHW")),
    refused("out has shape [2, 7, 3, 3]", shape("out", (2, 7, 3, 3))),
    refused("self has shape [2, 8, 0, 6]", shape("self", (2, 8, 0, 6))),
)
@pytest.mark.parametrize("name", ["aclnnAvgPool2d", "aclnnAdaptiveAvgPool2d"])
def test_rules_of_both_forward_passes(name, rule):
    samples.check_rule(name, rule)


def cube_case(image, kernel, pooled, **others):
    """A call with cubeMathType 1 on A2, which refuses that for some shapes."""
    tensors = shape("self", (1, *image)) | shape("out", (1, image[0], *pooled))
    windows = {"kernelSize": [kernel], "strides": [], "paddings": [0]}
    return tensors | windows | {"cubeMathType": 1, "on": A2} | others


@each_rule(
    accepted(kernelSize=[3], strides=[2], paddings=[1]),
    accepted(kernelSize=[2], strides=[], paddings=[0]),
    accepted(kernelSize=[3, 3, 9]),
    accepted(shape("out", (2, 8, 4, 4)), ceilMode=True),
    accepted(divisorOverride=-INT64_MAX - 1),
    accepted(divisorOverride=256, on=TRAINING),
    refused("kernelSize is []", kernelSize=[]),
    refused("kernelSize is [3, 0]", kernelSize=[3, 0]),
    refused("kernelSize is [3, 3, 0]", kernelSize=[3, 3, 0]),
    refused("strides is [2, 2, 2]", strides=[2, 2, 2]),
    refused("strides is [0]", strides=[0]),
    refused("paddings is []", paddings=[]),
    refused("paddings is [1, 1, 1, 1]", paddings=[1, 1, 1, 1]),
    refused("paddings is [-1]", paddings=[-1]),
    refused("at most half", paddings=[1, 2]),
    refused("no window fits", shape("out", (2, 8, 1, 1)), kernelSize=[9]),
    refused("overflows", kernelSize=[INT64_MAX], paddings=[INT64_MAX // 2]),
    refused("self has shape [2, 0, 6, 6]", shape("self", (2, 0, 6, 6))),
    refused("self has shape [0, 6, 6]", shape("self", (0, 6, 6)), shape("out", (0, 3, 3))),
    *(accepted(cubeMathType=mode) for mode in range(5)),
    *(accepted(cubeMathType=mode, on=A2) for mode in (0, 2)),
    *(refused(f"cubeMathType is {mode}", cubeMathType=mode, on=A2) for mode in (1, 3, 4)),
    accepted(dtype("self out", "FLOAT16"), cubeMathType=1, on=A2),
    refused("must be 0 or 2", **cube_case((16, 12, 20), 12, (1, 1), divisorOverride=-4)),
    refused("must be 0 or 2", **cube_case((1, 30, 30), 20, (1, 1))),
    refused("must be 0 or 2", **cube_case((1, 30, 30), 30, (1, 1), ceilMode=True)),
    accepted(**cube_case((1, 30, 30), 21, (1, 1))),
    accepted(**cube_case((16, 12, 24), 12, (1, 2))),
    accepted(**cube_case((65536, 4, 4), 2, (2, 2))),
    accepted(**cube_case((16, 12, 20), 12, (1, 1), divisorOverride=-256)),
    accepted(**cube_case((16, 12, 20), 12, (1, 2), ceilMode=True)),
    *(refused(f"cubeMathType is {mode}", cubeMathType=mode) for mode in (-1, 5)),
    *(refused(f"cubeMathType is {mode}", cubeMathType=mode, on=INFERENCE) for mode in (0, 3, 4)),
    accepted(cubeMathType=1, on=TRAINING),
    accepted(dtype("self out", "FLOAT16"), cubeMathType=0, on=TRAINING),
    refused("format", tag("self out", "ND"), kernelSize=[0]),
    refused("strides", shape("out", (1,) * 4), strides=[0]),
)
def test_rules_of_avg_pool2d(rule):
    samples.check_rule("aclnnAvgPool2d", rule)


GRADIENTS_OF_RANK_3 = (shape("self gradInput", (8, 6, 6)), shape("gradOutput", (8, 3, 3)))


@each_rule(
    accepted(dtype("self", "BF16")),
    accepted(tag("self", "NCL")),
    accepted(*GRADIENTS_OF_RANK_3),
    accepted(*GRADIENTS_OF_RANK_3, tag("gradOutput self", "NCHW")),
    accepted(kernelSize=[2], stride=None, padding=[0]),
    accepted(divisorOverride=256, on=A2),
    accepted(divisorOverride=-255, on=TRAINING),
    *(accepted(cubeMathType=mode, on=INFERENCE) for mode in range(4)),
    no_op(shape("gradOutput", (2, 8, 0, 3))),
    no_op(shape("self gradInput", (2, 0, 6, 6))),
    refused("gradInput has dtype FLOAT16", dtype("self gradInput", "FLOAT16")),
    refused("self has dtype BF16", dtype("self", "BF16"), on=TRAINING),
    *(
        refused(f"{key} has format ND", tag(key, "ND"))
        for key in ("gradOutput", "self", "gradInput")
    ),
    *(refused(f"{key} has format NCL", tag(key, "NCL")) for key in ("gradOutput", "gradInput")),
    refused("gradOutput has shape [8, 3, 3]", shape("gradOutput", (8, 3, 3))),
    refused("rank 3 or 4", shape("gradOutput self gradInput", (6, 6))),
    refused("kernelSize is [3, 3, 3]", kernelSize=[3, 3, 3]),
    refused("stride is [0, 2]", stride=[0, 2]),
    refused("padding is [-1]", padding=[-1]),
    refused("at most half", padding=[2]),
    refused("cubeMathType is 4", cubeMathType=4),
    refused("gradOutput has shape [2, 8, 4, 4]", shape("gradOutput", (2, 8, 4, 4))),
    refused("divisorOverride is 256", divisorOverride=256, on=INFERENCE),
    refused("divisorOverride is -256", divisorOverride=-256, on=TRAINING),
    refused("kernelSize", shape("gradOutput", (0, 8, 3, 3)), kernelSize=[0]),
    refused("gradInput has shape [0, 8, 6, 6]", shape("gradInput", (0, 8, 6, 6))),
)
def test_rules_of_avg_pool2d_backward(rule):
    samples.check_rule("aclnnAvgPool2dBackward", rule)


@each_rule(
    no_op(shape("self", (2, 0, 6, 6)), shape("out", (2, 0, 3, 3))),
    no_op(shape("out", (2, 8, 0, 3)), outputSize=[0, 3]),
    no_op(shape("self", (2, 8, 6, 0)), on=A2),
    refused("at least 1", shape("out", (2, 8, 0, 3)), outputSize=[0, 3], on=A2),
    refused("outputSize is [3, -1]", outputSize=[3, -1]),
    refused("outputSize is [3]", outputSize=[3]),
    refused("outputSize is [3, 3, 3]", outputSize=[3, 3, 3]),
    refused("give [2, 8, 3, 4]", outputSize=[3, 4]),
)
def test_rules_of_adaptive_avg_pool2d(rule):
    samples.check_rule("aclnnAdaptiveAvgPool2d", rule)


@each_rule(
    *(accepted(tag("gradOutput self", name)) for name in ("ND", "NCL", "NHWC", "NCDHW")),
    accepted(tag("out", "NHWC")),
    accepted(*RANK_3[:1], shape("gradOutput", (8, 9, 9)), shape("out", (8, 6, 6))),
    no_op(shape("gradOutput", (2, 8, 0, 3))),
    no_op(shape("self", (2, 8, 6, 0)), dtype("out", "FLOAT16")),
    refused("self has dtype FLOAT16", dtype("self", "FLOAT16")),
    refused("self has format ND", tag("self", "ND")),
    refused("NC1HWC0", tag("gradOutput self", "NC1HWC0")),
    refused("rank 3 or 4", shape("gradOutput self out", (6, 6))),
    refused("out has shape [8, 6, 6]", shape("out", (8, 6, 6))),
    refused("gradOutput has shape [2, 7, 3, 3]", shape("gradOutput", (2, 7, 3, 3))),
    refused("out has shape [1, 8, 6, 6]", shape("out", (1, 8, 6, 6))),
    refused_late("out has dtype FLOAT16", dtype("out", "FLOAT16")),
    refused_late("out has shape [2, 8, 4, 9]", shape("out", (2, 8, 4, 9)), on=A2),
)
def test_rules_of_adaptive_avg_pool2d_backward(rule):
    samples.check_rule("aclnnAdaptiveAvgPool2dBackward", rule)


@pytest.mark.parametrize("side", [3, 5, 11])
def test_the_gradient_of_subnormals_is_within_one_step_for_each_term(side):
    step = float(np.finfo(np.float32).smallest_subnormal)
    gradient = np.full((1, 1, 40, 40), 1000 * step, np.float32)
    result = avg_pool2d_backward(gradient, gradient, side, 1, side // 2)
    inside = result[0, 0, side:-side, side:-side].astype(np.float64)
    assert np.abs(inside - 1000 * step).max() <= side**2 * step
