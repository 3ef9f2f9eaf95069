"""The types that read by index values."""

from catalog.graph.rows import attribute, entry_named, from_input, like
from catalog.graph.shape import COPYING
from catalog.index import ROWS
from catalog.schema import INDEX_DTYPES, NO_FLAGS, Kind, output, tensor, value

TYPES = (
    like(
        entry_named(ROWS, "GatherV2"),
        "GatherV2",
        [
            tensor("x").known_as("self"),
            tensor("indices", NO_FLAGS, INDEX_DTYPES).known_as("index"),
            from_input(value("axis", Kind.INT64)).known_as("dim"),
            attribute("batch_dims", 0),
            attribute("is_preprocessed", False),
            attribute("negative_index_support", False),
            output("y").known_as("out"),
        ],
    )
    .overriding("infer", "plan")
    .where(support=COPYING),
)
