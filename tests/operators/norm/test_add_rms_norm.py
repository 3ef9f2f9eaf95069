"""AddRmsNorm on shared memory, and on the values that trouble a normalization."""

from itertools import product

import numpy as np
import pytest

from aclnn_py import add_rms_norm
from support import raw, samples
from support.accuracy import assert_equal, assert_same_bits
from support.arrays import FLOATS, random_array


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("shape", [(1, 576), (70, 1031)], ids=str)
def test_either_output_may_be_either_input(rng, dtype, shape):
    """A graph allocator also gives both outputs one place if only the normalization reads the sum.
    That place must end up with `y`."""
    inputs, gamma = random_array(rng, (3, *shape), dtype), random_array(rng, shape[1], dtype)
    expected = add_rms_norm(*inputs[:2], gamma)
    for y, x in product(range(3), repeat=2):
        memory = inputs.copy()
        result = add_rms_norm(*memory[:2], gamma, out=(memory[y], None, memory[x]))
        assert_same_bits(memory[y], expected.y)
        assert_same_bits(result.rstd, expected.rstd)
        assert_same_bits(memory[x], expected.y if x == y else expected.x)


@pytest.mark.parametrize("stride", [0, -7, raw.INT64_MAX, -raw.INT64_MAX - 1])
def test_an_axis_of_extent_1_may_have_any_stride(stride):
    x, rstd = np.float32([[[2, -2], [1, 1]]]), np.zeros(2, np.float32)
    arguments = samples.arguments(
        "aclnnAddRmsNorm",
        **{"x1": x, "x2": x, "gamma": x[0, 1], "epsilon": 0.0, "yOut": x.copy(), "xOut": x.copy()},
        rstdOut=raw.Spec((1, 2, 1), strides=(stride, 1, stride), storage=(2,), data=rstd),
    )
    raw.run("aclnnAddRmsNorm", arguments)
    assert rstd.tolist() == [0.25, 0.5]


def test_squares_do_not_overflow(isa):
    x = np.float32([[2**100, -(2**100)]])
    assert_equal(add_rms_norm(x, x, np.ones(2, np.float32)).y, np.float32([[1, -1]]))


def test_a_16_bit_sum_does_not_overflow_or_stall(isa):
    x = np.resize(np.float16([-1, 1]), (257, 256))
    assert_equal(add_rms_norm(x, x, abs(x), 1e-5).y, x)
