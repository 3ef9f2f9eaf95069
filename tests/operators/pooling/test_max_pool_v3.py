"""aclnnMaxPoolV3."""

import numpy as np
import pytest
from ml_dtypes import bfloat16

from aclnn_py import AclnnError, max_pool_v3
from support import oracles, raw, samples
from support.accuracy import assert_equal
from support.arrays import LAYOUTS, MAX_POOL_DTYPES, in_order, random_array, to_layout, to_nchw
from support.oracles import Axis
from support.raw import INT64_MAX, INVALID, NULLPTR
from support.windows import graph_attributes, random_poolings

NAME = "aclnnMaxPoolV3"
FLOATS = [np.float16, bfloat16, np.float32, np.float64]
SIGNED = [np.int8, np.int16, np.int32, np.int64]
MODES = [("CALCULATED", False), ("CALCULATED", True), ("SAME", False), ("VALID", False)]

each_layout = pytest.mark.parametrize("layout", LAYOUTS)


def pool(layout, x, *geometry):
    return to_nchw(layout, max_pool_v3(to_layout(layout, x), **graph_attributes(layout, *geometry)))


def check(layout, x, *geometry):
    assert_equal(pool(layout, x, *geometry), oracles.max_pool(x, *geometry))


@each_layout
@pytest.mark.parametrize("dtype", MAX_POOL_DTYPES)
def test_random_geometry(isa, rng, layout, dtype):
    for shape, *geometry in random_poolings(rng, MODES, 32):
        check(layout, random_array(rng, shape, dtype), *geometry)


@each_layout
@pytest.mark.parametrize("dtype", MAX_POOL_DTYPES)
def test_windows_of_well_known_networks(isa, rng, layout, dtype):
    axes = [Axis(2, 2), Axis(3, 2, 1, 1), Axis(3, 1, 1, 1), Axis(5, 1, 2, 2), Axis(13, 1, 6, 6)]
    for shape in [(2, 5, 7, 7), (1, 33, 20, 20), (1, 3, 37, 261)]:
        x = random_array(rng, shape, dtype)
        for axis in axes:
            check(layout, x, axis, axis)


@each_layout
@pytest.mark.parametrize("dtype", FLOATS)
def test_special_values(isa, rng, layout, dtype):
    values = np.array([np.nan, -np.nan, np.inf, -np.inf, 0.0, -0.0, 1, -1, 1e-7, -1e-7]).astype(
        dtype
    )
    odds = [0.01, 0.01, 0.01, 0.7, 0.02, 0.02, 0.02, 0.15, 0.02, 0.04]
    for shape, *geometry in random_poolings(rng, MODES, 24):
        check(layout, rng.choice(values, shape, p=odds), *geometry)


@each_layout
@pytest.mark.parametrize("dtype", MAX_POOL_DTYPES)
def test_global_pooling_ignores_the_window(isa, rng, layout, dtype):
    for shape in [(1, 1, 1, 1), (2, 67, 7, 7), (1, 3, 40, 131)]:
        x = random_array(rng, shape, dtype)
        y = max_pool_v3(to_layout(layout, x), None, [-1], "SAME", [-1], layout, True, True)
        assert_equal(to_nchw(layout, y), oracles.max_pool(x, Axis(shape[2]), Axis(shape[3])))


@each_layout
@pytest.mark.parametrize("dtype", MAX_POOL_DTYPES)
@pytest.mark.parametrize(
    ("row", "axis", "expected"),
    [([1, 2, 3, 4], Axis(1, 2), [1, 3]), ([1, 2, 3, 4, 5], Axis(2, 2, 1, 1), [1, 3, 5])],
    ids=["outside the input", "starting in the padding"],
)
def test_ceil_mode_drops_a_window(isa, layout, dtype, row, axis, expected):
    y = pool(layout, np.array([[[row]]], dtype), Axis(1), axis, "CALCULATED", True)
    assert y.ravel().tolist() == expected


@each_layout
@pytest.mark.parametrize("dtype", FLOATS + SIGNED)
def test_padding_never_wins(isa, layout, dtype):
    x = np.array([[[[-5, -6], [-7, -8]]]], dtype)
    assert_equal(pool(layout, x, Axis(2, 2, 1, 1), Axis(2, 2, 1, 1)), x)


@each_layout
@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("row", [[np.nan, 1], [1, np.nan]])
def test_nan_wins_in_any_position(isa, layout, dtype, row):
    assert np.isnan(pool(layout, np.array([[[row]]], dtype), Axis(1), Axis(2)).item())


def test_int64_keeps_every_bit(isa):
    x = np.array([[[[2**62, 2**62 + 1, -(2**63), -(2**63) + 1]]]])
    assert pool("NCHW", x, Axis(1), Axis(2, 2)).ravel().tolist() == [2**62 + 1, -(2**63) + 1]


