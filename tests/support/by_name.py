"""Calls by name on device memory, as checking mode wants them."""

from contextlib import ExitStack

import numpy as np

from aclnn_py._dtypes import DTYPE_CODES
from aclnn_py._tables import FORMATS
from aclnn_py.capi import ffi, lib
from support.accuracy import assert_same_bits
from support.graphs import Refused, Tagged, run_node, tagged

_SETTERS = {bool: "Bool", int: "Int", float: "Float", str: "String"}


def _check(status):
    if status:
        raise Refused(f"{status}: {ffi.string(lib.aclGetRecentErrMsg()).decode()}")


def _describe(stack, value, upload):
    array, tag = tagged(value)
    memory = ffi.new("void **")
    if array.nbytes:
        _check(lib.aclrtMalloc(memory, array.nbytes, lib.ACL_MEM_MALLOC_HUGE_FIRST))
        stack.callback(lib.aclrtFree, memory[0])
    if array.nbytes and upload:
        host, kind = ffi.from_buffer(array.tobytes()), lib.ACL_MEMCPY_HOST_TO_DEVICE
        _check(lib.aclrtMemcpy(memory[0], array.nbytes, host, array.nbytes, kind))
    desc = lib.aclCreateTensorDesc(DTYPE_CODES[array.dtype], array.ndim, array.shape, FORMATS[tag])
    buffer = lib.aclCreateDataBuffer(memory[0], array.nbytes)
    stack.callback(lib.aclDestroyTensorDesc, desc)
    stack.callback(lib.aclDestroyDataBuffer, buffer)
    return desc, buffer


def _side(stack, values, upload):
    pairs = [_describe(stack, value, upload) for value in values]
    return len(pairs), [desc for desc, _ in pairs], [buffer for _, buffer in pairs]


def _download(buffer, like):
    host = bytearray(like.nbytes)
    source, kind = lib.aclGetDataBufferAddr(buffer), lib.ACL_MEMCPY_DEVICE_TO_HOST
    _check(lib.aclrtMemcpy(ffi.from_buffer(host), len(host), source, len(host), kind))
    return np.frombuffer(host, like.dtype).reshape(like.shape)


def execute(type_name, inputs, outputs, **attributes):
    """Returns new arrays, of the shapes and dtypes of `outputs`."""
    with ExitStack() as stack:
        lib.aclGetRecentErrMsg()
        _check(lib.aclrtSetDevice(0))
        stack.callback(lib.aclrtResetDevice, 0)
        attr = lib.aclopCreateAttr()
        stack.callback(lib.aclopDestroyAttr, attr)
        for name, value in attributes.items():
            if isinstance(value, list | tuple):
                _check(lib.aclopSetAttrListInt(attr, name.encode(), len(value), value))
            else:
                setter = getattr(lib, f"aclopSetAttr{_SETTERS[type(value)]}")
                _check(setter(attr, name.encode(), value.encode() if type(value) is str else value))
        given, made = _side(stack, inputs, True), _side(stack, outputs, False)
        status = lib.aclopExecuteV2(type_name.encode(), *given, *made, attr, ffi.NULL)
        _check(lib.aclrtSynchronizeStream(ffi.NULL))
        _check(status)
        return [_download(b, tagged(like).array) for b, like in zip(made[2], outputs, strict=True)]


def compute(type_name, inputs, **attributes):
    """The outputs of a graph of one node. A call by name must give the same bits."""
    results = run_node(type_name, inputs, **attributes)
    flat = [
        each for value in inputs.values() for each in (value if type(value) is list else [value])
    ]
    blanks = [Tagged(np.empty_like(array), tag) for array, tag in results]
    for named, result in zip(execute(type_name, flat, blanks, **attributes), results, strict=True):
        assert_same_bits(named, result.array)
    return [result.array for result in results]
