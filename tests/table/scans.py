"""The rows of the running sums and products."""

import numpy as np

from support import raw
from support.arrays import random_axis, random_shape
from support.dtypes import NUM, U, convert, name_of, widened
from support.rules import computes, dtype, no_op, refused, shape
from table.row import (
    AXIS,
    FLAG,
    IMAGE,
    RESULT,
    TRAINING,
    DataType,
    Scalar,
    mixing_row,
    multiplied,
    one_of,
    output,
    summed,
    updated,
)

SCANNED = output(IMAGE.but(dtype=RESULT))


def along(scan, axis):
    return lambda terms: scan(np.atleast_1d(terms), int(np.asarray(axis))).reshape(terms.shape)


def cumsum(a):
    def scan(terms, axis):
        if getattr(a, "reverse", False):
            return np.flip(forwards(np.flip(terms, axis), axis), axis)
        return forwards(terms, axis)

    def forwards(terms, axis):
        sums = np.cumulative_sum(terms, axis=axis, include_initial=True)
        return np.delete(sums, -1 if getattr(a, "exclusive", False) else 0, axis)

    return summed(along(scan, a.dim), widened(convert(a.self, name_of(a.out))), name_of(a.out))


def cumprod(a):
    name = name_of(getattr(a, "out", a.input))
    return multiplied(along(np.cumprod, a.dim), widened(convert(a.input, name)), name)


def scan_row(name, parameters, reference, accepts, old, rules=(), **fields):
    keys = " ".join(key for key in ("self", "input", "out") if key in parameters)

    def axis(number):
        return raw.Scalar(number, "INT32") if "prod" in name else number

    def draw(rng):
        extents = random_shape(rng)
        flags = {
            key: bool(rng.integers(2)) for key in ("exclusive", "reverse") if key in parameters
        }
        return shape(keys, extents) | flags | {"dim": axis(random_axis(rng, extents))}

    rules += (refused(("dim", "4"), dim=axis(4)), no_op(shape(keys, (2, 0, 3))))
    return mixing_row(name, parameters, reference, accepts, old, draw=draw, rules=rules, **fields)


OUT_HAS_DTYPE = refused(("out", "FLOAT16", "FLOAT"), dtype("out", "FLOAT16"))

ROWS = [
    scan_row(
        "aclnnCumsum",
        {"self": IMAGE, "dim": AXIS, "dtype": DataType(RESULT), "out": SCANNED},
        cumsum,
        lambda family, self, out: out in NUM,
        "2IT",
        (OUT_HAS_DTYPE,),
    ),
    scan_row(
        "aclnnCumsumV2",
        {"self": IMAGE, "dim": AXIS, "exclusive": FLAG, "reverse": TRAINING, "out": SCANNED},
        cumsum,
        one_of(NUM),
        "2IT",
    ),
    scan_row(
        "aclnnCumprod",
        {"input": IMAGE, "dim": Scalar(AXIS, "INT64"), "dtype": DataType(RESULT), "out": SCANNED},
        cumprod,
        lambda family, self, out: {self, out} <= NUM | U,
        "",
        (
            OUT_HAS_DTYPE,
            computes(dtype("out", "DOUBLE"), dtype=raw.DataType("UNDEFINED")),
            refused(("dim", "FLOAT"), dim=raw.Scalar(1, "FLOAT")),
        ),
    ),
    scan_row(
        "aclnnInplaceCumprod",
        {"input": updated(IMAGE), "dim": Scalar(AXIS, "INT64")},
        cumprod,
        one_of(NUM | U),
        "",
        function="aclnnCumprod",
    ),
]
