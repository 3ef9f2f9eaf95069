"""The reducing types."""

from catalog.graph.rows import attribute, entry_named, from_input, like
from catalog.reduce import ROWS
from catalog.schema import (
    ANY_SUPPORTED,
    GraphType,
    Parameter,
    Rules,
    ints,
    output,
    snake_case,
    tensor,
)

PARAMETERS = (
    tensor("x").known_as("self"),
    from_input(ints("axes")).known_as("dims"),
    attribute("keep_dims", False),
    attribute("noop_with_empty_axes", True),
    output("y").known_as("out"),
)


def reducing(name: str, operator: str) -> GraphType:
    return like(entry_named(ROWS, operator), name, PARAMETERS).overriding("plan")


def softmax(name: str, x: str, y: str, *others: Parameter) -> GraphType:
    ports = tensor(x).known_as("self"), output(y, ANY_SUPPORTED).known_as("out")
    entry = entry_named(ROWS, name.removesuffix("V2"))
    rules = Rules("Softmax", "graph_softmax", f"graph_{snake_case(entry.name)}")
    return GraphType(name, [*ports, attribute("axes", (-1,)), *others], entry.support, rules)


TYPES = (
    reducing("ReduceSum", "ReduceSum").overriding("infer"),
    reducing("ReduceMean", "MeanV2"),
    reducing("ReduceMax", "Amax"),
    softmax("SoftmaxV2", "x", "y", attribute("half_to_float", False)),
    softmax("LogSoftmaxV2", "logits", "logsoftmax"),
)
