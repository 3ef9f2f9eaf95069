"""Pooling."""

# Generated from src/catalog by ./dev generate. Do not edit.

from __future__ import annotations

from typing import NamedTuple

from aclnn_py import _adapters
from aclnn_py._arrays import Array
from aclnn_py._attributes import Ints
from aclnn_py._operator import Operator, also_spelled, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import Outputs, TensorLike


class MaxPool2dWithIndicesResult(NamedTuple):
    out: Array
    indices: Array


class AdaptiveMaxPool2dResult(NamedTuple):
    output: Array
    indices: Array


_MAX_POOL_V3 = Operator[Array]("aclnnMaxPoolV3")
_MAX_POOL = Operator[Array]("aclnnMaxPool")
_AVG_POOL_UPDATE = Operator[Array]("aclnnAvgPoolUpdate")
_AVG_POOL2D = Operator[Array]("aclnnAvgPool2d")
_AVG_POOL2D_BACKWARD = Operator[Array]("aclnnAvgPool2dBackward")
_ADAPTIVE_AVG_POOL2D = Operator[Array]("aclnnAdaptiveAvgPool2d")
_ADAPTIVE_AVG_POOL2D_BACKWARD = Operator[Array]("aclnnAdaptiveAvgPool2dBackward")
_GLOBAL_AVERAGE_POOL = Operator[Array]("aclnnGlobalAveragePool")
_MAX_POOL2D_WITH_INDICES = Operator("aclnnMaxPool2dWithIndices", MaxPool2dWithIndicesResult)
_MAX_POOL2D_WITH_INDICES_BACKWARD = Operator[Array]("aclnnMaxPool2dWithIndicesBackward")
_ADAPTIVE_MAX_POOL2D = Operator("aclnnAdaptiveMaxPool2d", AdaptiveMaxPool2dResult)
_GLOBAL_MAX_POOL = Operator[Array]("aclnnGlobalMaxPool")


@plannable
@also_spelled(kernel_size="ksize", stride="strides", padding="pads")
def max_pool_v3(
    x: TensorLike,
    ksize: Ints | None,
    strides: Ints | None,
    padding_mode: str = "CALCULATED",
    pads: Ints | None = (0, 0, 0, 0),
    data_format: str = "NCHW",
    global_pooling: bool = False,
    ceil_mode: bool = False,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The largest value in each window of a rank-4 array, in either layout.

    `ksize` and `strides` have four entries, in the order of `data_format`. `padding_mode` is
    "CALCULATED", "SAME" or "VALID"; only the first uses `pads`: (top, bottom, left, right).

    PyTorch's keywords serve too: `kernel_size` for `ksize`, `stride` for `strides`, `padding`
    for `pads`.

    >>> max_pool_v3([[[[1, 3, 2]]]], (1, 1, 1, 2), (1, 1, 1, 1), "SAME")
    array([[[[3., 3., 2.]]]], dtype=float32)
    """
    inputs = (x, ksize, strides, padding_mode, pads, data_format, global_pooling, ceil_mode)
    return _MAX_POOL_V3.call(inputs, out, stream)


@plannable
@also_spelled(kernel_size="kernel_shape", stride="strides", padding="pads", dilation="dilations")
def max_pool(
    x: TensorLike,
    kernel_shape: Ints,
    strides: Ints = (),
    pads: Ints = (),
    dilations: Ints = (),
    ceil_mode: bool = False,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The largest value in each window of a (C, H, W) or (N, C, H, W) array.

    One number serves both axes. Empty `strides` mean 1. `pads` may also be (H, W) or (top,
    left, bottom, right). Every dilation must be 1.

    PyTorch's keywords serve too: `kernel_size` for `kernel_shape`, `stride` for `strides`,
    `padding` for `pads`, `dilation` for `dilations`.

    >>> max_pool([[[1, 2, 3, 4, 5]]], (1, 2), strides=2, ceil_mode=True)
    array([[[2., 4., 5.]]], dtype=float32)
    """
    inputs = (x, kernel_shape, strides, 0, pads, dilations, ceil_mode)
    return _MAX_POOL.call(inputs, out, stream)


@plannable
@also_spelled(kernel_size="ksize", stride="strides", padding="pads")
def avg_pool_update(
    x1: TensorLike,
    x2: TensorLike,
    ksize: Ints,
    strides: Ints,
    padding_mode: str = "CALCULATED",
    pads: Ints | None = (0, 0, 0, 0),
    data_format: str = "NHWC",
    ceil_mode: bool = False,
    exclusive: bool = True,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Divides each window sum in `x1` by the number of input cells in its window.

    `x2` is the pooling's input, of which only the shape is used. The attributes are as for
    `max_pool_v3`.

    PyTorch's keywords serve too: `kernel_size` for `ksize`, `stride` for `strides`, `padding`
    for `pads`.

    >>> x, sums = [[[[1, 3, 2]]]], [[[[4, 5, 2]]]]
    >>> avg_pool_update(sums, x, (1, 1, 1, 2), (1, 1, 1, 1), "SAME", data_format="NCHW")
    array([[[[2. , 2.5, 2. ]]]], dtype=float32)
    """
    inputs = (x1, x2, ksize, strides, padding_mode, pads, data_format, ceil_mode, exclusive)
    return _AVG_POOL_UPDATE.call(inputs, out, stream)


@plannable
@also_spelled(stride="strides", padding="paddings")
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

    PyTorch's keywords serve too: `stride` for `strides`, `padding` for `paddings`.

    >>> avg_pool2d([[[1, 2, 3, 5]]], (1, 2))
    array([[[1.5, 4. ]]], dtype=float32)
    """
    inputs = (
        x,
        kernel_size,
        strides,
        paddings,
        ceil_mode,
        count_include_pad,
        divisor_override or 0,
        2,
    )
    return _AVG_POOL2D.call(inputs, out, stream)


@plannable
def avg_pool2d_backward(
    grad_output: TensorLike,
    x: TensorLike,
    kernel_size: Ints,
    stride: Ints | None = (),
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
    inputs = (
        grad_output,
        x,
        kernel_size,
        stride,
        padding,
        ceil_mode,
        count_include_pad,
        divisor_override or 0,
        2,
    )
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
    inputs = (x, _adapters.pair(output_size))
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

    An empty `stride` means the kernel's size. An index is h * W + w. Indices are int64, unless
    an int32 array is given in `out`.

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
    inputs = (x, _adapters.pair(output_size))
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
