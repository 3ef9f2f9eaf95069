"""The rows of the operators that copy one tensor's elements to other places."""

import math

import numpy as np

from support.arrays import random_axis, random_shape, with_extent
from support.dtypes import ALL, F3, STD, U, name_of, scalar_as
from support.rules import accepted, computes, no_op, refused, shape, shapes, tag
from table.row import (
    AXIS,
    DATA,
    EXTENT,
    IMAGE,
    INDEX,
    OTHER,
    RECENT,
    RESULT,
    C,
    H,
    N,
    Scalar,
    Tensor,
    W,
    along_axis,
    keeping_row,
    mixing_row,
    one_of,
    output,
    plus_on_950,
    with_twin_in_place,
)

SLICED_DTYPES = F3 | {"INT8", "UINT8", "INT32", "INT64", "BOOL"}
REPEATED_DTYPES = plus_on_950(STD - {"DOUBLE"}, U)
COUNT = N * C * H * W
TAGS_DIFFER = refused("NHWC", tag("self", "NHWC"))


def drawing(attributes, reference, least_rank=0, most_rank=8, data="self"):
    """A row's reference and draw. `attributes` takes a generator and the input's shape, and
    `reference` the input and those attributes. The output's shape is the reference's."""

    def draw(rng):
        extents = random_shape(rng, 600, least_rank, most_rank)
        drawn = attributes(rng, extents)
        return drawn | shapes(
            **{data: extents}, out=np.shape(reference(np.empty(extents), **drawn))
        )

    def of_call(a):
        others = {key: value for key, value in vars(a).items() if key not in (data, "out")}
        return np.reshape(reference(getattr(a, data), **others), a.out.shape)

    return {"reference": of_call, "draw": draw}


def some_axes(rng, extents):
    """Distinct ones, of which about half are negative."""
    rank = len(extents)
    return [int(axis - rank * rng.integers(2)) for axis in rng.permutation(rank)]


def flatten(x, axis):
    return x.reshape(math.prod(x.shape[:axis]), math.prod(x.shape[axis:]))


def slice_attributes(rng, extents):
    dim = random_axis(rng, extents)
    start, end = rng.integers(-extents[dim] - 2, extents[dim] + 3, 2).tolist()
    end = 2**63 - 1 if rng.integers(2) else end
    return {"dim": dim, "start": start, "end": end, "step": int(rng.choice([1, 1, 2, 3, 2**62]))}


def sliced(x, dim, start, end, step):
    return np.take(x, np.array(range(x.shape[dim])[start:end:step], int), dim)


def repeat_attributes(rng, extents):
    return {"repeats": rng.choice([1, 1, 1, 2, 3], rng.integers(len(extents), 9)).tolist()}


def fixed_repeats(rng, extents):
    repeats = int(rng.integers(1, 5))
    return {"repeats": repeats, "outputSize": repeats * math.prod(extents)}


def fixed_repeats_with_dim(rng, extents):
    repeats, dim = int(rng.integers(1, 5)), random_axis(rng, extents)
    return {"repeats": repeats, "dim": dim, "outputSize": repeats * extents[dim]}


def interleaved(x, repeats, outputSize, dim=None):
    """Negative counts are 0. The result is cut to outputSize, or filled up with zeros."""
    x, dim = (x.ravel(), 0) if dim is None else (x, dim)
    counts = np.broadcast_to(np.clip(repeats, 0, outputSize), x.shape[dim])
    sources = np.searchsorted(np.cumsum(counts), np.arange(outputSize), "right")
    zeros = np.zeros(with_extent(x.shape, dim, 1), x.dtype)
    return np.take(np.concatenate([x, zeros], dim), sources, dim)


def counts_in_a_tensor(with_dim):
    def draw(rng):
        extents = random_shape(rng, least_rank=with_dim)
        drawn = {"dim": random_axis(rng, extents)} if with_dim else {}
        count = extents[drawn["dim"]] if with_dim else math.prod(extents)
        size = int(rng.integers(1, 2 * count + 1))
        out = with_extent(extents, drawn["dim"], size) if with_dim else (size,)
        repeats = [(), (1,), (count,), (count,)][rng.integers(4)]
        drawn |= {"outputSize": size} | shapes(self=extents, repeats=repeats, out=out)
        drawn["repeats"]["dtype"] = rng.choice(["INT32", "INT64"])
        return drawn

    def reference(a):
        return interleaved(a.self, a.repeats, a.outputSize, getattr(a, "dim", None))

    return {"reference": reference, "draw": draw}


def draw_positions(rng):
    count, size = (random_shape(rng, least_rank=1, most_rank=1) for _ in range(2))
    return shapes(repeats=count, out=size) | {"outputSize": size[0]}


def roll_attributes(rng, extents):
    dims = [random_axis(rng, extents) for _ in range(rng.integers(4) if extents else 0)]
    return {"shifts": rng.integers(-80, 80, max(len(dims), 1)).tolist(), "dims": dims}


def roll_dtypes(family):
    return SLICED_DTYPES | {"UINT32"} | ({"INT16"} if family in RECENT else set())