@each_layout
def test_qint8_orders_like_int8(isa, rng, layout):
    x, axis = random_array(rng, (2, 8, 6, 6), np.int8), Axis(3, 2, 1, 1)
    y = np.zeros(in_order(layout, 2, 8, 3, 3), np.int8)
    arguments = samples.arguments(
        NAME,
        x=raw.spec_of(to_layout(layout, x), dtype="QINT8", format=layout),
        y=raw.spec_of(y, dtype="QINT8", format=layout),
        ksize=in_order(layout, 1, 1, 3, 3),
        strides=in_order(layout, 1, 1, 2, 2),
        dataFormat=layout,
    )
    raw.run(NAME, arguments)
    assert_equal(to_nchw(layout, y), oracles.max_pool(x, axis, axis))


def test_null_pads_are_zeros(rng):
    x = random_array(rng, (1, 2, 5, 5))
    y = max_pool_v3(x, (1, 1, 2, 2), (1, 1, 1, 1), pads=None)
    assert_equal(y, oracles.max_pool(x, Axis(2), Axis(2)))


@pytest.mark.parametrize("mode", ["SAME", "VALID"])
def test_only_calculated_examines_pads(rng, mode):
    x = random_array(rng, (1, 2, 5, 5))
    y = max_pool_v3(x, (1, 1, 2, 2), (1, 1, 1, 1), mode, pads=[-9])
    assert_equal(y, oracles.max_pool(x, Axis(2), Axis(2), mode))


@each_layout
def test_extreme_windows_and_strides(rng, layout):
    x = random_array(rng, (1, 3, 17, 300))
    check(layout, x, Axis(15), Axis(17))
    check(layout, x, Axis(1), Axis(255, 1, 254, 254))
    check(layout, x, Axis(2, INT64_MAX), Axis(2, INT64_MAX), "CALCULATED", True)
    check(layout, x, Axis(2, INT64_MAX), Axis(2, INT64_MAX), "SAME")


def test_ceil_mode_allows_a_window_larger_than_the_input():
    x = np.array([[[[1, 2]]]], np.float32)
    assert pool("NCHW", x, Axis(1), Axis(3, 2), "CALCULATED", True).item() == 2
    with pytest.raises(AclnnError):
        pool("NCHW", x, Axis(1), Axis(3, 2))


def test_an_empty_batch_succeeds():
    assert pool("NCHW", np.zeros((0, 3, 4, 4), np.float32), Axis(2), Axis(2)).shape == (0, 3, 3, 3)


@pytest.mark.slow
@each_layout
def test_offsets_beyond_32_bits(layout):
    x = np.zeros(in_order(layout, 3, 1, 32768, 32768), np.int8)
    x[-1, -1, -1, -1] = 7
    y = max_pool_v3(x, **graph_attributes(layout, Axis(2, 2), Axis(2, 2)))
    assert (y[-1, -1, -1, -1], np.count_nonzero(y)) == (7, 1)


@pytest.mark.parametrize(
    ("changes", "status", "words"),
    [
        ({"ksize": None}, NULLPTR, ["ksize"]),
        ({"strides": None}, NULLPTR, ["strides"]),
        ({"x": {"dtype": "UINT32"}, "y": {"dtype": "UINT32"}}, INVALID, ["UINT32", "QINT8"]),
        ({"x": {"shape": (8, 6, 6)}}, INVALID, ["x", "rank"]),
        ({"y": {"shape": (8, 3, 3)}}, INVALID, ["y", "[8, 3, 3]"]),
        ({"ksize": [1, 1, 16, 16]}, INVALID, ["ksize", "255"]),
        ({"ksize": [1, 1, 2**32, 2**32]}, INVALID, ["ksize", "255"]),
        ({"pads": [3, 0, 0, 0]}, INVALID, ["pads", "[3, 0, 0, 0]"]),
        ({"pads": [0, 0, 0, 3]}, INVALID, ["pads", "[0, 0, 0, 3]"]),
        ({"ksize": [1, 1, 9, 3]}, INVALID, ["9"]),
        ({"paddingMode": "SAME", "ceilMode": True}, INVALID, ["ceilMode", "SAME"]),
        ({"paddingMode": "VALID", "ceilMode": True}, INVALID, ["ceilMode", "VALID"]),
        ({"y": {"shape": (2, 8, 4, 4)}}, INVALID, ["y", "[2, 8, 4, 4]", "[2, 8, 3, 3]"]),
        ({"globalPooling": True}, INVALID, ["y", "[2, 8, 1, 1]"]),
        ({"x": {"shape": (2, 0, 6, 6)}, "y": {"shape": (2, 0, 3, 3)}}, INVALID, ["[2, 0, 6, 6]"]),
        ({"x": {"shape": (2, 8, 0, 6)}}, INVALID, ["[2, 8, 0, 6]"]),
        ({"x": {"shape": (2, 8, 6, 0)}}, INVALID, ["[2, 8, 6, 0]"]),
    ],
    ids=str,
)
def test_refusals(changes, status, words):
    raw.assert_refused(NAME, samples.arguments(NAME, **changes), status, *words)
