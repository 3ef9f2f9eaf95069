"""The rows of the operators that read or write by index values.

A negative index counts from the end. One still out of range reads as zero, or writes nothing.
"""

import numpy as np

from support.accuracy import TOLERANCE
from support.arrays import random_axis, random_shape, with_extent
from support.dtypes import ALL, F3, F4, STD, convert, name_of, scalar_as, widened
from support.rules import accepted, computes, dtype, no_op, refused, shape, shapes, tag
from table.row import (
    AXIS,
    EXTENT,
    IMAGE,
    INDEX,
    OTHER,
    RESULT,
    C,
    H,
    N,
    Scalar,
    Tensor,
    W,
    along_axis,
    dtypes_on,
    keeping_row,
    mixing_row,
    one_of,
    output,
    plus_on_950,
    relative,
    with_twin_in_place,
)

VECTOR = Tensor((EXTENT + 1,), INDEX, below=EXTENT)
ELEMENTS = along_axis(EXTENT + 1).but(dtype=INDEX, below=EXTENT)
UPDATES = along_axis(EXTENT + 1).but(dtype=OTHER)
OUT = output(IMAGE.but(dtype=RESULT))
INDEX_RULES = (
    computes(dtype("index", "INT32")),
    refused(("index", "INT16", "INT32"), dtype("index", "INT16")),
    refused(("dim", "4"), dim=4),
)


def with_spare_slice(table, dim, index):
    """The table with a slice of zeros at its end, and indices that name it if out of range."""
    table = np.atleast_1d(table)
    extent = table.shape[dim]
    spare = np.zeros(with_extent(table.shape, dim, 1), table.dtype)
    index = np.atleast_1d(np.asarray(index, np.int64))
    valid = (-extent <= index) & (index < extent)
    return np.concatenate([table, spare], dim), np.where(valid, index % extent, extent)


def coordinates(index, dim):
    """For each element of `index` in row-major order, its place in the table."""
    places = list(np.indices(index.shape))
    places[dim] = index
    return tuple(place.ravel() for place in places)


def take(a):
    return np.take(*with_spare_slice(a.self, a.dim, a.index), a.dim).reshape(a.out.shape)


def embedding(a):
    return np.take(*with_spare_slice(a.weight, 0, a.indices), 0).reshape(a.out.shape)


def gather(a):
    table, index = with_spare_slice(a.self, a.dim, a.index)
    return table[coordinates(index, a.dim)].reshape(a.out.shape)


def scattered(table, dim, index, source, combine=None):
    """Updates are applied in order, so the last of several wins."""
    result, index = with_spare_slice(table, dim, index)
    source = np.atleast_1d(source)[tuple(map(slice, index.shape))]
    updates = np.broadcast_to(source, index.shape).ravel()
    if combine:
        combine.at(result, coordinates(index, dim), updates)
    else:
        result[coordinates(index, dim)] = updates
    return np.delete(result, -1, dim).reshape(table.shape)


def slices_set(table, dim, index, source):
    extents = with_extent(table.shape or (1,), dim, np.size(index))
    index = np.reshape(index, with_extent((1,) * len(extents), dim, np.size(index)))
    return scattered(table, dim, np.broadcast_to(index, extents), np.broadcast_to(source, extents))


def scatter(a):
    name = name_of(a.self)
    source = a.src if hasattr(a, "src") else np.full(a.index.shape, scalar_as(a.value, name))
    if a.reduce == 0:
        return scattered(a.self, a.dim, a.index, source)
    table, source, combine = widened(a.self), widened(source), [np.add, np.multiply][a.reduce - 1]
    exact = scattered(table, a.dim, a.index, source, combine)
    if name not in F4:
        return convert(exact, name)
    size = scattered(np.abs(table), a.dim, a.index, np.abs(source), combine)
    return relative(exact, *(("DOUBLE", 1e-12) if name == "DOUBLE" else ("FLOAT", TOLERANCE)), size)


def draw_table(rng, index_shape, most_rank=8):
    """The table's shape, the axis, the index's shape, and the changes that set them."""
    table = random_shape(rng, 600, most_rank=most_rank)
    dim = random_axis(rng, table)
    index = index_shape(rng, table, dim)
    fields = {"dtype": rng.choice(["INT32", "INT64"]), "below": table[dim] if table else 1}
    return table, dim, index, {"dim": dim, "index": {"shape": index} | fields}


def vector_shape(rng, table, dim):
    return random_shape(rng, 70, most_rank=min(len(table), 1))


def element_shape(rng, table, dim):
    within = [extent if rng.integers(3) else int(rng.integers(1, extent + 1)) for extent in table]
    return with_extent(within, dim, int(rng.choice([1, 2, 3, 9])))


def draw_index_select(rng):
    table, dim, index, drawn = draw_table(rng, vector_shape)
    return drawn | shapes(self=table, out=with_extent(table, dim, np.prod(index)))


def draw_gather_v2(rng):
    table, dim, index, drawn = draw_table(rng, lambda rng, *_: random_shape(rng, 30, 0, 3), 6)
    out = np.take(np.empty(table or 1), np.zeros(index or 1, int), dim).shape
    return drawn | shapes(self=table, out=out)


def draw_embedding(rng):
    (rows, width), index = random_shape(rng, 3000, 2, 2), random_shape(rng, 30, 0, 7)
    fields = {"shape": index, "dtype": rng.choice(["INT32", "INT64"]), "below": rows}
    return shapes(weight=(rows, width), out=(*index, width)) | {"indices": fields}


def draw_gather(rng):
    table, _, index, drawn = draw_table(rng, element_shape)
    return drawn | shapes(self=table, out=index)


