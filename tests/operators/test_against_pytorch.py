"""Seeded random calls of the operators that are modelled on PyTorch's, against it in float64."""

import numpy as np
import pytest
from ml_dtypes import bfloat16

import aclnn_py
from support import oracles
from support.accuracy import assert_equal, assert_mean, assert_relative, assert_within
from support.arrays import channels_last, random_array

pytestmark = pytest.mark.torch

CASES = 25
EPS = 1e-5


@pytest.fixture
def aten():
    """aten(name, *arguments) calls one of PyTorch's operators on float64 copies of arrays."""
    import torch

    def widened(value):
        if not isinstance(value, np.ndarray):
            return value
        wide = np.int64 if value.dtype.kind == "i" else np.float64
        return torch.from_numpy(np.ascontiguousarray(value, wide))

    def call(name, *arguments):
        result = getattr(torch.ops.aten, name)(*map(widened, arguments))
        return [part.numpy() for part in result] if isinstance(result, tuple) else result.numpy()

    return call


@pytest.fixture(params=[np.float32, np.float16, bfloat16])
def images(request, rng, isa):
    """In both layouts, and half of them away from zero."""

    def image():
        shape = (rng.integers(1, 4), rng.choice([1, 4, 18, 36]), *rng.integers(7, (14, 50)))
        x = random_array(rng, shape, request.param) + request.param(rng.choice([0, 3]))
        return channels_last(x) if rng.integers(2) else x

    return [image() for _ in range(CASES)]


def like(rng, array):
    gradient = np.empty_like(array)
    gradient[...] = random_array(rng, array.shape)
    return gradient


