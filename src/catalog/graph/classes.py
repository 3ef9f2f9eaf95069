"""The types that are only classes: the sources, which the engine reads itself, and those that a
program may name but not run."""

from dataclasses import replace

from catalog.graph.rows import ARRAY, attribute, declared
from catalog.schema import OPTIONAL, Kind, Parameter, Role, ints, tensor, tensor_list

VALUE = Parameter("value", Kind.TENSOR, default=None, role=Role.ATTRIBUTE)
LISTS = (tensor_list("x"), replace(tensor_list("y"), role=Role.OUTPUT))
BIAS = (tensor("bias", OPTIONAL), tensor("offset_w", OPTIONAL))
OFFSET_X = attribute("offset_x", 0)
LAST_AXIS = attribute("axes", (-1,))


def flags(names: str) -> list[Parameter]:
    return [attribute(name, False) for name in names.split()]


SOURCES = (
    declared("Data", "x -> y", attribute("index", 0), header=ARRAY),
    declared("Const", "-> y", VALUE, header=ARRAY),
    declared("Constant", "-> y", VALUE, header=ARRAY),
)

NOT_COMPUTED = (
    declared("IdentityN", "->", *LISTS, header=ARRAY),
    declared("ShapeN", "->", *LISTS, attribute("dtype", 3), header=ARRAY),
    declared("SoftmaxV2", "x -> y", LAST_AXIS, *flags("half_to_float")),
    declared("LogSoftmaxV2", "logits -> logsoftmax", LAST_AXIS),
    declared("MatMulV2", "x1 x2 -> y", *BIAS, *flags("transpose_x1 transpose_x2"), OFFSET_X),
    declared("BatchMatMulV2", "x1 x2 -> y", *BIAS, *flags("adj_x1 adj_x2"), OFFSET_X),
    declared(
        "Conv2D",
        "x filter -> y",
        *BIAS,
        ints("strides"),
        ints("pads"),
        attribute("dilations", (1, 1, 1, 1)),
        attribute("groups", 1),
        attribute("data_format", "NHWC"),
        OFFSET_X,
    ),
)
