"""The catalogue: one row for each operator, by family, from which everything repetitive is made."""

from catalog import (
    attention,
    conv,
    graph,
    index,
    matmul,
    norm,
    pointwise,
    pooling,
    reduce,
    shape,
    sort,
)
from catalog.schema import Family

FAMILIES = (
    Family("pooling", "Pooling", "nn", pooling.ROWS, graph.pooling.TYPES, promotes=False),
    Family("norm", "Normalization", "nn", norm.ROWS, graph.norm.TYPES, promotes=False),
    Family("attention", "Attention", "nn", attention.ROWS, promotes=False),
    Family("pointwise", "Pointwise operators", "math", pointwise.ROWS, graph.pointwise.TYPES),
    Family("shape", "Casts, fills and shapes", "math", shape.ROWS, graph.shape.TYPES),
    Family("reduce", "Reductions and scans", "math", reduce.ROWS, graph.reduce.TYPES),
    Family("sort", "Sorting", "math", sort.ROWS),
    Family("index", "Indexing", "nn", index.ROWS, graph.index.TYPES),
    Family("matmul", "Matrices", "math", matmul.ROWS, graph.matmul.PRODUCTS, promotes=False),
    Family("conv", "Convolution", "nn", conv.ROWS, graph.matmul.CONVOLUTIONS, promotes=False),
)
