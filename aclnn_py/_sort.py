"""Sorting."""

# Generated from src/catalog by ./dev generate. Do not edit.

from __future__ import annotations

from typing import NamedTuple

from aclnn_py._arrays import Array
from aclnn_py._operator import Operator, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import Outputs, TensorLike


class SortResult(NamedTuple):
    values: Array
    indices: Array


_SORT = Operator("aclnnSort", SortResult, promotes=True)
_ARGSORT = Operator[Array]("aclnnArgsort", promotes=True)
_TOPK = Operator("aclnnTopk", SortResult, promotes=True)


@plannable
def sort(
    x: TensorLike,
    dim: int = -1,
    descending: bool = False,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> SortResult:
    """Sorts `x` along axis `dim`. Equal elements keep their order, and NaN is the greatest."""
    inputs = (x, True, dim, descending)
    return _SORT.call(inputs, out, stream)


@plannable
def argsort(
    x: TensorLike,
    dim: int = -1,
    descending: bool = False,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The positions that sort `x` along axis `dim`. Equal elements keep their order."""
    inputs = (x, dim, descending)
    return _ARGSORT.call(inputs, out, stream)


@plannable
def topk(
    x: TensorLike,
    k: int,
    dim: int = -1,
    largest: bool = True,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> SortResult:
    """The `k` largest or smallest elements of `x` along axis `dim`, in order."""
    inputs = (x, k, dim, largest, True)
    return _TOPK.call(inputs, out, stream)
