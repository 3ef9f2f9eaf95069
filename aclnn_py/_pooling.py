"""The pooling operators."""

from aclnn_py._arrays import Array
from aclnn_py._attributes import Ints
from aclnn_py._operator import Operator, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import TensorLike

_MAX_POOL = Operator[Array]("aclnnMaxPool")
_MAX_POOL_V3 = Operator[Array]("aclnnMaxPoolV3")
_AVG_POOL_UPDATE = Operator[Array]("aclnnAvgPoolUpdate")


@plannable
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

    One number serves both axes. Empty `strides` mean 1. `pads` may also be (H, W) or
    (top, left, bottom, right). Every dilation must be 1.

    >>> max_pool([[[1, 2, 3, 4, 5]]], (1, 2), strides=2, ceil_mode=True)
    array([[[2., 4., 5.]]], dtype=float32)
    """
    auto_pad = 0
    inputs = (x, kernel_shape, strides, auto_pad, pads, dilations, ceil_mode)
    return _MAX_POOL.call(inputs, out, stream)


@plannable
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

    >>> max_pool_v3([[[[1, 3, 2]]]], (1, 1, 1, 2), (1, 1, 1, 1), "SAME")
    array([[[[3., 3., 2.]]]], dtype=float32)
    """
    inputs = (x, ksize, strides, padding_mode, pads, data_format, global_pooling, ceil_mode)
    return _MAX_POOL_V3.call(inputs, out, stream)


@plannable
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

    >>> x, sums = [[[[1, 3, 2]]]], [[[[4, 5, 2]]]]
    >>> avg_pool_update(sums, x, (1, 1, 1, 2), (1, 1, 1, 1), "SAME", data_format="NCHW")
    array([[[[2. , 2.5, 2. ]]]], dtype=float32)
    """
    inputs = (x1, x2, ksize, strides, padding_mode, pads, data_format, ceil_mode, exclusive)
    return _AVG_POOL_UPDATE.call(inputs, out, stream)
