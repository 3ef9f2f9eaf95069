"""CANN's dtypes by name, and their rules of promotion and conversion in plain NumPy."""

from functools import cache

import numpy as np
from ml_dtypes import bfloat16

NUMPY = {
    "BOOL": np.bool_,
    "INT8": np.int8,
    "UINT8": np.uint8,
    "INT16": np.int16,
    "INT32": np.int32,
    "INT64": np.int64,
    "UINT16": np.uint16,
    "UINT32": np.uint32,
    "UINT64": np.uint64,
    "FLOAT16": np.float16,
    "BF16": bfloat16,
    "FLOAT": np.float32,
    "DOUBLE": np.float64,
}
_NAMES = {np.dtype(dtype): name for name, dtype in NUMPY.items()}

F3 = {"FLOAT", "FLOAT16", "BF16"}
F4 = F3 | {"DOUBLE"}
INT = {"INT8", "UINT8", "INT16", "INT32", "INT64"}
U = {"UINT16", "UINT32", "UINT64"}
NUM = F4 | INT
STD = NUM | {"BOOL"}
ALL = STD | U


def name_of(array):
    return _NAMES[array.dtype.newbyteorder("=")]


@cache
def promote(a, b):
    """The dtype in which two tensors meet, or None if they cannot."""
    if a == b:
        return a
    if not {a, b} <= STD:
        return None
    if {a, b} == {"INT8", "UINT8"}:
        return "INT16"
    if {a, b} == {"FLOAT16", "BF16"}:
        return "FLOAT"
    return max(a, b, key=list(NUMPY).index)


def promote_scalar(tensor, scalar, out):
    """The dtype in which a tensor meets a scalar, or None if they cannot."""
    if tensor in F4:
        return tensor
    if scalar in F4:
        return None if tensor in U else "DOUBLE" if scalar == out == "DOUBLE" else "FLOAT"
    return scalar if tensor == "BOOL" else tensor


def promote_as_pytorch(*arrays):
    """Of two arrays, one of rank 0 counts only if it is of a higher class than the other."""
    low, high = sorted(arrays, key=np.ndim)
    classes = [(name_of(a) != "BOOL") + (name_of(a) in F4) for a in (low, high)]
    if low.ndim == 0 < high.ndim and classes[0] <= classes[1]:
        return name_of(high)
    return promote(name_of(low), name_of(high))


def casts_to(source, target):
    """The test that most operators apply to their output's dtype."""
    return target in F4 or source == "BOOL" or (source not in F4 and target != "BOOL")


def computed_as(dtype):
    return "FLOAT" if dtype in F3 else dtype


def widened(values):
    """The same values in 64 bits, in which references compute."""
    name = name_of(values)
    return values.astype(np.float64 if name in F4 else np.uint64 if name == "UINT64" else np.int64)


def wrapped(integers):
    """An array of Python's integers, modulo 2^64, as INT64."""
    return np.asarray(np.asarray(integers, object) % 2**64, np.uint64).astype(np.int64)


def _rounded_to_odd(values):
    """Floats from which rounding to 16 bits gives what rounding `values` themselves would."""
    exact = values.astype(np.float64)
    if values.dtype.kind in "iu":
        # Beyond 53 bits, the lowest 11 shrink to one that tells whether any was set.
        low = values.astype(np.uint64) & np.uint64(2047)
        sticky = (values.astype(np.uint64) - low) | ((low != 0) * np.uint64(2048))
        exact = np.where(np.abs(exact) >= 2**53, sticky.astype(values.dtype), exact)
    nearest = exact.astype(np.float32)
    truncated = np.where(np.abs(nearest) > np.abs(exact), np.nextafter(nearest, 0), nearest)
    return (truncated.view(np.uint32) | (truncated != exact)).view(np.float32)


def _saturated(values, dtype):
    """Truncated floats as 64 bits. NaN gives 0."""
    exact = np.nan_to_num(values.astype(np.float64))
    most = 2**64 - 1 if dtype == "UINT64" else 2**63 - 1
    negative = np.clip(exact, -(2.0**63), 0).astype(np.int64).astype(np.uint64)
    positive = np.where(exact >= float(most), np.uint64(most), exact.astype(np.uint64))
    return np.where(exact < 0, negative, positive)


def convert(values, dtype):
    """What Cast gives: one rounding among floats, while integers saturate to 64 bits and wrap."""
    values = np.asarray(values)
    flat, source = values.ravel(), name_of(values)
    with np.errstate(all="ignore"):
        if dtype in ("FLOAT16", "BF16") and source not in F3:
            flat = _rounded_to_odd(flat)
        elif source in F4 and dtype in INT | U:
            flat = _saturated(flat, dtype)
        elif source in F3:
            flat = flat.astype(np.float32)
        return flat.astype(NUMPY[dtype]).reshape(values.shape)


def scalar_as(scalar, dtype):
    """As Cast, except that a floating scalar is true only from FLOAT's epsilon, 1.2e-7, on."""
    value = np.asarray(scalar)
    if name_of(value) in F4 and dtype == "BOOL":
        value = np.abs(widened(value)) >= np.finfo(np.float32).eps
    return convert(value, dtype)


@cache
def edge_values(dtype):
    """Zeros, limits, ties and their neighbours, for this dtype and for those it converts to."""
    if dtype == "BOOL":
        return np.array([False, True])
    # Halfway between two values of BF16, FLOAT16, FLOAT or DOUBLE.
    ties = [257, 259, 2049, 2051, 65520, 2**24 + 1, 2**30 + 2**22, 2**53 + 1, 2**62 + 2**54]
    ties += [2**62 + 2**38, 2**63 + 2**55]
    whole = [0, 3, 100, *ties, *(2**bits for bits in (7, 8, 15, 16, 31, 32, 63, 64))]
    whole = sorted({sign * (n + step) for n in whole for step in (-1, 0, 1) for sign in (1, -1)})
    if dtype not in F4:
        limits = np.iinfo(NUMPY[dtype])
        return np.array([n for n in whole if limits.min <= n <= limits.max], NUMPY[dtype])
    ties = np.array([1 + 2**-8, 1 + 2**-11, 1 + 2**-24, 2**-25, 2**-134, 2**-150, 65520])
    others = [0, 0.1, 0.5, 0.999, 1.5, 2.5, 255.9, 1e-7, 1e-40, 1e19, 1e30, 1e300, np.inf, np.nan]
    real = np.concatenate([ties, np.nextafter(ties, 0), np.nextafter(ties, np.inf), others])
    return convert(np.concatenate([real, -real, np.array(whole, np.float64)]), dtype)


def edge_array(rng, shape, dtype):
    values = edge_values(dtype)
    return np.asarray(values[rng.integers(0, len(values), shape)])
