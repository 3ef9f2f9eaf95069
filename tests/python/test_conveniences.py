"""What the tensor functions work out for their callers, and what they say of themselves."""

import inspect
import pydoc
import re
import typing

import numpy as np
import pytest
from ml_dtypes import bfloat16, finfo

import aclnn_py as ops
from aclnn_py._operator import _FUNCTIONS
from support.accuracy import assert_equal
from support.arrays import FLOATS

f16, f32, i32, i64 = np.float16, np.float32, np.int32, np.int64
X = f16([[1, 2, 3], [4, 5, 6]])


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        # The dtype is that of `out`, or else PyTorch's.
        (lambda: ops.mean([1, 2]), f32(1.5)),
        (lambda: ops.mean(X), f16(3.5)),
        (lambda: ops.prod(np.int8([100, 100])), i64(10_000)),
        (lambda: ops.cumsum([True, True], 0), i64([1, 2])),
        (lambda: ops.cumprod(f16([300, 300]), 0, out=f32([0, 0])), f32([300, 90_000])),
        (lambda: ops.arange(1, 7, 2), i64([1, 3, 5])),
        (lambda: ops.arange(1, 2, 0.5), f32([1, 1.5])),
        (lambda: ops.linspace(0, 1, 3), f32([0, 0.5, 1])),
        (lambda: ops.eye(2), f32([[1, 0], [0, 1]])),
        # The extent follows from the counts.
        (lambda: ops.repeat_interleave([7, 8, 9], [2, -1, 1]), i64([7, 7, 9])),
        (lambda: ops.repeat_interleave([7, 8], 2), i64([7, 7, 8, 8])),
        (lambda: ops.repeat_interleave([7, 8], [2, 1], 2), i64([7, 7])),
        (lambda: ops.repeat_interleave([7, 8], [2, 1], 4), i64([7, 7, 8, 0])),
        (lambda: ops.repeat_interleave_with_dim(X, [0, 2], -2), X[[1, 1]]),
        (lambda: ops.repeat_interleave_int(X, 0), f16([])),
        (lambda: ops.repeat_interleave_int_with_dim(X, 2, 1), X.repeat(2, 1)),
        (lambda: ops.repeat_interleave_tensor(i32([2, 0, 1])), i32([0, 0, 2])),
        # Short ways to say things.
        (lambda: ops.amax(X, None), f16(6)),
        (lambda: ops.slice(X, 1, 1), X[:, 1:]),
        (lambda: ops.reflection_pad1d(X, 1), X[:, [1, 0, 1, 2, 1]]),
        (lambda: ops.index_select(X, 0, []), X[:0]),
        # Python's numbers take the dtype that the operator demands.
        (lambda: ops.heaviside(f16([0, -1]), 0.5), f16([0.5, 0])),
        (lambda: ops.scatter(X[0], 0, [2, 0], [7, 0.5]), f16([0.5, 2, 7])),
        (lambda: ops.index_copy(i32([1, 2]), 0, [1], [7]), i32([1, 7])),
        (lambda: ops.softmax_cross_entropy_with_logits(f16([[0]]), [[1]]).loss, f16([0])),
        (lambda: ops.inplace_masked_fill_tensor(f32([1, 2]), [True, False], 0.5), f32([0.5, 2])),
        (lambda: ops.reduce_nansum([0.5, np.nan], dtype=f16), f16(0.5)),
        (lambda: ops.tanh([0.0], out=np.ones(1, f16)), f16([0])),
    ],
)
def test_result(call, expected):
    assert_equal(call(), np.asarray(expected))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: ops.index_copy(i32([1]), 0, [0], [0.5]), ops.AclnnError, "source has dtype"),
        (lambda: ops.index_copy(i32([1]), 0, [0], [2**40]), OverflowError, "int32"),
        (lambda: ops.repeat_interleave(X, 1.5), ops.AclnnError, "repeats has dtype FLOAT"),
        (lambda: ops.repeat_interleave_with_dim(X, 2, 5), ops.AclnnError, "dim is 5"),
        (lambda: ops.repeat_interleave_int(X, -1), ops.AclnnError, "repeats is -1"),
        (lambda: ops.repeat_interleave_int(X, 2**62), ops.AclnnError, "outputSize is"),
        (lambda: ops.foreach_mul_scalar([i32([1])], 0.5), ops.AclnnError, "scalar has dtype"),
        (lambda: ops.foreach_mul_scalar(3, 2), TypeError, "x is 3, but must be a sequence"),
        (lambda: ops.foreach_mul_scalar([X], 2, out=3), TypeError, "out is 3, but must be a"),
    ],
)
def test_refusal(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize("dtype", FLOATS)
def test_infinities_become_the_limits_of_the_dtype(dtype):
    x, most = np.array([np.nan, np.inf, -np.inf], dtype), finfo(dtype).max
    assert_equal(ops.nan_to_num(x), np.array([0, most, -most], dtype))
    assert_equal(ops.nan_to_num(x, None, 1), np.array([0, 1, -most], dtype))


@pytest.mark.parametrize("dtype", [f16, bfloat16, i32])
def test_a_list_times_a_number(dtype):
    x = X.astype(dtype)
    first, second = ops.foreach_mul_scalar(iter([x, x[0]]), 3)
    assert_equal(first, (3 * X).astype(dtype))
    assert_equal(second, first[0])
    assert ops.foreach_mul_scalar([x], 3, out=(x,))[0] is x
    assert_equal(x, first)


@pytest.mark.parametrize("function", _FUNCTIONS.values(), ids=_FUNCTIONS)
def test_a_function_is_typed_and_its_docstring_uses_its_own_names(function):
    parameters = inspect.signature(function).parameters
    assert set(function.__annotations__) == {*parameters, "return"}
    fields = getattr(typing.get_type_hints(function)["return"], "_fields", ())
    known = {*parameters, *fields, *_FUNCTIONS, *getattr(function, "_spellings", ())}
    assert set(re.findall(r"`(\w\w+)`", function.__doc__)) <= known


def test_help_spells_out_none_of_numpys_unions():
    assert not re.findall(r"\S*numpy\._typing\S*", pydoc.plain(pydoc.render_doc(ops)))
    line = pydoc.plain(pydoc.render_doc(ops.relu)).splitlines()[2]
    assert line.startswith("relu(x: 'TensorLike', *, out: 'TensorLike | None' = None, ")


IMAGE = f32([[[[1, 5, 5, 1]]]])
WINDOW = {"kernel_size": (1, 2), "stride": (1, 3), "padding": (0, 1)}
WINDOW_4D = {"kernel_size": (1, 1, 1, 2), "stride": (1, 1, 1, 3), "padding": (0, 0, 1, 1)}
AFFINE = {"weight": [3], "bias": [1], "eps": 0}


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (lambda: ops.max_pool(IMAGE, **WINDOW, dilation=1), [1, 5]),
        (lambda: ops.plan("max_pool", IMAGE, **WINDOW).run(), [1, 5]),
        (lambda: ops.avg_pool2d(IMAGE, **WINDOW), [0.5, 3]),
        (lambda: ops.max_pool_v3(IMAGE, **WINDOW_4D), [1, 5]),
        (lambda: ops.avg_pool_update([[[[1, 6]]]], IMAGE, **WINDOW_4D, data_format="NCHW"), [1, 3]),
        (lambda: ops.instance_norm(IMAGE, **AFFINE).y, [-2, 4, 4, -2]),
        (lambda: ops.group_norm(IMAGE, num_groups=1, **AFFINE | {"eps": 1e-30})[0], [-2, 4, 4, -2]),
        (
            lambda: ops.batch_norm_ext2(
                IMAGE.T, **AFFINE, running_mean=[1], running_var=[4], training=False
            )[0],
            [1, 7, 7, 1],
        ),
        (lambda: ops.rms_norm([[2, -2]], weight=[3, 1], eps=0)[0], [3, -1]),
        (lambda: ops.clamp(IMAGE, min=2, max=4), [2, 4, 4, 2]),
        (lambda: ops.reduce_sum(X, dim=1, keepdim=True)[:, 0], [6, 15]),
        (lambda: ops.amax(X, dim=1, keepdim=True)[:, 0], [3, 6]),
        (lambda: ops.norm(X, p=1, dim=1), [6, 15]),
    ],
)
def test_pytorchs_spellings(call, expected):
    assert call().ravel().tolist() == expected


def test_one_parameter_takes_one_value():
    with pytest.raises(TypeError, match="max_pool: give strides or stride, not both"):
        ops.max_pool(IMAGE, 1, strides=1, stride=1)
    with pytest.raises(TypeError, match="multiple values for argument 'strides'"):
        ops.max_pool(IMAGE, 1, 1, stride=1)
