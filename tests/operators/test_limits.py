"""What docs/limits.md promises of huge tensors and extreme arguments."""

import sys

import numpy as np
import pytest

import aclnn_py
from support.accuracy import assert_mean, assert_normalized, assert_relative
from support.arrays import LAYOUTS, in_order, to_nchw
from support.programs import PROGRAMS, WITH_SUPPORT, run


@pytest.mark.slow
def test_extreme_arguments_are_answered_quickly_under_a_memory_cap():
    result = run(sys.executable, PROGRAMS / "extreme_calls.py", env=WITH_SUPPORT, timeout=60)
    accepted, refused = map(int, result.stdout.split())
    assert 0 < accepted < refused


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("function", "options"),
    [
        (aclnn_py.max_pool, ()),
        (aclnn_py.max_pool2d_with_indices, ()),
        (aclnn_py.avg_pool2d, (False, False)),
    ],
)
def test_a_huge_window_is_no_more_than_one_that_covers_the_image(rng, layout, function, options):
    x = to_nchw(layout, rng.random(in_order(layout, 2, 20, 31, 31), np.float32))
    covering, huge = (aclnn_py.plan(function, x, k, 1, k // 2, *options) for k in (61, 2**61 + 1))
    assert huge.workspace_size <= covering.workspace_size
    np.testing.assert_equal(huge.run(), covering.run())


# Two channels of just over 2^30 elements, which are 0 but for the very last.
HEIGHT, WIDTH, PEAK = 2**15 + 2, 2**15, 64


@pytest.fixture(scope="module")
def memory():
    data, spare = np.zeros(2 * HEIGHT * WIDTH, np.float16), np.empty(2 * HEIGHT * WIDTH, np.float16)
    data[-1] = PEAK
    return data, spare


@pytest.fixture(params=LAYOUTS)
def huge(request, memory):
    """The input as NCHW, and an output of its size whose last elements are NaN."""
    memory[1][-4 * WIDTH :] = np.nan
    shape = in_order(request.param, 1, 2, HEIGHT, WIDTH)
    return [to_nchw(request.param, array.reshape(shape)) for array in memory]


def corner(array):
    return array[0, -1, -1, -2:]


def moments_over(count):
    return np.float64(PEAK / count), np.float64(PEAK**2 / count - (PEAK / count) ** 2)


@pytest.mark.slow
class TestBeyond31Bits:
    def test_batch_norm(self, huge):
        x, y = huge
        _, *saved = aclnn_py.batch_norm(x, training=True, eps=1, out=(y, None, None))
        mean, variance = moments_over(HEIGHT * WIDTH)
        assert_normalized(corner(y), corner(x), mean, variance, 1, 1, 0)
        assert_mean(saved[0], np.array([0, mean]), variance)

        results = aclnn_py.batch_norm_backward(x, x, eps=0, out=(y, None, None))
        assert corner(y).tolist() == results.grad_bias.tolist() == [0, PEAK]
        assert results.grad_weight.tolist() == [0, PEAK**2]

    def test_one_group(self, huge):
        x, y = huge
        aclnn_py.group_norm(x, group=1, eps=2**-18, out=(y, None, None))
        assert_normalized(corner(y), corner(x), *moments_over(x.size), 2**-18, 1, 0)

    def test_rows(self, memory):
        x, y = (array.reshape(1, 1, -1, 1024) for array in memory)
        aclnn_py.layer_norm(x, 1024, out=(y, None, None))
        assert_normalized(corner(y), corner(x), *moments_over(1024), 1e-5, 1, 0)

    def test_averages(self, huge):
        x, y = huge
        assert_relative(aclnn_py.global_average_pool(x).ravel(), np.array([0, PEAK / x[0, 0].size]))
        pooled = aclnn_py.avg_pool2d(x, (1, 64))
        assert corner(pooled).tolist() == [0, 1]
        aclnn_py.avg_pool2d_backward(pooled, x, (1, 64), out=y)
        assert corner(y).tolist() == [1 / 64] * 2

        window = {"ksize": (1, 1, 3, 3), "strides": (1,) * 4, "pads": (1,) * 4}
        aclnn_py.avg_pool_update(x, x, **window, data_format="NCHW", out=y)
        assert corner(y).tolist() == [0, PEAK / 4]

    def test_tensor_operators(self, memory):
        x, y = memory
        y[-2:] = np.nan
        aclnn_py.add(x, 1, out=y)
        assert y[-2:].tolist() == [1, PEAK + 1]
        aclnn_py.mul(y[::-1], x[::-1], out=y[::-1])
        assert y[-2:].tolist() == [0, PEAK * (PEAK + 1)]
        assert aclnn_py.reduce_sum(y, dtype=np.float32) == PEAK * (PEAK + 1)
        assert aclnn_py.reduce_sum(x.reshape(-1, 64), 0)[-2:].tolist() == [0, PEAK]
        aclnn_py.cat([x[2:], x[-2:]], out=y)
        assert y[-4:].tolist() == [0, PEAK] * 2
        aclnn_py.inplace_fill_scalar(y, 3)
        assert y[[0, 2**31, -1]].tolist() == [3] * 3
        assert aclnn_py.cast(x, np.int8, out=y.view(np.int8)[: x.size])[-2:].tolist() == [0, PEAK]

    def test_maxima(self, huge):
        x, y = huge
        pooled, indices = aclnn_py.max_pool2d_with_indices(x, (1, 64))
        assert corner(indices).tolist() == [HEIGHT * WIDTH - 128, HEIGHT * WIDTH - 1]
        aclnn_py.max_pool2d_with_indices_backward(pooled, x, indices, (1, 64), out=y)
        assert corner(y).tolist() == [0, PEAK]


# Bytes, as a line and as a matrix whose last rows lie beyond 2^31. All are 0 but the very last.
ROWS, COLUMNS = 2**21 + 2, 2**10
COUNT = ROWS * COLUMNS


def last_row(value):
    return dict.fromkeys(range(-COLUMNS, 0), value)


@pytest.mark.slow
class TestBytesBeyond31Bits:
    @pytest.fixture
    def line(self):
        line = np.zeros(COUNT, np.int8)  # whose pages take no memory until they are written
        line[-1] = 7
        return line

    @pytest.fixture
    def matrix(self, line):
        return line.reshape(ROWS, COLUMNS)

    @staticmethod
    def assert_zero_but(array, expected):
        """`expected` has the other elements, by their flat positions."""
        assert {at: array.flat[at] for at in expected} == expected
        assert np.count_nonzero(array) == len(expected)

    def test_pointwise(self, matrix):
        self.assert_zero_but(aclnn_py.maximum(matrix[:, -1:], matrix[0]), last_row(7))

    def test_reductions(self, line, matrix):
        assert aclnn_py.mean(line, dtype=np.float64) == 7 / COUNT
        self.assert_zero_but(aclnn_py.amax(matrix, 0), {-1: 7})

    def test_extreme_indices(self, line, matrix):
        assert aclnn_py.arg_max(line, 0) == COUNT - 1
        self.assert_zero_but(aclnn_py.arg_max(matrix, 0), {-1: ROWS - 1})

    def test_scans(self, line, matrix):
        line[-3] = 1
        self.assert_zero_but(aclnn_py.cumsum_v2(line, 0), {-3: 1, -2: 1, -1: 8})
        matrix[-2, -1] = 2
        sums = {-COLUMNS - 1: 2, -3: 1, -1: 9}
        self.assert_zero_but(aclnn_py.cumsum_v2(matrix, 0), sums)

    def test_top_k(self, matrix):
        values, indices = aclnn_py.topk(matrix, 1)
        self.assert_zero_but(values, {-1: 7})
        self.assert_zero_but(indices, {-1: COLUMNS - 1})

    def test_gathers(self, line, matrix):
        assert aclnn_py.gather(line, 0, [COUNT - 1, COUNT - 2]).tolist() == [7, 0]
        assert aclnn_py.gather(line, 0, np.int32([-1])).tolist() == [7]
        rows = np.arange(ROWS, dtype=np.int32)
        self.assert_zero_but(aclnn_py.index_select(matrix, 0, rows), {-1: 7})
        places = np.broadcast_to(np.int32(-1), matrix.shape)
        self.assert_zero_but(aclnn_py.gather(matrix, 1, places), last_row(7))

    def test_scatters(self, line, matrix):
        aclnn_py.scatter_value(line, 0, [COUNT - 2], 1, out=line)
        aclnn_py.scatter_value(matrix, 0, np.int32([[ROWS - 1]]), 3, reduce=1, out=matrix)
        self.assert_zero_but(line, {-COLUMNS: 3, -2: 1, -1: 7})
        upside_down = np.arange(ROWS, dtype=np.int32)[::-1]
        copied = aclnn_py.index_copy(matrix, 0, upside_down, matrix)
        self.assert_zero_but(copied, {0: 3, COLUMNS - 2: 1, COLUMNS - 1: 7})

    def test_repeats(self, line, matrix):
        self.assert_zero_but(aclnn_py.repeat(matrix[:, -1:], (1, COLUMNS)), last_row(7))
        self.assert_zero_but(aclnn_py.repeat_interleave_int(matrix[:, -1], COLUMNS), last_row(7))
        self.assert_zero_but(aclnn_py.repeat_interleave(line[-2:], [COUNT, 1]), {COUNT: 7})

    def test_rearrangements(self, line):
        self.assert_zero_but(aclnn_py.roll(line, 2**31 + 1), {2**31: 7})
        self.assert_zero_but(aclnn_py.flip(line, 0), {0: 7})
        self.assert_zero_but(aclnn_py.constant_pad_nd(line, (1, 1), 3), {0: 3, -2: 7, -1: 3})
        self.assert_zero_but(aclnn_py.reflection_pad1d(line[None], (2, 1)), {-2: 7})

    def test_triangles(self, line, matrix):
        line[-2] = 1
        self.assert_zero_but(aclnn_py.tril(matrix, COLUMNS - ROWS - 1), {-2: 1})
        self.assert_zero_but(aclnn_py.triu(line[None], COUNT - 1), {-1: 7})

    def test_arange(self):
        out = np.zeros(COUNT, np.float16)  # it has no narrower dtype
        aclnn_py.arange(-(2**31), COUNT - 2**31, out=out)
        assert out[2**31 - 2 :].tolist() == list(range(-2, COUNT - 2**31))
