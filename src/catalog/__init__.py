"""The catalogue: one row for each operator, by family, from which everything repetitive is made."""

from catalog import norm, pointwise, pooling, reduce, shape
from catalog.schema import Family

FAMILIES = (
    Family("pooling", "Pooling", "nn", pooling.ROWS),
    Family("norm", "Normalization", "nn", norm.ROWS),
    Family(
        "pointwise", "Pointwise arithmetic and activations", "math", pointwise.ROWS, promotes=True
    ),
    Family("shape", "Casts, copies and shapes", "math", shape.ROWS, promotes=True),
    Family("reduce", "Reductions", "math", reduce.ROWS, promotes=True),
)