def triangle(name, keep):
    def attributes(rng, extents):
        return {"diagonal": int(rng.integers(-extents[-2] - 1, extents[-1] + 2))}

    rules = (
        TAGS_DIFFER,
        refused(("self", "rank"), shape("self out", (6,))),
        no_op(shape("self out", (0, 6))),
        *(computes(diagonal=extreme) for extreme in (2**63 - 1, -(2**63))),
    )
    drawn = drawing(attributes, lambda x, diagonal: keep(x, np.clip(diagonal, -9999, 9999)), 2)
    return with_twin_in_place(
        keeping_row(name, {"diagonal": 1}, IMAGE, ALL, "IT", rules=rules, **drawn)
    )


def pad_attributes(rng, extents):
    pad = []
    for extent in extents[::-1][: rng.integers(4)]:
        before = int(rng.integers(-extent, 3))
        pad += [before, int(rng.integers(max(1 - extent - before, -extent), 4))]
    return {"pad": pad}


def constant_pad(x, pad, value=0):
    """Pads first, and then crops."""
    pairs = [(0, 0)] * (x.ndim - len(pad) // 2) + [*zip(pad[-2::-2], pad[::-2], strict=True)]
    grown = [extent + max(b, 0) + max(a, 0) for extent, (b, a) in zip(x.shape, pairs, strict=True)]
    result = np.full(grown, scalar_as(value, name_of(x)))
    result[tuple(slice(max(b, 0), -a if a > 0 else None) for b, a in pairs)] = x
    return result[(*(slice(max(-b, 0), a if a < 0 else None) for b, a in pairs), ...)]


def reflection_attributes(rng, extents):
    before = int(rng.integers(1 - extents[-1], extents[-1]))
    return {"padding": [before, int(rng.integers(1 - extents[-1] - min(before, 0), extents[-1]))]}


def reflection_pad(x, padding):
    last = x.shape[-1] - 1
    return x[..., last - np.abs(last - np.abs(np.arange(-padding[0], last + 1 + padding[1])))]


ROWS = [
    keeping_row(
        "aclnnPermute",
        {"dims": [2, 0, 3, 1]},
        Tensor((H, N, W, C)),
        ALL,
        "IT",
        **drawing(
            lambda rng, extents: {"dims": some_axes(rng, extents)},
            lambda x, dims: x.transpose(dims),
        ),
        rules=(
            *(refused("dims", dims=dims) for dims in ([2, 0, 3], [2, 0, 3, -1], [2, 0, 4, 1])),
            computes(shapes(self=(1, 1), out=()), dims=[1, 0]),
            no_op(shapes(self=(0, 3), out=(3, 0)), dims=[1, 0]),
        ),
    ),
    keeping_row(
        "aclnnFlatten",
        {"axis": 2},
        Tensor((N * C, H * W)),
        ALL - {"DOUBLE"},
        "2IT",
        **drawing(lambda rng, extents: {"axis": random_axis(rng, extents)}, flatten),
        rules=(
            *(refused(("axis", str(axis)), axis=axis) for axis in (4, -5)),
            no_op(shapes(self=(2, 3, 0), out=(6, 0))),
        ),
    ),
    keeping_row(
        "aclnnSlice",
        {"dim": AXIS, "start": 1, "end": EXTENT, "step": 1},
        along_axis(EXTENT + -1),
        SLICED_DTYPES,
        "IT",
        **drawing(slice_attributes, sliced, least_rank=1),
        rules=(
            *(refused(("step", str(step)), step=step) for step in (0, -1)),
            refused(("dim", "4"), dim=4),
            refused(("self", "rank"), shape("self out", ()), dim=0),
        ),
    ),
    keeping_row(
        "aclnnRepeat",
        {"repeats": [1, 1, 1, 2]},
        IMAGE.but(shape=(N, C, H, W * 2)),
        lambda family: ALL - {"UINT16"} if family == "Atlas training" else ALL,
        "IT",
        **drawing(repeat_attributes, lambda x, repeats: np.tile(x, repeats)),
        rules=(
            *(refused("repeats", repeats=each) for each in ([1, 1, 2], [1] * 9, [1, 1, -1, 2])),
            no_op(shape("out", (2, 0, 6, 6)), repeats=[1, 0, 1, 1]),
            computes(shapes(self=(2,) * 8, out=(4,) * 8), repeats=[2] * 8),
        ),
    ),
    keeping_row(
        "aclnnRepeatInterleave",
        {"repeats": Tensor((COUNT,), INDEX, below=3), "outputSize": COUNT},
        Tensor((COUNT,)),
        REPEATED_DTYPES,
        "",
        **counts_in_a_tensor(with_dim=False),
        rules=(
            refused(("repeats", "[5]", "576"), shape("repeats", (5,))),
            refused(("repeats", "rank"), shape("repeats", (1, 576))),
            refused(("outputSize", "-1"), outputSize=-1),
        ),
    ),
    keeping_row(
        "aclnnRepeatInterleaveWithDim",
        {"repeats": Tensor((EXTENT,), INDEX, below=3), "dim": AXIS, "outputSize": EXTENT + 1},
        along_axis(EXTENT + 1),
        REPEATED_DTYPES,
        "",
        **counts_in_a_tensor(with_dim=True),
        rules=(
            refused(("repeats", "[5]", "8"), shape("repeats", (5,))),
            refused(("self", "rank"), shape("self repeats", ()), dim=0),
            no_op(outputSize=0),
        ),
    ),
    keeping_row(
        "aclnnRepeatInterleaveInt",
        {"repeats": 2, "outputSize": COUNT * 2},
        Tensor((COUNT * 2,)),
        REPEATED_DTYPES,
        "",
        **drawing(fixed_repeats, interleaved),
        c_only=("outputSize",),
        rules=(
            refused(("repeats", "-1"), repeats=-1),
            refused(("outputSize", "576"), shape("out", (576,)), outputSize=576),
            no_op(shape("out", (0,)), repeats=0, outputSize=0),
        ),
    ),
    keeping_row(
        "aclnnRepeatInterleaveIntWithDim",
        {"repeats": 2, "dim": AXIS, "outputSize": EXTENT * 2},
        along_axis(EXTENT * 2),
        REPEATED_DTYPES,
        "I",
        **drawing(fixed_repeats_with_dim, interleaved, least_rank=1),
        c_only=("outputSize",),
        rules=(
            refused(("outputSize", "8"), shape("out", (2, 8, 6, 6)), outputSize=8),
            refused(("self", "rank"), shape("self", ()), dim=0),
            no_op(outputSize=0),
        ),
    ),
    mixing_row(
        "aclnnRepeatInterleaveTensor",
        {
            "repeats": Tensor((COUNT,), DATA.usually("INT64"), below=3),
            "outputSize": COUNT,
            "out": output(Tensor((COUNT,), RESULT.usually("INT64"))),
        },
        lambda a: interleaved(
            np.arange(a.repeats.size, dtype=a.out.dtype), a.repeats, a.outputSize
        ),
        one_of({"INT32", "INT64"}),
        "",
        draw=draw_positions,
        rules=(refused(("repeats", "rank"), shape("repeats", ())),),
    ),
    keeping_row(
        "aclnnRoll",
        {"shifts": [3, -1], "dims": [AXIS, 3]},
        IMAGE,
        roll_dtypes,
        "IT",
        data="x",
        **drawing(
            roll_attributes, lambda x, shifts, dims: np.roll(x, shifts, dims or None), data="x"
        ),
        rules=(
            refused("shifts", shifts=[1]),
            refused("shifts", dims=[]),
            refused(("dims", "4"), dims=[1, 4]),
            refused("dims", shape("x out", ()), shifts=[1], dims=[0]),
            computes(shifts=[2**63 - 1, -(2**63)], dims=[2, 1]),
            no_op(shape("x out", (2, 0, 6, 6))),
        ),
    ),
    keeping_row(
        "aclnnFlip",
        {"dims": [AXIS]},
        IMAGE,
        plus_on_950(STD, U),
        "",
        **drawing(
            lambda rng, extents: {"dims": some_axes(rng, extents)[: rng.integers(5)]},
            lambda x, dims: np.flip(x, dims),
        ),
        rules=(
            *(refused("dims", dims=dims) for dims in ([4], [1, -3])),
            no_op(shape("self out", (2, 0))),
        ),
    ),
    *triangle("aclnnTril", np.tril),
    *triangle("aclnnTriu", np.triu),
    mixing_row(
        "aclnnConstantPadNd",
        {
            "self": IMAGE,
            "pad": [1, 2, -1, 2],
            "value": Scalar(2.5, OTHER),
            "out": output(IMAGE.but(shape=(N, C, H + 1, W + 3), dtype=RESULT)),
        },
        accepts=lambda family, self, value, out: self == out,
        old="IT",
        **drawing(pad_attributes, constant_pad),
        rules=(
            TAGS_DIFFER,
            accepted(tag("self", "ND"), tag("out", "NHWC")),
            *(
                refused("pad", pad=pad)
                for pad in ([1], [0] * 10, [-7, 5], [-4, -3], [1, 1, -3, -3], [2**63 - 1, 1])
            ),
            computes(shapes(self=(2, 0), out=(3, 3))),
            no_op(shape("out", (2, 8, 6, 0)), pad=[-3, -3]),
        ),
    ),
    keeping_row(
        "aclnnReflectionPad1d",
        {"padding": [2, 1]},
        Tensor((N * C, H, W + 5)),
        plus_on_950(STD, U),
        "IT",
        source=Tensor((N * C, H, W + 2)),
        **drawing(reflection_attributes, reflection_pad, 2, 3),
        rules=(
            refused("NCL", tag("self", "NCL"), tag("out", "ND")),
            *(refused("padding", padding=each) for each in ([1], [1, 1, 1], [8, 0], [0, 8])),
            *(refused(("self", "rank"), shape("self", each)) for each in [(8,), (1, 2, 6, 8)]),
            *(refused("self", shape("self", each)) for each in [(0, 8), (2, 0, 8)]),
            no_op(shapes(self=(0, 6, 8), out=(0, 6, 11))),
        ),
    ),
]
