"""Results that depend on the product. The table's references hold Ascend 950's."""

import numpy as np
import pytest

import aclnn_py
from aclnn_py import AclnnError
from support.accuracy import assert_equal
from support.chips import A2, CHIPS

ON_950 = CHIPS["Ascend 950"]


@pytest.mark.parametrize(("chip", "of_minus_zero"), [(None, True), (ON_950, True), (A2, False)])
def test_signbit(chip, of_minus_zero):
    with aclnn_py.soc(chip):
        assert aclnn_py.signbit([-0.0, 0.0, -1.0]).tolist() == [of_minus_zero, False, True]


@pytest.mark.parametrize(("chip", "yields"), [(None, True), (ON_950, True), (A2, False)])
def test_whether_rank_0_yields_in_comparisons_and_extremes(chip, yields):
    half, single = np.array([0.1], np.float16), np.array(0.1, np.float32)
    with aclnn_py.soc(chip):
        assert aclnn_py.eq_tensor(half, single).item() == yields
        assert_equal(aclnn_py.maximum(half, single), half if yields else single[None])
        assert aclnn_py.add(half, single).dtype == np.float32


@pytest.mark.parametrize("chip", [None, A2])
def test_fractional_bounds_are_truncated_for_an_integer_out(chip):
    x = np.array([-5, 0, 5], np.int32)
    with aclnn_py.soc(chip):
        assert aclnn_py.clamp(x, -1.9, 2.9, out=x.copy()).tolist() == [-1, 0, 2]
    with aclnn_py.soc(ON_950), pytest.raises(AclnnError, match="INT32"):
        aclnn_py.clamp(x, -1.9, 2.9, out=x)


@pytest.mark.parametrize(("chip", "quotient"), [(ON_950, 100 // (300 - 256)), (A2, 0)])
def test_whether_the_divisor_of_floor_divides_wraps(chip, quotient):
    x = np.array([100], np.int8)
    with aclnn_py.soc(chip):
        assert aclnn_py.floor_divide(x, 300, out=x).item() == quotient


def test_foreach_reads_every_member_before_it_writes_any():
    first, second = np.array([1, 2], np.float32), np.array([3, 4], np.float32)
    aclnn_py.foreach_mul_scalar([first, second], first[1:], out=[second, first])
    assert (first.tolist(), second.tolist()) == ([6, 8], [2, 4])
