"""The rows of the operators that move data: casts, copies, fills and joins."""

import numpy as np

from support import raw
from support.chips import A2
from support.dtypes import ALL, F4, STD, U, casts_to, convert, name_of, promote
from support.raw import Spec, Tensors
from support.rules import accepted, dtype, no_op, refused, refused_late, shape, tag
from table.row import (
    ASCEND_950,
    BROADCAST,
    IMAGE,
    OTHER,
    RECENT,
    RESULT,
    DataType,
    Drawn,
    Scalar,
    mixing_row,
    output,
    updated,
)

SLICE = IMAGE.but(shape=Drawn("collapsed_shape(p, 1U << p->axis)", (2, 1, 6, 6)), dtype=OTHER)
JOINED = IMAGE.but(shape=Drawn("joined_shape(p)", (2, 17, 6, 6)), dtype=RESULT)
MEMBERS = "tensors[0] tensors[1] tensors[2]"


def copied(source, target):
    return np.broadcast_to(convert(source, name_of(target)), target.shape)


def fill(a):
    value = np.asarray(a.value)
    if name_of(value) in F4 and name_of(a.selfRef) == "BOOL":
        value = np.abs(value.astype(np.float64)) >= 1.2e-7
    return copied(value, a.selfRef)


def fill_accepts(family, self, value):
    return self in (ALL if family in RECENT else STD) and bool(promote(self, value))


def cat(a):
    """A copy rounds once, so the promoted dtype decides only what is accepted."""
    kept = [convert(member, name_of(a.out)) for member in a.tensors if member.shape != (0,)]
    return np.concatenate(kept, a.dim).reshape(a.out.shape)


def cat_accepts(family, first, second, out):
    listed, meeting = ALL if family == ASCEND_950 else STD, promote(first, second)
    return {first, second, out} <= listed and bool(meeting) and casts_to(meeting, out)


def members(*shapes):
    return Tensors(map(Spec, shapes))


ROWS = [
    mixing_row(
        "aclnnCast",
        {"self": IMAGE, "dtype": DataType(RESULT), "out": output(IMAGE.but(dtype=RESULT))},
        lambda a: convert(a.self, a.dtype.name),
        lambda family, self, out: True,
        "IT",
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
        fill,
        fill_accepts,
        "IT",
        rules=(
            no_op(shape("selfRef", (0,))),
            refused(("value", "UINT16", "FLOAT"), value=raw.Scalar(1, "UINT16")),
            refused(("value", "COMPLEX64"), value=raw.Scalar(1, "COMPLEX64")),
        ),
    ),
    mixing_row(
        "aclnnCat",
        {"tensors": [IMAGE, SLICE, IMAGE], "dim": Drawn("p->axis", 1), "out": output(JOINED)},
        cat,
        cat_accepts,
        "IT",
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
