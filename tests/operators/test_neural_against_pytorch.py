"""Seeded random calls of the smaller network operators, against PyTorch in float64."""

import numpy as np
import pytest

import aclnn_py as ops
from support.accuracy import assert_equal, assert_relative, assert_within
from support.arrays import FLOATS, random_array, random_axis, random_shape, random_view, with_extent

pytestmark = [pytest.mark.torch, pytest.mark.parametrize("dtype", FLOATS)]

CASES = range(20)


def pytorch(name, *arguments, **options):
    import torch

    def widened(value):
        if not isinstance(value, np.ndarray):
            return value
        return torch.tensor(
            value.astype(np.int64 if value.dtype.kind == "i" else np.float64).copy()
        )

    function = getattr(torch.nn.functional, name, None) or getattr(torch, name)
    return function(*map(widened, arguments), **options).numpy()


@pytest.fixture
def draw(isa, rng, dtype):
    """draw(shape, spread) gives random values, in any view."""
    return lambda shape, spread=1: random_view(
        rng, np.asarray(spread * random_array(rng, shape), dtype)
    )


def test_softmax(rng, draw):
    for _ in CASES:
        x = draw(random_shape(rng, 20_000), rng.choice([0.1, 1, 8]))
        x[rng.random(x.shape) < rng.choice([0, 0.5])] = -np.inf
        dim = random_axis(rng, x.shape)
        exact = pytorch("softmax", x, dim)
        assert_within(ops.softmax(x, dim), exact, exact, 1e-5)
        # PyTorch takes the logarithm of a sum near 1, which is off by that sum's rounding.
        exact = pytorch("log_softmax", x, dim)
        assert_within(ops.log_softmax(x, dim), exact, abs(exact) + 1e-10, 1e-5)


def test_gated_activations(rng, draw):
    for _ in CASES:
        half = random_shape(rng, least_rank=1)
        dim, (approximate, left) = random_axis(rng, half), rng.integers(2, size=2).tolist()
        x = draw(with_extent(half, dim, 2 * half[dim]))
        a, b = np.split(x.astype(np.float64), 2, dim)
        exact = pytorch("silu", a) * b
        assert_within(ops.swi_glu(x, dim), exact, abs(exact), 1e-5)
        gelu = pytorch("gelu", a if left else b, approximate=["none", "tanh"][approximate])
        result = ops.ge_glu_v3(x, dim, approximate, bool(left))
        for actual, exact in zip(result, (gelu * (b if left else a), gelu), strict=True):
            assert_within(actual, exact, abs(exact), 1e-5)


def test_add_rms_norm(rng, draw, dtype):
    for _ in CASES:
        shape = random_shape(rng, least_rank=1)
        row = shape[rng.integers(len(shape)) :]
        x1, x2, gamma = draw(shape), draw(shape, 5), draw(row)
        result, total = ops.add_rms_norm(x1, x2, gamma, 1e-5), pytorch("add", x1, x2)
        assert_within(result.x, total, 0)
        exact = pytorch("rms_norm", total.astype(dtype), row, gamma, 1e-5)
        assert_within(result.y, exact, abs(exact) + abs(gamma.astype(np.float64)))
        squares = total.astype(dtype).astype(np.float64) ** 2
        mean = squares.mean(tuple(range(-len(row), 0)), keepdims=True)
        assert_relative(result.rstd, pytorch("rsqrt", mean + 1e-5))


def test_im2col(rng, draw, dtype):
    for _ in CASES:
        kernel, dilation, padding, stride = (rng.integers(n, 5, 2) for n in (1, 1, 0, 1))
        image = np.maximum(dilation * (kernel - 1) - 2 * padding, 0) + rng.integers(1, 30, 2)
        x = draw((*rng.integers(1, 4, rng.integers(1, 3)), *image))
        window = [pair.tolist() for pair in (kernel, dilation, padding, stride)]
        assert_equal(ops.im2col(x, *window), pytorch("unfold", x, *window).astype(dtype))


def test_upsample_nearest2d(rng, draw, dtype):
    """The pixels are picked in float32, as the dtype decides how PyTorch rounds their places."""
    import torch

    for _ in CASES:
        x = draw((*rng.integers(1, 5, 2), *rng.integers(1, 60, 2)))
        size = rng.integers(1, 130, 2).tolist()
        expected = torch.nn.functional.interpolate(torch.tensor(x.astype(np.float32).copy()), size)
        assert_equal(ops.upsample_nearest2d(x, size), expected.numpy().astype(dtype))


def test_embedding(rng, draw, dtype):
    for _ in CASES:
        weight = draw(random_shape(rng, 5000, 2, 2))
        indices = np.asarray(rng.integers(len(weight), size=random_shape(rng, 50, 0, 7)))
        indices = random_view(rng, indices.astype(rng.choice([np.int32, np.int64])))
        expected = pytorch("embedding", indices, weight).astype(dtype)
        assert_equal(ops.embedding(weight, indices), expected)


def test_ger(rng, draw):
    for _ in CASES:
        column, row = map(draw, random_shape(rng, 5000, 2, 2))
        assert_within(ops.ger(column, row), pytorch("outer", column, row), 0)
