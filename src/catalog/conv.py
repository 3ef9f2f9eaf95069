"""Convolution."""

from catalog.matmul import CUBE_MATH_TYPE
from catalog.schema import ANY_SUPPORTED, OPTIONAL, Kind, ints, operator, output, tensor, value
from catalog.support import F3, names, recent_and

ROWS = (
    operator(
        "Convolution",
        "Convolves `input` with `weight` in 1-D or 2-D, plainly or transposed, and adds `bias`.",
        [
            tensor("input"),
            tensor("weight"),
            tensor("bias", ANY_SUPPORTED | OPTIONAL),
            ints("stride", 1),
            ints("padding", 0),
            ints("dilation", 1),
            value("transposed", Kind.BOOL, False),
            ints("outputPadding", 0, OPTIONAL).typed("Ints"),
            value("groups", Kind.INT64, 1, const=True),
            output("output", ANY_SUPPORTED),
            CUBE_MATH_TYPE,
        ],
        recent_and("2I", F3, names("NCL NCHW")),
        note="The tensors are tagged NCL or NCHW. `padding` has an entry for each axis, or for"
        " each side. `bias` may be null, and `outputPadding` too unless `transposed`.",
        prelude=[
            "input, stride, padding, dilation, output_padding = _adapters.for_each_axis(",
            "    input, stride, padding, dilation, output_padding",
            ")",
        ],
    ).explained("A single number serves every spatial axis."),
)
