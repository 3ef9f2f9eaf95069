"""Matrices."""

# Generated from src/catalog by ./dev generate. Do not edit.

from __future__ import annotations

from typing import NamedTuple

from aclnn_py import _adapters
from aclnn_py._arrays import Array
from aclnn_py._attributes import Number
from aclnn_py._operator import Operator, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import Outputs, TensorLike


class TriangularSolveResult(NamedTuple):
    solution: Array
    cloned_coefficient: Array


_MM = Operator[Array]("aclnnMm")
_BATCH_MAT_MUL = Operator[Array]("aclnnBatchMatMul")
_MATMUL = Operator[Array]("aclnnMatmul")
_MV = Operator[Array]("aclnnMv")
_ADDMM = Operator[Array]("aclnnAddmm")
_TRANS_MATMUL_WEIGHT = Operator[Array]("aclnnTransMatmulWeight")
_WEIGHT_QUANT_BATCH_MATMUL_V2 = Operator[Array]("aclnnWeightQuantBatchMatmulV2")
_TRIANGULAR_SOLVE = Operator("aclnnTriangularSolve", TriangularSolveResult)


@plannable
def mm(
    x: TensorLike,
    mat2: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Multiplies two matrices."""
    inputs = (x, mat2, 1)
    return _MM.call(inputs, out, stream)


@plannable
def batch_mat_mul(
    x: TensorLike,
    mat2: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Multiplies two batches of matrices. A batch of one broadcasts."""
    inputs = (x, mat2, 1)
    return _BATCH_MAT_MUL.call(inputs, out, stream)


@plannable
def matmul(
    x: TensorLike,
    mat2: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Multiplies vectors, matrices or batches of them, which broadcast."""
    inputs = (x, mat2, 1)
    return _MATMUL.call(inputs, out, stream)


@plannable
def mv(
    x: TensorLike,
    vec: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Multiplies a matrix and a vector."""
    inputs = (x, vec, 1)
    return _MV.call(inputs, out, stream)


@plannable
def addmm(
    x: TensorLike,
    mat1: TensorLike,
    mat2: TensorLike,
    beta: Number = 1,
    alpha: Number = 1,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives `beta * x + alpha * (mat1 @ mat2)`."""
    inputs = (x, mat1, mat2, beta, alpha, 1)
    return _ADDMM.call(inputs, out, stream)


@plannable
def trans_matmul_weight(
    mm_weight: TensorLike,
    *,
    stream: Stream | None = None,
) -> Array:
    """Prepares a weight for products. Its data stays as it is. Returns `mm_weight`."""
    inputs = (mm_weight,)
    return _TRANS_MATMUL_WEIGHT.call(inputs, None, stream)


@plannable
def weight_quant_batch_matmul_v2(
    x: TensorLike,
    weight: TensorLike,
    antiquant_scale: TensorLike,
    antiquant_offset: TensorLike | None = None,
    bias: TensorLike | None = None,
    antiquant_group_size: int = 0,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives `x @ ((weight + offset) * scale) + bias`, for a `weight` of INT8 or INT4."""
    inputs = (
        x,
        _adapters.quantized(weight),
        antiquant_scale,
        antiquant_offset,
        None,
        None,
        bias,
        antiquant_group_size,
    )
    return _WEIGHT_QUANT_BATCH_MATMUL_V2.call(inputs, out, stream)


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
