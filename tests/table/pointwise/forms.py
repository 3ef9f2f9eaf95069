"""From a pointwise operator's formula and rules to its row, and that of its twin in place.

A formula gets its tensors and scalars converted to the dtype of the computation, and then widened
to 64 bits. Its result must be matched exactly, unless the operator has a relative tolerance. It may
also return a pair: the result, and the size to which that tolerance refers.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import Any, NamedTuple

import numpy as np

from support.arrays import broadcast_source, random_shape
from support.dtypes import (
    F4,
    casts_to,
    computed_as,
    convert,
    name_of,
    promote,
    promote_as_pytorch,
    promote_scalar,
    scalar_as,
    widened,
)
from support.rules import accepted, no_op, refused, shape, shapes, tag
from table.row import (
    ASCEND_950,
    IMAGE,
    RESULT,
    Drawn,
    Scalar,
    Tensor,
    dtypes_on,
    mixing_row,
    output,
    relative,
    updated,
)

ELEMENTARY = {"FLOAT": 1e-6, "DOUBLE": 1e-14}
ACTIVATION = {"FLOAT": 1e-5, "DOUBLE": 1e-14}


class Mixture(NamedTuple):
    """The dtypes of a call, for the rules below."""

    family: str
    listed: set  # the operator's dtypes on this family
    given: dict  # by parameter
    self: str  # of the first tensor that promotes
    promoted: str
    out: str
    with_scalar: bool
    arguments: Any = None  # the call itself, once it has data


def same(m):
    return m.out == m.self


def cast(m):
    return casts_to(m.promoted, m.out)


def listed(m):
    return m.out in m.listed


def listed_cast(m):
    return listed(m) and cast(m)


def floating(m):
    return m.out in F4 & m.listed


def mask(m):
    return m.out == "BOOL" or listed(m)


def as_promoted(m):
    return m.promoted


def as_float(m):
    return m.promoted if m.promoted in F4 else "FLOAT"


@dataclass
class Pointwise:
    name: str
    formula: Callable
    dtypes: set | Callable
    accepts: Callable  # takes a Mixture whose inputs promote and are among `dtypes`
    old: str
    inputs: dict = field(default_factory=lambda: {"self": IMAGE})
    output: str | None = "out"  # None, if the operator exists only in place
    result: str | Drawn = RESULT
    in_place: str | None = "selfRef"
    function: str = ""
    apart: tuple = ()  # inputs of varied dtype that do not promote
    any_inputs: bool = False  # `dtypes` does not bind the inputs
    rank_0_yields: bool = False  # as in PyTorch
    computed: Callable = as_promoted
    converts: bool = False  # 16-bit floats too: the operands are rounded to that dtype first
    widen: Callable | None = None  # takes an operand and that dtype, and replaces both steps
    within: dict | None = None
    tagged: bool = False
    attributes: Callable = lambda rng: {}  # draws values for the parameters that are not tensors
    rules: tuple = ()
    fields: dict = field(default_factory=dict)  # more for the Row

    def _inputs(self, kind):
        return [key for key, value in self.inputs.items() if isinstance(value, kind)]

    def _varied(self, kind):
        return [key for key in self._inputs(kind) if isinstance(self.inputs[key].dtype, Drawn)]

    @cached_property
    def _promoting(self):
        """The tensors, and the scalars."""
        return [[k for k in self._varied(kind) if k not in self.apart] for kind in (Tensor, Scalar)]

    def _mixture(self, family, given, out, arguments=None):
        tensors, scalars = ([given[k] for k in keys if k in given] for keys in self._promoting)
        promoted = reduce(promote, tensors)
        for scalar in scalars:
            promoted = promoted and promote_scalar(promoted, scalar, out)
        if arguments and self.rank_0_yields:
            promoted = promote_as_pytorch(*(arguments[key] for key in self._promoting[0]))
        dtypes = dtypes_on(family, self.dtypes)
        return Mixture(family, dtypes, given, tensors[0], promoted, out, bool(scalars), arguments)

    def _accepts(self, family, given, out):
        m = self._mixture(family, given, out)
        bound = self.any_inputs or all(given[key] in m.listed for key in self._varied(Tensor))
        return bool(m.promoted) and bound and self.accepts(m)

    def _operand(self, key, value, dtype):
        if self.widen:
            return self.widen(value, dtype)
        conversion = scalar_as if isinstance(self.inputs[key], Scalar) else convert
        return widened(conversion(value, dtype if self.converts else computed_as(dtype)))

    def _reference(self, values, out):
        """With no product selected, Ascend 950's conventions hold."""
        present = [key for key in self._inputs(Tensor | Scalar) if values[key] is not None]
        values = values | {key: np.asarray(values[key]) for key in present}
        given = {key: name_of(values[key]) for key in present}
        dtype = self.computed(self._mixture(ASCEND_950, given, out, values))
        operands = (self._operand(k, v, dtype) if k in given else v for k, v in values.items())
        exact = self.formula(*operands)
        exact, size = exact if isinstance(exact, tuple) else (np.asarray(exact), None)
        dtype = computed_as(dtype)
        if self.within and dtype in F4:
            return relative(exact, dtype, self.within[dtype], size)
        return convert(convert(exact, dtype), out)

    def _row(self, name, keys, out):
        """`keys` has this entry point's names for the inputs. In place, `out` is among them."""
        parameters = {keys[key]: value for key, value in self.inputs.items()}
        in_place = out in parameters
        parameters[out] = (
            updated(parameters[out]) if in_place else output(IMAGE.but(dtype=self.result))
        )
        tensors = [keys[key] for key in self._inputs(Tensor) if self.inputs[key].shape != ()]

        def accepts(family, *dtypes):
            given = row.dtypes_of(dtypes)
            return self._accepts(family, {k: given.get(own) for k, own in keys.items()}, given[out])

        def reference(a):
            values = {key: getattr(a, own) for key, own in keys.items()}
            return self._reference(values, name_of(getattr(a, out)))

        def draw(rng):
            whole = random_shape(rng)
            drawn = {key: broadcast_source(rng, whole) for key in tensors}
            drawn[out] = whole if in_place else np.broadcast_shapes(*drawn.values())
            return shapes(**drawn) | self.attributes(rng)

        rules = _shape_rules(tensors, out, self.tagged and not in_place)
        rules += self.rules if name == self.name else ()
        fields = {"function": f"aclnn{self.function or self.name}", "rules": rules, "draw": draw}
        row = mixing_row(
            f"aclnn{name}", parameters, reference, accepts, self.old, **fields, **self.fields
        )
        return row

    def rows(self):
        keys = {key: key for key in self.inputs}
        first = next(iter(keys))
        yield self._row(self.name, keys, self.output or first)
        if self.output and self.in_place:
            yield self._row(f"Inplace{self.name}", keys | {first: self.in_place}, self.in_place)


