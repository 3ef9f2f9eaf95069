"""The arguments of one call, made plain enough for the C side, or refused with a remedy."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from _aclnn_native.raw import lib

from aclnn_py import _attributes
from aclnn_py._arrays import Array, as_array, is_plain_data
from aclnn_py._tables import DTYPE_CODES, FORMATS, NUMPY_DTYPES
from aclnn_py._tensor import Tensor


class Parameter(NamedTuple):
    label: str
    c_type: str
    is_output: bool
    is_written: bool


class Arguments:
    """`values` and `formats` have an entry for each parameter of the prototype."""

    def __init__(self, op: int, parameters: Sequence[Parameter], values: Sequence[object]) -> None:
        self.values: list[Any] = []
        self.formats: list[int] = []
        self._op = op
        self._arrays: list[Array | None] = []
        self._originals: dict[int, Array] = {}
        self._copied_inputs: list[tuple[Array, Array]] = []
        self._copied_outputs: list[tuple[Array, Array]] = []
        for parameter, value in zip(parameters, values, strict=True):
            if convert := _attributes.BY_C_TYPE.get(parameter.c_type):
                self.values.append(convert(parameter.label, value))
                self.formats.append(lib.ACL_FORMAT_UNDEFINED)
            else:
                self._add_tensor(parameter, value)

    def copy_in(self) -> None:
        for array, copy in self._copied_inputs:
            copy[...] = array

    def copy_out(self) -> None:
        for array, copy in self._copied_outputs:
            array[...] = copy

    def original(self, output: Array | None) -> Array | None:
        """The caller's array, if `output` is a copy or a view that stands in for it."""
        return self._originals.get(id(output), output)

    def _add_tensor(self, parameter: Parameter, value: object) -> None:
        tag = None
        if isinstance(value, Tensor):
            tag, value = value.format, value.array
        array = None if value is None else self._usable_array(parameter, value)
        self.formats.append(FORMATS[tag] if tag else self._inherited_format(array))
        self.values.append(array)
        self._arrays.append(array)

    def _data(self) -> Array | None:
        return self._arrays[0] if self._arrays else None

    def _inherited_format(self, array: Array | None) -> int:
        """Operators want one tag on the tensors that have their data's rank."""
        data = self._data()
        alike = array is not None and data is not None and array.ndim == data.ndim
        return self.formats[0] if alike else int(lib.ACL_FORMAT_UNDEFINED)

    def _usual_dtype(self) -> np.dtype[Any]:
        data = self._data()
        code = lib.ACL_FLOAT if data is None else DTYPE_CODES[data.dtype]
        return NUMPY_DTYPES[lib.aclnnLitePrivateUsualDtype(self._op, len(self._arrays), code)]

    def _usable_array(self, parameter: Parameter, value: object) -> Array:
        label = parameter.label
        if parameter.is_written and is_plain_data(value):
            raise TypeError(
                f"{label} is written, so must be an array, not a {type(value).__name__}"
            )
        array = as_array(label, value, self._usual_dtype())
        native = array.dtype if array.dtype.isnative else array.dtype.newbyteorder()
        if native not in DTYPE_CODES:
            raise TypeError(
                f"{label} has dtype {array.dtype}, which CANN lacks; pass numbers of a dtype such"
                " as float32"
            )
        if parameter.is_written and not array.flags.writeable:
            raise ValueError(f"{label} is read-only, but is written; pass a writable array")
        if array.dtype.isnative and array.flags.aligned:
            usable = np.asarray(array)
        else:
            usable = np.empty_like(array, native, subok=False)
            self._copied_inputs.append((array, usable))
            if parameter.is_written:
                self._copied_outputs.append((array, usable))
        self._originals[id(usable)] = array
        return usable
