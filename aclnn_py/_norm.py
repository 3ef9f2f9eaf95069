"""Normalization."""

# Generated from src/catalog by ./dev generate. Do not edit.

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from aclnn_py import _adapters
from aclnn_py._arrays import Array
from aclnn_py._attributes import Ints
from aclnn_py._operator import Operator, also_spelled, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import Outputs, TensorLike


class BatchNormExt2Result(NamedTuple):
    y: Array
    mean: Array
    variance: Array
    reserve_space_1: Array
    reserve_space_2: Array


class InstanceNormResult(NamedTuple):
    y: Array
    mean: Array
    variance: Array


class BatchNormResult(NamedTuple):
    output: Array
    save_mean: Array | None
    save_invstd: Array | None


class BatchNormBackwardResult(NamedTuple):
    grad_input: Array | None
    grad_weight: Array | None
    grad_bias: Array | None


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


class AddRmsNormResult(NamedTuple):
    y: Array
    rstd: Array
    x: Array


_BATCH_NORM_EXT2 = Operator("aclnnBatchNormExt2", BatchNormExt2Result)
_INSTANCE_NORM = Operator("aclnnInstanceNorm", InstanceNormResult)
_BATCH_NORM = Operator("aclnnBatchNorm", BatchNormResult)
_BATCH_NORM_BACKWARD = Operator("aclnnBatchNormBackward", BatchNormBackwardResult)
_GROUP_NORM = Operator("aclnnGroupNorm", GroupNormResult)
_LAYER_NORM = Operator("aclnnLayerNorm", LayerNormResult)
_LAYER_NORM_WITH_IMPL_MODE = Operator("aclnnLayerNormWithImplMode", LayerNormResult)
_RMS_NORM = Operator("aclnnRmsNorm", RmsNormResult)
_ADD_RMS_NORM = Operator("aclnnAddRmsNorm", AddRmsNormResult)


