"""What is particular to Add, Sub, Mul and Div, with values worked out by hand."""

from itertools import product

import numpy as np
import pytest
from ml_dtypes import bfloat16

import aclnn_py
from aclnn_py import AclnnError, add, div, mul, sub
from support import raw, samples
from support.accuracy import assert_equal, assert_same_bits, assert_within
from support.arrays import FLOATS, random_array
from support.chips import A2, CHIPS
from support.dtypes import F4, NUMPY, STD
from support.raw import INVALID, Scalar

f16, f32, f64, i8, u8, i32, i64 = map(np.dtype, ("f2", "f4", "f8", "i1", "u1", "i4", "i8"))
WITH_ALPHA = [f"aclnn{place}{name}" for place in ("", "Inplace") for name in ("Add", "Sub")]
WITH_ALPHA += [f"{name}s" for name in WITH_ALPHA]


def array(dtype, *values):
    return np.array(values, dtype)


@pytest.mark.parametrize(
    ("function", "x", "other", "expected"),
    [
        # Tensors promote, whatever their rank.
        (add, array(i8, -128), array(u8, 255), array(np.int16, 127)),
        (add, array(f16, 2048), array(bfloat16, 1), array(f32, 2049)),
        (add, array(f16, 2048), np.array(1, f32), array(f32, 2049)),
        (add, array(i64, 3), array(f16, 0.5), array(f16, 3.5)),
        (mul, array(i8, -3), array(f16, 0.5), array(f16, -1.5)),
        # Scalars give way to a tensor of their class.
        (add, array(i8, 100), 300, array(i8, -112)),
        (add, array(i32, 1), 0.5, array(f32, 1.5)),
        (add, array(bool, True), 2, array(i64, 3)),
        (add, array(bool, True), np.int8(2), array(i8, 3)),
        (add, array(f16, 1), np.float64(0.5), array(f16, 1.5)),
        (add, array(f64, 0), 0.1, array(f64, 0.1)),
        # A scalar is not rounded to 16 bits.
        (mul, array(f16, 0.03), 131072, array(f16, 3932)),
        (div, array(f16, 4096), 131072.0, array(f16, 1 / 32)),
        # Integers keep all their bits, and wrap.
        (add, array(i64, 2**62 + 1), 2**53 + 1, array(i64, 2**62 + 2**53 + 2)),
        (mul, array(i32, 2**24 + 1, 2**30), 3, array(i32, 3 * 2**24 + 3, -(2**30))),
        (sub, array(u8, 0), array(u8, 1), array(u8, 255)),
        # BOOL has or, xor and and.
        (add, array(bool, 0, 0, 1, 1), array(bool, 0, 1, 0, 1), array(bool, 0, 1, 1, 1)),
        (sub, array(bool, 0, 0, 1, 1), array(bool, 0, 1, 0, 1), array(bool, 0, 1, 1, 0)),
        (mul, array(bool, 0, 0, 1, 1), array(bool, 0, 1, 0, 1), array(bool, 0, 0, 0, 1)),
        (add, array(bool, 0, 1), True, array(bool, 1, 1)),
        # Division is true, and never traps.
        (div, array(i32, 7, -1, -(2**31)), array(i32, 2, 0, -1), array(f32, 3.5, -np.inf, 2**31)),
        (div, array(i8, 75), 300, array(f32, 0.25)),
        (div, array(f32, 1, -1), -0.0, array(f32, -np.inf, np.inf)),
        # Zeros keep their signs.
        (add, array(f32, -0.0, -0.0), array(f32, -0.0, 0), array(f32, -0.0, 0)),
        (sub, array(f32, -0.0, 0), 0, array(f32, -0.0, 0)),
        (mul, array(f16, 0, -0.0), -1, array(f16, -0.0, 0)),
        # A list has PyTorch's dtype.
        (add, [1, 2], [3], array(i64, 4, 5)),
        (add, [1.5], [True], array(f32, 2.5)),
        (mul, [True], [True], array(bool, True)),
        (add, array(f64, 0), [0.1], array(f64, 0.1)),
    ],
)
def test_known_results(function, x, other, expected):
    assert_same_bits(function(x, other), expected)


