"""Max pooling in the manner of PyTorch: with indices, adaptive and global."""

from typing import NamedTuple

from aclnn_py._arrays import Array
from aclnn_py._attributes import Ints, pair
from aclnn_py._operator import Operator, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import Outputs, TensorLike


class MaxPool2dWithIndicesResult(NamedTuple):
    out: Array
    indices: Array


class AdaptiveMaxPool2dResult(NamedTuple):
    output: Array
    indices: Array


_MAX_POOL2D_WITH_INDICES = Operator("aclnnMaxPool2dWithIndices", MaxPool2dWithIndicesResult)
_MAX_POOL2D_WITH_INDICES_BACKWARD = Operator[Array]("aclnnMaxPool2dWithIndicesBackward")
_ADAPTIVE_MAX_POOL2D = Operator("aclnnAdaptiveMaxPool2d", AdaptiveMaxPool2dResult)
_GLOBAL_MAX_POOL = Operator[Array]("aclnnGlobalMaxPool")


@plannable
def max_pool2d_with_indices(
    x: TensorLike,
    kernel_size: Ints,
    stride: Ints = (),
    padding: Ints = 0,
    dilation: Ints = 1,
    ceil_mode: bool = False,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> MaxPool2dWithIndicesResult:
    """The largest value in each window of a (C, H, W) or (N, C, H, W) array, and its place.

    An empty `stride` means the kernel's size. An index is h * W + w. Indices are int64, unless an
    int32 array is given in `out`.

    >>> tuple(max_pool2d_with_indices([[[1, 2, 5, 3]]], (1, 2)))
    (array([[[2., 5.]]], dtype=float32), array([[[1, 2]]]))
    """
    inputs = (x, kernel_size, stride, padding, dilation, ceil_mode)
    return _MAX_POOL2D_WITH_INDICES.call(inputs, out, stream)


@plannable
def max_pool2d_with_indices_backward(
    grad_output: TensorLike,
    x: TensorLike,
    indices: TensorLike,
    kernel_size: Ints,
    stride: Ints = (),
    padding: Ints = 0,
    dilation: Ints = 1,
    ceil_mode: bool = False,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The gradient of `max_pool2d_with_indices`. Only the shape of `x` is used.

    >>> max_pool2d_with_indices_backward([[[7, 8]]], [[[1, 2, 5, 3]]], [[[1, 2]]], (1, 2))
    array([[[0., 7., 8., 0.]]], dtype=float32)
    """
    inputs = (grad_output, x, indices, kernel_size, stride, padding, dilation, ceil_mode)
    return _MAX_POOL2D_WITH_INDICES_BACKWARD.call(inputs, out, stream)


@plannable
def adaptive_max_pool2d(
    x: TensorLike,
    output_size: Ints,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> AdaptiveMaxPool2dResult:
    """Pools each plane to `output_size`, with the place of each maximum.

    >>> tuple(adaptive_max_pool2d([[[1, 2, 4]]], (1, 2)))
    (array([[[2., 4.]]], dtype=float32), array([[[1, 2]]]))
    """
    inputs = (x, pair(output_size))
    return _ADAPTIVE_MAX_POOL2D.call(inputs, out, stream)


@plannable
def global_max_pool(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The maximum over every axis after the second, of an array of rank 4 to 8.

    >>> global_max_pool([[[[1, 2], [4, 3]]]])
    array([[[[4.]]]], dtype=float32)
    """
    inputs = (x,)
    return _GLOBAL_MAX_POOL.call(inputs, out, stream)
