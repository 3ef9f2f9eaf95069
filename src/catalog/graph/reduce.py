"""The reducing types."""

from catalog.graph.rows import attribute, entry_named, from_input, like
from catalog.reduce import ROWS
from catalog.schema import ints, output, tensor

OPTIONS = (attribute("keep_dims", False), attribute("noop_with_empty_axes", True))

TYPES = (
    like(
        entry_named(ROWS, "ReduceSum"),
        "ReduceSum",
        [
            tensor("x").known_as("self"),
            from_input(ints("axes")).known_as("dims"),
            *OPTIONS,
            output("y").known_as("out"),
        ],
    ).overriding("infer", "plan"),
)
