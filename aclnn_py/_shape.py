"""Casts, fills and shapes."""

# Generated from src/catalog by ./dev generate. Do not edit.

from __future__ import annotations

from collections.abc import Sequence

from numpy.typing import DTypeLike

from aclnn_py import _adapters
from aclnn_py._arrays import Array
from aclnn_py._attributes import Ints, Number
from aclnn_py._operator import Operator, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import TensorLike

_CAST = Operator[Array]("aclnnCast", promotes=True)
_INPLACE_COPY = Operator[Array]("aclnnInplaceCopy", promotes=True)
_INPLACE_FILL_SCALAR = Operator[Array]("aclnnInplaceFillScalar", promotes=True)
_INPLACE_ZERO = Operator[Array]("aclnnInplaceZero", promotes=True)
_INPLACE_ONE = Operator[Array]("aclnnInplaceOne", promotes=True)
_ARANGE = Operator[Array]("aclnnArange", promotes=True)
_LINSPACE = Operator[Array]("aclnnLinspace", promotes=True)
_EYE = Operator[Array]("aclnnEye", promotes=True)
_CAT = Operator[Array]("aclnnCat", promotes=True)
_STACK = Operator[Array]("aclnnStack", promotes=True)
_PERMUTE = Operator[Array]("aclnnPermute", promotes=True)
_FLATTEN = Operator[Array]("aclnnFlatten", promotes=True)
_SLICE = Operator[Array]("aclnnSlice", promotes=True)
_REPEAT = Operator[Array]("aclnnRepeat", promotes=True)
_REPEAT_INTERLEAVE = Operator[Array]("aclnnRepeatInterleave", promotes=True)
_REPEAT_INTERLEAVE_WITH_DIM = Operator[Array]("aclnnRepeatInterleaveWithDim", promotes=True)
_REPEAT_INTERLEAVE_INT = Operator[Array]("aclnnRepeatInterleaveInt", promotes=True)
_REPEAT_INTERLEAVE_INT_WITH_DIM = Operator[Array]("aclnnRepeatInterleaveIntWithDim", promotes=True)
_REPEAT_INTERLEAVE_TENSOR = Operator[Array]("aclnnRepeatInterleaveTensor", promotes=True)
_ROLL = Operator[Array]("aclnnRoll", promotes=True)
_FLIP = Operator[Array]("aclnnFlip", promotes=True)
_TRIL = Operator[Array]("aclnnTril", promotes=True)
_TRIU = Operator[Array]("aclnnTriu", promotes=True)
_CONSTANT_PAD_ND = Operator[Array]("aclnnConstantPadNd", promotes=True)
_REFLECTION_PAD1D = Operator[Array]("aclnnReflectionPad1d", promotes=True)
_IM2COL = Operator[Array]("aclnnIm2col", promotes=True)
_UPSAMPLE_NEAREST2D = Operator[Array]("aclnnUpsampleNearest2d", promotes=True)


