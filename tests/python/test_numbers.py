"""How Python's own numbers and lists reach the tensor operators."""

import numpy as np
import pytest

import aclnn_py
from aclnn_py import Tensor
from support.accuracy import assert_equal

ONES = np.ones(2)


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (lambda: aclnn_py.sub(0.1, ONES), 0.1 - ONES),
        (lambda: aclnn_py.add([0.1, 0.1], Tensor(ONES)), 0.1 + ONES),
        (lambda: aclnn_py.add(ONES, [0.1, 0.1]), 0.1 + ONES),
        (lambda: aclnn_py.mul([0.1], [1], out=np.zeros(1)), np.array([0.1])),
        (lambda: aclnn_py.cat([[0.1], ONES]), np.array([0.1, 1, 1])),
        (lambda: aclnn_py.cast([0.1, 1e300], "f8"), np.array([0.1, 1e300])),
        (lambda: aclnn_py.reduce_sum([0.1], dtype="f8"), np.array(0.1)),
        (lambda: aclnn_py.inplace_copy(np.zeros(1, int), [2.0**24 + 1]), np.array([2**24 + 1])),
        (lambda: aclnn_py.add([0.5], [1]), np.array([1.5], np.float32)),
    ],
)
def test_floats_lose_no_precision_that_the_result_could_hold(call, expected):
    assert_equal(call(), expected)


@pytest.mark.parametrize("dtype", [np.uint64, np.float64, np.float32])
def test_a_large_integer_fills_any_dtype_that_holds_it(dtype):
    assert aclnn_py.inplace_fill_scalar(np.zeros(1, dtype), 2**63).item() == 2**63


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: aclnn_py.add(ONES, 2**70), OverflowError, "^add: other is .*64 bits"),
        (lambda: aclnn_py.inplace_fill_scalar(np.ones(1, "u1"), 2**70), OverflowError, "value is"),
        (lambda: aclnn_py.add(ONES, ONES, "2"), TypeError, "alpha is '2', but must be a number"),
        (lambda: aclnn_py.reduce_sum(ONES, out="a"), TypeError, "reduce_sum: out has dtype"),
        (lambda: aclnn_py.cast(ONES, None), TypeError, "dtype is None"),
        (lambda: aclnn_py.cat(3), TypeError, "tensors is 3, but must be a sequence"),
    ],
)
def test_a_refusal_names_the_function_and_the_argument(call, error, message):
    with pytest.raises(error, match=message):
        call()
