"""The rows of the pointwise operators. `unary` and `binary` make those of all an operator's forms.

A formula gets its operands converted to the dtype of the computation, and then widened to float64
or int64. Its result must be matched exactly, unless the row gives a relative tolerance.
"""

from typing import NamedTuple

import numpy as np

from support.dtypes import (
    F3,
    F4,
    STD,
    casts_to,
    computed_as,
    convert,
    name_of,
    promote,
    promote_scalar,
)
from support.rules import accepted, no_op, refused, shape, tag
from table.row import (
    ASCEND_950,
    BROADCAST,
    IMAGE,
    OTHER,
    RESULT,
    Near,
    Scalar,
    mixing_row,
    output,
    updated,
)

ALPHA = Scalar(2, "INT64")  # a power of two, so that only the sum rounds
ELEMENTARY = {"FLOAT": 1e-6, "DOUBLE": 1e-14}


class Mixture(NamedTuple):
    """What a rule for out's dtype may depend on."""

    family: str
    listed: set  # the row's dtypes
    self: str
    promoted: str
    out: str
    with_scalar: bool


def same(m):
    return m.out == m.self


def cast(m):
    return casts_to(m.promoted, m.out)


def floating(m):
    return m.out in F4 & m.listed


def product(m):
    """Ascend 950 has the cast test only with a scalar, and the others only with a tensor."""
    return m.out in m.listed and (cast(m) or (m.family == ASCEND_950) != m.with_scalar)


def quotient(m):
    if m.family == ASCEND_950:
        return m.out in F4
    return casts_to(m.self if m.with_scalar else m.promoted, m.out)


def _evaluate(formula, operands, dtype, out, tolerance):
    wide = np.float64 if dtype in F4 else np.int64
    exact = np.asarray(formula(*(convert(operand, dtype).astype(wide) for operand in operands)))
    result = convert(exact, dtype)
    if not tolerance or dtype not in F4:
        return convert(result, out)
    # Below the least normal number, only the size of a result is promised.
    least = np.finfo(result.dtype).tiny
    scale = np.where(np.abs(exact) < least, least / tolerance[dtype], np.abs(exact))
    return Near(np.where(np.isinf(result), result, exact), scale, tolerance[dtype])


def _shape_rules(tensors):
    first, out, keys = tensors[0], tensors[-1], " ".join(tensors)
    rules = [no_op(shape(keys, (2, 0, 3))), accepted(tag(first, "NHWC"))]
    if "other" in tensors:
        rules.append(refused(("other", "[5]", "[2, 8, 6, 6]"), shape("other", (5,))))
        rules.append(refused("[3]", shape(keys, (0, 2)), shape("other", (3,))))
    if out == "out":
        for wrong in [(1, 8, 6, 6), (1, 2, 8, 6, 6), (3, 2, 8, 6, 6), (576,), (0,)]:
            rules.append(refused(("out", str(list(wrong)), "[2, 8, 6, 6]"), shape("out", wrong)))
    elif "other" in tensors:
        rules.append(refused((first, "[1, 2, 8, 6, 6]"), shape("other", (1, 2, 8, 6, 6))))
        rules.append(
            refused((first, "[2, 8, 1, 6]"), shape(first, (2, 8, 1, 6)), shape("other", (6, 6)))
        )
    return tuple(rules)


def _forms(
    name, function, others, formula, dtypes, out_rule, old, in_place=True, floats=False, within=None
):
    """The row of an operator, and of its twin in place.

    `others` are the parameters between self and out. With `floats`, integers are computed as FLOAT.
    """
    with_scalar = isinstance(others.get("other"), Scalar)

    def promoted(self, *rest):
        """Takes the dtypes of self, of other if there is one, and of out."""
        if with_scalar:
            return promote_scalar(self, *rest)
        return promote(self, rest[0]) if "other" in others else self

    def accepts(family, *mixture):
        inputs, meeting = mixture[:1] if with_scalar else mixture[:-1], promoted(*mixture)
        if not meeting or not dtypes.issuperset(inputs):
            return False
        return out_rule(Mixture(family, dtypes, mixture[0], meeting, mixture[-1], with_scalar))

    def reference(a):
        self, out = (a.selfRef, a.selfRef) if hasattr(a, "selfRef") else (a.self, a.out)
        operands = [self, *(np.asarray(getattr(a, key)) for key in others)]
        meeting = promoted(*map(name_of, operands[: 1 + ("other" in others)]), name_of(out))
        dtype = "FLOAT" if floats and meeting not in F4 else computed_as(meeting)
        return _evaluate(formula, operands, dtype, name_of(out), within)

    def row(prefix, parameters, accepts):
        tensors = [key for key, value in parameters.items() if not isinstance(value, Scalar)]
        fields = {"function": f"aclnn{function}", "rules": _shape_rules(tensors)}
        return mixing_row(prefix + name, parameters, reference, accepts, old, **fields)

    def accepts_in_place(family, *mixture):
        return accepts(family, *mixture, mixture[0])

    yield row("aclnn", {"self": IMAGE, **others, "out": output(IMAGE.but(dtype=RESULT))}, accepts)
    if in_place:
        yield row("aclnnInplace", {"selfRef": updated(IMAGE), **others}, accepts_in_place)


def unary(name, formula, dtypes, out_rule, old, **options):
    return _forms(name, name, {}, formula, dtypes, out_rule, old, **options)


def binary(name, formula, dtypes, out_rule, old, scalar=None, alpha=False, **options):
    """`scalar` has the name and the old families of the form whose `other` is a scalar."""
    last = {"alpha": ALPHA} if alpha else {}
    common = formula, dtypes, out_rule
    yield from _forms(name, name, {"other": BROADCAST} | last, *common, old, **options)
    if scalar:
        others = {"other": Scalar(2.5, OTHER)} | last
        yield from _forms(scalar[0], name, others, *common, scalar[1], **options)


ROWS = [
    *unary("Exp", np.exp, F4 | {"INT64", "BOOL"}, floating, "I", floats=True, within=ELEMENTARY),
    *unary(
        "Relu", lambda x: np.maximum(x, 0), F3 | {"INT8", "UINT8", "INT32", "INT64"}, same, "IT"
    ),
    *binary("Add", lambda x, y, a: x + a * y, STD, cast, "IT", ("Adds", "IT"), alpha=True),
    *binary("Sub", lambda x, y, a: x - a * y, STD, cast, "2IT", ("Subs", "IT"), alpha=True),
    *binary("Mul", np.multiply, STD, product, "IT", ("Muls", "IT")),
    *binary("Div", np.divide, STD, quotient, "2IT", ("Divs", "IT"), floats=True),
]
