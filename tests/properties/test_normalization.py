"""Whatever is drawn, a normalization is right or refuses with a message."""

import numpy as np

import aclnn_py
from support import oracles
from support.accuracy import (
    assert_equal,
    assert_mean,
    assert_normalized,
    assert_relative,
    assert_within,
)
from support.arrays import AWKWARD, FLOATS, LAYOUTS, STRIDED, in_order, to_nchw
from support.drawing import drawn
from support.oracles import per_channel


def normal(rng, shape):
    return rng.standard_normal(shape)


def positive(rng, shape):
    return 0.1 + rng.random(shape)


def epsilon(draw):
    return draw.among(1e-5, 1e-12, 3.0)


def any_rank(draw):
    return (*draw.image_shape(), 2)[: draw.among(4, 4, 2, 3, 5)]


def optional(draw, array):
    return None if draw.between(0, 3) == 3 else array


def or_else(array, default, shape):
    return np.full(shape, default) if array is None else array


@drawn
def test_instance_norm(draw):
    layout, shape, dtype = draw.among(*LAYOUTS), draw.image_shape(), draw.among(*FLOATS[:2])
    x, eps = draw.array(in_order(layout, *shape), dtype), epsilon(draw)
    affine = [draw.array(shape[1:2], dtype, normal) for _ in range(2)]
    results = draw.call(aclnn_py.instance_norm, x, *affine, layout, eps)

    x, y, mean, variance = (to_nchw(layout, array) for array in (x, *results))
    exact_mean, exact_variance = oracles.moments(x, (2, 3))
    infinite = np.isinf(x).any((2, 3), keepdims=True) & ~np.isnan(x).any((2, 3), keepdims=True)
    kept = infinite & np.isinf(x)
    assert_equal(y[kept], x[kept].astype(x.dtype.type))
    y[kept] = np.nan
    assert_normalized(y, x, exact_mean, exact_variance, eps, *map(per_channel, affine))
    assert_mean(mean, exact_mean, exact_variance)
    assert_relative(variance, np.where(infinite, np.inf, exact_variance))


