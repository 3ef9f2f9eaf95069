"""Indexing."""

# Generated from src/catalog by ./dev generate. Do not edit.

from __future__ import annotations

from aclnn_py._arrays import Array
from aclnn_py._attributes import Ints, Number
from aclnn_py._operator import Operator, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import TensorLike

_INDEX_SELECT = Operator[Array]("aclnnIndexSelect", promotes=True)
_GATHER_V2 = Operator[Array]("aclnnGatherV2", promotes=True)
_GATHER = Operator[Array]("aclnnGather", promotes=True)
_INDEX_COPY = Operator[Array]("aclnnIndexCopy", promotes=True)
_INDEX_FILL_TENSOR = Operator[Array]("aclnnIndexFillTensor", promotes=True)
_SCATTER = Operator[Array]("aclnnScatter", promotes=True)
_SCATTER_VALUE = Operator[Array]("aclnnScatterValue", promotes=True)
_EMBEDDING = Operator[Array]("aclnnEmbedding", promotes=True)


@plannable
def index_select(
    x: TensorLike,
    dim: int,
    index: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Takes the slices of `x` along axis `dim` that the vector `index` names."""
    inputs = (x, dim, index)
    return _INDEX_SELECT.call(inputs, out, stream)


@plannable
def gather_v2(
    x: TensorLike,
    dim: int,
    index: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Takes slices of `x` along axis `dim`, which the axes of `index` replace."""
    inputs = (x, dim, index)
    return _GATHER_V2.call(inputs, out, stream)


@plannable
def gather(
    x: TensorLike,
    dim: int,
    index: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """For each element of `index`, takes that of `x` with this position along axis `dim`."""
    inputs = (x, dim, index)
    return _GATHER.call(inputs, out, stream)


@plannable
def index_copy(
    x: TensorLike,
    dim: int,
    index: TensorLike,
    source: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Copies `x`, and puts the slices of `source` where `index` says along axis `dim`."""
    inputs = (x, dim, index, source)
    return _INDEX_COPY.call(inputs, out, stream)


@plannable
def index_fill_tensor(
    x: TensorLike,
    dim: int,
    index: Ints,
    value: Number,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Copies `x`, and sets the slices along axis `dim` that `index` names to `value`."""
    inputs = (x, dim, index, value)
    return _INDEX_FILL_TENSOR.call(inputs, out, stream)


@plannable
def scatter(
    x: TensorLike,
    dim: int,
    index: TensorLike,
    src: TensorLike,
    reduce: int = 0,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Copies `x`, and puts the elements of `src` at the positions along axis `dim` that `index`
    gives. `reduce` is 0 to replace, 1 to add, and 2 to multiply.
    """
    inputs = (x, dim, index, src, reduce)
    return _SCATTER.call(inputs, out, stream)


@plannable
def scatter_value(
    x: TensorLike,
    dim: int,
    index: TensorLike,
    value: Number,
    reduce: int = 0,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Copies `x`, and puts `value` at the positions along axis `dim` that `index` gives.
    `reduce` is 0 to replace, 1 to add, and 2 to multiply.
    """
    inputs = (x, dim, index, value, reduce)
    return _SCATTER_VALUE.call(inputs, out, stream)


@plannable
def embedding(
    weight: TensorLike,
    indices: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Takes the row of the matrix `weight` that each element of `indices` names."""
    inputs = (weight, indices)
    return _EMBEDDING.call(inputs, out, stream)
