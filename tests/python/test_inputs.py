"""What people pass gives the result of a clean array, or an exception that says what to do."""

import array
import tracemalloc

import numpy as np
import pytest

import aclnn_py
from aclnn_py import AclnnError, Tensor, instance_norm, max_pool
from support import samples
from support.accuracy import assert_same_results, noting
from support.arrays import AWKWARD, STRIDED, random_array
from support.samples import as_tuple, map_arrays

each_operator = pytest.mark.parametrize("name", samples.OUT_OF_PLACE)
X = np.arange(16, dtype=np.float32).reshape(1, 1, 4, 4)


def read_only(values):
    view = values.view()
    view.flags.writeable = False
    return view


class HasArray:
    def __init__(self, values):
        self.__array_interface__, self._values = values.__array_interface__, values


class HasDLPack:
    def __init__(self, values):
        self.__dlpack__, self.__dlpack_device__ = values.__dlpack__, values.__dlpack_device__


@each_operator
def test_kinds_of_input(rng, name):
    function, keywords = samples.python_call(rng, name)
    for convert in [
        *samples.allowed(name, AWKWARD),
        read_only,
        np.ndarray.tolist,
        memoryview,
        HasArray,
        HasDLPack,
        Tensor,
    ]:
        with noting(convert):
            result = function(**map_arrays(convert, keywords))
            assert {type(output) for output in as_tuple(result)} == {np.ndarray}
            assert_same_results(result, function(**keywords))


@each_operator
@pytest.mark.parametrize("convert", [np.copy, *AWKWARD])
def test_out_is_written_and_returned(rng, name, convert):
    function, keywords = samples.python_call(rng, name)
    expected = as_tuple(function(**keywords))
    first = convert(np.zeros_like(expected[0]))
    result = function(**keywords, out=(first, *[None] * (len(expected) - 1)))
    assert as_tuple(result)[0] is first
    assert_same_results(result, expected)


@pytest.mark.parametrize("wrap", [Tensor, HasDLPack, memoryview])
def test_out_may_be_anything_that_shares_its_memory(wrap):
    out = np.zeros((1, 1, 2, 2), np.float32)
    max_pool(X, 2, 2, out=wrap(out))
    assert out.ravel().tolist() == [5, 7, 13, 15]


def test_memory_maps(tmp_path):
    X.tofile(tmp_path / "x")
    out = np.memmap(tmp_path / "y", np.float32, "w+", shape=(1, 1, 2, 2))
    max_pool(np.memmap(tmp_path / "x", np.float32, "r", shape=X.shape), 2, 2, out=out)
    out.flush()
    assert np.fromfile(tmp_path / "y", np.float32).tolist() == [5, 7, 13, 15]


@pytest.mark.parametrize("arrange", [*STRIDED, read_only, HasDLPack])
def test_python_makes_no_copy(rng, arrange):
    x = arrange(random_array(rng, (1, 4, 256, 256)))
    tracemalloc.start()
    aclnn_py.plan(max_pool, x, 256)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 256 * 256


def test_lists_take_the_dtype_that_the_operator_needs():
    half = X.astype(np.float16)
    assert max_pool([[[1, 2**40]]], 1).dtype == np.float32
    assert instance_norm(half, [1], (0,)).mean.dtype == np.float16
    assert aclnn_py.batch_norm_ext2(half, range(4), [0.5] * 4).mean.dtype == np.float32


@pytest.mark.parametrize("gamma", [np.ones(1), np.ones(1, int), array.array("d", [1])])
def test_arrays_are_never_cast(gamma):
    with pytest.raises(AclnnError, match=r"gamma has dtype (DOUBLE|INT64), but must be FLOAT"):
        instance_norm(X, gamma, [0])


def test_long_long_is_int64():
    assert max_pool(X.astype(np.longlong), 4).item() == 15


@pytest.mark.parametrize(
    "two",
    [2, [2], (2, 2), np.uint8(2), np.array(2), np.array([2, 2]), [np.int32(2), 2], range(2, 3)],
    ids=repr,
)
def test_kinds_of_integers(two):
    assert max_pool(X, two, two).ravel().tolist() == [5, 7, 13, 15]


