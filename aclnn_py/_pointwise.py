"""Pointwise arithmetic and activations."""

# Generated from src/catalog by ./dev generate. Do not edit.

from aclnn_py._arrays import Array
from aclnn_py._attributes import Number, is_number
from aclnn_py._operator import Operator, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import TensorLike

_ADD = Operator[Array]("aclnnAdd", promotes=True)
_ADDS = Operator[Array]("aclnnAdds", promotes=True, function="add")
_SUB = Operator[Array]("aclnnSub", promotes=True)
_SUBS = Operator[Array]("aclnnSubs", promotes=True, function="sub")
_MUL = Operator[Array]("aclnnMul", promotes=True)
_MULS = Operator[Array]("aclnnMuls", promotes=True, function="mul")
_DIV = Operator[Array]("aclnnDiv", promotes=True)
_DIVS = Operator[Array]("aclnnDivs", promotes=True, function="div")
_RELU = Operator[Array]("aclnnRelu", promotes=True)
_EXP = Operator[Array]("aclnnExp", promotes=True)


@plannable
def add(
    x: TensorLike,
    other: TensorLike,
    alpha: Number = 1,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Adds `alpha * other` to `x`. On BOOL it is "or".

    `other` is an array, which broadcasts, or a number.
    """
    inputs = (x, other, alpha)
    operator = _ADDS if is_number(other) else _ADD
    return operator.call(inputs, out, stream)


@plannable
def sub(
    x: TensorLike,
    other: TensorLike,
    alpha: Number = 1,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Subtracts `alpha * other` from `x`. On BOOL it is "xor".

    `other` is an array, which broadcasts, or a number.
    """
    inputs = (x, other, alpha)
    operator = _SUBS if is_number(other) else _SUB
    return operator.call(inputs, out, stream)


@plannable
def mul(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Multiplies `x` by `other`.

    `other` is an array, which broadcasts, or a number.
    """
    inputs = (x, other)
    operator = _MULS if is_number(other) else _MUL
    return operator.call(inputs, out, stream)


@plannable
def div(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Divides `x` by `other`. Integers are divided as FLOAT.

    `other` is an array, which broadcasts, or a number.
    """
    inputs = (x, other)
    operator = _DIVS if is_number(other) else _DIV
    return operator.call(inputs, out, stream)


@plannable
def relu(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Replaces each negative element of `x` with 0."""
    inputs = (x,)
    return _RELU.call(inputs, out, stream)


@plannable
def exp(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Raises e to each element of `x`."""
    inputs = (x,)
    return _EXP.call(inputs, out, stream)
