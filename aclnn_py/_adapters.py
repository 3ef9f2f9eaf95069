"""What a few operators' functions work out before they call C. The catalogue's rows name these."""

import math
from collections.abc import Iterator
from typing import Any, SupportsIndex, cast

import numpy as np
from numpy.typing import DTypeLike

from aclnn_py._arrays import FLOAT32, Array, as_array
from aclnn_py._attributes import Ints, Number
from aclnn_py._tensor import Tensor, TensorLike


def _array(label: str, value: TensorLike, *, promotes: bool = False) -> Array:
    return value.array if isinstance(value, Tensor) else as_array(label, value, FLOAT32, promotes)


def pair(value: Ints) -> Ints:
    """For the arrays in which the library does not let one entry serve both axes."""
    if isinstance(value, tuple | list) or np.ndim(cast(Any, value)) or isinstance(value, Iterator):
        return value
    return (cast(SupportsIndex, value),) * 2


def writable(label: str, value: TensorLike | None) -> Array | None:
    """For an input that the prototype lets be written, in a mode that only reads it."""
    if value is None:
        return None
    array = _array(label, value)
    return array if array.flags.writeable else array.copy()


def group_norm_extents(x: TensorLike) -> tuple[TensorLike, int, int, int]:
    """`x`, and its N, C and HxW."""
    array = _array("group_norm: x", x)
    # With fewer than two axes, the library refuses the rank before it compares these.
    samples, channels, *rest = (*array.shape, 1, 1)
    return x if isinstance(x, Tensor) else array, samples, channels, math.prod(rest)


def sum_dtype(x: TensorLike, dtype: DTypeLike | None, out: Any) -> tuple[TensorLike, DTypeLike]:
    """`x`, and `dtype` or PyTorch's default for it."""
    if dtype is not None:
        return x, dtype
    out = out[0] if isinstance(out, tuple) and len(out) == 1 else out
    if out is not None:
        given = _array("reduce_sum: out", out).dtype
        return x, FLOAT32 if given.kind in "OSU" else given  # `out` is then refused by name
    array = _array("reduce_sum: x", x, promotes=True)
    # The library refuses anything else for what it is.
    default = array.dtype if array.dtype.kind == "f" or array.dtype == "bfloat16" else np.int64
    return x if isinstance(x, Tensor) else array, default


def fill_value(x: TensorLike, value: Number) -> Number:
    """CANN pairs the wider unsigned dtypes only with themselves, but Python's integers suit any."""
    if type(value) not in (bool, int) or not -(2**63) <= cast(int, value) < 2**64:
        return value
    dtype = _array("inplace_fill_scalar: x", x).dtype
    if dtype.kind != "u" and cast(int, value) < 2**63:
        return value
    return cast(Number, np.array(value).astype(dtype)[()])
