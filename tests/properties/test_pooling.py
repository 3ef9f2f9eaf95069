"""Whatever is drawn, a pooling operator is right or refuses with a message."""

import numpy as np

import aclnn_py
from support import oracles
from support.accuracy import assert_equal, assert_within
from support.arrays import FLOATS, LAYOUTS, MAX_POOL_DTYPES, in_order, to_nchw
from support.drawing import drawn
from support.oracles import Axis
from support.windows import graph_attributes


def image(draw, *dtypes):
    """With or without a batch."""
    return draw.array(draw.image_shape()[draw.between(0, 1) :], draw.among(*dtypes))


def kernel_extent(draw):
    return draw.among(1, 2, 2, 2, 3, 3, 3, 4, 5, 13, 100, 2**40 + 1)


def stride(draw):
    return draw.among(1, 1, 2, 2, 3, 5, 2**61)


def graph_axis(draw):
    kernel = draw.between(1, 15)
    pads = draw.between(0, kernel - 1), draw.between(0, kernel - 1)
    return Axis(*draw.attributes((kernel, stride(draw), *pads)))


def windows_fit(x, axes, *mode):
    if x.ndim < 2 or min(min(axis.kernel, axis.stride) for axis in axes) < 1:
        return False
    return all(axis.starts(n, *mode) for axis, n in zip(axes, x.shape[-2:], strict=True))


def as_nchw(layout, array):
    return to_nchw(layout, array) if array.ndim == 4 else array


