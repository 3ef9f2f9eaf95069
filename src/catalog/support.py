"""The product families, sets of dtypes and format tags, and what a product accepts."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple, TypeAlias

Names: TypeAlias = frozenset[str]


def names(text: str) -> Names:
    return frozenset(text.split())


FLOAT = names("FLOAT")
F2 = names("FLOAT FLOAT16")
F3 = F2 | names("BF16")
F4 = F3 | names("DOUBLE")
INT = names("INT8 UINT8 INT16 INT32 INT64")
WIDE_UNSIGNED = names("UINT16 UINT32 UINT64")
NUM = F4 | INT
STD = NUM | names("BOOL")
ALL = STD | WIDE_UNSIGNED
COMPLEX = names("COMPLEX64 COMPLEX128")

PLAIN_FORMATS = names("ND NC NCL NCHW NHWC HWCN NCDHW NDHWC")
GRAPH_FORMATS = names("ND NCHW NHWC")


class Product(Enum):
    """Family in base/soc.h."""

    FAMILY_ANY = "no product"
    FAMILY_950 = "Ascend 950"
    FAMILY_A3 = "Atlas A3"
    FAMILY_A2 = "Atlas A2"
    FAMILY_200I = "Atlas 200I/500 A2"
    FAMILY_INFERENCE = "Atlas inference"
    FAMILY_TRAINING = "Atlas training"


# The letters by which rows name the products. "*" is for when none is selected.
_LETTERS = dict(zip("*93A2IT", Product, strict=True))
RECENT = "93A"


class Support(NamedTuple):
    dtypes: Names
    formats: Names = frozenset()  # none, if the tags make no difference
    index_dtypes: Names = frozenset()


Supports: TypeAlias = dict[Product, Support]


def on(
    products: str, dtypes: Names, formats: Names = frozenset(), indices: Names = frozenset()
) -> Supports:
    """`products` has 9 for Ascend 950, 3 for A3, A for A2, and 2, I and T for the older Atlas 200I,
    inference and training. Join the results with `|`; the last one for a product wins."""
    return {_LETTERS[letter]: Support(dtypes, formats, indices) for letter in products}


def recent_and(older: str, dtypes: Names, formats: Names = frozenset()) -> Supports:
    """The usual case: every recent product, and some older ones, which lack BF16."""
    return on(RECENT, dtypes, formats) | on(older, dtypes - {"BF16"}, formats)


def _union(sets: Iterable[Names]) -> Names:
    return frozenset().union(*sets)


def with_no_product(supports: Supports) -> Supports:
    """With no product selected, an operator accepts what any accepts, unless its row says more."""
    anything = Support(*map(_union, zip(*supports.values(), strict=True)))
    return {Product.FAMILY_ANY: anything} | supports
