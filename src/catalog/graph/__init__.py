"""The operator types of graphs and of calls by name, in a module for each family."""

from catalog.graph import index, norm, pointwise, pooling, reduce, shape

__all__ = ["index", "norm", "pointwise", "pooling", "reduce", "shape"]
