"""The rows of the reductions."""

import numpy as np

from support import raw
from support.accuracy import TOLERANCE
from support.arrays import random_axis, random_shape
from support.dtypes import F3, F4, NUM, STD, casts_to, convert, name_of, widened
from support.rules import accepted, computes, dtype, no_op, refused, shape, shapes
from table.row import (
    ASCEND_950,
    AXIS,
    COLLAPSED,
    IMAGE,
    INDEX,
    OTHER,
    RESULT,
    C,
    DataType,
    Drawn,
    H,
    Near,
    Scalar,
    Tensor,
    W,
    along_axis,
    dtypes_on,
    mixing_row,
    multiplied,
    one_of,
    output,
    plus_on_950,
    relative,
    summed,
)

AXES = Drawn("chosen_axes(p)", [0, 2])
REDUCED = output(COLLAPSED.but(dtype=RESULT))
ONE_ELEMENT = output(Tensor((), RESULT))
EMPTY = shape("self", (0, 8, 6, 6))
ORDERS = [0, 1, 2, 3, 0.5, -1, -2.5, np.inf, -np.inf]


def over_axes(fold, a):
    """`fold` over the axes of this call, with a result in out's shape."""
    dims = getattr(a, "dims", getattr(a, "dim", []))
    axes = {axis % a.self.ndim for axis in np.ravel(dims)} if a.self.ndim else ()
    return lambda terms: np.reshape(fold(terms, tuple(axes) or None), a.out.shape)


def terms_of(a):
    """Converted to `dtype`, if the operator has that argument; and that dtype."""
    name = a.dtype.name if hasattr(a, "dtype") else name_of(a.self)
    return widened(convert(a.self, name)), name


def total(a):
    return summed(over_axes(np.sum, a), *terms_of(a))


def total_without_nan(a):
    terms, name = terms_of(a)
    return summed(over_axes(np.sum, a), np.where(np.isnan(terms), 0, terms), name)


