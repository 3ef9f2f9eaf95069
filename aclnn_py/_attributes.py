"""From the numbers, flags and names that people pass to Python's plainest values.

Each function takes a label for its messages, such as "max_pool: strides".
"""

import operator
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from typing import Any, SupportsIndex, TypeAlias

import numpy as np

from aclnn_py._arrays import Array, as_array
from aclnn_py._dtypes import as_dtype, has_code, native

Ints: TypeAlias = SupportsIndex | Iterable[SupportsIndex]
Number: TypeAlias = float | np.generic


def integer(label: str, value: Any, bits: int = 64) -> int:
    try:
        number = int(value) if isinstance(value, np.bool_) else operator.index(value)
    except TypeError:
        raise TypeError(f"{label} is {value!r}, but must be an integer") from None
    if not -(2 ** (bits - 1)) <= number < 2 ** (bits - 1):
        raise OverflowError(f"{label} is {number}, but must fit {bits} signed bits")
    return number


def flag(label: str, value: Any) -> bool:
    try:
        return bool(integer(label, value))
    except TypeError:
        raise TypeError(f"{label} is {value!r}, but must be True or False") from None


def real(label: str, value: Any) -> float:
    # Unlike float(), this leaves out strings.
    if not hasattr(value, "__float__") or np.ndim(value) or np.iscomplexobj(value):
        raise TypeError(f"{label} is {value!r}, but must be a real number")
    return float(value)


def text(label: str, value: object) -> str | None:
    if value is not None and not isinstance(value, str):
        raise TypeError(f"{label} is {value!r}, but must be a str")
    if value and "\0" in value:
        raise ValueError(f"{label} is {value!r}, but must not contain a null character")
    return value


def integers(label: str, value: Any) -> tuple[int, ...] | None:
    if value is None:
        return None
    if isinstance(value, str | bytes | Set | Mapping):
        raise TypeError(f"{label} is {value!r}, but must be an integer or a sequence of them")
    try:
        entries = iter(value)
    except TypeError:
        return (integer(label, value),)
    return tuple(integer(f"{label}[{i}]", entry) for i, entry in enumerate(entries))


def is_number(value: object) -> bool:
    return isinstance(value, (int, float, complex, np.generic))


def number(label: str, value: Any) -> Array:
    """A scalar, as an array of rank 0. Python's own are bool, int64 and float64."""
    if type(value) is int and not -(2**63) <= value < 2**64:
        raise OverflowError(f"{label} is {value}, but must fit 64 bits")
    array = as_array(label, value, np.dtype(np.float64), floats_only=True)
    if array.ndim or not has_code(array.dtype):
        raise TypeError(f"{label} is {value!r}, but must be a number")
    return array.astype(native(array.dtype))


def dtype(label: str, value: Any) -> np.dtype[Any]:
    """Takes what NumPy does, and PyTorch's dtypes."""
    is_torchs = type(value).__module__ == "torch"
    with suppress(TypeError, ValueError):
        found = native(as_dtype(str(value).removeprefix("torch.") if is_torchs else value))
        if value is not None and has_code(found):
            return found
    raise TypeError(f"{label} is {value!r}, but must be a dtype of numbers, such as float32")
