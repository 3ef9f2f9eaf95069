"""Average pooling of (C, H, W) and (N, C, H, W) arrays, forward and backward."""

from aclnn_py._arrays import Array
from aclnn_py._attributes import Ints, pair
from aclnn_py._operator import Operator, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import TensorLike

_AVG_POOL2D = Operator[Array]("aclnnAvgPool2d")
_AVG_POOL2D_BACKWARD = Operator[Array]("aclnnAvgPool2dBackward")
_ADAPTIVE_AVG_POOL2D = Operator[Array]("aclnnAdaptiveAvgPool2d")
_ADAPTIVE_AVG_POOL2D_BACKWARD = Operator[Array]("aclnnAdaptiveAvgPool2dBackward")
_GLOBAL_AVERAGE_POOL = Operator[Array]("aclnnGlobalAveragePool")

# Every product accepts this mode, and it changes no result here.
_CUBE_MATH_TYPE = 2


@plannable
def avg_pool2d(
    x: TensorLike,
    kernel_size: Ints,
    strides: Ints = (),
    paddings: Ints = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    divisor_override: int | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The mean of each window. Empty `strides` mean the kernel's size.

    >>> avg_pool2d([[[1, 2, 3, 5]]], (1, 2))
    array([[[1.5, 4. ]]], dtype=float32)
    """
    window = (kernel_size, strides, paddings, ceil_mode, count_include_pad)
    inputs = (x, *window, divisor_override or 0, _CUBE_MATH_TYPE)
    return _AVG_POOL2D.call(inputs, out, stream)


@plannable
def avg_pool2d_backward(
    grad_output: TensorLike,
    x: TensorLike,
    kernel_size: Ints,
    stride: Ints = (),
    padding: Ints = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    divisor_override: int | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The gradient of `avg_pool2d` with respect to `x`, of which only the shape is used.

    >>> avg_pool2d_backward([[[2, 6]]], [[[0, 0, 0, 0]]], (1, 2))
    array([[[1., 1., 3., 3.]]], dtype=float32)
    """
    window = (kernel_size, stride, padding, ceil_mode, count_include_pad)
    inputs = (grad_output, x, *window, divisor_override or 0, _CUBE_MATH_TYPE)
    return _AVG_POOL2D_BACKWARD.call(inputs, out, stream)


@plannable
def adaptive_avg_pool2d(
    x: TensorLike,
    output_size: Ints,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Averages each plane down, or up, to `output_size`.

    >>> adaptive_avg_pool2d([[[1, 2, 4]]], (1, 2))
    array([[[1.5, 3. ]]], dtype=float32)
    """
    inputs = (x, pair(output_size))
    return _ADAPTIVE_AVG_POOL2D.call(inputs, out, stream)


@plannable
def adaptive_avg_pool2d_backward(
    grad_output: TensorLike,
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The gradient of `adaptive_avg_pool2d` with respect to `x`, of which only the shape is used.

    >>> adaptive_avg_pool2d_backward([[[2, 6]]], [[[0, 0, 0]]])
    array([[[1., 4., 3.]]], dtype=float32)
    """
    inputs = (grad_output, x)
    return _ADAPTIVE_AVG_POOL2D_BACKWARD.call(inputs, out, stream)


@plannable
def global_average_pool(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The mean over every axis after the second, of an array of rank 4 to 8.

    >>> global_average_pool([[[[1, 2], [3, 4]]]])
    array([[[[2.5]]]], dtype=float32)
    """
    inputs = (x,)
    return _GLOBAL_AVERAGE_POOL.call(inputs, out, stream)
