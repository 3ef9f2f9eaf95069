"""One row of the tensor suite, and its data."""

import functools
import math
from dataclasses import dataclass

import numpy as np

from benchmarks.case import Array

FACTOR = 0.125  # of mul_scalar


def aligned_empty(shape: tuple[int, ...], dtype: str) -> Array:
    """Starts on a cache line, as the contenders' own arrays would."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    memory = np.empty(size + 64, np.uint8)
    return memory[-memory.ctypes.data % 64 :][:size].view(dtype).reshape(shape)


@functools.lru_cache(maxsize=8)
def random(seed: int, shape: tuple[int, ...], dtype: str) -> Array:
    values = aligned_empty(shape, dtype)
    values[...] = np.random.default_rng(seed).standard_normal(shape, np.float32)
    return values


@dataclass(frozen=True)
class TensorCase:
    op: str
    shape: tuple[int, ...]
    dtype: str
    axes: tuple[int, ...] = ()  # to work along; or their new order
    other: tuple[int, ...] = ()  # the shape of a second input that broadcasts
    count: int = 0  # of the elements or slices to pick
    to: str = ""  # the dtype of a cast

    @property
    def name(self) -> str:
        parts = (
            self.op,
            "x".join(map(str, self.shape)),
            self.other and "with " + "x".join(map(str, self.other)),
            self.axes and ("axes " if self.axes[1:] else "axis ") + ",".join(map(str, self.axes)),
            self.count and f"pick {self.count}",
            self.dtype,
            self.to and f"to {self.to}",
        )
        return " ".join(part for part in parts if isinstance(part, str) and part)

    @property
    def axis(self) -> int:
        return self.axes[0]

    def inputs(self) -> list[Array]:
        """All are packed. `axes` takes the second of add_transposed to the shape of the first."""
        x = random(0, self.shape, self.dtype)
        if self.op == "index_select":
            return [x, np.random.default_rng(1).integers(self.shape[self.axis], size=self.count)]
        if self.op == "add_transposed":
            return [x, random(1, x.transpose(np.argsort(self.axes)).shape, self.dtype)]
        if self.op in ("add", "cat"):
            return [x, random(1, self.other or self.shape, self.dtype)]
        return [x]

    def _output_shape(self) -> tuple[int, ...]:
        shape = list(self.shape)
        if self.op in ("sum", "argmax"):
            return tuple(1 if axis in self.axes else n for axis, n in enumerate(shape))
        if self.op == "permute":
            return tuple(shape[axis] for axis in self.axes)
        if self.op == "tile":
            return np.broadcast_shapes(self.shape, self.other)
        if self.op in ("cat", "topk", "index_select"):
            shape[self.axis] = self.count or 2 * shape[self.axis]
        return tuple(shape)

    def outputs(self) -> tuple[Array, Array]:
        """Room for the result, and for the indices that topk gives as well."""
        shape = self._output_shape()
        dtype = "int64" if self.op == "argmax" else self.to or self.dtype
        return aligned_empty(shape, dtype), aligned_empty(shape, "int64")
