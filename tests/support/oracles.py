"""The operators' definitions in plain NumPy, over NCHW arrays."""

from itertools import product
from typing import NamedTuple

import numpy as np

from support.arrays import is_floating


class Axis(NamedTuple):
    """A window's movement along one axis."""

    kernel: int
    stride: int = 1
    before: int = 0
    after: int = 0

    def starts(self, extent, mode="CALCULATED", ceil_mode=False):
        kernel, stride, before, after = self
        if mode == "SAME":
            last = (extent - 1) // stride * stride
            before = max(last + kernel - extent, 0) // 2
            return range(-before, extent - before, stride)
        before, after = (0, 0) if mode == "VALID" else (before, after)
        overhang = stride - 1 if ceil_mode else 0
        return range(-before, min(extent + after + overhang - kernel + 1, extent), stride)

    def windows(self, extent, *mode):
        """The input cells under each position of the window, as slices."""
        starts = self.starts(extent, *mode)
        return [slice(max(start, 0), min(start + self.kernel, extent)) for start in starts]


def pool(reduce, x, rows, columns):
    """Applies np.max or np.sum to each window, given by its cells along the last two axes."""
    x = np.stack([reduce(x[..., window, :], axis=-2) for window in rows], axis=-2)
    return np.stack([reduce(x[..., window], axis=-1) for window in columns], axis=-1)


def max_pool(x, h, w, mode="CALCULATED", ceil_mode=False):
    exact = x.astype(np.float64) if is_floating(x.dtype) else x
    rows, columns = h.windows(x.shape[-2], mode, ceil_mode), w.windows(x.shape[-1], mode, ceil_mode)
    return pool(np.max, exact, rows, columns).astype(x.dtype.type)


def moments(x, axes):
    """The mean and the biased variance."""
    exact = x.astype(np.float64)
    with np.errstate(invalid="ignore"):
        return exact.mean(axes, keepdims=True), exact.var(axes, keepdims=True)


def normalized(x, mean, variance, eps, gamma, beta):
    """(x - mean) / sqrt(variance + eps) * gamma + beta, and the size that its error is held to."""
    x, mean, variance, gamma, beta = (
        np.asarray(operand, np.float64) for operand in (x, mean, variance, gamma, beta)
    )
    h = (x - mean) / np.sqrt(variance + eps)
    return h * gamma + beta, np.abs(gamma) * (1 + np.abs(h)) + np.abs(beta)


def per_channel(vector, rank=4):
    return np.reshape(vector, (-1, *[1] * (rank - 2)))


def taps(extent, kernel, stride, pad, dilation=1, ceil_mode=False):
    """The input cells of each PyTorch-style window along one axis; none if it is invalid."""
    if min(kernel, stride, dilation) < 1 or not 0 <= pad <= kernel // 2:
        return []
    span = dilation * (kernel - 1) + 1
    overhang = stride - 1 if ceil_mode else 0
    starts = range(-pad, extent + pad + overhang - span + 1, stride)
    starts = starts[:-1] if ceil_mode and starts and starts[-1] >= extent else starts
    cells = (range(start, start + span, dilation) for start in starts)
    return [[cell for cell in range(extent) if cell in window] for window in cells]


def adaptive_taps(extent, count):
    return [list(range(i * extent // count, -(-(i + 1) * extent // count))) for i in range(count)]


def averages(x, rows, columns, divisors):
    return pool(np.sum, x.astype(np.float64), rows, columns) / divisors


def averages_gradient(gradient, shape, rows, columns, divisors):
    result, shares = np.zeros(shape), gradient.astype(np.float64) / divisors
    for (i, row), (j, column) in product(enumerate(rows), enumerate(columns)):
        result[(..., *np.ix_(row, column))] += shares[..., i, j, None, None]
    return result


def maxima_with_indices(x, rows, columns):
    """The first maximum of each window wins, or else its last NaN."""
    planes = x.astype(np.float64).reshape(*x.shape[:-2], -1)
    shape = (*x.shape[:-2], len(rows), len(columns))
    maxima, indices = np.full(shape, -np.inf), np.full(shape, -1)
    for (i, row), (j, column) in product(enumerate(rows), enumerate(columns)):
        best, index = maxima[..., i, j], indices[..., i, j]
        for cell in (h * x.shape[-1] + w for h, w in product(row, column)):
            value = planes[..., cell]
            wins = (value > best) | np.isnan(value) | (index < 0)
            best[wins], index[wins] = value[wins], cell
    return maxima.astype(x.dtype.type), indices


def scatter(gradient, indices, shape):
    """Adds each element to the cell of its plane that its index names, if there is one."""
    result = np.zeros((*shape[:-2], shape[-2] * shape[-1]))
    valid = (indices >= 0) & (indices < result.shape[-1])
    planes = np.nonzero(valid)[:-2]
    np.add.at(result, (*planes, indices[valid]), gradient[valid].astype(np.float64))
    return result.reshape(shape)


def batch_norm_gradients(g, x, weight, mean, root, training):
    """Those of the input, weight and bias, and then the sizes of their terms."""
    axes = (0, *range(2, x.ndim))
    g, x = g.astype(np.float64), x.astype(np.float64)
    weight, mean, root = (per_channel(v, x.ndim).astype(np.float64) for v in (weight, mean, root))

    def gradients(g, h, scale, sign):
        of_weight, of_bias = (g * h).sum(axes, keepdims=True), g.sum(axes, keepdims=True)
        means = (of_bias + h * of_weight) / g[:, 0].size if training else 0
        return scale * (g + sign * means), of_weight.ravel(), of_bias.ravel()

    terms = g, (x - mean) * root, weight * root
    return gradients(*terms, -1), gradients(*map(np.abs, terms), 1)
