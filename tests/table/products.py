"""The rows of the matrix products."""

from dataclasses import replace

import numpy as np

from support.arrays import broadcast_source
from support.chips import CHIPS
from support.dtypes import F3, widened
from support.raw import Scalar as Number
from support.rules import accepted, computes, dtype, no_op, refused, shape, shapes, tag
from table.row import (
    OTHER,
    RESULT,
    C,
    H,
    N,
    Near,
    Scalar,
    Tensor,
    W,
    mixing_row,
    one_of,
    output,
    with_twin_in_place,
)

PRODUCT_TOLERANCE = 2e-5
A2, INFERENCE = CHIPS["Atlas A2"], CHIPS["Atlas inference"]
ROWS_OF_OUT, COLUMNS = C * H, C + 3


def any_floats(family, *dtypes):
    return {*dtypes} <= F3


def product(left, right):
    left, right = widened(left), widened(right)
    return Near(left @ right, np.abs(left) @ np.abs(right), PRODUCT_TOLERANCE)


def addmm(a):
    alpha, beta = (float(np.asarray(number)) for number in (a.alpha, a.beta))
    exact, scale, *_ = product(a.mat1, a.mat2)
    start = beta * widened(a.self)
    return Near(start + alpha * exact, abs(start) + abs(alpha) * scale, PRODUCT_TOLERANCE)


def draw_extents(rng):
    """On both sides of the kernels' blocks, panels and chunks."""
    m, n = rng.choice([1, 1, 2, 3, 7, 8, 9, 20, 50, 70], 2)
    return m, rng.choice([1, 3, 16, 33, 64, 100, 300]), n


def draw_mm(rng):
    m, k, n = draw_extents(rng)
    return shapes(self=(m, k), mat2=(k, n), out=(m, n))


def draw_batches(rng):
    (m, k, n), (left, right) = draw_extents(rng), rng.choice([1, 3], 2)
    return shapes(self=(left, m, k), mat2=(right, k, n), out=(max(left, right), m, n))


def draw_matmul(rng):
    (m, k, n), whole = draw_extents(rng), tuple(rng.integers(1, 3, rng.integers(5)))
    left = (*broadcast_source(rng, whole), m, k) if rng.integers(5) else (k,)
    right = (*broadcast_source(rng, whole), k, n) if rng.integers(5) else (k,)
    return shapes(self=left, mat2=right, out=(np.zeros(left) @ np.zeros(right)).shape)


def draw_mv(rng):
    m, k, _ = draw_extents(rng)
    return shapes(self=(m, k), vec=(k,), out=(m,))


def draw_addmm(rng, in_place=False):
    m, k, n = draw_extents(rng)
    start = (m, n) if in_place else broadcast_source(rng, (m, n))
    factors = {key: Number(rng.choice([1, 1, 0, -2.5]), "FLOAT") for key in ("alpha", "beta")}
    return shapes(self=start, mat1=(m, k), mat2=(k, n), out=(m, n)) | factors


def cube_math_rules(factors):
    yield from (accepted(cubeMathType=mode, on=A2) for mode in range(-1, 5))
    yield from (refused("cubeMathType", cubeMathType=mode) for mode in (-2, 5))
    yield refused("cubeMathType", cubeMathType=-1, on=CHIPS["Ascend 950"])
    for mode in (0, 3):
        yield refused(("cubeMathType", "FLOAT"), cubeMathType=mode, on=INFERENCE)
        yield accepted(dtype(factors, "FLOAT16"), cubeMathType=mode, on=INFERENCE)


def with_tiled_mat2(row):
    """It takes the tag FRACTAL_NZ, unless the storage's shape suggests real tiles."""
    tiled = tag("mat2", "FRACTAL_NZ")
    rules = [rule for rule in row.rules if rule.changes != tiled]
    by_hand = {"mat2": {"storage": (1, 1, 16, 16)}}
    return replace(row, rules=(*rules, accepted(tiled), refused("by hand", tiled, by_hand)))


