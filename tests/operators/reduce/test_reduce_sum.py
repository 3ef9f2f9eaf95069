"""aclnnReduceSum."""

from itertools import combinations

import numpy as np
import pytest
from ml_dtypes import bfloat16

from aclnn_py import reduce_sum
from support import raw, samples
from support.accuracy import assert_equal, assert_relative, assert_same_bits, assert_within
from support.arrays import FLOATS, random_array, random_shape, random_view, with_gaps
from support.dtypes import NUMPY, STD, name_of

NAME = "aclnnReduceSum"


def arguments(x, dims, out, keep_dims=False):
    dtype = raw.DataType(name_of(out))
    return {"self": x, "dims": list(dims), "keepDims": keep_dims, "dtype": dtype, "out": out}


@pytest.mark.parametrize("keep_dims", [False, True])
def test_every_set_of_axes(isa, rng, keep_dims):
    x = random_array(rng, (3, 2, 17, 1, 35))
    for dims in (dims for count in range(6) for dims in combinations(range(5), count)):
        exact, size = (t.sum(dims or None, np.float64, keepdims=keep_dims) for t in (x, np.abs(x)))
        assert_within(reduce_sum(x, dims, keep_dims), np.asarray(exact), size)


def test_random_views(rng):
    for _ in range(300):
        shape, (source, target) = random_shape(rng, 20_000), rng.choice(sorted(STD), 2)
        x = np.asarray(random_array(rng, shape, NUMPY[source]))
        x = random_view(rng, x) if rng.integers(3) else x
        if x.ndim and not rng.integers(5):
            x = np.broadcast_to(x[..., :1], shape)
        dims = rng.permutation(x.ndim)[: rng.integers(x.ndim + 1)]
        dims, keep_dims = (
            (dims - x.ndim * rng.integers(0, 2, len(dims))).tolist(),
            rng.random() < 0.5,
        )
        result = np.zeros(shape, bool).any(tuple(dims) or None, keepdims=keep_dims)
        out = np.ones(result.shape, NUMPY[target if rng.integers(2) else source])
        samples.check_values(NAME, arguments(x, dims, random_view(rng, out), keep_dims))


# Long sums into few outputs, which threads must share, and short ones into many.
LAYOUTS = [
    ((1_000_003,), (0,)),
    ((3, 300_001), (1,)),
    ((300_001, 3), (0,)),
    ((10_001, 70), (0,)),
    ((301, 5, 601), (0, 2)),
    ((100_001, 5), (1,)),
    ((3, 100_001), (0,)),
]


@pytest.mark.parametrize(("shape", "dims"), LAYOUTS, ids=str)
def test_long_sums_are_accurate_and_do_not_depend_on_threads(isa, rng, set_threads, shape, dims):
    x = rng.random(shape, np.float32) + np.float32(1000)
    set_threads(1)
    expected = reduce_sum(x, dims)
    assert_relative(expected, np.asarray(x.sum(dims, np.float64)))
    for threads in (2, 3, 16):
        set_threads(threads)
        moved = np.empty(x.size + threads, x.dtype)[threads:].reshape(shape)
        moved[...] = x
        assert_same_bits(reduce_sum(moved, dims), expected)
    assert raw.assert_accepted(NAME, arguments(x, dims, expected)).workspace_size == 0


@pytest.mark.parametrize(("shape", "dims"), LAYOUTS, ids=str)
def test_long_sums_of_other_dtypes(rng, set_threads, shape, dims):
    set_threads(3)
    x = random_array(rng, shape, np.int64)
    assert_equal(reduce_sum(x, dims), np.asarray(x.sum(dims)))
    x = with_gaps(x.astype(np.int8))
    for dtype in (np.int8, np.float64):
        assert_equal(reduce_sum(x, dims, dtype=dtype), np.asarray(x.sum(dims, dtype)))


@pytest.mark.parametrize("shape", [(2**25 + 2,), (2**23, 2)], ids=str)
def test_equal_terms_do_not_drift(shape):
    x = np.broadcast_to(np.float32(0.1), shape)
    assert_relative(reduce_sum(x, 0), np.full(shape[1:], shape[0] * np.float64(x.flat[0])))


def test_small_terms_after_a_large_one_are_not_lost(isa):
    x = np.full((100_000, 20), 2**-24, np.float32)
    x[0] = 1
    exact = np.full(20, 1 + 99_999 * 2**-24)
    assert_relative(reduce_sum(x, 0), exact)
    assert_relative(reduce_sum(x.T.copy(), 1), exact)


def test_a_16_bit_sum_neither_stalls_nor_overflows(isa):
    assert reduce_sum(np.ones(3000, np.float16)) == 3000
    assert reduce_sum(np.ones((1024, 3), bfloat16), 0).tolist() == [1024] * 3
    assert reduce_sum(np.array([60000, 60000, -60000], np.float16)) == 60000


@pytest.mark.parametrize("dtype", [*FLOATS, np.float64])
def test_infinities_and_nan_stay_in_their_own_sum(isa, dtype):
    x = np.ones((4, 100), dtype)
    x[0, 3], x[1, 99], x[2, :2] = np.inf, np.nan, (np.inf, -np.inf)
    expected = np.array([np.inf, np.nan, np.nan, 100], dtype)
    assert_equal(reduce_sum(x, 1), expected)
    assert_equal(reduce_sum(x.T.copy(), 0), expected)


@pytest.mark.parametrize(
    ("x", "dtype", "expected"),
    [
        (np.array([100, 100], np.int8), None, np.int64(200)),
        (np.array([100, 100], np.int8), np.int8, np.int8(-56)),
        ([True, True], None, np.int64(2)),
        ([2**62, 1], None, np.int64(2**62 + 1)),
        ([0.5, 0.25], None, np.float32(0.75)),
        (np.array(3, np.float16), None, np.float16(3)),
        # Each term is converted first.
        ([0.9, 0.9, np.nan], np.int32, np.int32(0)),
        ([2049, -2048], np.float16, np.float16(0)),
        ([1, -1], np.bool_, np.True_),
        ([True] * 256, np.bool_, np.True_),
        ([0.0, -0.0], np.bool_, np.False_),
    ],
)
def test_known_sums(x, dtype, expected):
    assert_same_bits(reduce_sum(x, dtype=dtype), np.asarray(expected))


def test_python_takes_the_dtype_from_out():
    assert reduce_sum([0.9, 1.9], out=np.empty((), np.int16)) == 1


@pytest.mark.parametrize("dtype", sorted(STD))
def test_an_empty_input_fills_any_output_with_0(dtype):
    for shape in [(3,), (), (2, 5)]:
        out = np.ones(shape, NUMPY[dtype])
        raw.run(NAME, arguments(raw.Spec((0, 3), dtype), [0], out))
        assert not out.any()
    assert_equal(reduce_sum(np.ones((0, 3), np.float32), 0), np.zeros(3, np.float32))


def test_the_output_may_be_a_part_of_the_input(rng, set_threads):
    set_threads(3)
    x = random_array(rng, (500, 500))
    for dim, out in [(0, x[0]), (0, x[:, 0]), (1, x[-1]), (1, x[:, -1])]:
        samples.check_values(NAME, arguments(x, [dim], out))
