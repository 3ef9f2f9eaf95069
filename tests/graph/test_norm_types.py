"""Each normalization type against its definition in float64, in each layout."""

import numpy as np
import pytest
from ml_dtypes import bfloat16

import aclnn_py
from support import oracles
from support.accuracy import (
    assert_equal,
    assert_mean,
    assert_normalized,
    assert_relative,
    assert_within,
)
from support.arrays import FLOATS, random_array
from support.by_name import compute, execute
from support.chips import A2
from support.graphs import Refused, Tagged, run_node

SHAPES = {
    "NCHW": (3, 5, 4, 7),
    "NHWC": (3, 4, 7, 5),
    "NCDHW": (3, 5, 2, 4, 3),
    "NDHWC": (3, 2, 4, 3, 5),
}
each_dtype = pytest.mark.parametrize("dtype", FLOATS)


def offset_array(rng, shape, dtype):
    return (3 + 2 * rng.standard_normal(shape)).astype(dtype)


class Batch:
    """An input with its channels as `layout` says, its statistics, and four random vectors."""

    def __init__(self, rng, layout, dtype, shape=None):
        self.x = offset_array(rng, shape or SHAPES[layout], dtype)
        self.axis = self.x.ndim - 1 if layout.endswith("C") else 1
        channels = self.x.shape[self.axis]
        others = tuple(axis for axis in range(self.x.ndim) if axis != self.axis)
        self.mean, self.variance = (each.ravel() for each in oracles.moments(self.x, others))
        count = self.x.size // channels
        self.unbiased = self.variance * count / (count - 1)
        self.scale, self.offset, self.old_mean = random_array(rng, (3, channels))
        self.old_variance = rng.uniform(0.5, 2, channels).astype(np.float32)

    def assert_y(self, y, mean, variance, eps):
        assert y.dtype == self.x.dtype
        x, y = (np.moveaxis(each, self.axis, -1) for each in (self.x, y))
        assert_normalized(y, x, mean, variance, eps, self.scale, self.offset)


@pytest.mark.parametrize("layout", ["NCHW", "NHWC"])
@pytest.mark.parametrize("dtype", [np.float32, np.float16])
@pytest.mark.parametrize("connected", [False, True])
def test_batch_norm_ext2(rng, layout, dtype, connected):
    b = Batch(rng, layout, dtype)
    given = {"input_x": b.x, "input_scale": b.scale, "input_offset": b.offset}
    old = {"input_mean": b.old_mean, "input_variance": b.old_variance}
    options = {"data_format": layout} if layout == "NCHW" else {}
    y, mean, variance, first, second = compute("BatchNormExt2", given, **options, epsilon=0.125)
    if connected:
        results = run_node("BatchNormExt2", given | old, **options, epsilon=0.125)
        y, mean, variance, first, second = outputs = [result.array for result in results]
        with pytest.raises(Refused, match="must be null or empty when is_training is true"):
            execute("BatchNormExt2", list((given | old).values()), outputs, **options)
    b.assert_y(y, b.mean, b.variance, 0.125)
    assert_mean(mean, b.mean, b.variance)
    assert_equal(first, mean)
    assert_relative(variance, b.unbiased)
    assert_relative(second, (b.variance + 0.125) ** -0.5)

    y, *copies = compute("BatchNormExt2", given | old, **options, is_training=False)
    b.assert_y(y, b.old_mean, b.old_variance, 1e-4)
    assert_equal(np.stack(copies), np.stack([b.old_mean, b.old_variance] * 2))


@each_dtype
@pytest.mark.parametrize("layout", SHAPES)
@pytest.mark.parametrize("factor", [None, 0.25])
@pytest.mark.parametrize("connected", [False, True])
def test_batch_norm_moves_its_averages_by_the_factor(rng, layout, dtype, factor, connected):
    b = Batch(rng, layout, dtype)
    given = {"x": b.x, "scale": b.scale, "offset": b.offset}
    old = {"mean": b.old_mean, "variance": b.old_variance}
    options = {"data_format": layout, "epsilon": 0.125}
    options |= {"exponential_avg_factor": factor} if factor else {}
    y, mean, variance, first, second, third = compute(
        "BatchNorm", given | old if connected else given, **options
    )
    f = factor or 1
    start_mean, start_variance = (v.astype(float) for v in old.values()) if connected else (0, 1)
    b.assert_y(y, b.mean, b.variance, 0.125)
    assert_within(mean, (1 - f) * start_mean + f * b.mean, 5)
    assert_relative(variance, (1 - f) * start_variance + f * b.unbiased)
    assert_mean(first, b.mean, b.variance)
    assert_relative(second, (b.variance + 0.125) ** -0.5)
    assert (third.dtype, third.shape) == (np.float32, (1,))

    y, mean, variance, *_ = compute("BatchNorm", given | old, **options, is_training=False)
    b.assert_y(y, b.old_mean, b.old_variance, 0.125)
    assert_equal(np.stack([mean, variance]), np.stack([b.old_mean, b.old_variance]))


