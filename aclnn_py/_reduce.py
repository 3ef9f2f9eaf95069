"""Reductions and scans."""

# Generated from src/catalog by ./dev generate. Do not edit.

from __future__ import annotations

from typing import NamedTuple

from numpy.typing import DTypeLike

from aclnn_py import _adapters
from aclnn_py._arrays import Array
from aclnn_py._attributes import Ints, Number
from aclnn_py._operator import Operator, also_spelled, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import Outputs, TensorLike


class CrossEntropyResult(NamedTuple):
    loss: Array
    backprop: Array


_REDUCE_SUM = Operator[Array]("aclnnReduceSum", promotes=True)
_REDUCE_NANSUM = Operator[Array]("aclnnReduceNansum", promotes=True)
_MEAN = Operator[Array]("aclnnMean", promotes=True)
_MEAN_V2 = Operator[Array]("aclnnMeanV2", promotes=True)
_PROD = Operator[Array]("aclnnProd", promotes=True)
_PROD_DIM = Operator[Array]("aclnnProdDim", promotes=True)
_MAX = Operator[Array]("aclnnMax", promotes=True)
_MIN = Operator[Array]("aclnnMin", promotes=True)
_AMAX = Operator[Array]("aclnnAmax", promotes=True)
_AMIN = Operator[Array]("aclnnAmin", promotes=True)
_ALL = Operator[Array]("aclnnAll", promotes=True)
_ANY = Operator[Array]("aclnnAny", promotes=True)
_NORM = Operator[Array]("aclnnNorm", promotes=True)
_ARG_MAX = Operator[Array]("aclnnArgMax", promotes=True)
_ARG_MIN = Operator[Array]("aclnnArgMin", promotes=True)
_CUMSUM = Operator[Array]("aclnnCumsum", promotes=True)
_CUMSUM_V2 = Operator[Array]("aclnnCumsumV2", promotes=True)
_CUMPROD = Operator[Array]("aclnnCumprod", promotes=True)
_SOFTMAX = Operator[Array]("aclnnSoftmax", promotes=True)
_LOG_SOFTMAX = Operator[Array]("aclnnLogSoftmax", promotes=True)
_SOFTMAX_CROSS_ENTROPY_WITH_LOGITS = Operator(
    "aclnnSoftmaxCrossEntropyWithLogits",
    CrossEntropyResult,
    promotes=True,
)