@pytest.mark.parametrize("true", [True, 1, np.True_, np.int64(2)], ids=repr)
def test_kinds_of_flags(true):
    assert max_pool(X, 3, 2, ceil_mode=true).shape == (1, 1, 2, 2)
    assert aclnn_py.max_pool_v3(X, None, None, global_pooling=true).item() == 15


@pytest.mark.parametrize("eps", [3, 3.0, np.float16(3), np.array(3)], ids=repr)
def test_kinds_of_real_numbers(eps):
    assert instance_norm([[[[-1, 1]]]], [1], [0], eps=eps).y.ravel().tolist() == [-0.5, 0.5]


@pytest.mark.parametrize(
    ("changes", "error", "message"),
    [
        ({"x": None}, AclnnError, "self is null"),
        ({"x": 1.0}, AclnnError, "rank 0"),
        ({"x": X.astype(complex)}, AclnnError, "COMPLEX128, but must be"),
        ({"x": np.zeros((1,) * 26)}, AclnnError, "at most 25 axes"),
        ({"x": "abc"}, TypeError, "max_pool: x has dtype <U3.*float32"),
        ({"x": [[[None]]]}, TypeError, "x has dtype object"),
        ({"x": [[[1], [2, 3]]]}, ValueError, "x is not an array"),
        ({"x": np.ma.masked_less(X, 3)}, TypeError, "x is a masked array.*filled"),
        ({"kernel_shape": 2.0}, TypeError, "kernel_shape is 2.0, but must be an integer"),
        ({"kernel_shape": (2, 2.5)}, TypeError, r"kernel_shape\[1\] is 2.5"),
        ({"kernel_shape": "2"}, TypeError, "kernel_shape is '2'"),
        ({"kernel_shape": {2, 3}}, TypeError, "sequence"),
        ({"kernel_shape": 2**63}, OverflowError, "kernel_shape.*64"),
        ({"kernel_shape": [2] * 100}, AclnnError, "kernelShape"),
        ({"ceil_mode": "no"}, TypeError, "ceil_mode"),
        ({"out": read_only(X[..., 1:, 1:])}, ValueError, "out is read-only.*writable"),
        ({"out": X[..., 1:, 1:].tolist()}, TypeError, "out is written"),
        ({"out": X.copy()}, AclnnError, r"out has shape \[1, 1, 4, 4\]"),
        ({"out": (None, None)}, TypeError, "out"),
        ({"stream": 0}, TypeError, "stream is 0.*Stream"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_arguments_of_max_pool(changes, error, message):
    with pytest.raises(error, match=message):
        max_pool(**{"x": X, "kernel_shape": 2} | changes)


@pytest.mark.parametrize(
    ("changes", "error", "message"),
    [
        ({"eps": "1e-5"}, TypeError, "eps is '1e-5', but must be a real number"),
        ({"eps": None}, TypeError, "eps is None"),
        ({"data_format": b"NCHW"}, TypeError, "data_format.*str"),
        ({"data_format": "NCHW\0"}, ValueError, "null character"),
        ({"data_format": "é" * 999}, AclnnError, "dataFormat"),
        ({"out": X.copy()}, TypeError, "out must be a tuple of 3"),
        ({"out": (None, read_only(X), None)}, ValueError, r"out\[1\] is read-only"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_arguments_of_instance_norm(changes, error, message):
    with pytest.raises(error, match=message):
        instance_norm(X, [1], [0], **changes)


def test_an_output_too_large_for_memory():
    with pytest.raises(MemoryError):
        max_pool(np.broadcast_to(X, (2**50, 1, 4, 4)), 1)


def test_a_tensor_carries_its_tag_to_plain_arrays():
    out = np.empty((1, 1, 1, 1), np.float32)
    assert max_pool(Tensor(X, "NCHW"), 4, out=out).item() == 15
    with pytest.raises(AclnnError, match="NHWC"):
        max_pool(Tensor(X, "NHWC"), 4)
    with pytest.raises(ValueError, match=r"'nchw'.*NCHW"):
        Tensor(X, "nchw")