def mean(a):
    """Integers wrap as they are summed, and their mean is truncated."""
    terms, name = terms_of(a)
    if getattr(a, "noopWithEmptyAxes", False) and not a.dim:
        return a.self
    if name in F4:
        return summed(
            over_axes(lambda x, axes: x.sum(axes) / (x.size // a.out.size), a), terms, name
        )
    sums, count = over_axes(np.sum, a)(terms), terms.size // a.out.size
    return convert(convert((sums - np.fmod(sums, count)) // count, name), name_of(a.out))


def product(a):
    return multiplied(over_axes(np.prod, a), *terms_of(a))


def exactly(fold):
    return lambda a: convert(over_axes(fold, a)(widened(a.self)), name_of(a.out))


def norm(a):
    p, sizes = np.asarray(a.pScalar).item(), np.abs(widened(a.self))
    if np.isinf(p):
        exact = over_axes(np.max if p > 0 else np.min, a)(sizes)
    else:
        sums = over_axes(np.sum, a)(sizes**p if p else sizes != 0)
        exact = sums ** (1 / p if p else 1.0) if sizes.size else sums
    return relative(exact, "FLOAT", TOLERANCE)


def reduced_shape(extents, dims, keep):
    axes = tuple(dims) if extents and dims else None
    return np.empty(extents, bool).any(axes, keepdims=keep).shape


def with_axes(name, reference, accepts, old, keys="dim keepDim", strict=False, **fields):
    """An operator with a list of axes. The options `before` and `after` have the parameters around
    those two, and `out` its output. `strict` refuses other shapes of one element."""
    dims, keep = keys.split()
    before, after = fields.pop("before", {}), fields.pop("after", {})
    attributes = fields.pop("attributes", lambda rng: {})

    def draw(rng):
        extents = random_shape(rng)
        axes = rng.permutation(len(extents))[: rng.integers(5)]
        drawn = {dims: (axes - len(extents) * rng.integers(0, 2, len(axes))).tolist()}
        drawn[keep] = bool(rng.integers(2))
        out = reduced_shape(extents, *drawn.values())
        return drawn | attributes(rng) | shapes(self=extents, out=out)

    def of(axes, kept=True):
        return {dims: axes, keep: kept}

    repeated = [] if name == "Any" else [[0, 2, 2], [0, 2, -4]]
    loose = [(), (1,), (1,) * 8]
    rules = (
        refused(("out", "[1, 8, 1, 6]", "[8, 6]"), **{keep: False}),
        refused(("out", "[8, 6]", "[1, 8, 1, 6]"), shape("out", (8, 6))),
        *(refused((dims, str(bad[-1])), **of(bad)) for bad in [[0, 4], [-5], [2**32], *repeated]),
        *(refused("out", shape("out", one), **of([])) for one in loose if strict),
        *(computes(shape("out", one), **of([])) for one in loose if not strict),
        refused(("out", "[2]"), shape("out", (2,)), **of([])),
        *(computes(shape("self out", ()), **of(axes)) for axes in ([], [0], [-1])),
        *(refused(dims, shape("self out", ()), **of(axes)) for axes in ([1], [-2])),
        no_op(shapes(self=(2, 0, 6, 6), out=(1, 0, 1, 6))),
        refused(dims, shape("self", (2, 0, 6, 6)), **of([4])),
        *fields.pop("rules", ()),
    )
    parameters = {"self": IMAGE, **before, **of(AXES), **after, "out": fields.pop("out", REDUCED)}
    return mixing_row(
        f"aclnn{name}", parameters, reference, accepts, old, draw=draw, rules=rules, **fields
    )


def draw_one_axis(keep):
    def draw(rng):
        extents = random_shape(rng)
        dim, kept = random_axis(rng, extents), bool(rng.integers(2))
        out = reduced_shape(extents, [dim], kept)
        return {"dim": dim, keep: kept} | shapes(self=extents, out=out)

    return draw


def over_all(name, reference, accepts, after, **fields):
    return mixing_row(
        f"aclnn{name}",
        {"self": IMAGE, **after, "out": ONE_ELEMENT},
        reference,
        accepts,
        "IT",
        draw=lambda rng: shapes(self=random_shape(rng), out=(1,) * rng.integers(3)),
        **fields,
    )


def among(dtypes):
    return lambda family, *mixture: set(mixture) <= dtypes


def nansum_accepts(family, self, out):
    listed = F3 if family == ASCEND_950 else STD - {"DOUBLE"}
    return {self, out} <= listed and casts_to(self, out)


def mean_accepts(family, self, given, out):
    return {self, given, out} <= NUM and casts_to(self, given) and casts_to(given, out)


def truths(name, fold, rules):
    return with_axes(
        name,
        exactly(fold),
        lambda family, self, out: self in STD and out in ("BOOL", "UINT8"),
        "2IT",
        "dim keepdim",
        strict=name == "All",
        out=REDUCED.but(dtype=RESULT.usually("BOOL")),
        rules=(computes(EMPTY), *rules),
    )


def extreme_index(name, find, dtypes, rule):
    def reference(a):
        return find(widened(np.atleast_1d(a.self)), a.dim).reshape(a.out.shape).astype(a.out.dtype)

    return mixing_row(
        f"aclnn{name}",
        {
            "self": IMAGE,
            "dim": AXIS,
            "keepdim": True,
            "out": output(along_axis(1).but(dtype=INDEX)),
        },
        reference,
        lambda family, self: self in dtypes_on(family, dtypes),
        "IT",
        draw=draw_one_axis("keepdim"),
        rules=(
            rule,
            computes(dtype("out", "INT32")),
            refused(("out", "FLOAT"), dtype("out", "FLOAT")),
            refused(("dim", "4"), dim=4),
            computes(shapes(self=(1, 9), out=())),
            no_op(shapes(self=(0, 8), out=(0, 1))),
        ),
    )


def cross_entropy(a):
    features, labels = widened(a.features), widened(a.labels)
    shifted = features - features.max(1, keepdims=True)
    log_softmax = shifted - np.log(np.exp(shifted).sum(1, keepdims=True))
    terms, softmax = -labels * log_softmax, np.exp(log_softmax)
    return [
        Near(terms.sum(1), np.abs(terms).sum(1)),
        Near(softmax - labels, softmax + np.abs(labels)),
    ]


def draw_cross_entropy(rng):
    extents = random_shape(rng, least_rank=2, most_rank=2)
    return shape("features labels backprop", extents) | shapes(loss=extents[:1])


IN_DTYPE = {"dtype": DataType(RESULT)}
DTYPE_RULES = (
    refused(("out", "FLOAT16", "FLOAT"), dtype("out", "FLOAT16")),
    refused(("dtype", "UINT32", "FLOAT"), dtype=raw.DataType("UINT32")),
    computes(EMPTY),
)
NO_EMPTY_AXIS = (refused(("self", "[0, 8, 6, 6]"), EMPTY),)
LOGITS = Tensor((C * H, W))

ROWS = [
    with_axes(
        "ReduceSum", total, among(STD), "IT", "dims keepDims", after=IN_DTYPE, rules=DTYPE_RULES
    ),
    with_axes(
        "ReduceNansum", total_without_nan, nansum_accepts, "", after=IN_DTYPE, rules=DTYPE_RULES
    ),
    with_axes(
        "Mean",
        mean,
        mean_accepts,
        "IT",
        after={"dtype": DataType(OTHER)},
        rules=(computes(EMPTY),),
    ),
    with_axes(
        "MeanV2",
        mean,
        one_of(NUM),
        "IT",
        after={"noopWithEmptyAxes": False},
        rules=(
            computes(EMPTY),
            computes(noopWithEmptyAxes=True),
            computes(shape("out", (2, 8, 6, 6)), dim=[], noopWithEmptyAxes=True),
        ),
    ),
    over_all("Prod", product, among(STD), IN_DTYPE, rules=DTYPE_RULES),
    mixing_row(
        "aclnnProdDim",
        {
            "self": IMAGE,
            "dim": AXIS,
            "keepDim": True,
            **IN_DTYPE,
            "out": output(along_axis(1).but(dtype=RESULT)),
        },
        product,
        among(STD),
        "IT",
        draw=draw_one_axis("keepDim"),
        rules=(*DTYPE_RULES[:2], computes(shape("self", (2, 0, 6, 6))), refused("dim", dim=-5)),
    ),
    over_all("Max", exactly(np.max), among(STD), {}, rules=(no_op(EMPTY),)),
    over_all("Min", exactly(np.min), among(STD), {}, rules=(no_op(EMPTY),)),
    with_axes("Amax", exactly(np.max), one_of(STD), "IT", strict=True, rules=NO_EMPTY_AXIS),
    with_axes("Amin", exactly(np.min), one_of(STD), "IT", strict=True, rules=NO_EMPTY_AXIS),
    truths("All", np.all, [refused("out", EMPTY, shape("out", (3,)))]),
    truths("Any", np.any, [computes(dim=[0, 2, -2]), accepted(EMPTY, shape("out", (3,)))]),
    with_axes(
        "Norm",
        norm,
        among(F3),
        "2IT",
        "dim keepdim",
        strict=True,
        before={"pScalar": Scalar(2.0, "FLOAT")},
        attributes=lambda rng: {"pScalar": raw.Scalar(rng.choice(ORDERS), "FLOAT")},
        rules=(computes(EMPTY),),
    ),
    extreme_index(
        "ArgMax", np.argmax, plus_on_950(NUM, {"UINT16"}), no_op(shape("self", (2, 0, 6, 6)))
    ),
    extreme_index("ArgMin", np.argmin, NUM, refused("self", shape("self", (2, 0, 6, 6)))),
    mixing_row(
        "aclnnSoftmaxCrossEntropyWithLogits",
        {
            "features": LOGITS,
            "labels": LOGITS.but(dtype=OTHER),
            "loss": output(Tensor((C * H,), RESULT)),
            "backprop": output(LOGITS),
        },
        cross_entropy,
        one_of(F3),
        "IT",
        draw=draw_cross_entropy,
        edge_values=False,
        rules=(
            refused(("labels", "[48, 5]"), shape("labels", (48, 5))),
            refused(("features", "rank"), shape("features labels backprop", (48,))),
            no_op(shape("features labels backprop", (0, 6)), shape("loss", (0,))),
        ),
    ),
]
