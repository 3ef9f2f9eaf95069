"""What is particular to Exp and Relu."""

import numpy as np
import pytest
from ml_dtypes import bfloat16

from aclnn_py import AclnnError, exp, relu
from support import samples
from support.accuracy import assert_equal
from support.arrays import FLOATS


def check_exp(x):
    samples.check_values("aclnnExp", {"self": x, "out": np.empty_like(x)})


@pytest.mark.parametrize("dtype", [np.float16, bfloat16])
def test_exp_of_every_16_bit_number(isa, dtype):
    check_exp(np.arange(2**16, dtype=np.uint16).view(dtype))


def test_exp_over_the_whole_range(isa, rng):
    check_exp(np.linspace(-110, 90, 200_001, dtype=np.float32))
    check_exp(rng.integers(0, 2**32, 100_000, np.uint32).view(np.float32))
    check_exp(np.linspace(-750, 712, 20_001))


@pytest.mark.parametrize("dtype", [*FLOATS, np.float64])
def test_exp_of_special_values(isa, dtype):
    x = np.array([0, -0.0, np.inf, -np.inf, np.nan, 1000, -1000], dtype)
    assert_equal(exp(x), np.array([1, 1, np.inf, 0, np.nan, np.inf, 0], dtype))


def test_exp_of_integers_is_float_and_so_not_in_place():
    x = np.zeros(2, np.int64)
    assert_equal(exp(x), np.ones(2, np.float32))
    assert_equal(exp([False]), np.ones(1, np.float32))
    with pytest.raises(AclnnError, match="INT64"):
        exp(x, out=x)
    assert not x.any()


@pytest.mark.parametrize("dtype", FLOATS)
def test_relu_keeps_nan(isa, dtype):
    x = np.array([np.nan, -np.nan, -np.inf, np.inf, -1, 2] * 11, dtype)
    assert_equal(relu(x), np.array([np.nan, np.nan, 0, np.inf, 0, 2] * 11, dtype))


def test_relu_keeps_all_bits_of_an_integer():
    assert relu([2**63 - 1, 2**53 + 1, -(2**63)]).tolist() == [2**63 - 1, 2**53 + 1, 0]
