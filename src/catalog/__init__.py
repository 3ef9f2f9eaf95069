"""The catalogue: one row for each operator, by family, from which everything repetitive is made."""

from catalog import graph, norm, pointwise, pooling, reduce, shape
from catalog.schema import Family

FAMILIES = (
    Family("pooling", "Pooling", "nn", pooling.ROWS, graph.pooling.TYPES),
    Family("norm", "Normalization", "nn", norm.ROWS, graph.norm.TYPES),
    Family(
        "pointwise",
        "Pointwise arithmetic and activations",
        "math",
        pointwise.ROWS,
        graph.pointwise.TYPES,
        promotes=True,
    ),
    Family(
        "shape", "Casts, copies and shapes", "math", shape.ROWS, graph.shape.TYPES, promotes=True
    ),
    Family("reduce", "Reductions", "math", reduce.ROWS, graph.reduce.TYPES, promotes=True),
)