@plannable
def cast(
    x: TensorLike,
    dtype: DTypeLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Converts `x` to another dtype. Floats are truncated to integers, and NaN gives 0.

    >>> cast([1.9, -1.9], "int8")
    array([ 1, -1], dtype=int8)
    """
    inputs = (x, dtype)
    return _CAST.call(inputs, out, stream)


@plannable
def inplace_copy(
    x: TensorLike,
    src: TensorLike,
    *,
    stream: Stream | None = None,
) -> Array:
    """Copies `src` into `x`, with broadcasting and a cast. Returns `x`."""
    inputs = (x, src)
    return _INPLACE_COPY.call(inputs, None, stream)


@plannable
def inplace_fill_scalar(
    x: TensorLike,
    value: Number,
    *,
    stream: Stream | None = None,
) -> Array:
    """Sets each element of `x` to `value`. Returns `x`."""
    inputs = (x, _adapters.fill_value(x, value))
    return _INPLACE_FILL_SCALAR.call(inputs, None, stream)


@plannable
def inplace_zero(
    x: TensorLike,
    *,
    stream: Stream | None = None,
) -> Array:
    """Sets each element of `x` to 0. Returns `x`."""
    inputs = (x,)
    return _INPLACE_ZERO.call(inputs, None, stream)


@plannable
def inplace_one(
    x: TensorLike,
    *,
    stream: Stream | None = None,
) -> Array:
    """Sets each element of `x` to 1. Returns `x`."""
    inputs = (x,)
    return _INPLACE_ONE.call(inputs, None, stream)


@plannable
def arange(
    start: Number,
    end: Number,
    step: Number = 1,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Counts from `start` towards `end`, which is left out, in steps of `step`.

    Without `out`, the result is int64 if all three are integers, and else float32.
    """
    inputs = (start, end, step)
    return _ARANGE.call(inputs, out, stream)


@plannable
def linspace(
    start: Number,
    end: Number,
    steps: int,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives `steps` evenly spaced numbers from `start` to `end`.

    Without `out`, the result is float32.
    """
    inputs = (start, end, steps)
    return _LINSPACE.call(inputs, out, stream)


@plannable
def eye(
    n: int,
    m: int | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """A matrix of `n` rows and `m` columns, with ones on its diagonal and zeros elsewhere.

    Without `out`, the result is float32.
    """
    inputs = (n, n if m is None else m)
    return _EYE.call(inputs, out, stream)


@plannable
def cat(
    tensors: Sequence[TensorLike],
    dim: int = 0,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Joins `tensors` along axis `dim`. They promote to one dtype.

    >>> cat([[1, 2], [0.5]])
    array([1. , 2. , 0.5], dtype=float32)
    """
    inputs = (tensors, dim)
    return _CAT.call(inputs, out, stream)


@plannable
def stack(
    tensors: Sequence[TensorLike],
    dim: int = 0,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Joins `tensors`, which have one shape, along a new axis `dim`."""
    inputs = (tensors, dim)
    return _STACK.call(inputs, out, stream)


@plannable
def permute(
    x: TensorLike,
    dims: Ints,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Copies `x` with its axes in the order `dims`."""
    inputs = (x, dims)
    return _PERMUTE.call(inputs, out, stream)


@plannable
def flatten(
    x: TensorLike,
    axis: int = 1,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Copies `x` into a matrix, whose rows count its axes before `axis`."""
    inputs = (x, axis)
    return _FLATTEN.call(inputs, out, stream)


@plannable
def slice(
    x: TensorLike,
    dim: int = 0,
    start: int = 0,
    end: int | None = None,
    step: int = 1,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Copies the slices of `x` along axis `dim` from `start` up to `end`, in steps of `step`."""
    inputs = (x, dim, start, 2**63 - 1 if end is None else end, step)
    return _SLICE.call(inputs, out, stream)


@plannable
def repeat(
    x: TensorLike,
    repeats: Ints,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tiles `x`, as often along each axis as `repeats` says."""
    inputs = (x, repeats)
    return _REPEAT.call(inputs, out, stream)


@plannable
def repeat_interleave(
    x: TensorLike,
    repeats: TensorLike,
    output_size: int | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Repeats each element of the flattened `x` as often as `repeats` says.

    `output_size` is the result's extent, by default the number of repetitions in all. A smaller
    one cuts the result short, and a greater one adds zeros.
    """
    output_size = _adapters.repeated_size(x, repeats, None, output_size)
    inputs = (x, repeats, output_size)
    return _REPEAT_INTERLEAVE.call(inputs, out, stream)


@plannable
def repeat_interleave_with_dim(
    x: TensorLike,
    repeats: TensorLike,
    dim: int,
    output_size: int | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Repeats each slice of `x` along axis `dim` as often as `repeats` says.

    `output_size` is the result's extent, by default the number of repetitions in all. A smaller
    one cuts the result short, and a greater one adds zeros.
    """
    output_size = _adapters.repeated_size(x, repeats, dim, output_size)
    inputs = (x, repeats, dim, output_size)
    return _REPEAT_INTERLEAVE_WITH_DIM.call(inputs, out, stream)


@plannable
def repeat_interleave_int(
    x: TensorLike,
    repeats: int,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Repeats each element of the flattened `x` as often as `repeats` says."""
    output_size = _adapters.repeated_size(x, repeats, None, None)
    inputs = (x, repeats, output_size)
    return _REPEAT_INTERLEAVE_INT.call(inputs, out, stream)


@plannable
def repeat_interleave_int_with_dim(
    x: TensorLike,
    repeats: int,
    dim: int,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Repeats each slice of `x` along axis `dim` as often as `repeats` says."""
    output_size = _adapters.repeated_size(x, repeats, dim, None)
    inputs = (x, repeats, dim, output_size)
    return _REPEAT_INTERLEAVE_INT_WITH_DIM.call(inputs, out, stream)


@plannable
def repeat_interleave_tensor(
    repeats: TensorLike,
    output_size: int | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives each position `k` of the vector `repeats`, `repeats[k]` times.

    `output_size` is the result's extent, by default the number of repetitions in all. A smaller
    one cuts the result short, and a greater one adds zeros.
    """
    output_size = _adapters.repeated_size(repeats, repeats, None, output_size)
    inputs = (repeats, output_size)
    return _REPEAT_INTERLEAVE_TENSOR.call(inputs, out, stream)


@plannable
def roll(
    x: TensorLike,
    shifts: Ints,
    dims: Ints = (),
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Rotates `x` by each of `shifts` along each of `dims`, or as if flattened without any."""
    inputs = (x, shifts, dims)
    return _ROLL.call(inputs, out, stream)


@plannable
def flip(
    x: TensorLike,
    dims: Ints,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Reverses `x` along the axes `dims`."""
    inputs = (x, dims)
    return _FLIP.call(inputs, out, stream)


@plannable
def tril(
    x: TensorLike,
    diagonal: int = 0,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Keeps the elements of `x` on and below a diagonal of its last two axes, and zeros the
    others.
    """
    inputs = (x, diagonal)
    return _TRIL.call(inputs, out, stream)


@plannable
def triu(
    x: TensorLike,
    diagonal: int = 0,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Keeps the elements of `x` on and above a diagonal of its last two axes, and zeros the
    others.
    """
    inputs = (x, diagonal)
    return _TRIU.call(inputs, out, stream)


@plannable
def constant_pad_nd(
    x: TensorLike,
    pad: Ints,
    value: Number = 0,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Surrounds `x` with `value`. `pad` has a pair for each axis from the last backwards, and
    negative entries crop.
    """
    inputs = (x, pad, value)
    return _CONSTANT_PAD_ND.call(inputs, out, stream)


@plannable
def reflection_pad1d(
    x: TensorLike,
    padding: Ints,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Extends the last axis of `x` at both ends with its mirror image."""
    inputs = (x, _adapters.pair(padding))
    return _REFLECTION_PAD1D.call(inputs, out, stream)


@plannable
def im2col(
    x: TensorLike,
    kernel_size: Ints,
    dilation: Ints = 1,
    padding: Ints = 0,
    stride: Ints = 1,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Makes a column of each window over the last two axes of `x`, as PyTorch's unfold does."""
    inputs = (
        x,
        _adapters.pair(kernel_size),
        _adapters.pair(dilation),
        _adapters.pair(padding),
        _adapters.pair(stride),
    )
    return _IM2COL.call(inputs, out, stream)


@plannable
def upsample_nearest2d(
    x: TensorLike,
    output_size: Ints,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Resizes the images in `x` to `output_size`, by repeating or dropping pixels."""
    inputs = (x, _adapters.pair(output_size))
    return _UPSAMPLE_NEAREST2D.call(inputs, out, stream)
