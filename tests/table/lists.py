"""The rows of the operators over lists of tensors, other than Cat."""

import numpy as np

from support.arrays import broadcast_source, random_shape
from support.chips import A2, CHIPS
from support.dtypes import ALL, F3, casts_to, computed_as, convert, name_of, promote, widened
from support.raw import INNER_NULLPTR, INNER_TILING, Spec, Tensors
from support.rules import accepted, computes, no_op, refused, shape, shapes
from table.row import (
    ASCEND_950,
    BROADCAST,
    IMAGE,
    OTHER,
    RESULT,
    C,
    H,
    N,
    Tensor,
    W,
    mixing_row,
    one_of,
    output,
    summed,
)


def members(*extents, dtype="FLOAT"):
    return Tensors(Spec(each, dtype) for each in extents)


def draw_sum(rng):
    whole = random_shape(rng)
    drawn = {f"tensors[{i}]": broadcast_source(rng, whole) for i in range(3)}
    return shapes(**drawn, out=np.broadcast_shapes(*drawn.values()))


def sum_of_list(a):
    terms = np.stack([np.broadcast_to(widened(member), a.out.shape) for member in a.tensors])
    return summed(lambda terms: terms.sum(0), terms, name_of(a.out))


def draw_stack(rng):
    each = random_shape(rng, most_rank=7)
    dim = int(rng.integers(-len(each) - 1, len(each) + 1))
    out = np.stack([np.empty(each)] * 2, dim).shape
    return shape("tensors[0] tensors[1]", each) | shapes(out=out) | {"dim": dim}


def stack(a):
    return np.stack([convert(m, name_of(a.out)) for m in a.tensors], a.dim).reshape(a.out.shape)


def stack_accepts(family, first, second, out):
    return bool(promote(first, second)) and casts_to(promote(first, second), out) and out in ALL


def foreach_mul(a):
    name = name_of(a.x[0])
    products = (widened(member) * widened(a.scalar).item() for member in a.x)
    return [convert(convert(product, computed_as(name)), name) for product in products]


def foreach_accepts(family, x, scalar, out):
    scalars = {"FLOAT" if x == "BF16" else x}
    scalars |= {"FLOAT"} if (family, x) == (ASCEND_950, "FLOAT16") else set()
    return x in F3 | {"INT32"} and scalar in scalars and out == x


def refused_in_tiling(words, *fields, **arguments):
    return refused(words, *fields, status=INNER_TILING, **arguments)


FIFTY_ONE = {"x": members(*[(2,)] * 51), "out": members(*[(2,)] * 51)}

ROWS = [
    mixing_row(
        "aclnnSum",
        {"tensors": [IMAGE, BROADCAST, IMAGE], "out": output(IMAGE.but(dtype=RESULT))},
        sum_of_list,
        one_of({"FLOAT", "FLOAT16", "INT8", "UINT8", "INT32"}),
        "IT",
        draw=draw_sum,
        rules=(
            refused("tensors", tensors=Tensors()),
            refused(("tensors[1]", "[5]"), shape("tensors[1]", (5,))),
            computes(shape("out", (3,)), tensors=members((3,))),
            computes(shape("out", (3, 70)), tensors=members((3, 1), *[(70,)] * 400)),
            no_op(shape("out", (0, 3)), tensors=members((3,), (0, 1))),
        ),
    ),
    mixing_row(
        "aclnnStack",
        {
            "tensors": [IMAGE, IMAGE.but(dtype=OTHER)],
            "dim": 2,
            "out": output(Tensor((N, C, 2, H, W), RESULT)),
        },
        stack,
        stack_accepts,
        "IT",
        draw=draw_stack,
        null_status=INNER_NULLPTR,
        rules=(
            *(refused(("dim", str(dim)), dim=dim) for dim in (5, -6)),
            refused("tensors", tensors=Tensors()),
            refused(("tensors[1]", "[2, 8, 6, 1]"), shape("tensors[1]", (2, 8, 6, 1))),
            computes(shape("out", ()), tensors=members((1, 1))),
            no_op(shape("out", (2, 0, 2)), tensors=members((2, 0), (2, 0))),
        ),
    ),
    mixing_row(
        "aclnnForeachMulScalar",
        {"x": [IMAGE], "scalar": Tensor((1,), OTHER), "out": [output(IMAGE.but(dtype=RESULT))]},
        foreach_mul,
        foreach_accepts,
        "",
        draw=lambda rng: shape("x[0] out[0]", random_shape(rng)),
        rank_status=INNER_TILING,
        wrong_shape_status=INNER_TILING,
        checked_late=("scalar",),
        rules=(
            computes(shape("scalar", ())),
            computes(x=members((3,), (0,), (2, 70), ()), out=members((3,), (0,), (2, 70), ())),
            refused_in_tiling(("scalar", "[2]"), shape("scalar", (2,))),
            refused_in_tiling("out", x=members((3,), (3,))),
            refused_in_tiling(
                ("x[1]", "FLOAT16"),
                x=Tensors([Spec((3,)), Spec((3,), "FLOAT16")]),
                out=members((3,), (3,)),
            ),
            refused("50", on=CHIPS[ASCEND_950], **FIFTY_ONE),
            accepted(on=A2, **FIFTY_ONE),
        ),
    ),
]
