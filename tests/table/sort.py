"""The rows of the operators that sort."""

import numpy as np

from support.arrays import random_axis, random_shape, with_extent
from support.chips import A2, CHIPS
from support.dtypes import NUM, STD, U, convert, name_of, widened
from support.raw import INNER_NULLPTR
from support.rules import accepted, computes, dtype, no_op, refused, shape, shapes
from table.row import (
    ASCEND_950,
    AXIS,
    FLAG,
    IMAGE,
    RESULT,
    TRAINING,
    along_axis,
    mixing_row,
    one_of,
    output,
    plus_on_950,
)

INDICES = output(IMAGE.but(dtype="INT64"))
OUTPUTS = "valuesOut indicesOut"


def order(x, dim, descending):
    """Stable in both directions. NaN is the greatest, and the two zeros are equal."""
    ranks = np.unique(widened(x), return_inverse=True)[1].reshape(x.shape or 1)
    return np.argsort(-ranks if descending else ranks, dim, stable=True)


def values_and_indices(a, indices):
    values = convert(
        np.take_along_axis(np.atleast_1d(a.self), indices, a.dim), name_of(a.valuesOut)
    )
    return [values.reshape(a.valuesOut.shape), indices.reshape(a.indicesOut.shape)]


def topk(a):
    return values_and_indices(a, np.take(order(a.self, a.dim, a.largest), range(a.k), a.dim))


def drawing(keys):
    def draw(rng):
        extents = random_shape(rng)
        drawn = {"dim": random_axis(rng, extents), "descending": bool(rng.integers(2))}
        return drawn | shape(keys, extents)

    return draw


def draw_topk(rng):
    extents = random_shape(rng)
    dim = random_axis(rng, extents)
    extent = extents[dim] if extents else 1
    k = int(rng.integers(1, min(extent, rng.choice([2, 9, extent])) + 1))
    drawn = {"k": k, "dim": dim, "largest": bool(rng.integers(2)), "sorted": bool(rng.integers(2))}
    return drawn | shapes(self=extents) | shape(OUTPUTS, with_extent(extents, dim, k))


def sort_accepts(family, self, values):
    if family == ASCEND_950:
        return "DOUBLE" not in (self, values)
    return self in STD - {"DOUBLE"} and values in STD


ONE_WIDE_BF16 = dtype("self", "BF16"), shape("self out", (2, 1))

ROWS = [
    mixing_row(
        "aclnnSort",
        {
            "self": IMAGE,
            "stable": True,
            "dim": AXIS,
            "descending": FLAG,
            "valuesOut": output(IMAGE.but(dtype=RESULT)),
            "indicesOut": INDICES,
        },
        lambda a: values_and_indices(a, order(a.self, a.dim, a.descending)),
        sort_accepts,
        "IT",
        pooled=lambda self, values: self in U and values == "DOUBLE",
        draw=drawing(f"self {OUTPUTS}"),
        streams=False,
        c_only=("stable",),
        rules=(
            computes(stable=False),
            refused(("indicesOut", "INT32", "INT64"), dtype("indicesOut", "INT32")),
            refused(("dim", "4"), dim=4),
            no_op(shape(f"self {OUTPUTS}", (2, 0))),
        ),
    ),
    mixing_row(
        "aclnnArgsort",
        {"self": IMAGE, "dim": AXIS, "descending": FLAG, "out": INDICES},
        lambda a: order(a.self, a.dim, a.descending).reshape(a.out.shape),
        one_of(plus_on_950(NUM - {"DOUBLE"}, U)),
        "IT",
        draw=drawing("self out"),
        streams=False,
        null_status=INNER_NULLPTR,
        rules=(
            refused(("out", "INT32", "INT64"), dtype("out", "INT32")),
            refused("BF16", *ONE_WIDE_BF16, on=A2),
            accepted(*ONE_WIDE_BF16, on=CHIPS[ASCEND_950]),
            no_op(shape("self out", (2, 0))),
        ),
    ),
    mixing_row(
        "aclnnTopk",
        {
            "self": along_axis(5),
            "k": 3,
            "dim": AXIS,
            "largest": TRAINING,
            "sorted": True,
            "valuesOut": output(along_axis(3).but(dtype=RESULT)),
            "indicesOut": output(along_axis(3).but(dtype="INT64")),
        },
        topk,
        one_of(plus_on_950(NUM, U)),
        "IT",
        draw=draw_topk,
        streams=False,
        c_only=("sorted",),
        rules=(
            *(refused(("k", str(k)), k=k) for k in (-1, 6)),
            no_op(shape(OUTPUTS, (2, 0, 6, 6)), k=0),
            computes(shapes(self=(1, 9), valuesOut=(), indicesOut=(1,)), k=1),
        ),
    ),
]
