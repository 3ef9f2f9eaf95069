"""Means, norms and running sums stay accurate at any length. ReduceSum has a file of its own."""

import numpy as np
import pytest
from ml_dtypes import bfloat16

import aclnn_py as ops
from support.accuracy import assert_equal, assert_relative
from support.arrays import FLOATS

# The axis that is summed is innermost, outermost beside few or many columns, or in between.
LAYOUTS = [((500_009,), 0), ((200_003, 3), 0), ((5003, 70), 0), ((2, 50_021, 5), 1)]


def drifting(rng, shape):
    """Terms whose roundings do not cancel: equal ones, and small ones after a large one."""
    small = np.full(shape, 2**-24, np.float32)
    small[:1] = 1
    return [rng.random(shape, np.float32) + 1000, np.full(shape, 0.1, np.float32), small]


@pytest.fixture(scope="module", params=LAYOUTS, ids=str)
def lines(request):
    shape, axis = request.param
    moved = (shape[axis], *shape[:axis], *shape[axis + 1 :])
    return [np.moveaxis(x, 0, axis).copy() for x in drifting(np.random.default_rng(0), moved)], axis


def test_reductions(isa, lines):
    arrays, axis = lines
    for x in arrays:
        exact = x.astype(np.float64)
        total = np.asarray(exact.sum(axis))
        assert_relative(ops.mean(x, axis), total / x.shape[axis])
        assert_relative(ops.reduce_nansum(x, axis), total)
        assert_relative(ops.norm(x, 1, axis), total)
        assert_relative(ops.norm(x, 2, axis), np.asarray(np.linalg.norm(exact, axis=axis)))


def test_running_sums(isa, lines):
    arrays, axis = lines
    for x in arrays:
        exact = x.cumsum(axis, np.float64)
        assert_relative(ops.cumsum(x, axis), exact)
    backwards = ops.cumsum_v2(np.flip(x, axis), axis, reverse=True)
    assert_relative(np.flip(backwards, axis), exact)


@pytest.mark.parametrize("dtype", [np.float16, bfloat16])
@pytest.mark.parametrize("shape", [(3000,), (3000, 3), (3000, 40)], ids=str)
def test_16_bits_do_not_stall(isa, dtype, shape):
    x = np.ones(shape, dtype)
    counts = np.ones(shape).cumsum(0).astype(dtype)
    assert_equal(ops.mean(x, 0), x[0, ...])
    assert_equal(ops.norm(x, 1, 0), counts[-1, ...])
    assert_equal(ops.cumsum(x, 0), counts)
    added = ops.scatter(0 * x[:1], 0, np.zeros(shape, np.int32), x, reduce=1)
    assert_equal(added, counts[-1:])


def test_a_softmax_of_16_bits_does_not_stall(isa):
    zeros = np.zeros((1, 1024), bfloat16)
    result = ops.softmax_cross_entropy_with_logits(zeros, zeros)
    assert_equal(result.backprop, np.full_like(zeros, 2**-10))


@pytest.mark.parametrize("dtype", FLOATS)
def test_no_part_of_a_mean_or_a_norm_overflows_or_underflows(isa, dtype):
    for size in (2.0**-14, 2.0**12) if dtype == np.float16 else (2.0**-100, 2.0**124):
        x = np.full((64, 64), size, dtype)
        for axis in (0, 1):
            assert_equal(ops.mean(x, axis), x[0])
            assert_equal(ops.norm(x, 2, axis), np.full(64, 8 * size, dtype))
            assert_relative(ops.norm(x, 3, axis), np.full(64, 4 * size))
