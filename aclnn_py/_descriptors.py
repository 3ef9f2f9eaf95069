"""The C library's descriptors of Python values. Each is destroyed when it is garbage collected."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from aclnn_py._arrays import Array
from aclnn_py._errors import check
from aclnn_py._tables import DTYPE_CODES
from aclnn_py.capi import ffi, lib


class Span(NamedTuple):
    """All the bytes that an array's elements lie in."""

    begin: Any
    size: int


def _owned(handle: Any, destroy: Callable[[Any], int]) -> Any:
    if not handle:
        check(lib.ACLNN_ERR_INNER_NULLPTR)
    return ffi.gc(handle, destroy)


def span_of(array: Array) -> Span:
    """NumPy points at the first element, and a descriptor at the lowest."""
    if array.size == 0:
        return Span(ffi.cast("void *", array.ctypes.data), 0)
    reaches = [(extent - 1) * step for extent, step in zip(array.shape, array.strides, strict=True)]
    below = sum(reach for reach in reaches if reach < 0)
    size = sum(map(abs, reaches)) + array.itemsize
    return Span(ffi.cast("void *", array.ctypes.data + below), size)


def tensor(array: Array, span: Span, tag: int) -> Any:
    """Of an aligned array with one of CANN's dtypes."""
    strides = [step // array.itemsize for step in array.strides]
    offset = (array.ctypes.data - int(ffi.cast("uintptr_t", span.begin))) // array.itemsize
    storage = [span.size // array.itemsize]
    dtype = DTYPE_CODES[array.dtype]
    handle = lib.aclCreateTensor(
        array.shape, array.ndim, dtype, strides, offset, tag, storage, len(storage), span.begin
    )
    return _owned(handle, lib.aclDestroyTensor)


def tensor_list(members: Sequence[Any]) -> Any:
    handle = _owned(lib.aclCreateTensorList(members, len(members)), lib.aclDestroyTensorList)
    for member in filter(None, members):
        ffi.gc(member, None)  # the list destroys it
    return handle


def scalar(number: Array) -> Any:
    handle = lib.aclCreateScalar(span_of(number).begin, DTYPE_CODES[number.dtype])
    return _owned(handle, lib.aclDestroyScalar)


def int_array(values: Sequence[int]) -> Any:
    return _owned(lib.aclCreateIntArray(values, len(values)), lib.aclDestroyIntArray)


def bool_array(values: Sequence[int]) -> Any:
    flags = list(map(bool, values))
    return _owned(lib.aclCreateBoolArray(flags, len(flags)), lib.aclDestroyBoolArray)
