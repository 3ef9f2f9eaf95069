"""Each pooling type against its definition in float64, in each layout and padding mode."""

import numpy as np
import pytest

from support import oracles
from support.accuracy import assert_equal, assert_within
from support.arrays import FLOATS, LAYOUTS, MAX_POOL_DTYPES, random_array, to_layout, to_nchw
from support.by_name import compute
from support.graphs import Graph, Node, Tagged
from support.oracles import Axis
from support.windows import graph_attributes, random_poolings

PLAIN_MODES = [("SAME", False), ("VALID", False)]
MODES = [*PLAIN_MODES, ("CALCULATED", False), ("CALCULATED", True)]
INT32, INT64 = 3, 9

in_each_layout = pytest.mark.parametrize("layout", LAYOUTS)


def in_each(modes):
    return pytest.mark.parametrize("mode", modes, ids=str)


def poolings(rng, layout, mode, dtypes=FLOATS):
    """Yields x as NCHW, the cells of its windows, the two axes, and the attributes."""
    drawn = random_poolings(rng, [mode], 2 * len(dtypes))
    for index, (shape, h, w, *_) in enumerate(drawn):
        x = random_array(rng, shape, dtypes[index % len(dtypes)])
        cells = [
            [list(range(window.start, window.stop)) for window in axis.windows(extent, *mode)]
            for axis, extent in zip((h, w), shape[2:], strict=True)
        ]
        yield x, cells, (h, w), graph_attributes(layout, h, w, *mode)


def only_same_or_valid(attributes):
    kept = {name: attributes[name] for name in ("ksize", "strides", "data_format")}
    return {**kept, "padding": attributes["padding_mode"]}


def compute_nchw(layout, name, images, /, others=(), **attributes):
    inputs = {**dict(others), **{port: to_layout(layout, image) for port, image in images.items()}}
    return [to_nchw(layout, output) for output in compute(name, inputs, **attributes)]


@in_each_layout
@in_each(MODES)
def test_max_pool_v3(rng, layout, mode):
    for x, _, axes, attributes in poolings(rng, layout, mode, MAX_POOL_DTYPES):
        [y] = compute_nchw(layout, "MaxPoolV3", {"x": x}, **attributes)
        assert_equal(y, oracles.max_pool(x, *axes, *mode))


@in_each_layout
@in_each(PLAIN_MODES)
def test_max_pool_with_its_window_as_attributes_or_as_inputs(rng, layout, mode):
    for x, _, axes, attributes in poolings(rng, layout, mode):
        attributes = only_same_or_valid(attributes)
        expected = to_layout(layout, oracles.max_pool(x, *axes, *mode))
        inputs = {"x": to_layout(layout, x)}
        assert_equal(*compute("MaxPool", inputs, **attributes), expected)
        inputs["ksize"] = np.int32(attributes.pop("ksize"))
        inputs["strides"] = np.int64(attributes.pop("strides"))
        assert_equal(*compute("MaxPoolV2", inputs, **attributes), expected)


@in_each_layout
def test_global_pooling_ignores_the_window(rng, layout):
    x, gradient = random_array(rng, (2, 3, 17, 19)), random_array(rng, (2, 3, 1, 1))
    options = {"ksize": [], "strides": [0], "global_pooling": True, "data_format": layout}
    maxima = x.max((2, 3), keepdims=True)
    assert_equal(*compute_nchw(layout, "MaxPoolV3", {"x": x}, **options), maxima)
    [means] = compute_nchw(layout, "AvgPoolV2", {"x": x}, **options)
    assert_within(means, x.mean((2, 3), np.float64, keepdims=True), 1)
    images = {"orig_input": x, "orig_output": maxima, "grad": gradient}
    [to_maxima] = compute_nchw(layout, "MaxPoolV3Grad", images, **options)
    assert_equal(to_maxima, np.where(x == maxima, gradient, 0))
    shape = {"orig_input_shape": np.int32(to_layout(layout, x).shape)}
    [to_all] = compute_nchw(layout, "AvgPoolV2Grad", {"input_grad": gradient}, shape, **options)
    assert_within(to_all, np.broadcast_to(gradient.astype(float) / (17 * 19), x.shape), 0.01)


@in_each_layout
@in_each([("SAME", False), ("VALID", True), ("CALCULATED", False), ("CALCULATED", True)])
def test_avg_pool_update(rng, layout, mode):
    for x, cells, _, attributes in poolings(rng, layout, mode, (np.float32, np.float16)):
        counts = np.outer(*([len(window) for window in axis] for axis in cells))
        sums = random_array(rng, (*x.shape[:2], *counts.shape), x.dtype)
        [y] = compute_nchw(layout, "AvgPoolUpdate", {"x1": sums, "x2": x}, **attributes)
        assert_equal(y, (sums.astype(np.float64) / counts).astype(x.dtype))


def with_ties(x):
    return np.round(x.astype(np.float64) * 2).astype(x.dtype)


