"""The normalization operators."""

from typing import NamedTuple

from aclnn_py._arrays import Array
from aclnn_py._operator import Operator, plannable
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


_BATCH_NORM_EXT2 = Operator("aclnnBatchNormExt2", BatchNormExt2Result)
_INSTANCE_NORM = Operator("aclnnInstanceNorm", InstanceNormResult)


@plannable
def batch_norm_ext2(
    x: TensorLike,
    scale: TensorLike,
    offset: TensorLike,
    mean: TensorLike | None = None,
    variance: TensorLike | None = None,
    epsilon: float = 1e-4,
    data_format: str = "NHWC",
    is_training: bool = True,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> BatchNormExt2Result:
    """Normalizes each channel of a rank-4 array. The vectors are float32.

    Training takes no `mean` or `variance`. It returns the batch's mean (also as `reserve_space_1`),
    its unbiased variance, and 1 / sqrt(biased variance + epsilon) as `reserve_space_2`. Inference
    needs both, and returns copies of them.

    >>> result = batch_norm_ext2([[[[1], [3]]]], scale=[10], offset=[0], epsilon=0)
    >>> result.y.ravel(), result.variance
    (array([-10.,  10.], dtype=float32), array([2.], dtype=float32))
    """
    inputs = (x, scale, offset, mean, variance, epsilon, data_format, is_training)
    return _BATCH_NORM_EXT2.call(inputs, out, stream)


@plannable
def instance_norm(
    x: TensorLike,
    gamma: TensorLike,
    beta: TensorLike,
    data_format: str = "NCHW",
    eps: float = 1e-5,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> InstanceNormResult:
    """Normalizes each plane of a rank-4 array by its own mean and biased variance.

    >>> y, mean, variance = instance_norm([[[[1, 5]]]], gamma=[1], beta=[0], eps=0)
    >>> y.ravel(), mean.item(), variance.item()
    (array([-1.,  1.], dtype=float32), 3.0, 4.0)
    """
    return _INSTANCE_NORM.call((x, gamma, beta, data_format, eps), out, stream)