def random_window(rng):
    kernel = rng.integers(1, 5, 2)
    return (
        kernel.tolist(),
        rng.integers(1, 4, 2).tolist(),
        rng.integers(0, kernel // 2 + 1).tolist(),
    )


def assert_sums(actual, aten, name, terms, *others):
    """For an operator that is linear in `terms`, with weights of one sign."""
    assert_within(actual, aten(name, terms, *others), np.abs(aten(name, np.abs(terms), *others)))


def test_average_pooling(rng, aten, images):
    for x in images:
        x = x if rng.integers(4) else x[0]
        flags = rng.integers(2, size=2).astype(bool).tolist()
        window = (*random_window(rng), *flags, rng.choice([None, None, 3, -5]))
        y = aclnn_py.avg_pool2d(x, *window)
        assert_sums(y, aten, "avg_pool2d", x, *window)
        g = like(rng, y)
        assert_sums(
            aclnn_py.avg_pool2d_backward(g, x, *window), aten, "avg_pool2d_backward", g, x, *window
        )


def test_adaptive_and_global_average_pooling(rng, aten, images):
    for x in images:
        size = rng.integers(1, 20, 2).tolist()
        y = aclnn_py.adaptive_avg_pool2d(x, size)
        assert_sums(y, aten, "adaptive_avg_pool2d", x, size)
        g = like(rng, y)
        assert_sums(
            aclnn_py.adaptive_avg_pool2d_backward(g, x), aten, "_adaptive_avg_pool2d_backward", g, x
        )
        assert_sums(aclnn_py.global_average_pool(x), aten, "mean", x, [2, 3], True)


def with_ties_and_specials(rng, x):
    x[...] = np.round(x.astype(np.float32))
    for value in (np.nan, -np.inf, np.inf):
        x[rng.random(x.shape) < 0.01] = value
    return x


def assert_maxima(actual, expected):
    assert_equal(actual[0], expected[0].astype(actual[0].dtype))
    assert_equal(actual[1], expected[1])


def test_max_pooling(rng, aten, images):
    for x in images:
        x = with_ties_and_specials(rng, x if rng.integers(4) else x[0])
        window = (*random_window(rng), rng.integers(1, 3, 2).tolist(), bool(rng.integers(2)))
        y, indices = aclnn_py.max_pool2d_with_indices(x, *window)
        assert_maxima((y, indices), aten("max_pool2d_with_indices", x, *window))
        g = like(rng, y)
        result = aclnn_py.max_pool2d_with_indices_backward(g, x, indices, *window)
        assert_sums(result, aten, "max_pool2d_with_indices_backward", g, x, *window, indices)


def test_adaptive_and_global_max_pooling(rng, aten, images):
    for x in images:
        if x.dtype != bfloat16:
            assert_equal(aclnn_py.global_max_pool(x), aten("amax", x, [2, 3], True).astype(x.dtype))
        x, size = with_ties_and_specials(rng, x), rng.integers(1, 20, 2).tolist()
        assert_maxima(aclnn_py.adaptive_max_pool2d(x, size), aten("adaptive_max_pool2d", x, size))


def assert_affine(y, exact, gamma, beta):
    """The bound on a normalization, where `exact - beta` is gamma * h."""
    gamma, beta = np.asarray(gamma, float), np.asarray(beta, float)
    assert_within(y, exact, np.abs(gamma) + np.abs(exact - beta) + np.abs(beta))


def assert_normalization(actual, expected, gamma, beta):
    assert_affine(actual[0], expected[0], gamma, beta)
    assert_mean(actual[1], expected[1], expected[2] ** -2)
    assert_relative(actual[2], expected[2])


def planes(*vectors):
    return [vector.reshape(-1, 1, 1) for vector in vectors]


@pytest.mark.parametrize("training", [False, True])
def test_batch_norm(rng, aten, images, training):
    for x in images:
        weight, bias = random_array(rng, (2, x.shape[1]))
        running = np.abs(random_array(rng, (2, x.shape[1])))
        exact_running = running.astype(np.float64)  # which PyTorch updates in place
        expected = aten("native_batch_norm", x, weight, bias, *exact_running, training, 0.3, EPS)
        y, *saved = aclnn_py.batch_norm(x, weight, bias, *running, training, 0.3, EPS)
        if training:
            assert_normalization((y, *saved), expected, *planes(weight, bias))
        else:
            assert_affine(y, expected[0], *planes(weight, bias))
        assert_mean(running[0], *exact_running)
        assert_relative(running[1], exact_running[1])

        g = like(rng, x)
        arguments = (g, x, weight, *running, *saved, training, EPS, [True] * 3)
        mean, root = saved if training else (running[0], (running[1] + EPS) ** -0.5)
        _, sizes = oracles.batch_norm_gradients(g, x, weight, mean, root, training)
        results = (
            aclnn_py.batch_norm_backward(*arguments),
            aten("native_batch_norm_backward", *arguments),
        )
        for actual, exact, size in zip(*results, sizes, strict=True):
            assert_within(actual, exact, size)


def test_group_norm(rng, aten, images):
    for x in images:
        samples, channels = x.shape[:2]
        groups = int(np.gcd(channels, rng.integers(1, 37)))
        gamma, beta = random_array(rng, (2, channels), x.dtype)
        expected = aten(
            "native_group_norm", x, gamma, beta, samples, channels, x[0, 0].size, groups, EPS
        )
        assert_normalization(
            aclnn_py.group_norm(x, gamma, beta, groups), expected, *planes(gamma, beta)
        )


def test_layer_and_rms_norm(rng, aten, images):
    for x in images:
        row = x.shape[rng.integers(4) :]
        weight, bias = random_array(rng, (2, *row), x.dtype if rng.integers(2) else np.float32)
        expected = aten("native_layer_norm", x, row, weight, bias, EPS)
        for function in (aclnn_py.layer_norm, aclnn_py.layer_norm_with_impl_mode):
            assert_normalization(function(x, row, weight, bias), expected, weight, bias)

        y, rstd = aclnn_py.rms_norm(x, weight, EPS)
        assert_affine(y, aten("rms_norm", x, row, weight, EPS), weight, 0)
        mean_square = aten("mean", x.astype(float) ** 2, list(range(-len(row), 0)), True)
        assert_relative(rstd, (mean_square + EPS) ** -0.5)
