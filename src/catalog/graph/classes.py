"""The types that are only classes: the sources, which the engine reads itself, and those that a
program may name but not run."""

from dataclasses import replace

from catalog.graph.reduce import OPTIONS
from catalog.graph.rows import ARRAY, ELEMENTWISE, attribute, declared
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
    *(
        declared(name, "x1 x2 -> y", header=ELEMENTWISE)
        for name in ("Pow", "Maximum", "Minimum", "Equal", "Greater", "Less")
    ),
    *(declared(name, "x -> y", header=ELEMENTWISE) for name in ("Neg", "Abs", "Sqrt", "Rsqrt")),
    declared(
        "Log",
        "x -> y",
        attribute("base", -1.0),
        attribute("scale", 1.0),
        attribute("shift", 0.0),
        header=ELEMENTWISE,
    ),
    declared("ClipByValue", "x clip_value_min clip_value_max -> y", header=ELEMENTWISE),
    declared("SelectV2", "condition then else -> result"),
    *(declared(name, "x -> y") for name in ("Relu6", "Sigmoid", "Tanh", "Gelu")),
    declared("SoftmaxV2", "x -> y", LAST_AXIS, *flags("half_to_float")),
    declared("LogSoftmaxV2", "logits -> logsoftmax", LAST_AXIS),
    declared("ReduceMean", "x axes -> y", *OPTIONS),
    declared("ReduceMax", "x axes -> y", *OPTIONS),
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
    declared(
        "GatherV2",
        "x indices axis -> y",
        attribute("batch_dims", 0),
        *flags("is_preprocessed negative_index_support"),
    ),
)
