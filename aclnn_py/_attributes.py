"""From the numbers, flags and names that people pass to Python's plainest values.

Each function takes a label for its messages, such as "max_pool: strides".
"""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from functools import partial
from typing import Any, SupportsIndex, TypeAlias, cast

import numpy as np

Ints: TypeAlias = SupportsIndex | Iterable[SupportsIndex]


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


def pair(value: Ints) -> Ints:
    """For the arrays in which the library does not let one entry serve both axes."""
    if isinstance(value, tuple | list) or np.ndim(cast(Any, value)) or isinstance(value, Iterator):
        return value
    return (cast(SupportsIndex, value),) * 2


BY_C_TYPE: dict[str, Callable[[str, Any], object]] = {
    "aclIntArray *": integers,
    "aclBoolArray *": integers,
    "char *": text,
    "_Bool": flag,
    "int8_t": partial(integer, bits=8),
    "int32_t": partial(integer, bits=32),
    "int64_t": integer,
    "double": real,
}
