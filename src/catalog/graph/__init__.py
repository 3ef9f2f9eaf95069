"""The operator types of graphs and of calls by name, in a module for each family."""

from catalog.graph import index, matmul, norm, pointwise, pooling, reduce, shape

__all__ = ["index", "matmul", "norm", "pointwise", "pooling", "reduce", "shape"]
