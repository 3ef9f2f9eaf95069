"""The rows of the operators that move data: casts, copies, fills and joins."""

import numpy as np

from support import raw
from support.arrays import broadcast_source, random_axis, random_shape, with_extent
from support.chips import A2
from support.dtypes import ALL, STD, U, casts_to, convert, name_of, promote, scalar_as
from support.raw import Spec, Tensors
from support.rules import accepted, dtype, no_op, refused, refused_late, shape, shapes, tag
from table.lists import members
from table.row import (
    ASCEND_950,
    AXIS,
    BROADCAST,
    EXTENT,
    IMAGE,
    OTHER,
    RECENT,
    RESULT,
    DataType,
    Scalar,
    along_axis,
    mixing_row,
    one_of,
    output,
    updated,
)

SLICE = along_axis(1).but(dtype=OTHER)
JOINED = along_axis(EXTENT * 2 + 1).but(dtype=RESULT)
MEMBERS = "tensors[0] tensors[1] tensors[2]"


def copied(source, target):
    return np.broadcast_to(convert(source, name_of(target)), target.shape)


def same_shapes(keys):
    return lambda rng: shape(keys, random_shape(rng))


def draw_copy(rng):
    extents = random_shape(rng)
    return shapes(selfRef=extents, src=broadcast_source(rng, extents))


def filling(name, value, dtypes):
    return mixing_row(
        f"aclnnInplace{name}",
        {"selfRef": updated(IMAGE)},
        lambda a: copied(value, a.selfRef),
        one_of(dtypes),
        "IT",
        draw=same_shapes("selfRef"),
        rules=(no_op(shape("selfRef", (0,))),),
    )


def fill_accepts(family, self, value):
    return self in (ALL if family in RECENT else STD) and bool(promote(self, value))


def cat(a):
    """A copy rounds once, so the promoted dtype decides only what is accepted."""
    kept = [convert(member, name_of(a.out)) for member in a.tensors if member.shape != (0,)]
    return np.concatenate(kept, a.dim).reshape(a.out.shape)


def cat_accepts(family, first, second, out):
    listed, meeting = ALL if family == ASCEND_950 else STD, promote(first, second)
    return {first, second, out} <= listed and bool(meeting) and casts_to(meeting, out)


def draw_cat(rng):
    extents = random_shape(rng, 300, least_rank=1)
    dim, lengths = random_axis(rng, extents), rng.choice([0, 1, 2, 5, 17], 3) + np.array([1, 0, 0])
    drawn = {f"tensors[{i}]": with_extent(extents, dim, n) for i, n in enumerate(lengths)}
    return shapes(**drawn, out=with_extent(extents, dim, lengths.sum())) | {"dim": dim}