def draw_index_copy(rng):
    table, dim, index, drawn = draw_table(rng, vector_shape)
    source = with_extent(table, dim, np.prod(index))
    return drawn | shapes(selfRef=table, source=source, outRef=table)


def draw_index_fill(rng):
    table = random_shape(rng)
    dim = random_axis(rng, table)
    extent = table[dim] if table else 1
    index = rng.integers(-extent, extent, rng.integers(5)).tolist()
    return {"dim": dim, "index": index} | shape("self out", table)


def scatter_row(name, key, source, accepts, rules=()):
    def draw(rng):
        table, _, index, drawn = draw_table(rng, element_shape)
        drawn |= {"reduce": int(rng.integers(3))} | shape("self out", table)
        return drawn | (shapes(src=np.add(index, rng.integers(2))) if key == "src" else {})

    rules = (
        *rules,
        *INDEX_RULES,
        *(refused(("reduce", str(mode)), reduce=mode) for mode in (-1, 3)),
        refused(("index", "[3, 9, 6, 6]"), shape("index", (3, 9, 6, 6))),
        refused(("index", "rank"), shape("index", (2, 9, 6))),
        computes(shape("index", (2, 0, 6, 6)), dtype("index", "FLOAT")),
    )
    parameters = {"self": IMAGE, "dim": AXIS, "index": ELEMENTS, key: source, "reduce": 1}
    fields = {"draw": draw, "rules": rules, "checked_late": ("index",)}
    return with_twin_in_place(
        mixing_row(name, parameters | {"out": OUT}, scatter, accepts, "", **fields)
    )


def with_any_value(dtypes):
    return lambda family, self, value, out: self == out and self in dtypes_on(family, dtypes)


ROWS = [
    keeping_row(
        "aclnnIndexSelect",
        {"dim": AXIS, "index": VECTOR},
        UPDATES,
        ALL,
        "IT",
        reference=take,
        draw=draw_index_select,
        rules=(
            *INDEX_RULES,
            refused(("index", "rank"), shape("index", (9, 1))),
            no_op(shapes(index=(0,), out=(2, 0, 6, 6))),
        ),
    ),
    keeping_row(
        "aclnnGatherV2",
        {"dim": AXIS, "index": VECTOR},
        UPDATES,
        plus_on_950(STD, {"UINT16"}),
        "IT",
        reference=take,
        draw=draw_gather_v2,
        rules=(
            *INDEX_RULES,
            refused("index", shape("index", (1,) * 6)),
            no_op(shapes(index=(3, 0), out=(2, 3, 0, 6, 6))),
        ),
    ),
    keeping_row(
        "aclnnGather",
        {"dim": AXIS, "index": ELEMENTS},
        UPDATES,
        ALL,
        "",
        reference=gather,
        draw=draw_gather,
        rules=(
            *INDEX_RULES,
            refused(("index", "[2, 9, 7, 6]"), shape("index out", (2, 9, 7, 6))),
            refused(("index", "rank"), shape("index out", (2, 9, 6))),
            no_op(shape("index out", (2, 0, 6, 6))),
        ),
    ),
    *with_twin_in_place(
        mixing_row(
            "aclnnIndexCopy",
            {"selfRef": IMAGE, "dim": AXIS, "index": VECTOR, "source": UPDATES, "outRef": OUT},
            lambda a: slices_set(a.selfRef, a.dim, a.index, a.source),
            one_of(plus_on_950(STD, {"UINT32", "UINT64"})),
            "I",
            draw=draw_index_copy,
            rules=(
                *INDEX_RULES,
                refused("NHWC", tag("selfRef", "NHWC")),
                refused(("source", "[2, 8, 6, 6]", "[2, 9, 6, 6]"), shape("source", (2, 8, 6, 6))),
                refused(("index", "rank"), shape("index", (9, 1))),
                computes(shapes(index=(0,), source=(2, 0, 6, 6))),
            ),
        )
    ),
    *with_twin_in_place(
        mixing_row(
            "aclnnIndexFillTensor",
            {"self": IMAGE, "dim": AXIS, "index": [0, -1], "value": Scalar(2.5, OTHER), "out": OUT},
            lambda a: slices_set(a.self, a.dim, a.index, scalar_as(a.value, name_of(a.self))),
            with_any_value(plus_on_950(F3 | {"INT32", "INT64", "BOOL"}, STD)),
            "I",
            draw=draw_index_fill,
            rules=(
                *(refused(("index[1]", str(bad), "8"), index=[0, bad]) for bad in (8, -9)),
                accepted(index=[7, -8]),
                refused(("dim", "4"), dim=4),
            ),
        )
    ),
    *scatter_row(
        "aclnnScatter",
        "src",
        UPDATES,
        one_of(STD),
        [refused(("index", "src", "[2, 8, 6, 6]"), shape("src", (2, 8, 6, 6)))],
    ),
    *scatter_row("aclnnScatterValue", "value", Scalar(2.5, OTHER), with_any_value(STD)),
    keeping_row(
        "aclnnEmbedding",
        {"indices": Tensor((N, H), INDEX, below=C)},
        Tensor((N, H, W)),
        STD,
        "2IT",
        data="weight",
        source=Tensor((C, W)),
        reference=embedding,
        draw=draw_embedding,
        wrong_dtype="UINT16",
        rules=(
            computes(dtype("indices", "INT32")),
            computes(shapes(indices=(), out=(6,))),
            refused(("weight", "COMPLEX64", "CANN accepts"), dtype("weight out", "COMPLEX64")),
            refused(("weight", "rank 2"), shape("weight", (8, 6, 1))),
            refused(("weight", "[0, 6]"), shape("weight", (0, 6))),
            refused(("indices", "above 8"), shape("indices out", (1,) * 8)),
            no_op(shapes(indices=(0, 6), out=(0, 6, 6))),
        ),
    ),
]
