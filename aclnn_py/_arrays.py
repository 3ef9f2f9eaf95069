"""From whatever holds numbers to NumPy arrays."""

import sys
from typing import Any, TypeAlias, cast

import ml_dtypes
import numpy as np
from _aclnn_native import calls
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
FLOAT32 = np.dtype(np.float32)


class _Exporter:
    """Hands a DLPack object to NumPy, which knows no bfloat16."""

    def __init__(self, source: Any) -> None:
        self._source = source
        self.is_bfloat16 = False

    def __dlpack__(self, **options: Any) -> Any:
        capsule = self._source.__dlpack__(**options)
        self.is_bfloat16 = calls.relabel_bfloat16(capsule)
        return capsule

    def __dlpack_device__(self) -> Any:
        return self._source.__dlpack_device__()


def _from_dlpack(source: Any) -> Array:
    torch = sys.modules.get("torch")
    if torch and isinstance(source, torch.Tensor):
        # DLPack can express neither a gradient nor a pending negation.
        source = (source.detach() if source.requires_grad else source).resolve_neg()
        if source.dtype is not torch.bfloat16:
            return cast(Array, source.numpy())  # several times as quick
    exporter = _Exporter(source)
    array = np.from_dlpack(exporter)
    return array.view(ml_dtypes.bfloat16) if exporter.is_bfloat16 else array


def native(dtype: np.dtype[Any]) -> np.dtype[Any]:
    """The dtype in this machine's byte order."""
    return dtype if dtype.isnative else dtype.newbyteorder()


def is_plain_data(value: object) -> bool:
    """Whether the value is Python's own numbers, which have no dtype."""
    return isinstance(value, list | tuple | range) or type(value) in (bool, int, float)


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
        except (BufferError, RuntimeError, TypeError, ValueError) as error:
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
