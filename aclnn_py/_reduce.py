"""Reductions."""

# Generated from src/catalog by ./dev generate. Do not edit.

from numpy.typing import DTypeLike

from aclnn_py import _adapters
from aclnn_py._arrays import Array
from aclnn_py._attributes import Ints
from aclnn_py._operator import Operator, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import TensorLike

_REDUCE_SUM = Operator[Array]("aclnnReduceSum", promotes=True)


@plannable
def reduce_sum(
    x: TensorLike,
    dims: Ints | None = (),
    keep_dims: bool = False,
    dtype: DTypeLike | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Sums `x` over the axes `dims`, or over all of them if there are none.

    Each term is first cast to `dtype`. By default that is the dtype of `out`, or else int64 for
    integers and bools, and the dtype of `x` for floats.

    >>> reduce_sum([[1, 2], [3, 4]], -1)
    array([3, 7])
    """
    x, dtype = _adapters.sum_dtype(x, dtype, out)
    inputs = (x, () if dims is None else dims, keep_dims, dtype)
    return _REDUCE_SUM.call(inputs, out, stream)
