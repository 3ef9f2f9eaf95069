"""The operator types of graphs and of calls by name, in a module for each family."""

from catalog.graph import norm, pointwise, pooling, reduce, shape

__all__ = ["norm", "pointwise", "pooling", "reduce", "shape"]
