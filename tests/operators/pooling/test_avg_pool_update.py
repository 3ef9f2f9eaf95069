"""aclnnAvgPoolUpdate."""

import numpy as np
import pytest
from ml_dtypes import int4

from aclnn_py import avg_pool_update
from support import oracles, raw, samples
from support.accuracy import assert_equal
from support.arrays import LAYOUTS, in_order, random_array, to_layout, to_nchw
from support.oracles import Axis
from support.raw import INVALID, NULLPTR
from support.windows import graph_attributes, random_poolings

NAME = "aclnnAvgPoolUpdate"
MODES = [("CALCULATED", False), ("CALCULATED", True), ("SAME", False), ("VALID", True)]

each_layout = pytest.mark.parametrize("layout", LAYOUTS)
each_dtype = pytest.mark.parametrize("dtype", [np.float16, np.float32])


def update(layout, sums, input_shape, *geometry):
    x2 = np.broadcast_to(np.int8(0), in_order(layout, *input_shape))
    y = avg_pool_update(to_layout(layout, sums), x2, **graph_attributes(layout, *geometry))
    return to_nchw(layout, y)


def check(rng, layout, dtype, shape, h, w, *mode):
    """Counts the cells by summing ones, so that it shares no formula with the operator."""
    windows = h.windows(shape[2], *mode), w.windows(shape[3], *mode)
    counts = oracles.pool(np.sum, np.ones(shape[2:]), *windows)
    sums = random_array(rng, (*shape[:2], *counts.shape), dtype)
    assert_equal(update(layout, sums, shape, h, w, *mode), sums / counts.astype(dtype))


@each_layout
@each_dtype
def test_random_geometry(isa, rng, layout, dtype):
    for shape, *geometry in random_poolings(rng, MODES, 60):
        check(rng, layout, dtype, shape, *geometry)


@each_layout
@each_dtype
def test_large_tensors(isa, rng, layout, dtype):
    for shape in [(3, 96, 35, 35), (1, 2, 300, 517), (1, 2048, 4, 4)]:
        check(rng, layout, dtype, shape, Axis(3, 1, 1, 1), Axis(3, 1, 1, 1))


@each_layout
@each_dtype
def test_every_quotient_is_correctly_rounded(isa, rng, layout, dtype):
    """Every FLOAT16, and as many FLOATs, with NaNs, infinities and subnormals among them."""
    bits = np.arange(2**16, dtype="u2") if dtype == np.float16 else random_array(rng, 2**16, "u4")
    sums = np.tile(bits.view(dtype).reshape(1, -1, 1, 1), (1, 1, 3, 3))
    counts = np.outer([3, 4, 3], [5, 7, 5]).astype(dtype)
    y = update(layout, sums, (1, 2**16, 4, 7), Axis(4, 1, 1, 1), Axis(7, 2, 2, 2))
    with np.errstate(all="ignore"):
        assert_equal(y, sums / counts)


@each_layout
@each_dtype
def test_overhang_is_not_counted(isa, layout, dtype):
    sums = np.array([[[[6, 18, 8]]]], dtype)
    y = update(layout, sums, (1, 1, 1, 4), Axis(1), Axis(3, 2, 1, 1), "CALCULATED", True)
    assert y.ravel().tolist() == [3, 6, 8]


@each_layout
@pytest.mark.parametrize(("h", "w", "expected"), [(3, 683, 1), (240, 273, 0)])
def test_the_count_is_rounded_to_float16_first(isa, layout, h, w, expected):
    """2049 becomes 2048, and 65520 becomes infinity."""
    sums = np.full((1, 1, 1, 1), 2048, np.float16)
    assert update(layout, sums, (1, 1, h, w), Axis(h), Axis(w)).item() == expected


def test_the_extents_of_the_sums_are_taken_as_given():
    """Windows of 2 start at -3, -1, 1, 3 and 5 in 4 cells; one that misses them all counts 1."""
    y = update("NCHW", np.full((1, 1, 1, 5), 2, "f4"), (9, 9, 1, 4), Axis(1), Axis(2, 2, 3, 99))
    assert y.ravel().tolist() == [2, 2, 1, 2, 2]


def test_counts_beyond_32_bits_need_no_data_in_x2():
    arguments = samples.arguments(
        NAME,
        x1=np.full((1, 1, 1, 1), 2.0**60, np.float32),
        x2={"shape": (1, 1, 2**30, 2**30), "dtype": "INT8"},
        ksize=[1, 1, 2**40, 2**40],
        pads=None,
        y=np.zeros((1, 1, 1, 1), np.float32),
    )
    raw.run(NAME, arguments)
    assert arguments["y"].item() == 1


@pytest.mark.parametrize("dtype", [int4, np.int8, np.float16, np.float32])
def test_dtypes_of_the_poolings_input(dtype):
    x2 = np.zeros((1, 1, 2, 1), dtype)
    assert avg_pool_update([[[[6]]]], x2, (1, 1, 2, 1), (1, 1, 1, 1)).item() == 3


@pytest.mark.parametrize(
    ("changes", "status", "words"),
    [
        ({"ksize": None}, NULLPTR, ["ksize"]),
        ({"strides": None}, NULLPTR, ["strides"]),
        ({"x1": {"dtype": "BF16"}, "y": {"dtype": "BF16"}}, INVALID, ["x1", "BF16", "FLOAT16"]),
        ({"x2": {"dtype": "UINT8"}}, INVALID, ["x2", "UINT8", "INT4"]),
        ({"x1": {"shape": (8, 3, 3)}}, INVALID, ["x1", "rank"]),
        ({"x2": {"shape": (8, 6, 6)}}, INVALID, ["x2", "rank"]),
        ({"x2": {"format": "NHWC"}}, INVALID, ["x2", "NHWC"]),
        ({"y": {"shape": (2, 8, 3, 4)}}, INVALID, ["y", "[2, 8, 3, 4]", "[2, 8, 3, 3]"]),
        ({"x1": {"shape": (0, 8, 3, 3)}, "y": {"shape": (0, 8, 3, 3)}}, INVALID, ["x1", "empty"]),
        ({"x2": {"shape": (0, 8, 6, 6)}}, INVALID, ["x2", "empty"]),
        ({"exclusive": False}, INVALID, ["exclusive"]),
        ({"paddingMode": "VALID"}, INVALID, ["VALID", "ceilMode"]),
    ],
    ids=str,
)
def test_refusals(changes, status, words):
    raw.assert_refused(NAME, samples.arguments(NAME, **changes), status, *words)
