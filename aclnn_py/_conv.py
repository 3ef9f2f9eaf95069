"""Convolution."""

# Generated from src/catalog by ./dev generate. Do not edit.

from __future__ import annotations

from aclnn_py import _adapters
from aclnn_py._arrays import Array
from aclnn_py._attributes import Ints
from aclnn_py._operator import Operator, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import TensorLike

_CONVOLUTION = Operator[Array]("aclnnConvolution")


@plannable
def convolution(
    input: TensorLike,
    weight: TensorLike,
    bias: TensorLike | None = None,
    stride: Ints = 1,
    padding: Ints = 0,
    dilation: Ints = 1,
    transposed: bool = False,
    output_padding: Ints = 0,
    groups: int = 1,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Convolves `input` with `weight` in 1-D or 2-D, plainly or transposed, and adds `bias`.

    A single number serves every spatial axis.
    """
    input, stride, padding, dilation, output_padding = _adapters.for_each_axis(
        input, stride, padding, dilation, output_padding
    )
    inputs = (input, weight, bias, stride, padding, dilation, transposed, output_padding, groups, 1)
    return _CONVOLUTION.call(inputs, out, stream)