@drawn
def test_max_pool(draw):
    def axis():
        kernel = kernel_extent(draw)
        before = draw.among(0, kernel // 2, kernel - 1)
        after = min(draw.among(0, kernel // 2), kernel - before)
        return Axis(*draw.attributes((kernel, stride(draw), before, after)))

    x, h, w, ceil_mode = image(draw, *MAX_POOL_DTYPES), axis(), axis(), draw.flag()
    kernel, strides, before, after = zip(h, w, strict=True)
    valid = windows_fit(x, (h, w), "CALCULATED", ceil_mode)
    y = draw.call(aclnn_py.max_pool, x, kernel, strides, before + after, (), ceil_mode, valid=valid)
    assert_equal(y, oracles.max_pool(x, h, w, "CALCULATED", ceil_mode))


@drawn
def test_max_pool_v3(draw):
    layout, whole = draw.among(*LAYOUTS), draw.between(0, 7) == 7
    x = draw.array(in_order(layout, *draw.image_shape()), draw.among(*MAX_POOL_DTYPES))
    axes = graph_axis(draw), graph_axis(draw)
    mode = draw.among(("CALCULATED", False), ("CALCULATED", True), ("SAME",), ("VALID",))
    attributes = graph_attributes(layout, *axes, *mode)
    planes = as_nchw(layout, x)
    valid = whole or windows_fit(planes, axes, *mode)
    y = draw.call(aclnn_py.max_pool_v3, x, **attributes, global_pooling=whole, valid=valid)
    geometry = map(Axis, planes.shape[2:]) if whole else (*axes, *mode)
    assert_equal(to_nchw(layout, y), oracles.max_pool(planes, *geometry))


def cell_counts(axis, mode, extent, outputs):
    kernel, stride, before, _ = axis
    missing = (outputs - 1) * stride + kernel - extent
    before = {"CALCULATED": before, "VALID": 0, "SAME": max(missing, 0) // 2}[mode]
    after = max(missing - before, 0)
    ends = ((i * stride - before, (outputs - 1 - i) * stride - after) for i in range(outputs))
    return [max(min(kernel + min(*pair, 0), extent), 1) for pair in ends]


@drawn
def test_avg_pool_update(draw):
    layout = draw.among(*LAYOUTS)
    sums = draw.array(in_order(layout, *draw.image_shape()), draw.among(np.float32, np.float16))
    x = draw.array(in_order(layout, *draw.image_shape()), np.int8)
    axes = [graph_axis(draw)._replace(stride=draw.attribute(draw.between(1, 4))) for _ in "HW"]
    mode = draw.among("CALCULATED", "SAME", "VALID")
    y = draw.call(aclnn_py.avg_pool_update, sums, x, **graph_attributes(layout, *axes, mode, True))
    sums, x, y = (to_nchw(layout, array) for array in (sums, x, y))
    counts = np.outer(*map(cell_counts, axes, (mode, mode), x.shape[2:], sums.shape[2:]))
    assert_equal(y, sums / counts.astype(sums.dtype))


class Window:
    """PyTorch-style attributes, and the cells that they select of `x`."""

    def __init__(self, draw, x, dilations=(1,)):
        kernel = kernel_extent(draw), kernel_extent(draw)
        self.kernel = draw.attributes(kernel)
        self.stride = draw.attributes((stride(draw), stride(draw)))
        self.pad = draw.attributes(draw.among(0, k // 2, k // 2) for k in kernel)
        self.dilation = [draw.among(*dilations) for _ in kernel]
        self.dilation = draw.attributes(self.dilation) if len(dilations) > 1 else self.dilation
        self.ceil_mode = draw.flag()
        self.axes = list(
            zip((0, 0, *x.shape)[-2:], self.kernel, self.stride, self.pad, strict=True)
        )
        self.taps = [
            oracles.taps(*axis, dilation, self.ceil_mode)
            for axis, dilation in zip(self.axes, self.dilation, strict=True)
        ]
        self.fits = all(self.taps)
        self.pooled_shape = (*x.shape[:-2], *(max(len(taps), 1) for taps in self.taps))

    def divisors(self, count_include_pad, divisor):
        if divisor or not count_include_pad:
            return divisor or cells(self.taps)
        padded = (
            [float(min(kernel, extent + 2 * pad - i * stride)) for i in range(len(taps))]
            for (extent, kernel, stride, pad), taps in zip(self.axes, self.taps, strict=True)
        )
        return np.outer(*padded)


def cells(taps):
    return np.outer(*([len(window) for window in axis] for axis in taps))


def assert_linear(actual, oracle, terms, *others):
    assert_within(actual, oracle(terms, *others), np.abs(oracle(np.abs(terms), *others)))


def averaging(draw, x):
    """The window, its divisors' arguments, and all the attributes."""
    window, counting = Window(draw, x), (draw.flag(), draw.attribute(draw.among(0, 0, 0, 3, -5)))
    return window, counting, (window.kernel, window.stride, window.pad, window.ceil_mode, *counting)


@drawn
def test_avg_pool2d(draw):
    x = image(draw, *FLOATS)
    window, counting, attributes = averaging(draw, x)
    y = draw.call(aclnn_py.avg_pool2d, x, *attributes, valid=window.fits)
    assert_linear(y, oracles.averages, x, *window.taps, window.divisors(*counting))


@drawn
def test_avg_pool2d_backward(draw):
    x = image(draw, *FLOATS)
    window, counting, attributes = averaging(draw, x)
    g = draw.array(window.pooled_shape, x.dtype.type)
    result = draw.call(aclnn_py.avg_pool2d_backward, g, x, *attributes, valid=window.fits)
    divisors = window.divisors(*counting)
    assert_linear(result, oracles.averages_gradient, g, x.shape, *window.taps, divisors)


def output_size(draw):
    return draw.between(1, 9), draw.between(1, 24)


def adaptive_taps(x, size):
    return list(map(oracles.adaptive_taps, x.shape[-2:], size))


@drawn
def test_adaptive_avg_pool2d(draw):
    x, size = image(draw, *FLOATS), draw.attributes(output_size(draw))
    y = draw.call(aclnn_py.adaptive_avg_pool2d, x, size)
    assert y.shape == (*x.shape[:-2], *size)
    if y.size:
        taps = adaptive_taps(x, size)
        assert_linear(y, oracles.averages, x, *taps, cells(taps))


@drawn
def test_adaptive_avg_pool2d_backward(draw):
    x = image(draw, *FLOATS)
    g = draw.array((*x.shape[:-2], *output_size(draw)), x.dtype.type)
    result = draw.call(aclnn_py.adaptive_avg_pool2d_backward, g, x)
    taps = adaptive_taps(x, g.shape[-2:])
    assert_linear(result, oracles.averages_gradient, g, x.shape, *taps, cells(taps))


def assert_maxima(actual, x, taps):
    for left, right in zip(actual, oracles.maxima_with_indices(x, *taps), strict=True):
        assert_equal(left, right)


def max_window(draw, x):
    window = Window(draw, x, dilations=(1, 1, 2, 3))
    return window, (window.kernel, window.stride, window.pad, window.dilation, window.ceil_mode)


@drawn
def test_max_pool2d_with_indices(draw):
    x = image(draw, *FLOATS)
    window, attributes = max_window(draw, x)
    result = draw.call(aclnn_py.max_pool2d_with_indices, x, *attributes, valid=window.fits)
    assert_maxima(result, x, window.taps)


@drawn
def test_max_pool2d_with_indices_backward(draw):
    x = image(draw, *FLOATS)
    window, attributes = max_window(draw, x)
    g = draw.array(window.pooled_shape, x.dtype.type)
    anywhere = draw.spoiled or not window.fits or draw.flag()

    def places(rng, shape):
        if anywhere or draw.spoiled:
            return rng.integers(-2, np.prod(x.shape[-2:], dtype=int) + 2, shape)
        return oracles.maxima_with_indices(x, *window.taps)[1]

    indices = draw.array(window.pooled_shape, draw.among(np.int64, np.int32), places)
    backward = aclnn_py.max_pool2d_with_indices_backward
    result = draw.call(backward, g, x, indices, *attributes, valid=window.fits)
    assert_linear(result, oracles.scatter, g, indices, x.shape)


@drawn
def test_adaptive_max_pool2d(draw):
    x, size = draw.array(draw.image_shape(), draw.among(*FLOATS, np.float64)), output_size(draw)
    size = draw.attributes(size)
    assert_maxima(draw.call(aclnn_py.adaptive_max_pool2d, x, size), x, adaptive_taps(x, size))


def volume(draw, *dtypes):
    return draw.array(draw.image_shape() + (2,) * draw.between(0, 2), draw.among(*dtypes))


def over_positions(reduce):
    return lambda x: reduce(x.astype(np.float64), tuple(range(2, x.ndim)), keepdims=True)


@drawn
def test_global_average_pool(draw):
    x = volume(draw, *FLOATS, np.float64)
    assert_linear(draw.call(aclnn_py.global_average_pool, x), over_positions(np.mean), x)


@drawn
def test_global_max_pool(draw):
    x = volume(draw, np.float32, np.float16, np.float64)
    y = draw.call(aclnn_py.global_max_pool, x)
    assert_equal(y, over_positions(np.max)(x).astype(x.dtype.type))
