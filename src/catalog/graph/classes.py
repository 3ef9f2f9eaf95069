"""The types that are only classes: the sources, which the engine reads itself, and those that a
program may name but not run."""

from dataclasses import replace

from catalog.graph.rows import ARRAY, attribute, declared
from catalog.schema import Kind, Parameter, Role, tensor_list

VALUE = Parameter("value", Kind.TENSOR, default=None, role=Role.ATTRIBUTE)
LISTS = (tensor_list("x"), replace(tensor_list("y"), role=Role.OUTPUT))

SOURCES = (
    declared("Data", "x -> y", attribute("index", 0), header=ARRAY),
    declared("Const", "-> y", VALUE, header=ARRAY),
    declared("Constant", "-> y", VALUE, header=ARRAY),
)

NOT_COMPUTED = (
    declared("IdentityN", "->", *LISTS, header=ARRAY),
    declared("ShapeN", "->", *LISTS, attribute("dtype", 3), header=ARRAY),
)