def assert_scattered(actual, gradient, indices, shape):
    exact, size = (oracles.scatter(g, indices, shape) for g in (gradient, np.abs(gradient)))
    assert actual.dtype == gradient.dtype
    assert_within(actual, exact, size)


@in_each_layout
@in_each(MODES)
def test_max_pool_v3_grad_goes_to_the_first_maximum(rng, layout, mode):
    for x, cells, _, attributes in poolings(rng, layout, mode):
        x = with_ties(x)
        maxima, indices = oracles.maxima_with_indices(x, *cells)
        gradient = random_array(rng, maxima.shape, x.dtype)
        images = {"orig_input": x, "orig_output": maxima, "grad": gradient}
        [result] = compute_nchw(layout, "MaxPoolV3Grad", images, **attributes)
        assert_scattered(result, gradient, indices, x.shape)


def offsets_in_sample(layout, indices, shape):
    channels = np.arange(shape[1]).reshape(-1, 1, 1)
    if layout == "NHWC":
        return indices * shape[1] + channels
    return channels * shape[2] * shape[3] + indices


@in_each_layout
@in_each(PLAIN_MODES)
@pytest.mark.parametrize(("options", "dtype"), [({}, np.int64), ({"Targmax": INT32}, np.int32)])
def test_argmax_counts_the_channels_too(rng, layout, mode, options, dtype):
    for x, cells, _, attributes in poolings(rng, layout, mode):
        x, attributes = with_ties(x), only_same_or_valid(attributes)
        maxima, indices = oracles.maxima_with_indices(x, *cells)
        offsets = offsets_in_sample(layout, indices, x.shape).astype(dtype)
        y, argmax = compute_nchw(layout, "MaxPoolWithArgmax", {"x": x}, **attributes, **options)
        assert_equal(y, maxima)
        assert_equal(argmax, offsets)

        gradient = random_array(rng, maxima.shape, x.dtype)
        images = {"x": x, "grad": gradient, "argmax": offsets}
        [result] = compute_nchw(layout, "MaxPoolGradWithArgmax", images, **attributes)
        assert_scattered(result, gradient, indices, x.shape)


PAIRS = {"ksize": [1, 1, 2, 1], "strides": [1, 1, 2, 1], "padding": "VALID"}


@pytest.mark.parametrize(
    ("nan_prop", "maxima", "offsets"), [(False, [1, 4], [1, 2]), (True, [np.nan] * 2, [0, 3])]
)
def test_nan_wins_only_with_nan_prop(nan_prop, maxima, offsets):
    x = np.float32([np.nan, 1, 4, np.nan]).reshape(1, 1, 4, 1)
    y, argmax = compute("MaxPoolWithArgmax", {"x": x}, **PAIRS, nan_prop=nan_prop)
    assert_equal(y.ravel(), np.float32(maxima))
    assert argmax.ravel().tolist() == offsets


def test_a_gradient_follows_its_offset_anywhere_in_the_sample_and_nowhere_else():
    inputs = {
        "x": np.zeros((2, 1, 4, 2), np.float32),
        "grad": np.float32([1, 2, 4, 8, 16, 32, 64, 128]).reshape(2, 1, 2, 2),
        "argmax": np.int32([2, 2, 2, 7, 8, -1, 0, 2**31 - 1]).reshape(2, 1, 2, 2),
    }
    [y] = compute("MaxPoolGradWithArgmax", inputs, **PAIRS)
    assert y.reshape(2, 8).tolist() == [[0, 0, 7, 0, 0, 0, 0, 8], [64, 0, 0, 0, 0, 0, 0, 0]]


@in_each_layout
@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize(
    "options", [{}, {"ceil_mode": True, "dtype": INT64}, {"dilation": [2, 3]}], ids=str
)
def test_argmax_v3_has_pytorchs_lists_and_indices(rng, layout, dtype, options):
    x = with_ties(random_array(rng, (2, 5, 10, 11), dtype))
    attributes = {"ksize": [3, 2], "strides": [2, 3], "pads": [1, 0], "data_format": layout}
    lists = (x.shape[2:], *list(attributes.values())[:3], options.get("dilation", [1, 1]))
    cells = [oracles.taps(*axis, "ceil_mode" in options) for axis in zip(*lists, strict=True)]
    maxima, indices = oracles.maxima_with_indices(x, *cells)
    y, argmax = compute_nchw(layout, "MaxPoolWithArgmaxV3", {"x": x}, **attributes, **options)
    assert_equal(y, maxima)
    assert_equal(argmax, indices.astype(np.int64 if "dtype" in options else np.int32))

    gradient = random_array(rng, maxima.shape, dtype)
    images = {"x": x, "grad": gradient, "argmax": argmax}
    [result] = compute_nchw(layout, "MaxPoolGradWithArgmaxV3", images, **attributes, **options)
    assert_scattered(result, gradient, indices, x.shape)


def padded_sizes(axis, extent, mode):
    """Each window's cells, with those in the padding but not those beyond it."""
    starts = axis.starts(extent, *mode)
    end = {"SAME": np.inf, "VALID": extent, "CALCULATED": extent + axis.after}[mode[0]]
    return [min(start + axis.kernel, end) - start for start in starts]


