"""Casts, copies and shapes."""

# Generated from src/catalog by ./dev generate. Do not edit.

from collections.abc import Sequence

from numpy.typing import DTypeLike

from aclnn_py import _adapters
from aclnn_py._arrays import Array
from aclnn_py._attributes import Number
from aclnn_py._operator import Operator, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import TensorLike

_CAST = Operator[Array]("aclnnCast", promotes=True)
_INPLACE_COPY = Operator[Array]("aclnnInplaceCopy", promotes=True)
_INPLACE_FILL_SCALAR = Operator[Array]("aclnnInplaceFillScalar", promotes=True)
_CAT = Operator[Array]("aclnnCat", promotes=True)


@plannable
def cast(
    x: TensorLike,
    dtype: DTypeLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Converts `x` to another dtype. Floats are truncated to integers, and NaN gives 0.

    >>> cast([1.9, -1.9], "int8")
    array([ 1, -1], dtype=int8)
    """
    inputs = (x, dtype)
    return _CAST.call(inputs, out, stream)


@plannable
def inplace_copy(
    x: TensorLike,
    src: TensorLike,
    *,
    stream: Stream | None = None,
) -> Array:
    """Copies `src` into `x`, with broadcasting and a cast. Returns `x`."""
    inputs = (x, src)
    return _INPLACE_COPY.call(inputs, None, stream)


@plannable
def inplace_fill_scalar(
    x: TensorLike,
    value: Number,
    *,
    stream: Stream | None = None,
) -> Array:
    """Sets each element of `x` to `value`. Returns `x`."""
    inputs = (x, _adapters.fill_value(x, value))
    return _INPLACE_FILL_SCALAR.call(inputs, None, stream)


@plannable
def cat(
    tensors: Sequence[TensorLike],
    dim: int = 0,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Joins `tensors` along axis `dim`. They promote to one dtype.

    >>> cat([[1, 2], [0.5]])
    array([1. , 2. , 0.5], dtype=float32)
    """
    inputs = (tensors, dim)
    return _CAT.call(inputs, out, stream)
