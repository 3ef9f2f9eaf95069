"""The rows of the operators that make a tensor from numbers."""

import numpy as np

from support import raw
from support.arrays import random_shape
from support.dtypes import F4, NUM, STD, convert, name_of
from support.raw import INNER_NULLPTR
from support.rules import accepted, computes, dtype, no_op, refused, shape, shapes
from table.row import RECENT, H, Near, Scalar, Tensor, W, mixing_row, one_of, output


def scalars(name, **values):
    return {key: raw.Scalar(value, name) for key, value in values.items()}


def arange(a):
    """Every element is set, whatever `end` says."""
    name = name_of(a.out)
    start, step = (convert(each, "DOUBLE" if name in F4 else "INT64") for each in (a.start, a.step))
    steps = np.arange(a.out.size).reshape(a.out.shape) * step
    if name not in F4:
        return convert(start + steps, name)
    return Near(start + steps, np.abs(start) + np.abs(steps), 1e-15)


def draw_arange(rng):
    start, step = rng.normal(0, 100), rng.choice([-1, 1]) * rng.uniform(1, 9)
    ends = scalars(rng.choice(["FLOAT", "DOUBLE", "INT16"]), start=start, end=start + 9 * step)
    return ends | scalars("DOUBLE", step=step) | shapes(out=random_shape(rng, most_rank=2))


def linspace(a):
    ends = [convert(end, "DOUBLE") for end in (a.start, a.end)]
    start, end = ends if name_of(a.out) in F4 else np.trunc(ends)
    return Near(np.linspace(start, end, a.steps), np.asarray(abs(start) + abs(end)), 1e-15)


def draw_linspace(rng):
    [steps] = random_shape(rng, least_rank=1, most_rank=1)
    ends = scalars("DOUBLE", start=rng.uniform(0, 127), end=rng.uniform(0, 127))
    return ends | shapes(out=(steps,)) | {"steps": steps}


def draw_eye(rng):
    n, m = random_shape(rng, least_rank=2, most_rank=2)
    return {"n": n, "m": m} | shapes(out=(n, m))


ROWS = [
    mixing_row(
        "aclnnArange",
        {
            "start": Scalar(-1.5, "FLOAT"),
            "end": Scalar(43.5, "FLOAT"),
            "step": Scalar(1.25, "FLOAT"),
            "out": output(Tensor((H * W,))),
        },
        arange,
        one_of(F4 | {"INT32", "INT64"}),
        "IT",
        draw=draw_arange,
        wrong_shape_status=0,
        rules=(
            *(refused("step", **scalars("FLOAT", step=step)) for step in (0, -1, np.nan)),
            refused(("step", "truncated"), dtype("out", "INT32"), **scalars("FLOAT", step=0.5)),
            refused(("start", "UINT32"), **scalars("UINT32", start=1)),
            accepted(**scalars("FLOAT", end=-1.5, step=-1)),
            computes(dtype("out", "INT64"), **scalars("INT64", start=2**62 + 1, end=2**63 - 1)),
            no_op(shape("out", (0,))),
        ),
    ),
    mixing_row(
        "aclnnLinspace",
        {
            "start": Scalar(1.5, "FLOAT"),
            "end": Scalar(43.25, "FLOAT"),
            "steps": H * W,
            "out": output(Tensor((H * W,))),
        },
        linspace,
        one_of(lambda family: NUM if family in RECENT else NUM - {"INT16", "INT64"}),
        "IT",
        draw=draw_linspace,
        null_status=INNER_NULLPTR,
        rules=(refused(("steps", "-1"), steps=-1), no_op(shape("out", (0,)), steps=0)),
    ),
    mixing_row(
        "aclnnEye",
        {"n": H, "m": W + 1, "out": output(Tensor((H, W + 1)))},
        lambda a: np.eye(a.n, a.m, dtype=a.out.dtype),
        one_of(STD - {"DOUBLE"}),
        "IT",
        draw=draw_eye,
        rules=(
            refused(("n", "-1"), n=-1),
            refused(("m", "-1"), m=-1),
            no_op(shape("out", (0, 7)), n=0),
        ),
    ),
]
