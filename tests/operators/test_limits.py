"""What docs/limits.md promises of huge tensors and extreme arguments."""

import sys

import numpy as np
import pytest

import aclnn_py
from support.accuracy import assert_mean, assert_normalized, assert_relative
from support.arrays import LAYOUTS, in_order, to_nchw
from support.programs import PROGRAMS, WITH_SUPPORT, run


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
