"""The reducing types."""

from catalog.graph.rows import attribute, entry_named, from_input, like
from catalog.reduce import ROWS
from catalog.schema import GraphType, ints, output, tensor

PARAMETERS = (
    tensor("x").known_as("self"),
    from_input(ints("axes")).known_as("dims"),
    attribute("keep_dims", False),
    attribute("noop_with_empty_axes", True),
    output("y").known_as("out"),
)


def reducing(name: str, operator: str) -> GraphType:
    return like(entry_named(ROWS, operator), name, PARAMETERS).overriding("plan")


TYPES = (
    reducing("ReduceSum", "ReduceSum").overriding("infer"),
    reducing("ReduceMean", "MeanV2"),
    reducing("ReduceMax", "Amax"),
)