def batch_moments(x):
    mean, variance = (m.ravel() for m in oracles.moments(x, (0, *range(2, x.ndim))))
    count = np.float64(x.size // len(mean))
    return mean, variance, variance * count / (count - 1)


def assert_by_channel(y, x, mean, variance, eps, gamma, beta):
    mean, variance, gamma, beta = (per_channel(v, x.ndim) for v in (mean, variance, gamma, beta))
    assert_normalized(y, x, mean, variance, eps, gamma, beta)


@drawn
def test_batch_norm_ext2(draw):
    layout, shape, training = draw.among(*LAYOUTS), draw.image_shape(), draw.flag()
    x, eps = draw.array(in_order(layout, *shape), draw.among(*FLOATS[:2])), epsilon(draw)
    kinds = (normal, normal) if training else (normal, normal, normal, positive)
    vectors = [draw.array(shape[1:2], np.float32, kind) for kind in kinds]
    keywords = {"epsilon": eps, "data_format": layout, "is_training": training}
    y, *statistics = draw.call(aclnn_py.batch_norm_ext2, x, *vectors, **keywords)

    x, y = to_nchw(layout, x), to_nchw(layout, y)
    if training:
        mean, variance, unbiased = batch_moments(x)
        expected = mean, unbiased, mean, (variance + eps) ** -0.5
    else:
        mean, variance = (vector.astype(np.float64) for vector in vectors[2:])
        expected = mean, variance, mean, variance
    assert_by_channel(y, x, mean, variance, eps, *vectors[:2])
    for i in (0, 2):
        assert_mean(statistics[i], expected[i], variance)
        assert_relative(statistics[i + 1], expected[i + 1])


@drawn
def test_batch_norm(draw):
    shape, training, momentum, eps = any_rank(draw), draw.flag(), draw.among(0.1, 1), epsilon(draw)
    x = draw.array(shape, draw.among(*FLOATS))
    vectors = [
        optional(draw, draw.array(shape[1:2], draw.among(*FLOATS), kind, STRIDED + AWKWARD))
        for kind in (normal, normal, normal, positive)
    ]
    weight, bias, old_mean, old_variance = (
        or_else(vector, default, x.shape[1:2]).astype(np.float64)
        for vector, default in zip(vectors, (1, 0, 0, 1), strict=True)
    )
    y, *saved = draw.call(aclnn_py.batch_norm, x, *vectors, training, momentum, eps)
    if not training:
        assert_by_channel(y, x, old_mean, old_variance, eps, weight, bias)
        return

    mean, variance, unbiased = batch_moments(x)
    assert_by_channel(y, x, mean, variance, eps, weight, bias)
    assert_mean(saved[0], mean, variance)
    assert_relative(saved[1], (variance + eps) ** -0.5)
    if vectors[2] is not None:
        size = np.abs(old_mean) + np.abs(mean) + np.sqrt(variance)
        assert_within(vectors[2], (1 - momentum) * old_mean + momentum * mean, size)
    if vectors[3] is not None:
        assert_relative(vectors[3], (1 - momentum) * old_variance + momentum * unbiased)


@drawn
def test_batch_norm_backward(draw):
    shape, dtype, training, eps = any_rank(draw), draw.among(*FLOATS), draw.flag(), epsilon(draw)
    g, x = draw.array(shape, dtype), draw.array(shape, dtype)
    vector_dtype, mask = draw.among(np.float32, dtype), [draw.flag() for _ in range(3)]
    weight, mean, spread = (
        draw.array(shape[1:2], vector_dtype, kind) for kind in (normal, normal, positive)
    )
    statistics = (None, None, mean, spread) if training else (mean, spread, None, None)
    backward = aclnn_py.batch_norm_backward
    results = draw.call(backward, g, x, weight, *statistics, training, eps, mask)

    root = spread if training else (spread.astype(np.float64) + eps) ** -0.5
    expected = oracles.batch_norm_gradients(g, x, weight, mean, root, training)
    for selected, actual, exact, size in zip(mask, results, *expected, strict=True):
        assert selected == (actual is not None)
        if selected:
            assert_within(actual, exact, size)


def assert_statistics(mean, rstd, moments, eps):
    assert_mean(mean, *moments)
    assert_relative(rstd, (moments[1] + eps) ** -0.5)


@drawn
def test_group_norm(draw):
    shape, dtype, eps = any_rank(draw), draw.among(*FLOATS), epsilon(draw)
    x, groups = draw.array(shape, dtype), draw.attribute(np.gcd(shape[1], draw.between(1, 36)))
    gamma, beta = (optional(draw, draw.array(shape[1:2], dtype, normal)) for _ in range(2))
    y, *statistics = draw.call(aclnn_py.group_norm, x, gamma, beta, groups, eps)

    grouped = x.reshape(len(x), groups, x.shape[1] // groups, -1)
    moments = oracles.moments(grouped, (2, 3))
    affine = (or_else(v, d, x.shape[1]).reshape(groups, -1, 1) for v, d in ((gamma, 1), (beta, 0)))
    assert_normalized(y.reshape(grouped.shape), grouped, *moments, eps, *affine)
    assert_statistics(*(array[..., None, None] for array in statistics), moments, eps)


def rows(draw):
    """The data, the shape of a row, and a dtype for the weights."""
    shape, dtype = any_rank(draw), draw.among(*FLOATS)
    row = shape[draw.between(0, len(shape) - 1) :]
    return draw.array(shape, dtype), row, draw.among(dtype, np.float32)


def check_layer_norm(draw, function, *modes):
    (x, row, dtype), eps = rows(draw), epsilon(draw)
    weight, bias = (optional(draw, draw.array(row, dtype, normal)) for _ in range(2))
    y, *statistics = draw.call(function, x, draw.attributes(row), weight, bias, eps, *modes)
    moments = oracles.moments(x, tuple(range(-len(row), 0)))
    assert_normalized(y, x, *moments, eps, or_else(weight, 1, ()), or_else(bias, 0, ()))
    assert_statistics(*statistics, moments, eps)


@drawn
def test_layer_norm(draw):
    check_layer_norm(draw, aclnn_py.layer_norm)


@drawn
def test_layer_norm_with_impl_mode(draw):
    mode = draw.between(0, 1) if draw.attribute(None) is None else draw.among(2, 3, -1)
    check_layer_norm(draw, aclnn_py.layer_norm_with_impl_mode, mode)


@drawn
def test_rms_norm(draw):
    (x, row, dtype), eps = rows(draw), epsilon(draw)
    gamma = draw.array(row, dtype, normal)
    y, rstd = draw.call(aclnn_py.rms_norm, x, gamma, eps)
    squares = np.mean(x.astype(np.float64) ** 2, tuple(range(-gamma.ndim, 0)), keepdims=True)
    assert_normalized(y, x, 0, squares, eps, gamma, 0)
    assert_relative(rstd, (squares + eps) ** -0.5)