def matrices(name, batch, greatest_rank, draw, *rules):
    parameters = {
        "self": Tensor((*batch, ROWS_OF_OUT, W)),
        "mat2": Tensor((*batch, W, COLUMNS), OTHER),
        "out": output(Tensor((*batch, ROWS_OF_OUT, COLUMNS), RESULT)),
        "cubeMathType": 1,
    }
    two = (2,) * len(batch)
    rules += (
        *cube_math_rules("self mat2"),
        refused(("self", "mat2", "6 and 5"), shape("mat2", (*two, 5, 11))),
        no_op(shapes(self=(*two, 0, 6), out=(*two, 0, 11))),
        no_op(shapes(mat2=(*two, 6, 0), out=(*two, 48, 0))),
        computes(shapes(self=(*two, 48, 0), mat2=(*two, 0, 11))),
    )
    fields = {"draw": draw, "rules": rules, "edge_values": False, "c_only": ("cubeMathType",)}
    fields |= {"greatest_rank": greatest_rank}
    row = mixing_row(
        name, parameters, lambda a: product(a.self, a.mat2), any_floats, "IT", **fields
    )
    return with_tiled_mat2(row)


ADDMM, ADDMM_IN_PLACE = with_twin_in_place(
    with_tiled_mat2(
        mixing_row(
            "aclnnAddmm",
            {
                "self": Tensor((ROWS_OF_OUT, COLUMNS)),
                "mat1": Tensor((ROWS_OF_OUT, W), OTHER),
                "mat2": Tensor((W, COLUMNS), OTHER),
                "beta": Scalar(0.5, "FLOAT"),
                "alpha": Scalar(-2, "FLOAT"),
                "out": output(Tensor((ROWS_OF_OUT, COLUMNS), RESULT)),
                "cubeMathType": 1,
            },
            addmm,
            any_floats,
            "IT",
            draw=draw_addmm,
            greatest_rank=2,
            edge_values=False,
            c_only=("cubeMathType",),
            rules=(
                *cube_math_rules("mat1 mat2"),
                refused("cubeMathType", cubeMathType=4, on=INFERENCE),
                computes(dtype("mat1", "FLOAT16"), dtype("mat2", "BF16")),
                computes(alpha=Number(3, "INT8"), beta=Number(-1, "DOUBLE")),
                computes(shapes(mat1=(48, 0), mat2=(0, 11))),
                refused(("alpha", "BOOL"), alpha=Number(1, "BOOL")),
                *(refused("self", shape("self", bad)) for bad in [(48,), (2, 11), (1, 48, 11)]),
                refused(("mat1", "mat2"), shape("mat2", (5, 11))),
            ),
        )
    )
)


def draw_addmm_in_place(rng):
    changes = draw_addmm(rng, in_place=True)
    del changes["out"]
    return {"selfRef": changes.pop("self")} | changes


ROWS = [
    matrices("aclnnMm", (), 2, draw_mm, refused(("self", "rank 2"), shape("self", (1, 48, 6)))),
    matrices(
        "aclnnBatchMatMul",
        (N,),
        3,
        draw_batches,
        refused(("mat2", "rank 3"), shape("mat2", (6, 11))),
        refused(("mat2", "batch"), shape("mat2", (3, 6, 11))),
        refused("FRACTAL_NZ", tag("mat2", "FRACTAL_NZ"), shapes(mat2=(2, 6, 1), out=(2, 48, 1))),
    ),
    matrices(
        "aclnnMatmul",
        (N,),
        6,
        draw_matmul,
        *(refused(("self", "rank"), shape("self", bad)) for bad in [(), (1, 1, 1, 1, 2, 48, 6)]),
        refused(("mat2", "batch"), shape("mat2", (3, 6, 11))),
        refused("BF16", tag("mat2", "FRACTAL_NZ"), dtype("self", "BF16"), dtype("mat2", "FLOAT16")),
    ),
    mixing_row(
        "aclnnMv",
        {
            "self": Tensor((ROWS_OF_OUT, W)),
            "vec": Tensor((W,), OTHER),
            "out": output(Tensor((ROWS_OF_OUT,), RESULT)),
            "cubeMathType": 1,
        },
        lambda a: product(a.self, a.vec),
        one_of(F3),
        "IT",
        draw=draw_mv,
        greatest_rank=2,
        edge_values=False,
        c_only=("cubeMathType",),
        rules=(
            *cube_math_rules("self vec out"),
            refused(("vec", "rank 1"), shape("vec", (6, 1))),
            refused(("self", "rank 2"), shape("self", (6,))),
            refused(("self", "vec"), shape("vec", (5,))),
            computes(shapes(self=(48, 0), vec=(0,))),
            no_op(shapes(self=(0, 6), out=(0,))),
        ),
    ),
    ADDMM,
    replace(
        ADDMM_IN_PLACE,
        draw=draw_addmm_in_place,
        rules=(*ADDMM_IN_PLACE.rules, refused("selfRef", shape("selfRef", (1, 11)))),
    ),
]
