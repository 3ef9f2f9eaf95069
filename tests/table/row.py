"""What a row of the table holds, and the words in which rows are written."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np

from support.accuracy import TOLERANCE
from support.chips import CHIPS
from support.dtypes import ALL, F4, NUMPY, convert
from support.raw import INVALID, NULLPTR
from support.rules import accepted, refused, shape, tag


@dataclass(frozen=True, eq=False)
class Drawn:
    """A value that the C tests take from their `Problem *p`, which tests/c/trial.h describes.

    `c` is its C expression, and `sample` its value in the Python tests.
    """

    c: str
    sample: Any
    varies_as: "Drawn | None" = None

    def usually(self, dtype):
        """A varied dtype for an operator that needs this one in place of FLOAT."""
        return Drawn(f"instead_of_float({self.c}, ACL_{dtype})", dtype, self)

    def __add__(self, other):
        return Drawn(f"plus({self.c}, {_drawn(other).c})", self.sample + _drawn(other).sample)

    def __mul__(self, other):
        return Drawn(f"times({self.c}, {_drawn(other).c})", self.sample * _drawn(other).sample)


def _drawn(number):
    return number if isinstance(number, Drawn) else Drawn(str(number), number)


def variable(value):
    """What a value is replaced by when tests vary the dtypes."""
    return getattr(value, "varies_as", None) or value


N = Drawn("p->samples", 2)
C = Drawn("p->channels", 8)
H = Drawn("p->extent[0]", 6)
W = Drawn("p->extent[1]", 6)
TRAINING = Drawn("p->training", True)
FLAG = Drawn("p->ceil_mode", False)
AXIS = Drawn("p->axis", 1)
EXTENT = Drawn("axis_extent(p)", 8)  # of an image, on AXIS
INDEX = Drawn("p->index_dtype", "INT64")

# The dtypes that tests vary: of the data, of a second input, and of a result that may differ.
DATA = Drawn("p->dtype", "FLOAT")
OTHER = Drawn("p->other_dtype", "FLOAT")
RESULT = Drawn("p->result_dtype", "FLOAT")
DATA_OR_FLOAT = Drawn("p->vector_dtype", "FLOAT")
VARIED = DATA, OTHER, RESULT, DATA_OR_FLOAT


@dataclass(frozen=True)
class Tensor:
    """An aclTensor. A list of them is an aclTensorList.

    An image has the axes N, C, H and W, and the C tests vary its layout and its tag.
    """

    shape: tuple | Drawn
    dtype: str | Drawn = DATA
    image: bool = False
    read: bool = True
    written: bool = False
    optional: bool = False
    absent: bool | Drawn = False
    below: int | Drawn | None = None  # for indices: valid ones lie from 0 up to this

    def but(self, **changes):
        return replace(self, **changes)


@dataclass(frozen=True)
class Scalar:
    """An aclScalar. If tests vary its dtype, they vary its value too."""

    value: Any
    dtype: str | Drawn


@dataclass(frozen=True)
class DataType:
    """An aclDataType."""

    dtype: str | Drawn


def output(tensor):
    return tensor.but(read=False, written=True)


def updated(tensor):
    return tensor.but(written=True)


def optional(tensor):
    return tensor.but(optional=True)


IMAGE = Tensor((N, C, H, W), image=True)
PER_PLANE = IMAGE.but(shape=(N, C, 1, 1))
COLLAPSED = IMAGE.but(shape=Drawn("collapsed_shape(p, p->axes)", (1, 8, 1, 6)))
BROADCAST = COLLAPSED.but(dtype=OTHER)


def along_axis(extent):
    """An image with another extent on AXIS."""
    extent = _drawn(extent)
    return IMAGE.but(shape=Drawn(f"with_extent(p, {extent.c})", (2, extent.sample, 6, 6)))


ASCEND_950 = "Ascend 950"
EVERY_FAMILY = frozenset(CHIPS)
RECENT = frozenset({ASCEND_950, "Atlas A3", "Atlas A2"})
_OLD = {"2": "Atlas 200I/500 A2", "I": "Atlas inference", "T": "Atlas training"}


def recent_and(old):
    """The recent families and some old ones: 2 for 200I, I for inference, T for training."""
    return RECENT | {_OLD[letter] for letter in old}


def plus_on_950(dtypes, more):
    """A set of dtypes that depends on the family, for `dtypes_on`."""
    return lambda family: dtypes | more if family == ASCEND_950 else dtypes


def dtypes_on(family, dtypes):
    return dtypes(family) if callable(dtypes) else dtypes


def one_of(dtypes):
    """What a row accepts if all its varied dtypes must be the same, and among these."""
    return lambda family, first, *rest: first in dtypes_on(family, dtypes) and {*rest} <= {first}


def floats_on(families):
    """The products of an operator that has FLOAT and FLOAT16 on these, and BF16 if recent."""
    return {"FLOAT": families, "FLOAT16": families, "BF16": RECENT}


class Near(NamedTuple):
    """A result within `tolerance * scale` of `exact`, before one rounding to its dtype."""

    exact: Any
    scale: Any
    tolerance: float = TOLERANCE
    where: Any = True  # elsewhere any value is right


def relative(exact, dtype, tolerance, size=None):
    """For a result computed in FLOAT or DOUBLE. Below the least normal number, only its order of
    magnitude is promised. Where `size` is 0, it is correctly rounded."""
    exact = np.asarray(exact)
    rounded, least = convert(exact, dtype), np.finfo(NUMPY[dtype]).tiny
    size = np.abs(exact) if size is None else np.broadcast_to(size, exact.shape)
    scale = np.where((size < least) & (size > 0), least / tolerance, size)
    return Near(np.where(np.isinf(rounded) | (size == 0), rounded, exact), scale, tolerance)


def summed(add_up, terms, dtype):
    """What `add_up(terms)` gives in a dtype. The terms are widened to 64 bits."""
    if dtype not in F4:
        return convert(add_up(terms), dtype)
    return Near(add_up(terms), add_up(np.abs(terms)), 1e-12 if dtype == "DOUBLE" else TOLERANCE)


def multiplied(multiply, factors, dtype):
    """Where some factors together leave DOUBLE's range, the result depends on their order."""
    if dtype not in F4:
        return convert(multiply(factors), dtype)
    wide, tolerance = ("DOUBLE", 1e-12) if dtype == "DOUBLE" else ("FLOAT", TOLERANCE)
    near = relative(multiply(factors), wide, tolerance)
    sizes = np.where(np.isfinite(factors) & (factors != 0), np.abs(factors), 1)
    most, least = multiply(np.maximum(sizes, 1)), multiply(np.minimum(sizes, 1))
    return near._replace(where=(most < 1e308) & (least > 1e-307))