@plannable
@also_spelled(dim="dims", keepdim="keep_dims")
def reduce_sum(
    x: TensorLike,
    dims: Ints | None = (),
    keep_dims: bool = False,
    dtype: DTypeLike | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Sums `x` over some of its axes. No axes mean all.

    Each term is first cast to `dtype`. By default that is the dtype of `out`, or else int64 for
    integers, and the dtype of `x` for floats.

    PyTorch's keywords serve too: `dim` for `dims`, `keepdim` for `keep_dims`.

    >>> reduce_sum([[1, 2], [3, 4]], -1)
    array([3, 7])
    """
    x, dtype = _adapters.result_dtype("reduce_sum", x, dtype, out, "int64")
    inputs = (x, () if dims is None else dims, keep_dims, dtype)
    return _REDUCE_SUM.call(inputs, out, stream)


@plannable
@also_spelled(keepdim="keep_dim")
def reduce_nansum(
    x: TensorLike,
    dim: Ints | None = (),
    keep_dim: bool = False,
    dtype: DTypeLike | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Sums `x` over some of its axes, with NaN counting as 0. No axes mean all.

    Each term is first cast to `dtype`. By default that is the dtype of `out`, or else int64 for
    integers, and the dtype of `x` for floats.

    PyTorch's keywords serve too: `keepdim` for `keep_dim`.
    """
    x, dtype = _adapters.result_dtype("reduce_nansum", x, dtype, out, "int64")
    inputs = (x, () if dim is None else dim, keep_dim, dtype)
    return _REDUCE_NANSUM.call(inputs, out, stream)


@plannable
@also_spelled(keepdim="keep_dim")
def mean(
    x: TensorLike,
    dim: Ints | None = (),
    keep_dim: bool = False,
    dtype: DTypeLike | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Averages `x` over some of its axes. No axes mean all.

    Each term is first cast to `dtype`. By default that is the dtype of `out`, or else float32
    for integers, and the dtype of `x` for floats.

    PyTorch's keywords serve too: `keepdim` for `keep_dim`.
    """
    x, dtype = _adapters.result_dtype("mean", x, dtype, out, "float32")
    inputs = (x, () if dim is None else dim, keep_dim, dtype)
    return _MEAN.call(inputs, out, stream)


@plannable
@also_spelled(keepdim="keep_dim")
def mean_v2(
    x: TensorLike,
    dim: Ints | None = (),
    keep_dim: bool = False,
    noop_with_empty_axes: bool = False,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Averages `x` in its own dtype. With `noop_with_empty_axes` and no axes, it copies. No axes
    mean all.

    PyTorch's keywords serve too: `keepdim` for `keep_dim`.
    """
    inputs = (x, () if dim is None else dim, keep_dim, noop_with_empty_axes)
    return _MEAN_V2.call(inputs, out, stream)


@plannable
def prod(
    x: TensorLike,
    dtype: DTypeLike | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Multiplies all elements of `x`.

    Each term is first cast to `dtype`. By default that is the dtype of `out`, or else int64 for
    integers, and the dtype of `x` for floats.
    """
    x, dtype = _adapters.result_dtype("prod", x, dtype, out, "int64")
    inputs = (x, dtype)
    return _PROD.call(inputs, out, stream)


@plannable
@also_spelled(keepdim="keep_dim")
def prod_dim(
    x: TensorLike,
    dim: int,
    keep_dim: bool = False,
    dtype: DTypeLike | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Multiplies the elements of `x` along axis `dim`.

    Each term is first cast to `dtype`. By default that is the dtype of `out`, or else int64 for
    integers, and the dtype of `x` for floats.

    PyTorch's keywords serve too: `keepdim` for `keep_dim`.
    """
    x, dtype = _adapters.result_dtype("prod_dim", x, dtype, out, "int64")
    inputs = (x, dim, keep_dim, dtype)
    return _PROD_DIM.call(inputs, out, stream)


@plannable
def max(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The greatest element of `x`."""
    inputs = (x,)
    return _MAX.call(inputs, out, stream)


@plannable
def min(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The least element of `x`."""
    inputs = (x,)
    return _MIN.call(inputs, out, stream)


@plannable
@also_spelled(keepdim="keep_dim")
def amax(
    x: TensorLike,
    dim: Ints | None = (),
    keep_dim: bool = False,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The greatest elements of `x` over some of its axes. No axes mean all.

    PyTorch's keywords serve too: `keepdim` for `keep_dim`.
    """
    inputs = (x, () if dim is None else dim, keep_dim)
    return _AMAX.call(inputs, out, stream)


@plannable
@also_spelled(keepdim="keep_dim")
def amin(
    x: TensorLike,
    dim: Ints | None = (),
    keep_dim: bool = False,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The least elements of `x` over some of its axes. No axes mean all.

    PyTorch's keywords serve too: `keepdim` for `keep_dim`.
    """
    inputs = (x, () if dim is None else dim, keep_dim)
    return _AMIN.call(inputs, out, stream)


@plannable
def all(
    x: TensorLike,
    dim: Ints | None = (),
    keepdim: bool = False,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells whether no element of `x` is zero, over some of its axes. No axes mean all."""
    inputs = (x, () if dim is None else dim, keepdim)
    return _ALL.call(inputs, out, stream)


@plannable
def any(
    x: TensorLike,
    dim: Ints | None = (),
    keepdim: bool = False,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells whether some element of `x` is not zero, over some of its axes. No axes mean all."""
    inputs = (x, () if dim is None else dim, keepdim)
    return _ANY.call(inputs, out, stream)


@plannable
@also_spelled(p="p_scalar")
def norm(
    x: TensorLike,
    p_scalar: Number = 2,
    dim: Ints | None = (),
    keepdim: bool = False,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The vector norm of order `p_scalar` of `x`, over some of its axes. No axes mean all.

    PyTorch's keywords serve too: `p` for `p_scalar`.
    """
    inputs = (x, p_scalar, () if dim is None else dim, keepdim)
    return _NORM.call(inputs, out, stream)


@plannable
def arg_max(
    x: TensorLike,
    dim: int,
    keepdim: bool = False,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The position along axis `dim` of the first greatest element of `x`, or its first NaN."""
    inputs = (x, dim, keepdim)
    return _ARG_MAX.call(inputs, out, stream)


@plannable
def arg_min(
    x: TensorLike,
    dim: int,
    keepdim: bool = False,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The position along axis `dim` of the first least element of `x`, or its first NaN."""
    inputs = (x, dim, keepdim)
    return _ARG_MIN.call(inputs, out, stream)


@plannable
def cumsum(
    x: TensorLike,
    dim: int,
    dtype: DTypeLike | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The running sums of `x` along axis `dim`.

    Each term is first cast to `dtype`. By default that is the dtype of `out`, or else int64 for
    integers, and the dtype of `x` for floats.
    """
    x, dtype = _adapters.result_dtype("cumsum", x, dtype, out, "int64")
    inputs = (x, dim, dtype)
    return _CUMSUM.call(inputs, out, stream)


@plannable
def cumsum_v2(
    x: TensorLike,
    dim: int,
    exclusive: bool = False,
    reverse: bool = False,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The running sums of `x` along axis `dim`. `exclusive` leaves each element out of its own
    sum, and `reverse` runs from the end.
    """
    inputs = (x, dim, exclusive, reverse)
    return _CUMSUM_V2.call(inputs, out, stream)


@plannable
def cumprod(
    input: TensorLike,
    dim: int,
    dtype: DTypeLike | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The running products of `input` along axis `dim`.

    Each term is first cast to `dtype`. By default that is the dtype of `out`, or else int64 for
    integers, and the dtype of `input` for floats.
    """
    input, dtype = _adapters.result_dtype("cumprod", input, dtype, out, "int64")
    inputs = (input, dim, dtype)
    return _CUMPROD.call(inputs, out, stream)


@plannable
def softmax(
    x: TensorLike,
    dim: int,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Divides `exp(x)` by its sum along axis `dim`.

    >>> softmax([0, 0, float("-inf")], -1)
    array([0.5, 0.5, 0. ], dtype=float32)
    """
    inputs = (x, dim)
    return _SOFTMAX.call(inputs, out, stream)


@plannable
def log_softmax(
    x: TensorLike,
    dim: int,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The logarithm of the softmax of `x` along axis `dim`."""
    inputs = (x, dim)
    return _LOG_SOFTMAX.call(inputs, out, stream)


@plannable
def softmax_cross_entropy_with_logits(
    features: TensorLike,
    labels: TensorLike,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> CrossEntropyResult:
    """For each row of two matrices, gives `-sum(labels * log_softmax(features))` and its
    gradient `softmax(features) - labels`.
    """
    inputs = (features, labels)
    return _SOFTMAX_CROSS_ENTROPY_WITH_LOGITS.call(inputs, out, stream)