ROWS = [
    mixing_row(
        "aclnnCast",
        {"self": IMAGE, "dtype": DataType(RESULT), "out": output(IMAGE.but(dtype=RESULT))},
        lambda a: convert(a.self, a.dtype.name),
        lambda family, self, out: True,
        "IT",
        draw=same_shapes("self out"),
        rules=(
            no_op(shape("self out", (2, 0))),
            refused(("dtype", "COMPLEX64", "FLOAT"), dtype=raw.DataType("COMPLEX64")),
            refused(("self", "FLOAT8_E5M2"), dtype("self", "FLOAT8_E5M2")),
            refused(("self", "INT4"), dtype("self", "INT4")),
            refused(("out", "[576]", "[2, 8, 6, 6]"), shape("out", (576,))),
            refused(("out", "[2, 8, 6, 6]"), shape("self", (6,))),
            refused_late(("out", "FLOAT16", "FLOAT"), dtype("out", "FLOAT16")),
            refused(("out", "[6]"), dtype("out", "FLOAT16"), shape("out", (6,))),
        ),
    ),
    mixing_row(
        "aclnnInplaceCopy",
        {"selfRef": updated(IMAGE), "src": BROADCAST},
        lambda a: copied(a.src, a.selfRef),
        lambda family, self, source: True,
        "2IT",
        draw=draw_copy,
        rules=(
            accepted(shape("src", ())),
            no_op(shape("selfRef", (0, 8, 6, 6))),
            refused(("src", "[5]", "[2, 8, 6, 6]"), shape("src", (5,))),
            refused(("src", "[0]"), shape("src", (0,))),
            refused(("selfRef", "[2, 8, 6, 1]"), shape("selfRef", (2, 8, 6, 1))),
            refused("[3, 2, 8, 6, 6]", shape("src", (3, 2, 8, 6, 6))),
        ),
    ),
    mixing_row(
        "aclnnInplaceFillScalar",
        {"selfRef": updated(IMAGE), "value": Scalar(2.5, OTHER)},
        lambda a: copied(scalar_as(a.value, name_of(a.selfRef)), a.selfRef),
        fill_accepts,
        "IT",
        draw=same_shapes("selfRef"),
        rules=(
            no_op(shape("selfRef", (0,))),
            refused(("value", "UINT16", "FLOAT"), value=raw.Scalar(1, "UINT16")),
            refused(("value", "COMPLEX64"), value=raw.Scalar(1, "COMPLEX64")),
        ),
    ),
    filling("Zero", 0, STD | {"UINT16"}),
    filling("One", 1, STD),
    mixing_row(
        "aclnnCat",
        {"tensors": [IMAGE, SLICE, IMAGE], "dim": AXIS, "out": output(JOINED)},
        cat,
        cat_accepts,
        "IT",
        draw=draw_cat,
        rules=(
            accepted(dim=-3),
            accepted(shape("tensors[1]", (2, 0, 6, 6)), shape("out", (2, 16, 6, 6))),
            *(refused(("dim", str(dim), "-4"), dim=dim) for dim in (4, -5, 2**32 + 1)),
            refused(("tensors[1]", "[2, 1, 6, 6]"), dim=0),
            refused(("tensors[2]", "[2, 8, 6, 5]"), shape("tensors[2]", (2, 8, 6, 5))),
            refused(("tensors[1]", "[2, 1, 6]"), shape("tensors[1]", (2, 1, 6))),
            refused(("tensors[1]", "[0, 0]"), shape("tensors[1]", (0, 0))),
            refused(("tensors[0]", "rank"), shape(MEMBERS, ()), shape("out", (3,)), dim=0),
            refused(("out", "[2, 16, 6, 6]", "[2, 17, 6, 6]"), shape("out", (2, 16, 6, 6))),
            refused(("tensors[1]", "NHWC"), tag("tensors[1]", "NHWC")),
            refused(("out", "NHWC"), tag("out", "NHWC")),
            refused(("tensors[1]", "UINT16"), dtype("tensors[1]", "UINT16")),
            *(refused(name, dtype(f"{MEMBERS} out", name), on=A2) for name in sorted(U)),
            # The extents add up to 2^64, which must not wrap around to out's 0.
            refused(
                (),
                dtype("out", "INT8"),
                shape("out", (0,)),
                tensors=Tensors([Spec((2**62,), "INT8")] * 4),
                dim=0,
            ),
            # Members of shape [0] are dropped before anything is checked.
            accepted(
                shape("tensors[0]", (0,)),
                dtype("tensors[0]", "COMPLEX64"),
                tag("tensors[0]", "FRACTAL_NZ"),
                shape("out", (2, 9, 6, 6)),
            ),
            no_op(shape(MEMBERS, (0,)), dim=7),
            no_op(tensors=Tensors()),
            no_op(shape("out", (0, 5)), tensors=members((0, 2), (0, 3))),
            # One element fits any shape of one element.
            *(accepted(shape("out", one), tensors=members((1, 1))) for one in [(), (1,), (1, 1)]),
            refused(("out", "[2]"), shape("out", (2,)), tensors=members((1, 1), (1, 1))),
        ),
    ),
]