def divisors_of(options, cells, axes, shape, mode):
    sizes = [[len(window) for window in axis] for axis in cells]
    if not options.get("exclusive", True):
        sizes = [padded_sizes(*each, mode) for each in zip(axes, shape[2:], strict=True)]
    return np.full_like(np.outer(*sizes), options.get("divisor_override") or np.outer(*sizes))


def assert_averages(y, x, cells, divisors):
    assert y.dtype == x.dtype
    size = oracles.averages(np.abs(x), *cells, np.abs(divisors))
    assert_within(y, oracles.averages(x, *cells, divisors), size)


def assert_spread(result, gradient, shape, cells, divisors):
    assert result.dtype == gradient.dtype
    size = oracles.averages_gradient(np.abs(gradient), shape, *cells, np.abs(divisors))
    assert_within(result, oracles.averages_gradient(gradient, shape, *cells, divisors), size)


@in_each_layout
@in_each(PLAIN_MODES)
def test_avg_pool_leaves_padding_out(rng, layout, mode):
    for x, cells, axes, attributes in poolings(rng, layout, mode):
        [y] = compute_nchw(layout, "AvgPool", {"x": x}, **only_same_or_valid(attributes))
        assert_averages(y, x, cells, divisors_of({}, cells, axes, x.shape, mode))


@in_each_layout
@in_each([*MODES, ("VALID", True), ("SAME", True)])
@pytest.mark.parametrize("options", [{}, {"exclusive": False}, {"divisor_override": -3}], ids=str)
def test_avg_pool_v2_and_its_gradient(rng, layout, mode, options):
    for x, cells, axes, attributes in poolings(rng, layout, mode):
        divisors = divisors_of(options, cells, axes, x.shape, mode)
        [y] = compute_nchw(layout, "AvgPoolV2", {"x": x}, **attributes, **options)
        assert_averages(y, x, cells, divisors)

        gradient = random_array(rng, y.shape, x.dtype)
        shape = {"orig_input_shape": np.int32(to_layout(layout, x).shape)}
        images = {"input_grad": gradient}
        [result] = compute_nchw(layout, "AvgPoolV2Grad", images, shape, **attributes, **options)
        assert_spread(result, gradient, x.shape, cells, divisors)


def test_uneven_padding_in_the_divisor_worked_out():
    x = np.float32([3, 6, 9, 12]).reshape(1, 1, 1, 4)
    attributes = graph_attributes("NCHW", Axis(1), Axis(3, 2, 0, 2), ceil_mode=True)
    assert compute("AvgPoolV2", {"x": x}, **attributes)[0].ravel().tolist() == [6, 10.5]
    counting = compute("AvgPoolV2", {"x": x}, **attributes, exclusive=False)
    assert counting[0].ravel().tolist() == [6, 7]


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("shape", [(2, 3, 7, 10), (3, 7, 10)])
@pytest.mark.parametrize("size", [(1, 1), (3, 4), (9, 13)])
def test_adaptive_averages(rng, dtype, shape, size):
    x = random_array(rng, shape, dtype)
    cells = list(map(oracles.adaptive_taps, shape[-2:], size))
    divisors = np.outer(*([len(window) for window in axis] for axis in cells))
    [y] = compute("AdaptiveAvgPool2d", {"x": x}, output_size=size)
    assert_averages(y, x, cells, divisors)
    [result] = compute("AdaptiveAvgPool2dGrad", {"input_grad": y}, orig_input_shape=shape)
    assert_spread(result, y, shape, cells, divisors)


@pytest.mark.parametrize("dtype", [*FLOATS, np.float64])
@pytest.mark.parametrize("tag", ["ND", *LAYOUTS])
def test_adaptive_maxima(rng, dtype, tag):
    x, layout = random_array(rng, (2, 3, 7, 10), dtype), tag.replace("ND", "NCHW")
    expected = oracles.maxima_with_indices(x, *map(oracles.adaptive_taps, (7, 10), (3, 4)))
    fed = Tagged(to_layout(layout, x), tag)
    actual = compute("AdaptiveMaxPool2d", {"x": fed}, output_size=[3, 4])
    for output, wanted in zip(actual, expected, strict=True):
        assert_equal(to_nchw(layout, output), wanted)

    data = Node("Data")
    node = Node("AdaptiveMaxPool2d", x=data, output_size=[3, 4])
    node.declare_output(1, [], np.int32)
    _, argmax = Graph([data], [node]).run(fed)
    assert_equal(to_nchw(layout, argmax.array), expected[1].astype(np.int32))


@pytest.mark.parametrize("dtype", [*FLOATS, np.float64])
@pytest.mark.parametrize("shape", [(2, 3, 5, 7), (2, 3, 4, 5, 6)])
def test_global_average_pool(rng, dtype, shape):
    x = random_array(rng, shape, dtype)
    exact = x.astype(np.float64).mean(tuple(range(2, x.ndim)), keepdims=True)
    assert_within(*compute("GlobalAveragePool", {"x": x}), exact, 1)
