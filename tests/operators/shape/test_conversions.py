"""aclnnCast, aclnnInplaceCopy and aclnnInplaceFillScalar."""

from functools import partial
from itertools import product

import numpy as np
import pytest
from ml_dtypes import bfloat16

import aclnn_py
from aclnn_py import AclnnError, cast, inplace_copy, inplace_fill_scalar
from support import raw, samples
from support.accuracy import assert_equal, assert_same_bits
from support.arrays import broadcast_source, byte_swapped, random_array, random_shape, random_view
from support.dtypes import NUMPY, convert, edge_array, edge_values, promote

INF, NAN = np.inf, np.nan


@pytest.mark.parametrize("source", NUMPY)
def test_every_cast_of_every_edge_value(isa, source):
    x = edge_values(source)
    for target in NUMPY:
        assert_equal(cast(x, NUMPY[target]), convert(x, target))
        assert_equal(inplace_copy(np.empty(x.shape, NUMPY[target]), x), convert(x, target))


@pytest.mark.parametrize("source", ["FLOAT16", "BF16", "INT16"])
def test_every_cast_of_every_16_bit_pattern(isa, source):
    x = np.arange(2**16, dtype=np.uint16).view(NUMPY[source])
    for target in NUMPY:
        with np.errstate(invalid="ignore"):  # some are signalling NaNs
            assert_equal(cast(x, NUMPY[target]), convert(x, target))


@pytest.mark.parametrize(
    ("source", "values", "target", "expected"),
    [
        # One rounding, to the nearest and then to even.
        ("DOUBLE", [1 + 2**-11 + 2**-40, 1 + 2**-11], "FLOAT16", [1 + 2**-10, 1]),
        ("DOUBLE", [1 + 2**-8 + 2**-40, 1 + 2**-8], "BF16", [1 + 2**-7, 1]),
        ("DOUBLE", [65520 - 2**-30, 65520, 2**-25 + 2**-70], "FLOAT16", [65504, INF, 2**-24]),
        ("INT64", [2**62 + 2**54 + 1, 2**62 + 2**54], "BF16", [2.0**62 + 2**55, 2.0**62]),
        ("INT32", [2**30 + 2**22 + 1], "BF16", [2.0**30 + 2**23]),
        ("INT64", [2**62 + 2**38 + 1], "FLOAT", [2.0**62 + 2**39]),
        ("INT64", [2049, 2051, -(2**40)], "FLOAT16", [2048, 2052, -INF]),
        ("UINT64", [2**64 - 1], "FLOAT", [2.0**64]),
        ("DOUBLE", [-0.0, -1e-300], "BF16", [-0.0, -0.0]),
        # Floats are truncated, saturate to 64 bits and then wrap.
        ("FLOAT", [NAN, -1.9, 1.9, 300, INF, -INF], "INT8", [0, -1, 1, 44, -1, 0]),
        ("FLOAT", [NAN, 2.0**31, 2.0**32 + 512, 1e30], "INT32", [0, -(2**31), 512, -1]),
        ("DOUBLE", [NAN, 1e19, -1e19], "INT64", [0, 2**63 - 1, -(2**63)]),
        ("DOUBLE", [NAN, 1e19, 1e20], "UINT64", [0, 10**19, 2**64 - 1]),
        ("FLOAT16", [-1, NAN], "UINT8", [255, 0]),
        ("INT32", [-1, 256, 2**31 - 1], "UINT8", [255, 0, 255]),
        ("INT8", [-1], "UINT64", [2**64 - 1]),
        ("DOUBLE", [NAN, 1e-300, -0.0, 0.5], "BOOL", [1, 1, 0, 1]),
        ("INT64", [2**32, 0], "BOOL", [1, 0]),
    ],
)
def test_known_casts(isa, source, values, target, expected):
    x, expected = np.array(values * 33, NUMPY[source]), np.array(expected * 33, NUMPY[target])
    assert_same_bits(cast(x, NUMPY[target]), expected)


