"""Batch normalization with running statistics, forward and backward."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from aclnn_py._arrays import Array, as_array
from aclnn_py._operator import Operator, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import Outputs, Tensor, TensorLike


class BatchNormResult(NamedTuple):
    output: Array
    save_mean: Array | None
    save_invstd: Array | None


class BatchNormBackwardResult(NamedTuple):
    grad_input: Array | None
    grad_weight: Array | None
    grad_bias: Array | None


_BATCH_NORM = Operator("aclnnBatchNorm", BatchNormResult)
_BATCH_NORM_BACKWARD = Operator("aclnnBatchNormBackward", BatchNormBackwardResult)


def _writable(name: str, value: TensorLike | None) -> Array | None:
    """The prototype lets the running statistics be written, although inference only reads them."""
    if value is None:
        return None
    plain = value.array if isinstance(value, Tensor) else value
    array = as_array(f"batch_norm: {name}", plain, np.dtype(np.float32))
    return array if array.flags.writeable else array.copy()


@plannable
def batch_norm(
    input: TensorLike,
    weight: TensorLike | None = None,
    bias: TensorLike | None = None,
    running_mean: TensorLike | None = None,
    running_var: TensorLike | None = None,
    training: bool = False,
    momentum: float = 0.1,
    eps: float = 1e-5,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> BatchNormResult:
    """Normalizes each channel (axis 1) of an array of rank 2 to 8.

    Training updates the running statistics in place, and saves the two that `batch_norm_backward`
    takes. `save_invstd` is 1 / sqrt(variance + eps), but the biased variance itself when a product
    other than Ascend 950 is selected. Inference saves nothing, and returns None for both.

    >>> running_mean = np.zeros(1, np.float32)
    >>> result = batch_norm([[1], [3]], running_mean=running_mean, training=True, eps=0)
    >>> result.output.ravel(), running_mean
    (array([-1.,  1.], dtype=float32), array([0.2], dtype=float32))
    """
    if not training:
        running_mean = _writable("running_mean", running_mean)
        running_var = _writable("running_var", running_var)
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
    eps: float = 1e-5,
    output_mask: Sequence[bool] = (True, True, True),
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
    vectors = (weight, running_mean, running_var, save_mean, save_invstd)
    inputs = (grad_out, input, *vectors, training, eps, output_mask)
    return _BATCH_NORM_BACKWARD.call(inputs, out, stream)
