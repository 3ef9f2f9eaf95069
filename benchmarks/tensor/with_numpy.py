"""NumPy as a contender. It has one thread, and builds the activations and topk from other calls."""

import math

import numpy as np

from benchmarks.case import Array, Call
from benchmarks.tensor.case import FACTOR, TensorCase


def _times_sigmoid(x: Array, minus_z: Array, y: Array) -> None:
    np.divide(x, np.add(np.exp(minus_z, out=y), 1, out=y), out=y)


def _gelu_tanh(x: Array, y: Array) -> None:
    slope = -math.sqrt(8 / math.pi)
    np.square(x, out=y)
    y *= 0.044715 * slope
    y += slope
    y *= x
    _times_sigmoid(x, y, y)


def _topk(x: Array, axis: int, y: Array, indices: Array) -> None:
    count = y.shape[axis]
    best = np.argpartition(x, -count, axis).take(range(-count, 0), axis)
    order = np.argsort(-np.take_along_axis(x, best, axis), axis)
    indices[...] = np.take_along_axis(best, order, axis)
    y[...] = np.take_along_axis(x, indices, axis)


def prepare(case: TensorCase, threads: int) -> tuple[Call, Array]:
    np.seterr(over="ignore")  # an infinite exp gives the right sigmoid
    inputs = case.inputs()
    x, z = inputs[0], inputs[-1]
    z = z.transpose(case.axes) if case.op in ("add_transposed", "permute") else z
    y, indices = case.outputs()
    calls: dict[str, Call] = {
        "add": lambda: np.add(x, z, out=y),
        "add_transposed": lambda: np.add(x, z, out=y),
        "mul_scalar": lambda: np.multiply(x, FACTOR, out=y),
        "exp": lambda: np.exp(x, out=y),
        "gelu_tanh": lambda: _gelu_tanh(x, y),
        "silu": lambda: _times_sigmoid(x, np.negative(x, out=y), y),
        "cast": lambda: np.copyto(y, x, "unsafe"),
        "permute": lambda: np.copyto(y, z),
        "tile": lambda: np.copyto(y, x),
        "cat": lambda: np.concatenate(inputs, case.axis, out=y),
        "sum": lambda: np.sum(x, case.axes, out=y, keepdims=True),
        "argmax": lambda: np.argmax(x, case.axis, out=y, keepdims=True),
        "cumsum": lambda: np.cumsum(x, case.axis, out=y),
        "topk": lambda: _topk(x, case.axis, y, indices),
        # The default mode would copy the result through a buffer.
        "index_select": lambda: np.take(x, z, case.axis, out=y, mode="clip"),
    }
    calls[case.op]()
    return calls[case.op], y