@pytest.mark.parametrize("dtype", [np.float16, bfloat16, np.float32, np.float64])
def test_a_copy_keeps_the_bits_of_nans(rng, dtype):
    x = random_array(rng, (70, 33), np.dtype(f"u{np.dtype(dtype).itemsize}"))
    x = (x | np.array(INF, dtype).view(x.dtype)).view(dtype)
    assert_same_bits(cast(x, dtype), x)
    assert_same_bits(inplace_copy(np.empty(x.T.shape, dtype), x.T), x.T)


def test_random_views(rng):
    view = partial(random_view, rng)
    for _ in range(200):
        shape, (source, target) = random_shape(rng), rng.choice(list(NUMPY), 2).tolist()
        target = source if rng.integers(2) else target
        x, out = view(edge_array(rng, shape, source)), view(edge_array(rng, shape, target))
        samples.check_values("aclnnCast", {"self": x, "dtype": raw.DataType(target), "out": out})
        x = view(edge_array(rng, broadcast_source(rng, shape), source))
        samples.check_values("aclnnInplaceCopy", {"selfRef": out, "src": x})
        value = raw.Scalar(edge_array(rng, (), target), target)
        samples.check_values("aclnnInplaceFillScalar", {"selfRef": out, "value": value})


@pytest.mark.parametrize("threads", [1, 3])
def test_copies_and_casts_within_one_block_of_memory(rng, set_threads, threads):
    set_threads(threads)
    x = random_array(rng, (500, 500))
    flat, narrow = x.ravel(), x.ravel().view(np.int16)[: x.size]
    pairs = [
        (x, x),
        (x, x.T),
        (x[1:], x[:-1]),
        (flat[:-1], flat[1:]),
        (x, x[7]),
        (flat, flat[::-1]),
    ]
    for target, source in [*pairs, (x.view(np.int32), x), (flat, narrow), (narrow, flat)]:
        x[...] = 1000 * random_array(rng, x.shape)
        samples.check_values("aclnnInplaceCopy", {"selfRef": target, "src": source})


def test_filling_with_scalars_of_every_dtype():
    for dtype, of_value in product(NUMPY, NUMPY):
        x = np.zeros(3, NUMPY[dtype])
        for value in edge_values(of_value)[::5] if promote(dtype, of_value) else ():
            arguments = {"selfRef": x, "value": raw.Scalar(value, of_value)}
            samples.check_values("aclnnInplaceFillScalar", arguments)


@pytest.mark.parametrize(
    ("dtype", "value", "expected"),
    [
        (np.int8, 300, 44),
        (np.uint8, -1, 255),
        (np.int32, -2.9, -2),
        (np.int64, 2**63 - 1, 2**63 - 1),
        (np.float16, 1e6, INF),
        (np.float64, 0.1, 0.1),
        (np.float32, True, 1),
        (np.uint64, np.uint64(2**64 - 1), 2**64 - 1),
        (np.bool_, 1e-7, False),
        (np.bool_, -2e-7, True),
        (np.bool_, 256, True),
    ],
)
def test_known_fills(dtype, value, expected):
    x = np.ones((2, 35), dtype)
    assert inplace_fill_scalar(x, value) is x
    assert_same_bits(x, np.full(x.shape, expected, dtype))


@pytest.mark.parametrize("arrange", [np.copy, byte_swapped])
@pytest.mark.parametrize("function", [inplace_copy, inplace_fill_scalar])
def test_python_writes_and_returns_the_first_argument(function, arrange):
    x = arrange(np.zeros(3, np.float32))
    with aclnn_py.plan(function, x, 2) as executor:
        assert not x.any()
        assert executor.run() is x
    assert x.tolist() == [2] * 3
    with aclnn_py.Stream() as stream:
        assert function(x, 3, stream=stream) is x
        stream.synchronize()
    assert x.tolist() == [3] * 3

    x.flags.writeable = False
    with pytest.raises((ValueError, TypeError), match="read-only"):
        function(x, 4)


def test_a_refused_copy_writes_nothing():
    x = np.zeros((2, 3), np.float32)
    with pytest.raises(AclnnError, match=r"aclnnInplaceCopy: .*src.*\[2\]"):
        inplace_copy(x, [1, 2])
    assert not x.any()
