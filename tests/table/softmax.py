"""The rows of Softmax and LogSoftmax."""

import numpy as np

from support import activations
from support.arrays import random_axis, random_shape
from support.dtypes import F4, name_of, widened
from support.rules import computes, no_op, refused, shape
from table.row import AXIS, IMAGE, RESULT, mixing_row, output, relative


def softmax_row(name, formula, old):
    def reference(a):
        exact = formula(np.atleast_1d(widened(a.self)), a.dim).reshape(a.self.shape)
        if "DOUBLE" in (name_of(a.self), name_of(a.out)):
            return relative(exact, "DOUBLE", 1e-12)
        return relative(exact, "FLOAT", 1e-5)

    def draw(rng):
        extents = random_shape(rng)
        return shape("self out", extents) | {"dim": random_axis(rng, extents)}

    return mixing_row(
        name,
        {"self": IMAGE, "dim": AXIS, "out": output(IMAGE.but(dtype=RESULT))},
        reference,
        lambda family, *dtypes: {*dtypes} <= F4,
        old,
        draw=draw,
        rules=(
            refused(("dim", "4"), dim=4),
            refused(("dim", "-5"), dim=-5),
            computes(shape("self out", ()), dim=-1),
            refused(("dim", "1"), shape("self out", ())),
            no_op(shape("self out", (2, 0, 3))),
        ),
    )


ROWS = [
    softmax_row("aclnnSoftmax", activations.softmax, "2IT"),
    softmax_row("aclnnLogSoftmax", activations.log_softmax, "IT"),
]