@pytest.mark.parametrize(
    ("function", "x", "other", "expected"),
    [
        (add, array(i8, 127), array(i8, 1), array(i32, -128)),
        (add, array(i8, 127), 1, array(f32, -128)),
        (add, array(f16, 2048), array(f16, 1), array(f32, 2049)),
        (add, array(f32, 2**24), array(f32, 1), array(f64, 2**24)),
        (add, array(i32, 2**24), 1.0, array(f64, 2**24 + 1)),
        (add, array(bool, True), array(bool, True), array(i32, 1)),
        (div, array(i32, 7, -7, 0), array(i32, 2, 2, 0), array(i32, 3, -3, 0)),
        (mul, array(f32, 1.5, -1.5), 1.5, array(i8, 2, -2)),
    ],
)
def test_the_result_is_computed_in_the_promoted_dtype_and_then_cast(function, x, other, expected):
    assert_same_bits(function(x, other, out=np.empty_like(expected)), expected)


def test_adding_the_transpose_in_place():
    a = array(f32, [1, 2], [5, 9])
    assert add(a, a.T, out=a) is a
    assert a.tolist() == [[2, 7], [7, 18]]
    raw.run("aclnnInplaceAdd", {"selfRef": a, "other": a.T, "alpha": Scalar(1, "FLOAT")})
    assert a.tolist() == [[4, 14], [14, 36]]


@pytest.mark.parametrize("other", [1, [1], array(f32, 1).astype(">f4")], ids=repr)
def test_a_call_in_place_runs_once(other):
    x = array(f32, 1, 2)
    add(x, other, out=x)
    with aclnn_py.plan(add, x, other, out=x) as executor:
        assert x.tolist() == [2, 3]
        executor.run()
    assert x.tolist() == [3, 4]


@pytest.mark.parametrize("name", WITH_ALPHA)
def test_alpha_must_cast_to_the_promoted_dtype(rng, name):
    for dtype, of_alpha in product(sorted(STD), NUMPY):
        arguments = samples.typed(name, dtype)
        if of_alpha in F4 and dtype not in F4:
            arguments["alpha"] = Scalar(1, of_alpha)
            raw.assert_refused(name, arguments, INVALID, "alpha", of_alpha, dtype)
            continue
        for alpha in (0, 1, -1, 256):
            arguments["alpha"] = Scalar(alpha, of_alpha)
            if dtype not in F4 or "UINT" not in of_alpha or alpha >= 0:  # else the product rounds
                samples.check_values(name, samples.with_data(rng, arguments))
    raw.assert_refused(name, arguments | {"alpha": Scalar(1, "COMPLEX64")}, INVALID, "alpha")


@pytest.mark.parametrize("dtype", [*FLOATS, np.float64])
@pytest.mark.parametrize(("function", "sign"), [(add, 1), (sub, -1)])
def test_any_alpha(isa, rng, function, sign, dtype):
    x, y = random_array(rng, (2, 1000), dtype)
    for other in (y, 0.7):
        first, second = x.astype(f64), sign * 0.3 * np.asarray(other, f64)
        tolerance = 1e-15 if dtype == np.float64 else 3e-7
        size = np.abs(first) + np.abs(second)
        assert_within(function(x, other, 0.3), first + second, size, tolerance)


def test_an_alpha_of_0_keeps_a_nan():
    assert_equal(add([1.0, 1.0], [np.inf, np.nan], 0), array(f32, np.nan, np.nan))


@pytest.mark.parametrize(
    ("function", "other", "accepting", "refusing"),
    [
        (mul, array(f32, 2), CHIPS["Ascend 950"], A2),
        (mul, 2.0, A2, CHIPS["Ascend 950"]),
        (div, array(i32, 2), A2, CHIPS["Ascend 950"]),
        (div, 2.0, A2, CHIPS["Ascend 950"]),
    ],
)
def test_products_differ_over_an_integer_output(function, other, accepting, refusing):
    x, out = array(i32, 7), array(i32, -1)
    with aclnn_py.soc(refusing), pytest.raises(AclnnError, match=r"out.*INT32"):
        function(x, other, out=out)
    assert out.item() == -1
    with aclnn_py.soc(accepting):
        assert function(x, other, out=out).item() == (14 if function is mul else 3)
