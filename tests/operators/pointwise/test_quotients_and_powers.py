"""Remainders, rounded quotients and powers, where a shortcut would give another value."""

from fractions import Fraction
from math import floor, trunc

import numpy as np
import pytest

import aclnn_py as ops
from support.accuracy import assert_equal, assert_relative
from support.arrays import FLOATS

REALS = (*FLOATS, np.float64)


@pytest.mark.parametrize("tenth", [0.1, np.float32([0.1])], ids=["scalar", "tensor"])
def test_three_holds_a_tenth_29_times(isa, tenth):
    x = np.full(35, 3, np.float32)
    for rest in (ops.fmod_tensor, ops.remainder_tensor_tensor):
        assert_equal(rest(x, tenth), np.full_like(x, 0.09999996))
    for quotient in (ops.floor_divide(x, tenth), *(ops.div_mod(x, tenth, m) for m in (1, 2))):
        assert_equal(quotient, np.full_like(x, 29))


@pytest.mark.parametrize("dtype", REALS)
def test_a_quotient_near_a_whole_number_is_taken_exactly(isa, rng, dtype):
    y = rng.standard_normal(500).astype(dtype)
    x = (y * rng.integers(-100, 100, y.shape)).astype(dtype)
    pairs = [(Fraction(float(a)), Fraction(float(b))) for a, b in zip(x, y, strict=True)]
    for mode, rounded, rest in [
        (1, trunc, ops.fmod_tensor),
        (2, floor, ops.remainder_tensor_tensor),
    ]:
        assert ops.div_mod(x, y, mode).tolist() == [rounded(a / b) for a, b in pairs]
        exact = [float(a - rounded(a / b) * b) for a, b in pairs]
        assert_equal(rest(x, y), np.array(exact).astype(dtype))


@pytest.mark.parametrize("dtype", REALS)
def test_a_negative_base_has_whole_powers(isa, dtype):
    base, exponents = np.full(3, -1.5, dtype), np.array([2, 3, 0.5], dtype)
    expected = np.array([2.25, -3.375, np.nan], dtype)
    assert_equal(ops.pow_tensor_tensor(base, exponents), expected)
    assert_equal(ops.pow_scalar_tensor(-1.5, exponents), expected)
    assert_equal(ops.cat([ops.pow_tensor_scalar(base[:1], n) for n in (2, 3, 0.5)]), expected)


HUGE = 131072  # infinity in FLOAT16


@pytest.mark.parametrize(
    ("call", "exact"),
    [
        (lambda x: ops.mul(x, HUGE), lambda x: x * HUGE),
        (lambda x: ops.rsub(x, 0, HUGE), lambda x: -x * HUGE),
        (lambda x: ops.addcdiv(x, x, np.ones_like(x), HUGE), lambda x: x + x * HUGE),
        (lambda x: ops.leaky_relu(-x, HUGE), lambda x: -x * HUGE),
        (lambda x: ops.elu(x, 1, HUGE), lambda x: x * HUGE),
        (lambda x: ops.floor_divide(x, 0.1 / HUGE), lambda x: x // (0.1 / HUGE)),
        (lambda x: ops.remainder_scalar_tensor(HUGE, x), lambda x: HUGE % x),
        (lambda x: ops.pow_scalar_tensor(HUGE, x), lambda x: HUGE**x),
        (lambda x: ops.pow_tensor_scalar(-x / x, 2049), lambda x: -x / x),
    ],
)
def test_a_scalar_is_not_rounded_to_16_bits(call, exact):
    x = np.float16([0.03])
    assert call(x).dtype == x.dtype
    assert_relative(call(x), exact(x.astype(np.float64)))