def _shape_rules(inputs, out, tagged):
    first, last, keys = inputs[0], inputs[-1], " ".join([*inputs, out])
    rules = [no_op(shape(keys, (2, 0, 3)))]
    rules.append(refused("NHWC", tag(first, "NHWC")) if tagged else accepted(tag(first, "NHWC")))
    if last != first:
        rules.append(refused((last, "[5]", "[2, 8, 6, 6]"), shape(last, (5,))))
        rules.append(refused("[3]", shape(keys, (0, 2)), shape(last, (3,))))
    if out != first:
        for wrong in [(1, 8, 6, 6), (1, 2, 8, 6, 6), (3, 2, 8, 6, 6), (576,), (0,)]:
            rules.append(refused((out, str(list(wrong)), "[2, 8, 6, 6]"), shape(out, wrong)))
    elif last != first:
        rules.append(refused((first, "[1, 2, 8, 6, 6]"), shape(last, (1, 2, 8, 6, 6))))
        rules.append(
            refused((first, "[2, 8, 1, 6]"), shape(first, (2, 8, 1, 6)), shape(last, (6, 6)))
        )
    return tuple(rules)


def pointwise(*arguments, **options):
    """The rows of a Pointwise with these fields."""
    return Pointwise(*arguments, **options).rows()
