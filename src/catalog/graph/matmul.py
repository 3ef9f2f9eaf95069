"""The types that multiply matrices or convolve."""

from catalog import conv, matmul
from catalog.graph.rows import attribute, entry_named, like
from catalog.schema import ANY_SUPPORTED, LIKE_DATA, OPTIONAL, GraphType, Tags, ints, output, tensor

BIAS = tensor("bias", ANY_SUPPORTED | OPTIONAL)
OFFSET_W, OFFSET_X = tensor("offset_w", OPTIONAL), attribute("offset_x", 0)


def product(name: str, flag: str) -> GraphType:
    parameters = (
        tensor("x1").known_as("left"),
        tensor("x2").known_as("right"),
        BIAS.known_as("addend"),
        OFFSET_W,
        attribute(f"{flag}_x1", False).known_as("transpose_left"),
        attribute(f"{flag}_x2", False).known_as("transpose_right"),
        OFFSET_X,
        output("y", LIKE_DATA).known_as("out"),
    )
    return like(entry_named(matmul.ROWS, "Matmul"), name, parameters).overriding("infer")


PRODUCTS = (product("MatMulV2", "transpose"), product("BatchMatMulV2", "adj"))

CONV2D = (
    tensor("x").known_as("input"),
    tensor("filter").known_as("weight"),
    BIAS,
    OFFSET_W,
    ints("strides").known_as("stride"),
    ints("pads").known_as("padding"),
    attribute("dilations", (1, 1, 1, 1)).known_as("dilation"),
    attribute("groups", 1),
    attribute("data_format", "NHWC"),
    OFFSET_X,
    output("y", LIKE_DATA).known_as("output"),
)
CONVOLUTIONS = (
    like(conv.ROWS[0].entries[0], "Conv2D", CONV2D).overriding("infer").where(tags=Tags.KEPT),
)