TAGS = [
    *((tag, shape) for tag, shape in SHAPES.items()),
    *(("ND", shape) for shape in [(6, 5), (3, 5, 4), (3, 5, 4, 2), (3, 5, 2, 2, 2), (2,) * 8]),
]


def v3_inputs(b, tag):
    vectors = {"weight": b.scale, "bias": b.offset}
    return {
        "x": Tagged(b.x, tag),
        **vectors,
        "running_mean": b.old_mean,
        "running_var": b.old_variance,
    }


@each_dtype
@pytest.mark.parametrize(("tag", "shape"), TAGS, ids=str)
def test_batch_norm_v3(rng, dtype, tag, shape):
    b = Batch(rng, tag, dtype, shape)
    y, mean, variance, saved_mean, saved_rstd = compute(
        "BatchNormV3", v3_inputs(b, tag), epsilon=0.125, momentum=0.25
    )
    b.assert_y(y, b.mean, b.variance, 0.125)
    assert_within(mean, 0.75 * b.old_mean.astype(float) + 0.25 * b.mean, 5)
    assert_relative(variance, 0.75 * b.old_variance.astype(float) + 0.25 * b.unbiased)
    assert_mean(saved_mean, b.mean, b.variance)
    assert_relative(saved_rstd, (b.variance + 0.125) ** -0.5)

    y, *same, saved_rstd = compute("BatchNormV3", v3_inputs(b, tag), is_training=False)
    b.assert_y(y, b.old_mean, b.old_variance, 1e-5)
    assert_equal(np.stack(same), np.stack([b.old_mean, b.old_variance, b.old_mean]))
    assert_relative(saved_rstd, (b.old_variance.astype(float) + 1e-5) ** -0.5)


def test_batch_norm_v3_saves_the_variance_where_its_aclnn_operator_does(rng):
    b = Batch(rng, "NCHW", np.float32)
    with aclnn_py.soc(A2):
        assert_relative(compute("BatchNormV3", v3_inputs(b, "ND"))[4], b.variance)


@each_dtype
@pytest.mark.parametrize(("tag", "shape"), TAGS, ids=str)
@pytest.mark.parametrize("training", [True, False])
def test_batch_norm_grad_v3(rng, dtype, tag, shape, training):
    b, dy = Batch(rng, tag, dtype, shape), random_array(rng, shape, dtype)
    saved = np.float32([b.mean, (b.variance + 0.125) ** -0.5])
    inputs = {
        "dy": Tagged(dy, tag),
        **v3_inputs(b, tag),
        "save_mean": saved[0],
        "save_rstd": saved[1],
    }
    del inputs["bias"]
    dx, *vectors = compute("BatchNormGradV3", inputs, is_training=training, epsilon=0.125)
    used = saved if training else (b.old_mean, (b.old_variance.astype(float) + 0.125) ** -0.5)
    dy, x, dx = (np.moveaxis(each, b.axis, 1) for each in (dy, b.x, dx))
    expected = oracles.batch_norm_gradients(dy, x, b.scale, *used, training)
    for actual, exact, size in zip((dx, *vectors), *expected, strict=True):
        assert_within(actual, exact, size)


@each_dtype
@pytest.mark.parametrize(("tag", "shape"), TAGS, ids=str)
@pytest.mark.parametrize("wide_gamma", [False, True])
def test_instance_norm_goes_by_the_tag(rng, dtype, tag, shape, wide_gamma):
    b = Batch(rng, tag, dtype, shape)
    gamma, beta = (each.astype(np.float32 if wide_gamma else dtype) for each in (b.scale, b.offset))
    inputs = {"x": Tagged(b.x, tag), "gamma": gamma, "beta": beta}
    y, mean, variance = compute("InstanceNorm", inputs, data_format="ND")
    exact = oracles.moments(b.x, tuple(axis for axis in range(1, len(shape)) if axis != b.axis))
    along = [-1 if axis == b.axis else 1 for axis in range(len(shape))]
    assert (y.dtype, mean.dtype, variance.dtype) == (dtype, gamma.dtype, gamma.dtype)
    assert_normalized(y, b.x, *exact, 1e-6, gamma.reshape(along), beta.reshape(along))
    assert_mean(mean, *exact)
    assert_relative(variance, exact[1])


