"""Test data, and the ways in which it can lie in memory."""

import numpy as np
from ml_dtypes import bfloat16

FLOATS = (np.float32, np.float16, bfloat16)
INTEGERS = (np.int8, np.uint8, np.int16, np.uint16, np.int32, np.int64)
MAX_POOL_DTYPES = (*FLOATS, np.float64, *INTEGERS)
LAYOUTS = ("NCHW", "NHWC")


def is_floating(dtype):
    return dtype == bfloat16 or np.issubdtype(dtype, np.floating)


def random_array(rng, shape, dtype=np.float32):
    """Normal numbers, or integers from the dtype's whole range."""
    if is_floating(dtype):
        return rng.standard_normal(shape).astype(dtype)
    if dtype == np.bool_:
        return rng.integers(0, 2, shape, dtype)
    limits = np.iinfo(dtype)
    return rng.integers(limits.min, limits.max, shape, dtype, endpoint=True)


def in_order(layout, n, c, h, w):
    return (n, c, h, w) if layout == "NCHW" else (n, h, w, c)


def to_layout(layout, nchw):
    """A dense copy of an NCHW array, with its axes in the layout's order."""
    return np.ascontiguousarray(nchw.transpose(in_order(layout, 0, 1, 2, 3)))


def to_nchw(layout, array):
    return array if layout == "NCHW" else array.transpose(0, 3, 1, 2)


def channels_last(array, channel_axis=1):
    """The same shape and values, with the channels innermost in memory."""
    return np.moveaxis(np.moveaxis(array, channel_axis, -1).copy(), -1, channel_axis)


def _filled(view, array):
    view[...] = array
    return view


def with_gaps(array):
    storage = np.zeros([2 * extent + 1 for extent in array.shape], array.dtype)
    return _filled(storage[(*[slice(1, None, 2)] * array.ndim, ...)], array)


def cropped(array):
    storage = np.zeros([extent + 2 for extent in array.shape], array.dtype)
    return _filled(storage[(*[slice(1, -1)] * array.ndim, ...)], array)


def reversed_axes(array):
    return np.flip(np.flip(array).copy()) if array.ndim else array.copy()


def fortran_order(array):
    return array.copy(order="F")


def misaligned(array):
    storage = np.zeros(array.nbytes + 1, np.uint8)
    return _filled(storage[1:].view(array.dtype).reshape(array.shape), array)


def byte_swapped(array):
    return array.astype(array.dtype.newbyteorder())


def record_field(array):
    """Strides that are no multiple of the element's size."""
    return _filled(np.zeros(array.shape, [("value", array.dtype), ("pad", "u1")])["value"], array)


def random_view(rng, array):
    """A writable copy whose axes lie in any order in memory, some reversed and some with gaps."""
    order, steps = rng.permutation(array.ndim), rng.choice([1, 1, 1, -1, 2, -2], array.ndim)
    shape = np.array(array.shape, int) * np.abs(steps)
    storage = np.zeros(shape[order], array.dtype).transpose(np.argsort(order))
    return _filled(storage[(*(slice(None, None, step) for step in steps), ...)], array)


def random_shape(rng, most_elements=3000, least_rank=0, most_rank=8):
    """With extents on both sides of the vectors' widths."""
    shape = rng.choice(
        [1, 1, 2, 2, 3, 5, 17, 64, 70, 1100], rng.integers(least_rank, most_rank + 1)
    )
    while np.prod(shape, dtype=float) > most_elements:
        shape[rng.integers(len(shape))] = rng.integers(1, 3)
    return tuple(shape.tolist())


def random_axis(rng, shape):
    """Half are negative. Rank 0 has the axes 0 and -1."""
    rank = max(len(shape), 1)
    return int(rng.integers(-rank, rank))


def with_extent(shape, axis, extent):
    """Rank 0 stays as it is."""
    return tuple(extent if at == axis % len(shape) else old for at, old in enumerate(shape))


def broadcast_source(rng, shape):
    """A shape that broadcasts to this one."""
    kept = shape[rng.integers(0, len(shape) + 1) * rng.integers(2) :]
    return tuple(extent if rng.integers(3) else 1 for extent in kept)


# Each gives a writable copy.
STRIDED = (with_gaps, cropped, reversed_axes, fortran_order)
AWKWARD = (misaligned, byte_swapped, record_field)
