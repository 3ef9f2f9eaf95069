"""The smooth activations and their slopes in float64, in forms whose tails do not cancel."""

import math

import numpy as np

_erfc = np.vectorize(math.erfc, [np.float64])
_LINEAR = math.sqrt(8 / math.pi)
_CUBIC = 0.044715 * _LINEAR


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def silu(x):
    return x * sigmoid(x)


def gelu_tanh(x):
    """(1 + tanh(z)) / 2 is sigmoid(2 z)."""
    return x * sigmoid(_LINEAR * x + _CUBIC * x**3)


def gelu_erf(x):
    return x * _erfc(-x / math.sqrt(2)) / 2


def elu(x, alpha=1, scale=1, input_scale=1):
    return scale * np.where(x > 0, x, alpha * np.expm1(x * input_scale))


def softplus(x, beta=1, threshold=20):
    return np.where(beta * x > threshold, x, np.logaddexp(0, beta * x) / beta)


def hardsigmoid(x):
    return np.clip(x + 3, 0, 6) / 6


def silu_slope(x):
    return sigmoid(x) * (1 + x * sigmoid(-x))


def gelu_tanh_slope(x):
    z = _LINEAR * x + _CUBIC * x**3
    return sigmoid(z) * (1 + x * sigmoid(-z) * (_LINEAR + 3 * _CUBIC * x**2))


def log_softmax(x, axis):
    """The first peak's own 1 stays out of the sum."""
    below = x - x.max(axis, keepdims=True)
    terms = np.exp(below)
    np.put_along_axis(terms, x.argmax(axis, keepdims=True), 0, axis)
    log_sum = np.log1p(terms.sum(axis, keepdims=True))
    return np.where(np.isnan(below).any(axis, keepdims=True), np.nan, below - log_sum)


def softmax(x, axis):
    terms = np.exp(x - x.max(axis, keepdims=True))
    return terms / terms.sum(axis, keepdims=True)
