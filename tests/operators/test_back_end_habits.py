"""The liberties that a framework's back end takes with descriptors, as llama.cpp's does."""

import numpy as np
import pytest

import aclnn_py
from support import raw
from support.accuracy import assert_equal
from support.dtypes import NUMPY
from support.raw import DataType, Scalar, spec_of

ONE = Scalar(1, "FLOAT")


@pytest.fixture(autouse=True, params=[None, "Ascend910B3"])
def chip(request):
    with aclnn_py.soc(request.param):
        yield


def ramp(*shape, dtype="FLOAT"):
    """Small integers, which every dtype holds exactly."""
    return (np.arange(np.prod(shape)).reshape(shape) % 7).astype(NUMPY[dtype])


def run(name, *arguments):
    raw.run(name, dict(enumerate(arguments)))


def flat(array, **changes):
    """With a storage shape of rank 1."""
    return spec_of(array, storage=(array.size,)).but(**changes)


def test_one_descriptor_as_every_argument():
    x = ramp(1, 1, 3, 5)
    handle = flat(x).create()
    run("aclnnMul", handle, handle, handle)
    assert_equal(x, ramp(1, 1, 3, 5) ** 2)


def test_a_storage_shape_that_leaves_out_the_offset():
    """Of transposed views, only quantized weights may: see matmul/test_quantized_weights.py."""
    memory, out = ramp(2, 4, 6, dtype="FLOAT16"), np.zeros((4, 6), "f4")
    second = flat(memory, shape=(4, 6), strides=(6, 1), offset=24, storage=(24,))
    run("aclnnCast", second, DataType("FLOAT"), out)
    assert_equal(out, memory[1].astype("f4"))


def test_any_stride_on_an_axis_of_extent_1():
    x, out = ramp(1, 3, 1, 4), np.zeros((1, 3, 1, 4), "f4")
    run("aclnnAdd", flat(x, strides=(0, 4, 999, 1)), x, ONE, flat(out, strides=(7, 4, 0, 1)))
    assert_equal(out, 2 * x)


def test_rank_8_for_a_broadcast():
    x, y = ramp(2, 1, 2, 3, 1, 2, 2, 3), ramp(1, 1, 1, 3, 1, 2, 1, 3)
    out = np.zeros_like(x)
    run("aclnnMul", flat(x), flat(y), flat(out))
    assert_equal(out, x * y)


@pytest.mark.parametrize(("tag", "shape"), [("NCHW", (1, 2, 3, 4)), ("NCL", (2, 3, 4))])
def test_image_tags_on_tensor_operators(tag, shape):
    x = ramp(*shape)
    padded = np.ones((*shape[:-1], 6), "f4")
    run(
        "aclnnConstantPadNd",
        flat(x, format=tag),
        [1, 1],
        Scalar(0, "FLOAT"),
        flat(padded, format=tag),
    )
    inner = np.zeros_like(x)
    run("aclnnSlice", flat(padded, format=tag), -1, 1, 5, 1, flat(inner, format=tag))
    run("aclnnInplaceAdd", flat(inner, format=tag), flat(x, format=tag), ONE)
    assert_equal(inner, 2 * x)
    run("aclnnInplaceZero", flat(inner, format=tag))
    assert not inner.any()


def test_empty_tensors_with_any_strides():
    empty = raw.Spec((2, 3, 0, 4), storage=(0,))
    run("aclnnCast", empty, DataType("FLOAT16"), empty.but(dtype="FLOAT16", strides=(0, 0, 4, 1)))
    table = ramp(5, 4)
    run("aclnnInplaceIndexCopy", table, 0, raw.Spec((0,), "INT64"), raw.Spec((0, 4)))
    assert_equal(table, ramp(5, 4))


def test_statistics_that_overlap_each_other_and_are_misaligned():
    x = np.float32([1, 3, 10, 30]).reshape(1, 2, 1, 2)
    out, room = np.zeros_like(x), np.zeros(16, "u1")
    mean, rstd = (raw.Spec((1, 2), data=room[start:]) for start in (0, 2))
    run("aclnnGroupNorm", x, None, None, 1, 2, 2, 2, 1e-12, out, mean, rstd)
    np.testing.assert_allclose(out.ravel(), [-1, 1, -1, 1], rtol=1e-6)
    assert not room[10:].any()


@pytest.mark.parametrize(
    ("first", "second", "result"),
    [
        ("INT32", "FLOAT", "FLOAT"),
        ("INT8", "FLOAT16", "FLOAT"),
        ("FLOAT", "FLOAT16", "FLOAT"),
        ("BF16", "FLOAT", "BF16"),
    ],
)
def test_mixed_dtypes(first, second, result):
    out = np.zeros((3, 5), NUMPY[result])
    run("aclnnMul", ramp(3, 5, dtype=first), ramp(3, 5, dtype=second), out)
    run("aclnnInplaceAdd", out, ramp(3, 5, dtype=second), ONE)
    assert_equal(out.astype("f4"), ramp(3, 5) ** 2 + ramp(3, 5))


def test_results_of_other_dtypes_than_usual():
    x, integers = ramp(2, 7), ramp(2, 7, dtype="INT32")
    steps, equal = np.ones((2, 7), "f2"), np.zeros((2, 7), "i4")
    places, total = np.zeros(2, "i4"), np.zeros(1, "i8")
    run("aclnnGtScalar", x.astype("f2"), Scalar(0, "FLOAT"), steps)
    run("aclnnEqTensor", integers, integers[::-1].copy(), equal)
    run("aclnnArgMax", x, 1, False, places)
    run("aclnnReduceSum", integers.ravel(), [0], True, DataType("INT64"), total)
    assert_equal(steps, (x > 0).astype("f2"))
    assert (equal.all(), places.tolist(), total.item()) == (True, [6, 6], 42)