@dataclass
class Row:
    name: str

    # A valid call, in the prototype's order. Besides the classes above, a value is a number, a
    # string, a list of integers or of bools, or Drawn.
    parameters: dict

    # Takes the arguments as attributes of one object, with arrays for tensors. Gives what each
    # written tensor must hold: an array, to be matched exactly, or a Near. Several make a list.
    reference: Callable

    # For some dtypes, the families that accept the call when all VARIED dtypes are that one.
    # Without it, `accepts` tells.
    known_products: dict

    # Takes a family and the row's VARIED dtypes, and tells whether it accepts that mixture.
    accepts: Callable | None = None

    # With no product selected, the families' sets of dtypes are pooled. This takes the VARIED
    # dtypes, and tells whether that may admit a mixture which no single family accepts.
    pooled: Callable = lambda *dtypes: False

    # More calls, as changes to the valid one, with phase 1's answers: see support/rules.py.
    rules: tuple = ()

    # Takes a random generator, and gives changes that make another valid call.
    draw: Callable | None = None

    edge_values: bool = True  # the reference also holds for infinities and the dtypes' limits
    null_status: int = NULLPTR
    greatest_rank: int = 8
    rank_status: int = INVALID  # above 8
    absent_status: int = INVALID  # on a product that lacks the operator
    wrong_dtype: str = "BOOL"  # one that no tensor may have
    wrong_shape_status: int = INVALID  # for an output; 0 if that is not checked
    checked_late: tuple = ()  # tensors whose dtype is checked after the shapes
    optional: tuple = ()  # parameters that may be null
    streams: bool = False  # it asks for no workspace
    takes_buffers: bool = False  # at the launch, as those that stream do, beside a workspace
    packed_inputs: bool = False  # it refuses any that is neither contiguous nor transposed
    function: str = ""  # the C name behind the Python function, if it is not `name`
    c_only: tuple = ()  # parameters that the Python call leaves out
    unlisted: tuple = ()  # lists of one tensor, which Python takes bare

    @cached_property
    def products(self):
        count = len(self.varied())
        return self.known_products or {
            dtype: families
            for dtype in sorted(ALL)
            if (families := {family for family in CHIPS if self.accepts(family, *[dtype] * count)})
        }

    def status_of_refusal(self, family):
        has_operator = not family or any(family in each for each in self.products.values())
        return INVALID if has_operator else self.absent_status

    def each_parameter(self):
        """Names and values, with the members of a list of tensors in its place."""
        for key, value in self.parameters.items():
            if is_tensor_list(value):
                yield from ((f"{key}[{i}]", member) for i, member in enumerate(value))
            else:
                yield key, value

    def tensors(self):
        return {key: value for key, value in self.each_parameter() if isinstance(value, Tensor)}

    def varied(self):
        return [dtype for dtype in VARIED if dtype in self._dtypes.values()]

    def dtypes_of(self, mixture):
        """By parameter, given one dtype for each that is varied."""
        chosen = dict(zip(self.varied(), mixture, strict=True))
        return {key: chosen.get(dtype, dtype) for key, dtype in self._dtypes.items()}

    @cached_property
    def _dtypes(self):
        typed = ((key, value) for key, value in self.each_parameter() if hasattr(value, "dtype"))
        return {key: variable(value.dtype) for key, value in typed}


