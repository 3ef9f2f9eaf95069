"""The rows of the operators that apply a formula to parts or views of their inputs."""

import numpy as np

from support.activations import gelu_erf, gelu_tanh, silu
from support.arrays import random_axis, random_shape, with_extent
from support.chips import A2, INFERENCE
from support.dtypes import F3, STD, casts_to, computed_as, convert, name_of, promote, widened
from support.rules import accepted, computes, no_op, refused, shape, shapes
from table.row import (
    ASCEND_950,
    AXIS,
    EXTENT,
    FLAG,
    IMAGE,
    OTHER,
    RESULT,
    C,
    Tensor,
    W,
    along_axis,
    mixing_row,
    one_of,
    output,
    relative,
)

HALF = output(IMAGE.but(dtype=RESULT))


def swi_glu(a):
    first, second = np.split(widened(a.x), 2, a.dim)
    return relative(silu(first) * second, "FLOAT", 1e-5)


def ge_glu(a):
    activated, other = np.split(widened(a.self), 2, a.dim)[:: 1 if a.activateLeft else -1]
    gelu = gelu_tanh(activated) if a.approximate else gelu_erf(activated)
    return [relative(exact, "FLOAT", 1e-5) for exact in (gelu * other, gelu)]


def gated_row(name, data, attributes, outputs, reference, *rules):
    def halved(half, dim):
        whole = with_extent(half, dim, 2 * half[dim])
        return shape(data, whole) | shape(outputs, half) | {"dim": dim}

    def draw(rng):
        half = random_shape(rng, least_rank=1)
        choices = {key: int(rng.integers(2)) for key in attributes}
        return halved(half, random_axis(rng, half)) | choices

    return mixing_row(
        name,
        {data: along_axis(EXTENT * 2), "dim": AXIS, **attributes}
        | dict.fromkeys(outputs.split(), HALF),
        reference,
        one_of(F3),
        "I",
        draw=draw,
        edge_values=False,
        rules=(
            refused((data, "[2, 17, 6, 6]", "even"), shape(data, (2, 17, 6, 6))),
            refused(("dim", "4"), dim=4),
            refused((data, "rank 0"), shape(f"{data} {outputs}", ()), dim=0),
            no_op(**halved((2, 0, 3), 1)),
            no_op(**halved((2, 0, 3), -1), on=A2),
            *rules,
        ),
    )


def ger(a):
    dtype = promote(name_of(a.self), name_of(a.vec2))
    column, row = (widened(convert(vector, computed_as(dtype))) for vector in (a.self, a.vec2))
    return convert(convert(np.outer(column, row), computed_as(dtype)), name_of(a.out))


def ger_accepts(family, self, vec2, out):
    if family == ASCEND_950:
        return {self, vec2, out} <= STD
    return {self, vec2, out} <= STD - {"BF16"} and casts_to(promote(self, vec2), out)


def draw_ger(rng):
    rows, columns = random_shape(rng, least_rank=2, most_rank=2)
    return shapes(self=(rows,), vec2=(columns,), out=(rows, columns))


ROWS = [
    gated_row(
        "aclnnSwiGlu",
        "x",
        {},
        "out",
        swi_glu,
        refused(("x", "64 bytes"), shapes(x=(3, 8), out=(3, 4)), on=INFERENCE),
        accepted(shapes(x=(2, 8), out=(2, 4)), on=INFERENCE),
        refused(("x", "empty"), shapes(x=(0, 16), out=(0, 8)), on=INFERENCE),
    ),
    gated_row(
        "aclnnGeGluV3",
        "self",
        {"approximate": 0, "activateLeft": FLAG},
        "out outGelu",
        ge_glu,
        computes(approximate=1, activateLeft=True),
        refused(("approximate", "2"), approximate=2),
    ),
    mixing_row(
        "aclnnGer",
        {"self": Tensor((C,)), "vec2": Tensor((W,), OTHER), "out": output(Tensor((C, W), RESULT))},
        ger,
        ger_accepts,
        "T",
        draw=draw_ger,
        rules=(
            refused(("self", "rank 1"), shape("self", (8, 1))),
            refused(("vec2", "rank 1"), shape("vec2", ())),
            no_op(shapes(self=(0,), out=(0, 6))),
        ),
    ),
]
