"""One row of the benchmark, and its data."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
# Runs a case once. Each contender prepares one, and gives its output with the axes as NCHW.
Call: TypeAlias = Callable[[], Any]

EPS = 1e-5
GROUPS = 32


@dataclass(frozen=True)
class Case:
    op: str
    shape: tuple[int, ...]  # as NCHW, whatever the layout
    layout: str
    dtype: str
    window: tuple[int, ...] = ()  # kernel, stride and pad; or the side of an adaptive output
    offset: float = 0  # of the data's mean

    @property
    def name(self) -> str:
        window = {0: "", 1: " to {}", 3: " k{}s{}p{}"}[len(self.window)].format(*self.window)
        layout = f" {self.layout}" if len(self.shape) == 4 else ""
        return f"{self.op} {'x'.join(map(str, self.shape))}{window}{layout} {self.dtype}"

    @property
    def channels_last(self) -> bool:
        return self.layout == "NHWC"

    @property
    def regular_window(self) -> tuple[int, ...]:
        """Kernel, stride and pad; those of a single cell if the operator takes none."""
        return self.window if len(self.window) == 3 else (1, 1, 0)

    @property
    def pooled_shape(self) -> tuple[int, ...]:
        if self.op.startswith("global"):
            return (*self.shape[:2], 1, 1)
        if len(self.window) == 1:
            return self.shape[:2] + self.window * 2
        if not self.window:
            return self.shape
        kernel, stride, pad = self.window
        return (*self.shape[:2], *((n + 2 * pad - kernel) // stride + 1 for n in self.shape[2:]))

    def order(self, *nchw: int) -> tuple[int, ...]:
        return (nchw[0], *nchw[2:], nchw[1]) if self.channels_last else nchw

    def as_nchw(self, stored: Array) -> Array:
        return stored.transpose(0, 3, 1, 2) if self.channels_last else stored

    def _random(self, seed: int, shape: tuple[int, ...]) -> Array:
        values = np.random.default_rng(seed).standard_normal(shape, np.float32)
        if np.issubdtype(self.dtype, np.integer):
            return np.clip(values * 20 + 64, 0, 127).astype(self.dtype)
        return values.astype(self.dtype)

    def input(self) -> Array:
        values = self._random(0, self.order(*self.shape))
        values += values.dtype.type(self.offset)
        return values

    def gradient(self) -> Array:
        return self._random(1, self.order(*self.pooled_shape))

    def vector(self) -> Array:
        """Positive, so that it serves as a weight, a bias, a mean or a variance."""
        length = self.shape[-1 if self.op.startswith(("layer", "rms")) else 1]
        return (1 + np.arange(length) % 8 / 8).astype(np.float32)

    def cell_counts(self) -> Array:
        """The divisors of avg_pool_update, whose windows have stride 1."""
        kernel, _, pad = self.window
        h, w = (np.convolve(np.ones(n), np.ones(kernel))[pad : pad + n] for n in self.shape[2:])
        return np.outer(h, w).reshape(self.order(1, 1, len(h), len(w))).astype(self.dtype)
