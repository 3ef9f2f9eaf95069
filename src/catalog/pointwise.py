"""The pointwise operators. Their formulas are in kernels/pointwise/formulas.h.

A Form names the older products that have it: 2 for Atlas 200I, I for inference, T for training.
Inference gets some that CANN's manual denies it, because programs for that chip call them.
"""

from catalog.forms import Form, pointwise
from catalog.schema import MUST_CAST, Out, Result, scalar, tensor
from catalog.support import F3, F4, STD, names

OTHER = tensor("other")
ALPHA = scalar("alpha", 1, MUST_CAST)

ROWS = (
    pointwise(
        Form("Add", "IT", Out.CAST),
        'Adds `alpha * other` to `self`. On BOOL it is "or".',
        STD,
        [OTHER, ALPHA],
        scalar_form=Form("Adds", "IT", Out.CAST),
        in_place="const",
    ),
    pointwise(
        Form("Sub", "2IT", Out.CAST),
        'Subtracts `alpha * other` from `self`. On BOOL it is "xor".',
        STD,
        [OTHER, ALPHA],
        scalar_form=Form("Subs", "IT", Out.CAST),
    ),
    pointwise(
        Form("Mul", "IT", Out.CAST_IN_SET, out_on_950=Out.ANY_IN_SET),
        "Multiplies `self` by `other`.",
        STD,
        [OTHER],
        scalar_form=Form("Muls", "IT", Out.ANY_IN_SET, out_on_950=Out.CAST_IN_SET),
    ),
    pointwise(
        Form("Div", "2IT", Out.CAST_FROM_PROMOTED, out_on_950=Out.CAST),
        "Divides `self` by `other`. Integers are divided as FLOAT.",
        STD,
        [OTHER],
        scalar_form=Form("Divs", "IT", Out.CAST_FROM_FIRST, out_on_950=Out.CAST),
        result=Result.FLOATING,
    ),
    pointwise(
        Form("Relu", "IT", Out.SAME),
        "Replaces each negative element of `self` with 0.",
        F3 | names("INT8 UINT8 INT32 INT64"),
        const_out=True,
        umbrella="nn",
    ),
    pointwise(
        Form("Exp", "I", Out.CAST_IN_SET),
        "Raises e to each element of `self`.",
        F4 | names("INT64 BOOL"),
        result=Result.FLOATING,
    ),
)
