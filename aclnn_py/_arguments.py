"""The arguments of one call as the C API takes them, or a refusal with a remedy."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np
from _aclnn_native import calls
from _aclnn_native.raw import ffi, lib

from aclnn_py import _attributes, _descriptors
from aclnn_py._arrays import Array, as_array, check_writable, is_plain_data, note_write
from aclnn_py._dtypes import DTYPE_CODES, FLOAT32, NUMPY_DTYPES, has_code, native
from aclnn_py._errors import check
from aclnn_py._signature import Parameter, Signature
from aclnn_py._tables import FORMATS
from aclnn_py._tensor import Tensor

# For each kind of attribute: what makes a Python value plain, and what then makes it C's.
_CONVERSIONS: dict[int, tuple[Callable[[str, Any], Any], Callable[[Any], Any]]] = {
    lib.KIND_SCALAR: (_attributes.number, _descriptors.scalar),
    lib.KIND_INTS: (_attributes.integers, _descriptors.int_array),
    lib.KIND_BOOLS: (_attributes.integers, _descriptors.bool_array),
    lib.KIND_STRING: (_attributes.text, lambda text: ffi.new("char[]", text.encode())),
    lib.KIND_BOOL: (_attributes.flag, bool),
    lib.KIND_INT8: (partial(_attributes.integer, bits=8), int),
    lib.KIND_INT32: (partial(_attributes.integer, bits=32), int),
    lib.KIND_INT64: (_attributes.integer, int),
    lib.KIND_DOUBLE: (_attributes.real, float),
    lib.KIND_DTYPE: (_attributes.dtype, DTYPE_CODES.__getitem__),
}


def _as_argument(value: Any) -> dict[str, Any]:
    """The initializer of a union Argument. A string's member is laid out as a handle's."""
    member = (
        "real" if isinstance(value, float) else "integer" if isinstance(value, int) else "handle"
    )
    return {member: value}


def _holds_float64(value: object) -> bool:
    """Whether the value, or a member of a list of tensors, is an array of that dtype."""
    members = value if isinstance(value, list | tuple) else [value]
    arrays = (each.array if isinstance(each, Tensor) else each for each in members)
    return any(str(getattr(array, "dtype", "")).endswith("float64") for array in arrays)


class Arguments:
    """Converts `values`, which has an entry for each parameter, and allocates missing outputs.

    It keeps the arrays and their descriptors alive.
    """

    def __init__(self, signature: Signature, values: Sequence[object]) -> None:
        self._signature = signature
        self._values = values  # until they are converted
        self._arrays: list[Array] = []  # those that C sees; the first is the data
        self._handles: list[Any] = []  # their descriptors
        self._data_tag: int | None = None
        self._callers: dict[int, Any] = {}  # the array or list of arrays at each position
        self._copied_inputs: list[tuple[Array, Array]] = []
        self._copied_outputs: list[tuple[Array, Array]] = []
        self._written_sources: list[object] = []
        self.c_values = list(map(self._convert, signature.parameters, values))
        self._values = ()
        if any(parameter.position not in self._callers for parameter in signature.outputs):
            self._allocate_outputs()

    def results(self) -> tuple[Any, ...]:
        """The outputs. An operator that has none works in place, and gives its first argument."""
        parameters = self._signature.outputs or self._signature.parameters[:1]
        return tuple(self._callers.get(parameter.position) for parameter in parameters)

    def skipped_outputs(self, executor: Any) -> list[Array]:
        """An operator may write nothing when one of its tensors is empty."""
        if all(array.size for array in self._arrays):
            return []
        described = zip(self._arrays, self._handles, strict=True)
        return [array for array, c in described if lib.aclnnLitePrivateSkipsOutput(executor, c)]

    def copy_in(self) -> None:
        for array, copy in self._copied_inputs:
            copy[...] = array

    def copy_out(self) -> None:
        for array, copy in self._copied_outputs:
            array[...] = copy
        for source in self._written_sources:
            note_write(source)

    def _convert(self, parameter: Parameter, value: object) -> Any:
        if parameter.kind == lib.KIND_TENSOR:
            return self._tensor(parameter, value)
        if parameter.kind == lib.KIND_TENSOR_LIST:
            return self._tensor_list(parameter, value)
        if value is None and parameter.is_optional:
            return ffi.NULL
        make_plain, make_c = _CONVERSIONS[parameter.kind]
        plain = make_plain(parameter.label, value)
        return ffi.NULL if plain is None else make_c(plain)

    def _tensor_list(self, parameter: Parameter, value: object) -> Any:
        if isinstance(value, str | bytes) or not isinstance(value, Iterable):
            raise TypeError(f"{parameter.label} is {value!r}, but must be a sequence of arrays")
        handles, arrays = [], []
        for i, member in enumerate(value):
            handles.append(
                self._tensor(parameter._replace(label=f"{parameter.label}[{i}]"), member)
            )
            arrays.append(self._callers.get(parameter.position))
        self._callers[parameter.position] = arrays
        return _descriptors.tensor_list(handles)

    def _tensor(self, parameter: Parameter, value: object) -> Any:
        if value is None:
            return ffi.NULL
        tag = FORMATS[value.format] if isinstance(value, Tensor) and value.format else None
        array = self._usable_array(parameter, value)
        if not self._arrays:
            self._data_tag = tag
        elif tag is None and array.ndim == self._arrays[0].ndim:
            tag = self._data_tag  # operators want one tag on the tensors that have the data's rank
        if tag is None:
            tag = lib.aclnnLitePrivateUsualFormat(self._signature.op, array.ndim)
        return self._describe(array, tag)

    def _describe(self, array: Array, tag: int) -> Any:
        self._arrays.append(array)
        self._handles.append(_descriptors.tensor(array, tag))
        return self._handles[-1]

    @cached_property
    def _floats_stay_exact(self) -> bool:
        """Python's floats are float32, unless something else settles the result's dtype."""
        settled = self._signature.casts_inputs or any(map(_holds_float64, self._values))
        return settled and lib.aclnnLitePrivateTakesDouble(self._signature.op)

    def _list_dtype(self, parameter: Parameter) -> np.dtype[Any]:
        if self._signature.promotes:
            return np.dtype(np.float64) if self._floats_stay_exact else FLOAT32
        data = self._arrays[0].dtype if self._arrays else FLOAT32
        op, position = self._signature.op, parameter.position
        return NUMPY_DTYPES[lib.aclnnLitePrivateUsualDtype(op, position, DTYPE_CODES[data])]

    def _plain_array(self, parameter: Parameter, value: object) -> Array:
        promotes = self._signature.promotes
        array = as_array(parameter.label, value, self._list_dtype(parameter), promotes)
        if parameter.is_index and not array.size:
            return array.astype(np.int64)  # NumPy takes an empty list for floats
        if promotes and parameter.is_like_data and self._arrays:
            # A fraction beside integers stays as it is, to be refused.
            data = self._arrays[0].dtype
            if array.dtype.kind in ("bi" if data.kind in "biu" else "bif"):
                return np.array(value, data)
        return array

    def _usable_array(self, parameter: Parameter, value: object) -> Array:
        label = parameter.label
        source = value
        if isinstance(value, Tensor):
            array, source = value._content()
        elif is_plain_data(value) and not parameter.is_written:
            array = self._plain_array(parameter, value)
        else:
            array = as_array(label, value, FLOAT32)
        if not has_code(array.dtype):
            raise TypeError(
                f"{label} has dtype {array.dtype}, which CANN lacks; pass numbers of a dtype such"
                " as float32"
            )
        if parameter.is_written:
            check_writable(label, array, source)
            self._written_sources.append(source)
        self._callers[parameter.position] = array
        if array.dtype.isnative and array.flags.aligned:
            return np.asarray(array)
        copy = np.empty_like(array, native(array.dtype), subok=False)
        self._copied_inputs.append((array, copy))
        if parameter.is_written:
            self._copied_outputs.append((array, copy))
        return copy

    def _allocate_outputs(self) -> None:
        outputs = self._signature.outputs
        arguments = ffi.new("Argument[]", list(map(_as_argument, self.c_values)))
        layouts = ffi.new("OutputLayout[]", len(outputs))
        check(lib.aclnnLitePrivateInfer(self._signature.op, arguments, layouts))
        for parameter, layout in zip(outputs, layouts, strict=True):
            if layout.dtype != lib.ACL_DT_UNDEFINED:
                array = calls.empty(int(ffi.cast("uintptr_t", ffi.addressof(layout))))
                self._callers[parameter.position] = array
                self.c_values[parameter.position] = self._describe(array, layout.format)
