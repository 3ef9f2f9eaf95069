"""The cases: each operator at a transformer's size and at a CNN's, in two dtypes."""

from typing import Any

from benchmarks.tensor.case import TensorCase

TOKENS = (512, 4096)  # Llama's hidden states
HEADS = (512, 32, 128)  # the same, by head
LOGITS = (32, 32000)
EMBEDDINGS = (32000, 1024)
MAPS = (8, 64, 56, 56)  # ResNet's first stage
CLASSES = (256, 1000)
TO_NHWC, FROM_NHWC = (0, 2, 3, 1), (0, 3, 1, 2)


def both(op: str, shape: tuple[int, ...], *axes: int, **more: Any) -> list[TensorCase]:
    return [TensorCase(op, shape, dtype, axes, **more) for dtype in ("float32", "float16")]


TENSOR = [
    *both("add", TOKENS),
    *both("add", MAPS),
    *both("add", TOKENS, other=(4096,)),
    *both("add", MAPS, other=(64, 1, 1)),
    *both("add_transposed", TOKENS, 1, 0),
    *both("add_transposed", MAPS, *FROM_NHWC),
    *(
        case
        for op in ("mul_scalar", "exp", "gelu_tanh", "gelu_erf", "silu")
        for shape in (TOKENS, MAPS)
        for case in both(op, shape)
    ),
    TensorCase("cast", TOKENS, "float32", to="float16"),
    TensorCase("cast", TOKENS, "float16", to="float32"),
    *both("cast", MAPS, to="int8"),
    *both("permute", HEADS, 1, 0, 2),
    *both("permute", MAPS, *TO_NHWC),
    # llama.cpp repeats by broadcasting: here shared key heads, and a tile along all four axes.
    *both("tile", (8, 1, 512, 128), other=(4, 1, 1)),
    *both("tile", (1, 4, 1, 32, 1, 28, 1, 28), other=(2, 1) * 4),
    *both("cat", (512, 32, 64), 2),  # the halves of a rotary embedding
    *both("cat", MAPS, 1),
    *both("sum", TOKENS, 0),
    *both("sum", MAPS, 0),
    *both("sum", TOKENS, 1),
    *both("sum", MAPS, 3),
    *both("sum", TOKENS, 0, 1),
    *both("sum", MAPS, 0, 1, 2, 3),
    *both("argmax", LOGITS, 1),
    *both("argmax", MAPS, 1),
    *both("cumsum", LOGITS, 1),
    *both("cumsum", MAPS, 2),
    *both("topk", LOGITS, 1, count=50),
    *both("topk", CLASSES, 1, count=5),
    *both("index_select", EMBEDDINGS, 0, count=2048),
    *both("index_select", MAPS, 1, count=32),
]
