"""Softmax and LogSoftmax: tails, long lines, masks, and work in place."""

import numpy as np
import pytest
from ml_dtypes import bfloat16

import aclnn_py as ops
from support import activations
from support.accuracy import assert_equal, assert_same_bits, assert_within, noting
from support.arrays import FLOATS, random_array, with_gaps

each_function = pytest.mark.parametrize("name", ["softmax", "log_softmax"])
LEAST_NORMAL = np.finfo(np.float32).tiny


def assert_accurate(name, x, axis):
    with np.errstate(all="ignore"):
        exact = getattr(activations, name)(x.astype(np.float64), axis)
    actual = getattr(ops, name)(x, axis)
    with noting(x.dtype, x.shape, axis):
        if x.dtype == np.float64:
            assert_within(actual, exact, abs(exact), 1e-12)
        else:
            size = np.where(abs(exact) < LEAST_NORMAL, LEAST_NORMAL / 1e-5, abs(exact))
            assert_within(actual, exact, size, 1e-5)


@each_function
@pytest.mark.parametrize("offset", [0, 0.37, -1e4])
def test_tails(isa, name, offset):
    """Each line has one peak, and its other terms lie equally far below. The peak's logarithm is
    then as tiny as their sum."""
    gaps = np.linspace(0, 110, 2003)[:, None]
    for length in (2, 70):
        x = np.float32(offset - gaps * (np.arange(length) != 1))
        assert_accurate(name, x, 1)
        assert_accurate(name, x.T.copy(), 0)


@each_function
@pytest.mark.parametrize("shape", [(300_007,), (20_011, 9)], ids=str)
def test_a_long_sum_does_not_drift(isa, name, shape):
    for rest in (-0.1, -17):
        x = np.full(shape, rest, np.float32)
        x[0] = 0
        assert_accurate(name, x, 0)


@pytest.mark.parametrize("dtype", [np.float16, bfloat16])
@pytest.mark.parametrize("axis", [0, 1])
def test_16_bits_do_not_stall(isa, dtype, axis):
    x = np.moveaxis(np.zeros((1024, 9), dtype), 0, axis).copy()
    assert_equal(ops.softmax(x, axis), np.full_like(x, 2**-10))


@pytest.mark.parametrize("dtype", [*FLOATS, np.float64])
@pytest.mark.parametrize("length", [5, 83])
def test_special_values_at_every_place(isa, rng, dtype, length):
    here = np.eye(length, dtype=bool)
    for order in "CF":
        x = random_array(rng, here.shape, dtype).copy(order)
        x[~here] = -np.inf
        assert_equal(ops.softmax(x, 1), here.astype(dtype))
        assert_equal(ops.log_softmax(x, 1), np.where(here, 0, -np.inf).astype(dtype))
        for others, spoiler in [(1, np.nan), (1, np.inf), (-np.inf, -np.inf)]:
            x[...] = np.where(here, spoiler, others)
            x[2] = 0
            for function in (ops.softmax, ops.log_softmax):
                spoiled = np.isnan(function(x, 1).astype(np.float64))
                assert spoiled.sum(1).tolist() == [length * (row != 2) for row in range(length)]


@each_function
def test_the_largest_floats_do_not_overflow(isa, name):
    assert_accurate(name, np.float32([[3e38, 3e38, 1e38], [-3e38, -3e38, -1e38]]), 1)


@each_function
@pytest.mark.parametrize("dtype", [np.float32, np.float16, np.float64])
@pytest.mark.parametrize(("shape", "axis"), [((2, 9001), 1), ((300, 40), 0)], ids=str)
def test_in_place_over_several_tiles(rng, name, dtype, shape, axis):
    for arrange in (np.copy, with_gaps):
        x = arrange(random_array(rng, shape, dtype))
        assert_accurate(name, x, axis)
        expected = getattr(ops, name)(x, axis)
        assert_same_bits(getattr(ops, name)(x, axis, out=x), expected)
