"""Normalization within each sample: of groups of channels, and of rows."""

import math
from typing import NamedTuple

import numpy as np

from aclnn_py._arrays import Array, as_array
from aclnn_py._attributes import Ints
from aclnn_py._operator import Operator, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import Outputs, Tensor, TensorLike


class GroupNormResult(NamedTuple):
    out: Array
    mean: Array
    rstd: Array


class LayerNormResult(NamedTuple):
    out: Array
    mean: Array
    rstd: Array


class RmsNormResult(NamedTuple):
    y: Array
    rstd: Array


_GROUP_NORM = Operator("aclnnGroupNorm", GroupNormResult)
_LAYER_NORM = Operator("aclnnLayerNorm", LayerNormResult)
_LAYER_NORM_WITH_IMPL_MODE = Operator("aclnnLayerNormWithImplMode", LayerNormResult)
_RMS_NORM = Operator("aclnnRmsNorm", RmsNormResult)


@plannable
def group_norm(
    x: TensorLike,
    gamma: TensorLike | None = None,
    beta: TensorLike | None = None,
    group: int | None = None,
    eps: float = 1e-5,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> GroupNormResult:
    """Normalizes each of `group` runs of channels (axis 1) in each sample. `group` is required.

    >>> result = group_norm([[1, 3, 10, 20]], group=2)
    >>> result.out.round(3), result.mean
    (array([[-1.,  1., -1.,  1.]], dtype=float32), array([[ 2., 15.]], dtype=float32))
    """
    if not isinstance(x, Tensor):
        x = as_array("group_norm: x", x, np.dtype(np.float32))
    # With fewer than two axes, the library refuses the rank before it compares these.
    samples, channels, *rest = (*(x.array if isinstance(x, Tensor) else x).shape, 1, 1)
    inputs = (x, gamma, beta, samples, channels, math.prod(rest), group, eps)
    return _GROUP_NORM.call(inputs, out, stream)


@plannable
def layer_norm(
    input: TensorLike,
    normalized_shape: Ints,
    weight: TensorLike | None = None,
    bias: TensorLike | None = None,
    eps: float = 1e-5,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> LayerNormResult:
    """Normalizes over the last axes, whose extents are `normalized_shape`.

    The statistics are float32, whatever the input's dtype.

    >>> result = layer_norm([[1, 5]], 2, weight=[2, 3], eps=0)
    >>> result.out, result.mean.item(), result.rstd.item()
    (array([[-2.,  3.]], dtype=float32), 3.0, 0.5)
    """
    inputs = (input, normalized_shape, weight, bias, eps)
    return _LAYER_NORM.call(inputs, out, stream)


@plannable
def layer_norm_with_impl_mode(
    input: TensorLike,
    normalized_shape: Ints,
    weight: TensorLike | None = None,
    bias: TensorLike | None = None,
    eps: float = 1e-5,
    impl_mode: int = 0,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> LayerNormResult:
    """As `layer_norm`. Every mode gives the same result, but 2 takes only float16.

    >>> layer_norm_with_impl_mode([[1, 5]], 2, eps=0, impl_mode=1).out
    array([[-1.,  1.]], dtype=float32)
    """
    inputs = (input, normalized_shape, weight, bias, eps, impl_mode)
    return _LAYER_NORM_WITH_IMPL_MODE.call(inputs, out, stream)


@plannable
def rms_norm(
    x: TensorLike,
    gamma: TensorLike,
    epsilon: float = 2.0**-23,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> RmsNormResult:
    """Divides by the root mean square over the last axes, as many as `gamma` has.

    The default `epsilon` is that of float32, as in PyTorch.

    >>> tuple(rms_norm([[2, -2]], [1, 3], epsilon=0))
    (array([[ 1., -3.]], dtype=float32), array([[0.5]], dtype=float32))
    """
    inputs = (x, gamma, epsilon)
    return _RMS_NORM.call(inputs, out, stream)
