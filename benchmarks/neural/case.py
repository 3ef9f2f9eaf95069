"""One row of the neural suite, and its data."""

from dataclasses import dataclass

from benchmarks.case import Array
from benchmarks.tensor.case import aligned_empty, random


@dataclass(frozen=True)
class NeuralCase:
    op: str  # mm, linear (whose weight is stored transposed), conv2d or softmax
    shape: tuple[int, ...]
    weight: tuple[int, ...] = ()
    dtype: str = "float32"
    stride: int = 1

    @property
    def name(self) -> str:
        shapes = " with ".join("x".join(map(str, s)) for s in (self.shape, self.weight) if s)
        return f"{self.op} {shapes}{f' stride {self.stride}' * (self.stride > 1)} {self.dtype}"

    @property
    def padding(self) -> int:
        return self.weight[-1] // 2

    @property
    def groups(self) -> int:
        return self.shape[1] // self.weight[1]

    def inputs(self) -> list[Array]:
        shapes = filter(None, (self.shape, self.weight))
        return [random(seed, shape, self.dtype) for seed, shape in enumerate(shapes)]

    def output(self) -> Array:
        shape = list(self.shape)
        if self.op == "conv2d":
            shape[1:] = self.weight[0], *(-(-side // self.stride) for side in shape[2:])
        elif self.weight:
            shape[1] = self.weight[self.op == "mm"]
        return aligned_empty(tuple(shape), self.dtype)