def is_tensor_list(value):
    return isinstance(value, list) and any(isinstance(member, Tensor) for member in value)


def mixing_row(name, parameters, reference, accepts, old, **fields):
    """The row of a tensor operator. Unless `fields` say otherwise, it needs no workspace.

    `old` names its old families, as for `recent_and`. `accepts` need not know which families those
    are, nor that only recent ones have BF16 tensors.
    """
    fields = {"wrong_dtype": "COMPLEX64", "streams": True} | fields
    row = Row(name, parameters, reference, {}, **fields)
    families = recent_and(old)
    typed = [value for _, value in row.each_parameter() if isinstance(value, Tensor | DataType)]
    of_tensors = [any(variable(value.dtype) is dtype for value in typed) for dtype in row.varied()]

    def on_family(family, *dtypes):
        if family not in RECENT and "BF16" in compress(dtypes, of_tensors):
            return False
        return family in families and accepts(family, *dtypes)

    row.accepts = on_family
    keys = " ".join(row.tensors())
    shaped = " ".join(key for key, tensor in row.tensors().items() if tensor.shape != ())
    row.rules += (
        *(refused((key, "FRACTAL_NZ"), tag(key, "FRACTAL_NZ")) for key in row.tensors()),
        refused(
            ("rank 9", str(row.greatest_rank)), shape(shaped, (1,) * 9), status=row.rank_status
        ),
        *(accepted(tag(keys, plain)) for plain in ("ND", "NCHW", "NHWC", "NCDHW")),
    )
    return row


def keeping_row(name, attributes, result, dtypes, old, data="self", source=IMAGE, **fields):
    """The row of an operator whose output, shaped as `result`, has the dtype of its one input."""
    parameters = {data: source, **attributes, "out": output(result.but(dtype=RESULT))}
    return mixing_row(name, parameters, accepts=one_of(dtypes), old=old, **fields)


def with_twin_in_place(row):
    """The row, and that of the entry point whose first parameter is also its last tensor."""
    first, *_, out = (key for key, value in row.parameters.items() if isinstance(value, Tensor))

    def reference(a):
        values = vars(a) | {first: a.selfRef, out: a.selfRef}
        return row.reference(SimpleNamespace(**{key: values[key] for key in row.parameters}))

    def renamed(changes):
        return {"selfRef" if k == first else k: v for k, v in changes.items() if k != out}

    twin = replace(
        row,
        name=row.name.replace("aclnn", "aclnnInplace"),
        parameters=renamed(row.parameters | {first: updated(row.parameters[first])}),
        reference=reference,
        accepts=lambda family, *dtypes: row.accepts(family, *dtypes, dtypes[0]),
        draw=lambda rng: renamed(row.draw(rng)),
        rules=tuple(
            replace(rule, changes=renamed(rule.changes))
            for rule in row.rules
            if not {first, out} & rule.changes.keys()
        ),
        function=row.name,
    )
    return [row, twin]
