"""What a row of the table holds, and the words in which rows are written."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any, NamedTuple

from support.accuracy import TOLERANCE
from support.chips import CHIPS
from support.dtypes import ALL
from support.raw import INVALID
from support.rules import accepted, refused, shape, tag


@dataclass(frozen=True, eq=False)
class Drawn:
    """A value that the C tests take from their `Problem *p`, which tests/c/trial.h describes.

    `c` is its C expression, and `sample` its value in the Python tests.
    """

    c: str
    sample: Any


N = Drawn("p->samples", 2)
C = Drawn("p->channels", 8)
H = Drawn("p->extent[0]", 6)
W = Drawn("p->extent[1]", 6)
TRAINING = Drawn("p->training", True)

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
    below: int | None = None  # for indices: the sample's lie from 0 up to this

    def but(self, **changes):
        return replace(self, **changes)


@dataclass(frozen=True)
class Scalar:
    """An aclScalar. The C tests choose values of their own."""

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

ASCEND_950 = "Ascend 950"
EVERY_FAMILY = frozenset(CHIPS)
RECENT = frozenset({ASCEND_950, "Atlas A3", "Atlas A2"})
_OLD = {"2": "Atlas 200I/500 A2", "I": "Atlas inference", "T": "Atlas training"}


def recent_and(old):
    """The recent families and some old ones: 2 for 200I, I for inference, T for training."""
    return RECENT | {_OLD[letter] for letter in old}


def floats_on(families):
    """The products of an operator that has FLOAT and FLOAT16 on these, and BF16 if recent."""
    return {"FLOAT": families, "FLOAT16": families, "BF16": RECENT}


class Near(NamedTuple):
    """A result within `tolerance * scale` of `exact`, before one rounding to its dtype."""

    exact: Any
    scale: Any
    tolerance: float = TOLERANCE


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
    products: dict

    # Takes a family and the row's VARIED dtypes, and tells whether it accepts that mixture.
    accepts: Callable | None = None

    # More calls, as changes to the valid one, with phase 1's answers: see support/rules.py.
    rules: tuple = ()

    wrong_dtype: str = "BOOL"  # one that no tensor may have
    wrong_shape_status: int = INVALID  # for an output
    checked_late: tuple = ()  # tensors whose dtype is checked after the shapes
    optional: tuple = ()  # arrays that may be null
    streams: bool = False  # it asks for no workspace
    function: str = ""  # the C name behind the Python function, if it is not `name`
    c_only: tuple = ()  # parameters that the Python call leaves out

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
        used = {getattr(value, "dtype", None) for _, value in self.each_parameter()}
        return [dtype for dtype in VARIED if dtype in used]


def is_tensor_list(value):
    return isinstance(value, list) and any(isinstance(member, Tensor) for member in value)


def mixing_row(name, parameters, reference, accepts, old, **fields):
    """The row of an operator that converts among dtypes, and streams without a workspace.

    `old` names its old families, as for `recent_and`. `accepts` need not know which families those
    are, nor that only recent ones have BF16 tensors.
    """
    row = Row(name, parameters, reference, {}, wrong_dtype="COMPLEX64", streams=True, **fields)
    families = recent_and(old)
    of_tensors = [any(t.dtype is dtype for t in row.tensors().values()) for dtype in row.varied()]

    def on_family(family, *dtypes):
        if family not in RECENT and "BF16" in compress(dtypes, of_tensors):
            return False
        return family in families and accepts(family, *dtypes)

    row.accepts = on_family
    for dtype in sorted(ALL):
        if found := {family for family in CHIPS if on_family(family, *[dtype] * len(of_tensors))}:
            row.products[dtype] = found
    keys = " ".join(row.tensors())
    row.rules += (
        *(refused((key, "FRACTAL_NZ"), tag(key, "FRACTAL_NZ")) for key in row.tensors()),
        refused(("rank 9", "8"), shape(keys, (1,) * 9)),
        *(accepted(tag(keys, plain)) for plain in ("ND", "NCHW", "NHWC", "NCDHW")),
    )
    return row
