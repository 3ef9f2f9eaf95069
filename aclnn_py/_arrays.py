"""From whatever holds numbers to NumPy arrays."""

import sys
from typing import Any, TypeAlias, cast

import numpy as np
from _aclnn_native import calls
from numpy.typing import NDArray

from aclnn_py._dtypes import FLOAT32, as_dtype

Array: TypeAlias = NDArray[Any]
_DLPACK_ERRORS = (BufferError, RuntimeError, TypeError, ValueError)


class _Exporter:
    """Hands a DLPack object to NumPy, which knows no bfloat16."""

    def __init__(self, source: Any) -> None:
        self._source = source
        self.is_bfloat16 = False

    def __dlpack__(self, **options: Any) -> Any:
        try:
            capsule = self._source.__dlpack__(**options | {"copy": False})
        except _DLPACK_ERRORS:  # it can only copy, or is older than that keyword
            capsule = self._source.__dlpack__(**options)
        self.is_bfloat16 = calls.relabel_bfloat16(capsule)
        return capsule

    def __dlpack_device__(self) -> Any:
        return self._source.__dlpack_device__()


def _is_torchs(value: object) -> bool:
    torch = sys.modules.get("torch")
    return torch is not None and isinstance(value, torch.Tensor)


def _from_dlpack(source: Any) -> Array:
    if _is_torchs(source):
        # DLPack can express neither a gradient nor a pending negation.
        source = (source.detach() if source.requires_grad else source).resolve_neg()
        if source.dtype is not sys.modules["torch"].bfloat16:
            return cast(Array, source.numpy())  # several times as quick
    exporter = _Exporter(source)
    array = np.from_dlpack(exporter)
    return array.view(as_dtype("bfloat16")) if exporter.is_bfloat16 else array


def is_plain_data(value: object) -> bool:
    """Whether the value is Python's own numbers, which have no dtype."""
    return isinstance(value, list | tuple | range) or type(value) in (bool, int, float)


def is_only_numbers(value: object) -> bool:
    """Whether the value has no memory that a result could be written to."""
    return is_plain_data(value) or isinstance(value, np.generic)


def as_array(
    label: str, value: Any, plain_dtype: np.dtype[Any], floats_only: bool = False
) -> Array:
    """Shares the value's memory where it can. Only plain data is cast, to `plain_dtype`."""
    if isinstance(value, np.ndarray):
        if type(value) is not np.ndarray and np.ma.is_masked(value):
            raise TypeError(f"{label} is a masked array; pass its .filled(value) instead")
        return value
    if hasattr(value, "__dlpack__"):
        try:
            return _from_dlpack(value)
        except _DLPACK_ERRORS as error:
            remedy = "pass a dense tensor on the CPU"
            raise TypeError(f"{label} cannot be shared with NumPy ({error}); {remedy}") from error
    try:
        array = np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{label} is not an array: {error}") from None
    if floats_only and array.dtype != np.float64:
        return array
    if is_plain_data(value) and np.can_cast(array.dtype, np.float64, "same_kind"):
        return array.astype(plain_dtype)
    return array


def check_writable(label: str, array: Array, source: object) -> None:
    """Refuses unless a write to `array` reaches the `source` that it was made from."""
    if is_only_numbers(source):
        raise TypeError(f"{label} is written, so must be an array, not a {type(source).__name__}")
    if not array.flags.writeable:
        raise ValueError(f"{label} is read-only, but is written; pass a writable array")
    # What gives copies gives another one each time.
    if array is not source and array.size:
        again = as_array(label, source, FLOAT32)
        if not np.may_share_memory(array, again):
            remedy = "its .resolve_neg()" if _is_torchs(source) else "an array"
            raise ValueError(
                f"{label} is written, but gives only a copy of its memory; pass {remedy}"
            )


def note_write(source: object) -> None:
    """Lets autograd refuse a backward pass that needs the values that `source` had."""
    if _is_torchs(source):
        sys.modules["torch"].autograd.graph.increment_version(source)