@each_dtype
@pytest.mark.parametrize("shape", [(2, 6), (3, 6, 5), (2, 6, 4, 5)])
@pytest.mark.parametrize("data_format", ["NCHW", "NHWC"])
@pytest.mark.parametrize(("name", "eps"), [("GroupNorm", 1e-4), ("GroupNormV2", 1e-5)])
def test_group_norm_has_its_channels_on_axis_1(rng, dtype, shape, data_format, name, eps):
    x, (gamma, beta) = offset_array(rng, shape, dtype), random_array(rng, (2, 6), dtype)
    inputs = {"x": x, "gamma": gamma, "beta": beta}
    y, mean, spread = compute(name, inputs, num_groups=2, data_format=data_format)
    grouped = x.reshape(shape[0], 2, 3, -1)
    exact = oracles.moments(grouped, (2, 3))
    parameters = (each.reshape(2, 3, 1) for each in (gamma, beta))
    assert_normalized(y.reshape(grouped.shape), grouped, *exact, eps, *parameters)
    by_group = [each.reshape((-1, 2) if name == "GroupNorm" else -1) for each in exact]
    assert (y.shape, mean.dtype, spread.dtype) == (shape, dtype, dtype)
    assert_mean(mean, *by_group)
    assert_relative(spread, by_group[1] if name == "GroupNorm" else (by_group[1] + eps) ** -0.5)


def test_group_norm_takes_eps_0_on_constant_data():
    ones = np.ones(2, np.float32)
    inputs = {"x": np.full((1, 2, 3), 2, np.float32), "gamma": ones, "beta": ones}
    _, mean, rstd = compute("GroupNormV2", inputs, num_groups=1, eps=0.0)
    assert (mean.tolist(), rstd.tolist()) == ([2], [np.inf])


@pytest.mark.parametrize(
    ("dtype", "gamma_dtype"),
    [(np.float32, np.float32), (np.float16, np.float16), (bfloat16, np.float32)],
)
@pytest.mark.parametrize("norm_axis", [0, 1, -1])
@pytest.mark.parametrize("params_axis", [0, -2, 2])
@pytest.mark.parametrize(("name", "eps"), [("LayerNorm", 1e-7), ("LayerNormV3", 1e-5)])
def test_layer_norm_has_two_axes(rng, dtype, gamma_dtype, norm_axis, params_axis, name, eps):
    x = offset_array(rng, (3, 4, 21), dtype)
    gamma, beta = random_array(rng, (2, *x.shape[params_axis:]), gamma_dtype)
    axes = {"begin_norm_axis": norm_axis, "begin_params_axis": params_axis}
    y, mean, spread = compute(name, {"x": x, "gamma": gamma, "beta": beta}, **axes)
    exact = oracles.moments(x, tuple(range(norm_axis % 3, 3)))
    assert (y.dtype, mean.dtype, spread.dtype) == (dtype, gamma_dtype, gamma_dtype)
    assert_normalized(y, x, *exact, eps, gamma, beta)
    assert_mean(mean, *exact)
    assert_relative(spread, exact[1] if name == "LayerNorm" else (exact[1] + eps) ** -0.5)


@each_dtype
@pytest.mark.parametrize("row", [(21,), (4, 21)])
def test_rms_norm(rng, dtype, row):
    x, gamma = (random_array(rng, (3, 4, 21)) / 300).astype(dtype), random_array(rng, row, dtype)
    y, rstd = compute("RmsNorm", {"x": x, "gamma": gamma})
    squares = np.mean(x.astype(np.float64) ** 2, tuple(range(-len(row), 0)), keepdims=True)
    assert (y.dtype, rstd.dtype) == (dtype, np.float32)
    assert_normalized(y, x, 0, squares, 1e-6, gamma, 0)
    assert_relative(rstd, (squares + 1e-6) ** -0.5)
