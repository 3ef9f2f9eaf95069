"""The C library's descriptors of Python values. Each is destroyed when it is garbage collected."""

from collections.abc import Callable, Sequence
from typing import Any

from aclnn_py._arrays import Array
from aclnn_py._dtypes import DTYPE_CODES
from aclnn_py._errors import check
from aclnn_py.capi import ffi, lib


def _owned(handle: Any, destroy: Callable[[Any], int]) -> Any:
    if not handle:
        check(lib.ACLNN_ERR_INNER_NULLPTR)
    return ffi.gc(handle, destroy)


def tensor(array: Array, tag: int) -> Any:
    """Of an aligned array with one of CANN's dtypes."""
    shape, item_size = array.shape, array.itemsize
    strides = [step // item_size for step in array.strides]
    # NumPy points at the first element, and a descriptor at the lowest.
    offset, storage = 0, array.size
    if storage and not array.flags.c_contiguous:
        reaches = [(extent - 1) * step for extent, step in zip(shape, strides, strict=True)]
        offset = -sum(reach for reach in reaches if reach < 0)
        storage = sum(map(abs, reaches)) + 1
    base = ffi.cast("void *", array.ctypes.data - offset * item_size)
    handle = lib.aclCreateTensor(
        shape, len(shape), DTYPE_CODES[array.dtype], strides, offset, tag, [storage], 1, base
    )
    return _owned(handle, lib.aclDestroyTensor)


def tensor_list(members: Sequence[Any]) -> Any:
    handle = _owned(lib.aclCreateTensorList(members, len(members)), lib.aclDestroyTensorList)
    for member in filter(None, members):
        ffi.gc(member, None)  # the list destroys it
    return handle


def scalar(number: Array) -> Any:
    handle = lib.aclCreateScalar(ffi.cast("void *", number.ctypes.data), DTYPE_CODES[number.dtype])
    return _owned(handle, lib.aclDestroyScalar)


def int_array(values: Sequence[int]) -> Any:
    return _owned(lib.aclCreateIntArray(values, len(values)), lib.aclDestroyIntArray)


def bool_array(values: Sequence[int]) -> Any:
    flags = list(map(bool, values))
    return _owned(lib.aclCreateBoolArray(flags, len(flags)), lib.aclDestroyBoolArray)