@plannable
@also_spelled(
    weight="scale",
    bias="offset",
    running_mean="mean",
    running_var="variance",
    eps="epsilon",
    training="is_training",
)
def batch_norm_ext2(
    x: TensorLike,
    scale: TensorLike,
    offset: TensorLike,
    mean: TensorLike | None = None,
    variance: TensorLike | None = None,
    epsilon: float = 0.0001,
    data_format: str = "NHWC",
    is_training: bool = True,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> BatchNormExt2Result:
    """Normalizes each channel of a rank-4 array. The vectors are float32.

    Training takes no `mean` or `variance`. It returns the batch's mean (also as
    `reserve_space_1`), its unbiased variance, and 1 / sqrt(biased variance + epsilon) as
    `reserve_space_2`. Inference needs both, and returns copies of them.

    PyTorch's keywords serve too: `weight` for `scale`, `bias` for `offset`, `running_mean` for
    `mean`, `running_var` for `variance`, `eps` for `epsilon`, `training` for `is_training`.

    >>> result = batch_norm_ext2([[[[1], [3]]]], scale=[10], offset=[0], epsilon=0)
    >>> result.y.ravel(), result.variance
    (array([-10.,  10.], dtype=float32), array([2.], dtype=float32))
    """
    inputs = (x, scale, offset, mean, variance, epsilon, data_format, is_training)
    return _BATCH_NORM_EXT2.call(inputs, out, stream)


@plannable
@also_spelled(weight="gamma", bias="beta")
def instance_norm(
    x: TensorLike,
    gamma: TensorLike,
    beta: TensorLike,
    data_format: str = "NCHW",
    eps: float = 1e-05,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> InstanceNormResult:
    """Normalizes each plane of a rank-4 array by its own mean and biased variance.

    PyTorch's keywords serve too: `weight` for `gamma`, `bias` for `beta`.

    >>> y, mean, variance = instance_norm([[[[1, 5]]]], gamma=[1], beta=[0], eps=0)
    >>> y.ravel(), mean.item(), variance.item()
    (array([-1.,  1.], dtype=float32), 3.0, 4.0)
    """
    inputs = (x, gamma, beta, data_format, eps)
    return _INSTANCE_NORM.call(inputs, out, stream)


@plannable
def batch_norm(
    input: TensorLike,
    weight: TensorLike | None = None,
    bias: TensorLike | None = None,
    running_mean: TensorLike | None = None,
    running_var: TensorLike | None = None,
    training: bool = False,
    momentum: float = 0.1,
    eps: float = 1e-05,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> BatchNormResult:
    """Normalizes each channel (axis 1) of an array of rank 2 to 8.

    Training updates the running statistics in place, and saves the two that
    `batch_norm_backward` takes. `save_invstd` is 1 / sqrt(variance + eps), but the biased
    variance itself when a product other than Ascend 950 is selected. Inference saves nothing,
    and returns None for both.

    >>> import numpy as np
    >>> running_mean = np.zeros(1, np.float32)
    >>> result = batch_norm([[1], [3]], running_mean=running_mean, training=True, eps=0)
    >>> result.output.ravel(), running_mean
    (array([-1.,  1.], dtype=float32), array([0.2], dtype=float32))
    """
    if not training:
        running_mean = _adapters.writable("batch_norm: running_mean", running_mean)
        running_var = _adapters.writable("batch_norm: running_var", running_var)
    inputs = (input, weight, bias, running_mean, running_var, training, momentum, eps)
    return _BATCH_NORM.call(inputs, out, stream)


@plannable
def batch_norm_backward(
    grad_out: TensorLike,
    input: TensorLike,
    weight: TensorLike | None = None,
    running_mean: TensorLike | None = None,
    running_var: TensorLike | None = None,
    save_mean: TensorLike | None = None,
    save_invstd: TensorLike | None = None,
    training: bool = False,
    eps: float = 1e-05,
    output_mask: Sequence[bool] | None = (True, True, True),
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> BatchNormBackwardResult:
    """The gradients of `batch_norm`. Those that `output_mask` leaves out are None.

    Training uses the saved statistics, and inference the running ones.

    >>> result = batch_norm_backward([[1], [2]], [[3], [4]], running_var=[4], eps=0)
    >>> result.grad_input.ravel(), result.grad_weight.item(), result.grad_bias.item()
    (array([0.5, 1. ], dtype=float32), 5.5, 3.0)
    """
    inputs = (
        grad_out,
        input,
        weight,
        running_mean,
        running_var,
        save_mean,
        save_invstd,
        training,
        eps,
        output_mask,
    )
    return _BATCH_NORM_BACKWARD.call(inputs, out, stream)


@plannable
@also_spelled(weight="gamma", bias="beta", num_groups="group")
def group_norm(
    x: TensorLike,
    gamma: TensorLike | None = None,
    beta: TensorLike | None = None,
    group: int | None = None,
    eps: float = 1e-05,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> GroupNormResult:
    """Normalizes each of `group` runs of channels (axis 1) in each sample. `group` is required.

    PyTorch's keywords serve too: `weight` for `gamma`, `bias` for `beta`, `num_groups` for
    `group`.

    >>> result = group_norm([[1, 3, 10, 20]], group=2)
    >>> result.out.round(3), result.mean
    (array([[-1.,  1., -1.,  1.]], dtype=float32), array([[ 2., 15.]], dtype=float32))
    """
    x, samples, channels, positions = _adapters.group_norm_extents(x)
    inputs = (x, gamma, beta, samples, channels, positions, group, eps)
    return _GROUP_NORM.call(inputs, out, stream)


@plannable
def layer_norm(
    input: TensorLike,
    normalized_shape: Ints,
    weight: TensorLike | None = None,
    bias: TensorLike | None = None,
    eps: float = 1e-05,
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
    eps: float = 1e-05,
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
@also_spelled(weight="gamma", eps="epsilon")
def rms_norm(
    x: TensorLike,
    gamma: TensorLike,
    epsilon: float = 1.1920928955078125e-07,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> RmsNormResult:
    """Divides by the root mean square over the last axes, as many as `gamma` has.

    The default `epsilon` is that of float32, as in PyTorch.

    PyTorch's keywords serve too: `weight` for `gamma`, `eps` for `epsilon`.

    >>> tuple(rms_norm([[2, -2]], [1, 3], epsilon=0))
    (array([[ 1., -3.]], dtype=float32), array([[0.5]], dtype=float32))
    """
    inputs = (x, gamma, epsilon)
    return _RMS_NORM.call(inputs, out, stream)


@plannable
@also_spelled(weight="gamma", eps="epsilon")
def add_rms_norm(
    x1: TensorLike,
    x2: TensorLike,
    gamma: TensorLike,
    epsilon: float = 1.1920928955078125e-07,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> AddRmsNormResult:
    """Gives the results of `rms_norm` for `x1 + x2`, and then that sum.

    PyTorch's keywords serve too: `weight` for `gamma`, `eps` for `epsilon`.

    >>> result = add_rms_norm([[1, 1]], [[1, -3]], [1, 3], epsilon=0)
    >>> result.y, result.x
    (array([[ 1., -3.]], dtype=float32), array([[ 2., -2.]], dtype=float32))
    """
    inputs = (x1, x2, gamma, epsilon)
    return _ADD_RMS_NORM.call(inputs, out, stream)
