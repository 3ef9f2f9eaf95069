"""Matrices."""

# Generated from src/catalog by ./dev generate. Do not edit.

from typing import NamedTuple

from aclnn_py._arrays import Array
from aclnn_py._operator import Operator, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import Outputs, TensorLike


class TriangularSolveResult(NamedTuple):
    solution: Array
    cloned_coefficient: Array


_TRIANGULAR_SOLVE = Operator("aclnnTriangularSolve", TriangularSolveResult)


@plannable
def triangular_solve(
    x: TensorLike,
    a: TensorLike,
    upper: bool = True,
    transpose: bool = False,
    unitriangular: bool = False,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> TriangularSolveResult:
    """Solves `a @ X = x` for a triangular `a`, and also gives a copy of `a`."""
    inputs = (x, a, upper, transpose, unitriangular)
    return _TRIANGULAR_SOLVE.call(inputs, out, stream)
