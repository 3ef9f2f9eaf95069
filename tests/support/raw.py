"""Calling the C API as a C program does, with descriptors that Python would never make."""

from dataclasses import dataclass, replace

import numpy as np
from _aclnn_native.raw import lib as private

from aclnn_py._dtypes import DTYPE_CODES
from aclnn_py._tables import DATA_TYPES, FORMATS, OPERATORS
from aclnn_py.capi import ffi, lib
from support.dtypes import NUMPY, convert

NULLPTR = 161001
INVALID = 161002
RUNTIME_ERROR = 361001
INNER = 561000
INNER_TILING = 561002
INNER_NULLPTR = 561103
INT64_MAX = 2**63 - 1


@dataclass(frozen=True)
class Spec:
    """What to tell aclCreateTensor. The storage shape is the view's, unless given.

    Without a format, it has the tag that Python would give it in a call of the operator.
    """

    shape: tuple
    dtype: str = "FLOAT"
    format: str | None = None
    strides: tuple | None = None
    offset: int = 0
    storage: tuple | None = None
    data: np.ndarray | None = None

    def but(self, **changes):
        return replace(self, **changes)

    def _tag(self, operator):
        if self.format or not operator:
            return FORMATS[self.format or "ND"]
        return private.aclnnLitePrivateUsualFormat(OPERATORS.index(operator), len(self.shape))

    def create(self, operator=None):
        return ffi.gc(self.create_unowned(operator), lib.aclDestroyTensor)

    def create_unowned(self, operator):
        storage = self.shape if self.storage is None else self.storage
        handle = lib.aclCreateTensor(
            *(self.shape, len(self.shape), DATA_TYPES[self.dtype], self.strides or ffi.NULL),
            *(self.offset, self._tag(operator), storage, len(storage), address(self.data)),
        )
        assert handle
        return handle


class Tensors(list):
    """An aclTensorList, of Specs, arrays and None."""

    def create(self, operator=None):
        specs = (spec_of(m) if isinstance(m, np.ndarray) else m for m in self)
        members = [spec.create_unowned(operator) if spec else ffi.NULL for spec in specs]
        return ffi.gc(lib.aclCreateTensorList(members, len(members)), lib.aclDestroyTensorList)


@dataclass(frozen=True)
class Scalar:
    """An aclScalar, whose value is converted to its dtype."""

    value: object
    dtype: str

    def __array__(self, dtype=None, copy=None):
        return convert(self.value, self.dtype)

    def create(self, operator=None):
        value = np.asarray(self) if self.dtype in NUMPY else np.zeros(2)
        handle = lib.aclCreateScalar(address(value), DATA_TYPES[self.dtype])
        return ffi.gc(handle, lib.aclDestroyScalar)


@dataclass(frozen=True)
class DataType:
    """An aclDataType."""

    name: str

    def create(self, operator=None):
        return lib.ACL_DT_UNDEFINED if self.name == "UNDEFINED" else DATA_TYPES[self.name]


def address(array):
    return ffi.NULL if array is None else ffi.cast("void *", array.ctypes.data)


_DTYPE_NAMES = {code: name for name, code in DATA_TYPES.items()}


def spec_of(array, **changes):
    """Describes an array. The storage of a strided one runs from its lowest element to its last."""
    spec = Spec(array.shape, _DTYPE_NAMES[DTYPE_CODES[array.dtype]], data=array)
    if not array.flags.c_contiguous:
        strides = tuple(stride // array.itemsize for stride in array.strides)
        spans = [(extent - 1) * stride for extent, stride in zip(array.shape, strides, strict=True)]
        lowest = array[tuple(slice(-1, None) if span < 0 else slice(1) for span in spans)]
        offset, length = -sum(min(span, 0) for span in spans), sum(map(abs, spans)) + 1
        spec = spec.but(strides=strides, offset=offset, storage=(length,), data=lowest)
    return spec.but(**changes)


def take_message():
    text = lib.aclGetRecentErrMsg()
    return ffi.string(text).decode() if text else ""


def _c_value(operator, value):
    match value:
        case None:
            return ffi.NULL
        case str():
            return value.encode()
        case np.ndarray():
            return spec_of(value).create(operator)
        case Spec() | Tensors() | Scalar() | DataType():
            return value.create(operator)
        case [bool(), *_]:
            return ffi.gc(lib.aclCreateBoolArray(value, len(value)), lib.aclDestroyBoolArray)
        case [*_]:
            return ffi.gc(lib.aclCreateIntArray(value, len(value)), lib.aclDestroyIntArray)
    return value


class Call:
    """Phase 1. `arguments` is a dict in the prototype's order; `handles` has what C was given."""

    executor = ffi.NULL  # if cffi refuses an argument

    def __init__(self, name, arguments):
        self.name = name
        self.arguments = arguments
        self.handles = {key: _c_value(name, value) for key, value in arguments.items()}
        size, executor = ffi.new("uint64_t *"), ffi.new("aclOpExecutor **")
        take_message()
        self.status = getattr(lib, f"{name}GetWorkspaceSize")(
            *self.handles.values(), size, executor
        )
        self.message = take_message()
        self.workspace_size, self.executor = size[0], executor[0]

    def __del__(self):
        if self.executor:
            lib.aclDestroyAclOpExecutor(self.executor)  # refused if a launch has consumed it
        take_message()

    def launch(self):
        """Phase 2, with a dirty and misaligned workspace of exactly the size asked for."""
        assert self.status == 0, self.message
        memory = np.full(self.workspace_size + 2, 0xFF, np.uint8)
        phase_2 = getattr(lib, self.name)
        status = phase_2(address(memory[1:]), self.workspace_size, self.executor, ffi.NULL)
        assert memory[0] == memory[-1] == 0xFF
        return status


def run(name, arguments):
    call = Call(name, arguments)
    assert call.launch() == 0, take_message()


def assert_accepted(name, arguments):
    call = Call(name, arguments)
    assert (call.status, call.message) == (0, "")
    return call


def assert_refused(name, arguments, status, *words):
    """Phase 1 gives the status and no executor, and its message has the operator and the words."""
    call = Call(name, arguments)
    assert (call.status, bool(call.executor)) == (status, False), call.message
    assert call.message.startswith(f"{name}: ")
    for word in words:
        assert word in call.message
