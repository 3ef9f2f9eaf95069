"""Pointwise operators."""

# Generated from src/catalog by ./dev generate. Do not edit.

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from aclnn_py import _adapters
from aclnn_py._arrays import Array
from aclnn_py._attributes import Number, is_number
from aclnn_py._operator import Operator, also_spelled, plannable
from aclnn_py._resources import Stream
from aclnn_py._tensor import Outputs, TensorLike


class GeGluResult(NamedTuple):
    out: Array
    gelu: Array


_ABS = Operator[Array]("aclnnAbs", promotes=True)
_NEG = Operator[Array]("aclnnNeg", promotes=True)
_SIGN = Operator[Array]("aclnnSign", promotes=True)
_SIGNBIT = Operator[Array]("aclnnSignbit", promotes=True)
_CEIL = Operator[Array]("aclnnCeil", promotes=True)
_FLOOR = Operator[Array]("aclnnFloor", promotes=True)
_TRUNC = Operator[Array]("aclnnTrunc", promotes=True)
_ROUND = Operator[Array]("aclnnRound", promotes=True)
_ROUND_DECIMALS = Operator[Array]("aclnnRoundDecimals", promotes=True)
_RECIPROCAL = Operator[Array]("aclnnReciprocal", promotes=True)
_SQRT = Operator[Array]("aclnnSqrt", promotes=True)
_EXP = Operator[Array]("aclnnExp", promotes=True)
_EXP2 = Operator[Array]("aclnnExp2", promotes=True)
_EXPM1 = Operator[Array]("aclnnExpm1", promotes=True)
_LOG = Operator[Array]("aclnnLog", promotes=True)
_LOG2 = Operator[Array]("aclnnLog2", promotes=True)
_LOG10 = Operator[Array]("aclnnLog10", promotes=True)
_LOG1P = Operator[Array]("aclnnLog1p", promotes=True)
_SIN = Operator[Array]("aclnnSin", promotes=True)
_COS = Operator[Array]("aclnnCos", promotes=True)
_TAN = Operator[Array]("aclnnTan", promotes=True)
_ASIN = Operator[Array]("aclnnAsin", promotes=True)
_ACOS = Operator[Array]("aclnnAcos", promotes=True)
_ATAN = Operator[Array]("aclnnAtan", promotes=True)
_SINH = Operator[Array]("aclnnSinh", promotes=True)
_COSH = Operator[Array]("aclnnCosh", promotes=True)
_ASINH = Operator[Array]("aclnnAsinh", promotes=True)
_ACOSH = Operator[Array]("aclnnAcosh", promotes=True)
_ATANH = Operator[Array]("aclnnAtanh", promotes=True)
_SINC = Operator[Array]("aclnnSinc", promotes=True)
_IS_FINITE = Operator[Array]("aclnnIsFinite", promotes=True)
_IS_INF = Operator[Array]("aclnnIsInf", promotes=True)
_IS_POS_INF = Operator[Array]("aclnnIsPosInf", promotes=True)
_IS_NEG_INF = Operator[Array]("aclnnIsNegInf", promotes=True)
_NAN_TO_NUM = Operator[Array]("aclnnNanToNum", promotes=True)
_REAL = Operator[Array]("aclnnReal", promotes=True)
_LOGICAL_NOT = Operator[Array]("aclnnLogicalNot", promotes=True)
_BITWISE_NOT = Operator[Array]("aclnnBitwiseNot", promotes=True)
_RELU = Operator[Array]("aclnnRelu", promotes=True)
_GELU = Operator[Array]("aclnnGelu", promotes=True)
_GELU_V2 = Operator[Array]("aclnnGeluV2", promotes=True)
_SILU = Operator[Array]("aclnnSilu", promotes=True)
_SIGMOID = Operator[Array]("aclnnSigmoid", promotes=True)
_TANH = Operator[Array]("aclnnTanh", promotes=True)
_HARDSIGMOID = Operator[Array]("aclnnHardsigmoid", promotes=True)
_HARDSWISH = Operator[Array]("aclnnHardswish", promotes=True)
_ELU = Operator[Array]("aclnnElu", promotes=True)
_LEAKY_RELU = Operator[Array]("aclnnLeakyRelu", promotes=True)
_SOFTPLUS = Operator[Array]("aclnnSoftplus", promotes=True)
_THRESHOLD = Operator[Array]("aclnnThreshold", promotes=True)
_HEAVISIDE = Operator[Array]("aclnnHeaviside", promotes=True)
_THRESHOLD_BACKWARD = Operator[Array]("aclnnThresholdBackward", promotes=True)
_GELU_BACKWARD = Operator[Array]("aclnnGeluBackward", promotes=True)
_SILU_BACKWARD = Operator[Array]("aclnnSiluBackward", promotes=True)
_SIGMOID_BACKWARD = Operator[Array]("aclnnSigmoidBackward", promotes=True)
_TANH_BACKWARD = Operator[Array]("aclnnTanhBackward", promotes=True)
_SWI_GLU = Operator[Array]("aclnnSwiGlu", promotes=True)
_GE_GLU_V3 = Operator("aclnnGeGluV3", GeGluResult, promotes=True)
_ADD = Operator[Array]("aclnnAdd", promotes=True)
_ADDS = Operator[Array]("aclnnAdds", promotes=True, function="add")
_SUB = Operator[Array]("aclnnSub", promotes=True)
_SUBS = Operator[Array]("aclnnSubs", promotes=True, function="sub")
_RSUB = Operator[Array]("aclnnRsub", promotes=True)
_RSUBS = Operator[Array]("aclnnRsubs", promotes=True, function="rsub")
_MUL = Operator[Array]("aclnnMul", promotes=True)
_MULS = Operator[Array]("aclnnMuls", promotes=True, function="mul")
_DIV = Operator[Array]("aclnnDiv", promotes=True)
_DIVS = Operator[Array]("aclnnDivs", promotes=True, function="div")
_DIV_MOD = Operator[Array]("aclnnDivMod", promotes=True)
_DIV_MODS = Operator[Array]("aclnnDivMods", promotes=True, function="div_mod")
_FLOOR_DIVIDE = Operator[Array]("aclnnFloorDivide", promotes=True)
_FLOOR_DIVIDES = Operator[Array]("aclnnFloorDivides", promotes=True, function="floor_divide")
_FMOD_TENSOR = Operator[Array]("aclnnFmodTensor", promotes=True)
_REMAINDER_TENSOR_TENSOR = Operator[Array]("aclnnRemainderTensorTensor", promotes=True)
_REMAINDER_TENSOR_SCALAR = Operator[Array]("aclnnRemainderTensorScalar", promotes=True)
_REMAINDER_SCALAR_TENSOR = Operator[Array]("aclnnRemainderScalarTensor", promotes=True)
_POW_TENSOR_TENSOR = Operator[Array]("aclnnPowTensorTensor", promotes=True)
_POW_TENSOR_SCALAR = Operator[Array]("aclnnPowTensorScalar", promotes=True)
_POW_SCALAR_TENSOR = Operator[Array]("aclnnPowScalarTensor", promotes=True)
_MAXIMUM = Operator[Array]("aclnnMaximum", promotes=True)
_MINIMUM = Operator[Array]("aclnnMinimum", promotes=True)
_ATAN2 = Operator[Array]("aclnnAtan2", promotes=True)
_LOG_ADD_EXP = Operator[Array]("aclnnLogAddExp", promotes=True)
_LOG_ADD_EXP2 = Operator[Array]("aclnnLogAddExp2", promotes=True)
_GCD = Operator[Array]("aclnnGcd", promotes=True)
_ADDCDIV = Operator[Array]("aclnnAddcdiv", promotes=True)
_BITWISE_AND_TENSOR = Operator[Array]("aclnnBitwiseAndTensor", promotes=True)
_BITWISE_OR_TENSOR = Operator[Array]("aclnnBitwiseOrTensor", promotes=True)
_BITWISE_XOR_TENSOR = Operator[Array]("aclnnBitwiseXorTensor", promotes=True)
_SUM = Operator[Array]("aclnnSum", promotes=True)
_FOREACH_MUL_SCALAR = Operator[list[Array]]("aclnnForeachMulScalar", promotes=True)
_GER = Operator[Array]("aclnnGer", promotes=True)
_EQ_TENSOR = Operator[Array]("aclnnEqTensor", promotes=True)
_EQ_SCALAR = Operator[Array]("aclnnEqScalar", promotes=True)
_NE_TENSOR = Operator[Array]("aclnnNeTensor", promotes=True)
_NE_SCALAR = Operator[Array]("aclnnNeScalar", promotes=True)
_GT_TENSOR = Operator[Array]("aclnnGtTensor", promotes=True)
_GT_SCALAR = Operator[Array]("aclnnGtScalar", promotes=True)
_GE_TENSOR = Operator[Array]("aclnnGeTensor", promotes=True)
_GE_SCALAR = Operator[Array]("aclnnGeScalar", promotes=True)
_LT_TENSOR = Operator[Array]("aclnnLtTensor", promotes=True)
_LT_SCALAR = Operator[Array]("aclnnLtScalar", promotes=True)
_LE_TENSOR = Operator[Array]("aclnnLeTensor", promotes=True)
_LE_SCALAR = Operator[Array]("aclnnLeScalar", promotes=True)
_LOGICAL_AND = Operator[Array]("aclnnLogicalAnd", promotes=True)
_LOGICAL_OR = Operator[Array]("aclnnLogicalOr", promotes=True)
_LOGICAL_XOR = Operator[Array]("aclnnLogicalXor", promotes=True)
_S_WHERE = Operator[Array]("aclnnSWhere", promotes=True)
_INPLACE_MASKED_FILL_SCALAR = Operator[Array]("aclnnInplaceMaskedFillScalar", promotes=True)
_INPLACE_MASKED_FILL_TENSOR = Operator[Array]("aclnnInplaceMaskedFillTensor", promotes=True)
_CLAMP = Operator[Array]("aclnnClamp", promotes=True)
_CLAMP_MIN = Operator[Array]("aclnnClampMin", promotes=True)
_CLAMP_MAX = Operator[Array]("aclnnClampMax", promotes=True)
_CLAMP_TENSOR = Operator[Array]("aclnnClampTensor", promotes=True)
_CLAMP_MIN_TENSOR = Operator[Array]("aclnnClampMinTensor", promotes=True)
_CLAMP_MAX_TENSOR = Operator[Array]("aclnnClampMaxTensor", promotes=True)


@plannable
def abs(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the absolute value of each element of `x`."""
    inputs = (x,)
    return _ABS.call(inputs, out, stream)


@plannable
def neg(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Negates each element of `x`."""
    inputs = (x,)
    return _NEG.call(inputs, out, stream)


@plannable
def sign(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives -1, 0 or 1 by the sign of each element of `x`. NaN gives 0."""
    inputs = (x,)
    return _SIGN.call(inputs, out, stream)


@plannable
def signbit(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells which elements are negative by their sign bit.

    If a chip other than Ascend 950 is selected, it tells where `x < 0`.
    """
    inputs = (x,)
    return _SIGNBIT.call(inputs, out, stream)


@plannable
def ceil(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Rounds `x` up to whole numbers."""
    inputs = (x,)
    return _CEIL.call(inputs, out, stream)


@plannable
def floor(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Rounds `x` down to whole numbers."""
    inputs = (x,)
    return _FLOOR.call(inputs, out, stream)


@plannable
def trunc(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Rounds `x` towards zero."""
    inputs = (x,)
    return _TRUNC.call(inputs, out, stream)


@plannable
def round(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Rounds `x` to whole numbers. Halves go to even."""
    inputs = (x,)
    return _ROUND.call(inputs, out, stream)


@plannable
def round_decimals(
    x: TensorLike,
    decimals: int = 0,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Rounds `x` to `decimals` digits after the point, or before it if that is negative."""
    inputs = (x, decimals)
    return _ROUND_DECIMALS.call(inputs, out, stream)


@plannable
def reciprocal(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the reciprocal of each element of `x`."""
    inputs = (x,)
    return _RECIPROCAL.call(inputs, out, stream)


@plannable
def sqrt(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the square root of each element of `x`."""
    inputs = (x,)
    return _SQRT.call(inputs, out, stream)


@plannable
def exp(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives e to the power of each element of `x`."""
    inputs = (x,)
    return _EXP.call(inputs, out, stream)


@plannable
def exp2(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives 2 to the power of each element of `x`."""
    inputs = (x,)
    return _EXP2.call(inputs, out, stream)


@plannable
def expm1(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives `exp(x) - 1` of each element of `x`."""
    inputs = (x,)
    return _EXPM1.call(inputs, out, stream)


@plannable
def log(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the natural logarithm of each element of `x`."""
    inputs = (x,)
    return _LOG.call(inputs, out, stream)


@plannable
def log2(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the binary logarithm of each element of `x`."""
    inputs = (x,)
    return _LOG2.call(inputs, out, stream)


@plannable
def log10(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the decimal logarithm of each element of `x`."""
    inputs = (x,)
    return _LOG10.call(inputs, out, stream)


@plannable
def log1p(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives `log(1 + x)` of each element of `x`."""
    inputs = (x,)
    return _LOG1P.call(inputs, out, stream)


@plannable
def sin(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the sine of each element of `x`."""
    inputs = (x,)
    return _SIN.call(inputs, out, stream)


@plannable
def cos(
    input: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the cosine of each element of `input`."""
    inputs = (input,)
    return _COS.call(inputs, out, stream)


@plannable
def tan(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the tangent of each element of `x`."""
    inputs = (x,)
    return _TAN.call(inputs, out, stream)


@plannable
def asin(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the arcsine of each element of `x`."""
    inputs = (x,)
    return _ASIN.call(inputs, out, stream)


@plannable
def acos(
    input: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the arccosine of each element of `input`."""
    inputs = (input,)
    return _ACOS.call(inputs, out, stream)


@plannable
def atan(
    input: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the arctangent of each element of `input`."""
    inputs = (input,)
    return _ATAN.call(inputs, out, stream)


@plannable
def sinh(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the hyperbolic sine of each element of `x`."""
    inputs = (x,)
    return _SINH.call(inputs, out, stream)


@plannable
def cosh(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the hyperbolic cosine of each element of `x`."""
    inputs = (x,)
    return _COSH.call(inputs, out, stream)


@plannable
def asinh(
    input: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the inverse hyperbolic sine of each element of `input`."""
    inputs = (input,)
    return _ASINH.call(inputs, out, stream)


@plannable
def acosh(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the inverse hyperbolic cosine of each element of `x`."""
    inputs = (x,)
    return _ACOSH.call(inputs, out, stream)


@plannable
def atanh(
    input: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the inverse hyperbolic tangent of each element of `input`."""
    inputs = (input,)
    return _ATANH.call(inputs, out, stream)


@plannable
def sinc(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives `sin(pi * x) / (pi * x)` of each element of `x`."""
    inputs = (x,)
    return _SINC.call(inputs, out, stream)


@plannable
def is_finite(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells which elements are neither infinite nor NaN."""
    inputs = (x,)
    return _IS_FINITE.call(inputs, out, stream)


@plannable
def is_inf(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells which elements are infinite."""
    inputs = (x,)
    return _IS_INF.call(inputs, out, stream)


@plannable
def is_pos_inf(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells which elements are plus infinity."""
    inputs = (x,)
    return _IS_POS_INF.call(inputs, out, stream)


@plannable
def is_neg_inf(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells which elements are minus infinity."""
    inputs = (x,)
    return _IS_NEG_INF.call(inputs, out, stream)


@plannable
def nan_to_num(
    x: TensorLike,
    nan: float | None = 0.0,
    posinf: float | None = None,
    neginf: float | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Replaces NaN and the two infinities in `x` with these numbers.

    By default, the infinities become the finite limits of the dtype.
    """
    x, nan, posinf, neginf = _adapters.replacements(x, nan, posinf, neginf)
    inputs = (x, nan, posinf, neginf)
    return _NAN_TO_NUM.call(inputs, out, stream)


@plannable
def real(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Copies `x`, which is its own real part."""
    inputs = (x,)
    return _REAL.call(inputs, out, stream)


@plannable
def logical_not(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells which elements of `x` are zero."""
    inputs = (x,)
    return _LOGICAL_NOT.call(inputs, out, stream)


@plannable
def bitwise_not(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Inverts the bits of `x`. On BOOL it is "not"."""
    inputs = (x,)
    return _BITWISE_NOT.call(inputs, out, stream)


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
def gelu(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """GELU of `x`, in its tanh form."""
    inputs = (x,)
    return _GELU.call(inputs, out, stream)


@plannable
def gelu_v2(
    x: TensorLike,
    approximate: int = 0,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """GELU of `x`: the tanh form if `approximate` is 1, and else the exact one."""
    inputs = (x, approximate)
    return _GELU_V2.call(inputs, out, stream)


@plannable
def silu(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives `x * sigmoid(x)`."""
    inputs = (x,)
    return _SILU.call(inputs, out, stream)


@plannable
def sigmoid(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives `1 / (1 + exp(-x))`."""
    inputs = (x,)
    return _SIGMOID.call(inputs, out, stream)


@plannable
def tanh(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the hyperbolic tangent of each element of `x`."""
    inputs = (x,)
    return _TANH.call(inputs, out, stream)


@plannable
def hardsigmoid(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives `clamp(x + 3, 0, 6) / 6`."""
    inputs = (x,)
    return _HARDSIGMOID.call(inputs, out, stream)


@plannable
def hardswish(
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives `x * hardsigmoid(x)`."""
    inputs = (x,)
    return _HARDSWISH.call(inputs, out, stream)


@plannable
def elu(
    x: TensorLike,
    alpha: Number = 1.0,
    scale: Number = 1.0,
    input_scale: Number = 1.0,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives `scale * x` where `x` is positive, and else `scale * alpha * expm1(x *
    input_scale)`.
    """
    inputs = (x, alpha, scale, input_scale)
    return _ELU.call(inputs, out, stream)


@plannable
def leaky_relu(
    x: TensorLike,
    negative_slope: Number = 0.01,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Multiplies the elements of `x` that are not positive by `negative_slope`."""
    inputs = (x, negative_slope)
    return _LEAKY_RELU.call(inputs, out, stream)


@plannable
def softplus(
    x: TensorLike,
    beta: Number = 1.0,
    threshold: Number = 20.0,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives `log1p(exp(beta * x)) / beta`, or `x` where `beta * x > threshold`."""
    inputs = (x, beta, threshold)
    return _SOFTPLUS.call(inputs, out, stream)


@plannable
def threshold(
    x: TensorLike,
    threshold: Number,
    value: Number,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Replaces the elements of `x` that are at most `threshold` with `value`."""
    inputs = (x, threshold, value)
    return _THRESHOLD.call(inputs, out, stream)


@plannable
def heaviside(
    input: TensorLike,
    values: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives 1 where `input` is positive, `values` where it is zero, and else 0."""
    inputs = (input, values)
    return _HEAVISIDE.call(inputs, out, stream)


@plannable
def threshold_backward(
    grad_output: TensorLike,
    x: TensorLike,
    threshold: Number,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives 0 where `x` is at most `threshold`, and else `grad_output`. With 0 it is Relu's
    gradient.
    """
    inputs = (grad_output, x, threshold)
    return _THRESHOLD_BACKWARD.call(inputs, out, stream)


@plannable
def gelu_backward(
    grad_output: TensorLike,
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The gradient of GELU's tanh form at `x`."""
    inputs = (grad_output, x)
    return _GELU_BACKWARD.call(inputs, out, stream)


@plannable
def silu_backward(
    grad_output: TensorLike,
    x: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The gradient of SiLU at `x`."""
    inputs = (grad_output, x)
    return _SILU_BACKWARD.call(inputs, out, stream)


@plannable
def sigmoid_backward(
    grad_output: TensorLike,
    output: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The gradient of the sigmoid that gave `output`."""
    inputs = (grad_output, output)
    return _SIGMOID_BACKWARD.call(inputs, out, stream)


@plannable
def tanh_backward(
    grad_output: TensorLike,
    output: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The gradient of the tanh that gave `output`."""
    inputs = (grad_output, output)
    return _TANH_BACKWARD.call(inputs, out, stream)


@plannable
def swi_glu(
    x: TensorLike,
    dim: int = -1,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Cuts `x` into halves `a` and `b` along axis `dim`, and gives `silu(a) * b`.

    >>> swi_glu([0.0, 100, 5, 3])
    array([  0., 300.], dtype=float32)
    """
    inputs = (x, dim)
    return _SWI_GLU.call(inputs, out, stream)


@plannable
def ge_glu_v3(
    x: TensorLike,
    dim: int = -1,
    approximate: int = 0,
    activate_left: bool = False,
    *,
    out: Outputs | None = None,
    stream: Stream | None = None,
) -> GeGluResult:
    """Cuts `x` into halves along axis `dim`. Gives the product of one with GELU of the other,
    and that GELU. It is of the first half with `activate_left`, and else of the second.
    `approximate` is 0 for the exact GELU, and 1 for the tanh form.
    """
    inputs = (x, dim, approximate, activate_left)
    return _GE_GLU_V3.call(inputs, out, stream)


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
def rsub(
    x: TensorLike,
    other: TensorLike,
    alpha: Number = 1,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Subtracts `alpha * x` from `other`.

    `other` is an array, which broadcasts, or a number.
    """
    inputs = (x, other, alpha)
    operator = _RSUBS if is_number(other) else _RSUB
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
def div_mod(
    x: TensorLike,
    other: TensorLike,
    mode: int = 0,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Divides `x` by `other`. `mode` is 0 for true division, 1 to round towards zero, and 2 to
    round down.

    `other` is an array, which broadcasts, or a number.
    """
    inputs = (x, other, mode)
    operator = _DIV_MODS if is_number(other) else _DIV_MOD
    return operator.call(inputs, out, stream)


@plannable
def floor_divide(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Divides `x` by `other`, and rounds the exact quotient down.

    `other` is an array, which broadcasts, or a number.
    """
    inputs = (x, other)
    operator = _FLOOR_DIVIDES if is_number(other) else _FLOOR_DIVIDE
    return operator.call(inputs, out, stream)


@plannable
def fmod_tensor(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The remainder of `x` over `other`, which has the sign of `x`."""
    inputs = (x, other)
    return _FMOD_TENSOR.call(inputs, out, stream)


@plannable
def remainder_tensor_tensor(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The remainder of `x` over `other`, which has the sign of `other`.

    `other` is an array, which broadcasts, or a number.
    """
    inputs = (x, other)
    operator = _REMAINDER_TENSOR_SCALAR if is_number(other) else _REMAINDER_TENSOR_TENSOR
    return operator.call(inputs, out, stream)


@plannable
def remainder_tensor_scalar(
    x: TensorLike,
    other: Number,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The remainder of `x` over `other`, which has the sign of `other`."""
    inputs = (x, other)
    return _REMAINDER_TENSOR_SCALAR.call(inputs, out, stream)


@plannable
def remainder_scalar_tensor(
    x: Number,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The remainder of `x` over `other`, which has the sign of `other`."""
    inputs = (x, other)
    return _REMAINDER_SCALAR_TENSOR.call(inputs, out, stream)


@plannable
def pow_tensor_tensor(
    x: TensorLike,
    exponent: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Raises `x` to the power `exponent`.

    `exponent` is an array, which broadcasts, or a number.
    """
    inputs = (x, exponent)
    operator = _POW_TENSOR_SCALAR if is_number(exponent) else _POW_TENSOR_TENSOR
    return operator.call(inputs, out, stream)


@plannable
def pow_tensor_scalar(
    x: TensorLike,
    exponent: Number,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Raises `x` to the power `exponent`."""
    inputs = (x, exponent)
    return _POW_TENSOR_SCALAR.call(inputs, out, stream)


@plannable
def pow_scalar_tensor(
    x: Number,
    exponent: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Raises `x` to the power `exponent`."""
    inputs = (x, exponent)
    return _POW_SCALAR_TENSOR.call(inputs, out, stream)


@plannable
def maximum(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the greater of `x` and `other`, or NaN if either is NaN."""
    inputs = (x, other)
    return _MAXIMUM.call(inputs, out, stream)


@plannable
def minimum(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives the lesser of `x` and `other`, or NaN if either is NaN."""
    inputs = (x, other)
    return _MINIMUM.call(inputs, out, stream)


@plannable
def atan2(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The angle of the point whose ordinate is `x` and whose abscissa is `other`."""
    inputs = (x, other)
    return _ATAN2.call(inputs, out, stream)


@plannable
def log_add_exp(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives `log(exp(x) + exp(other))`, without overflow.

    Both are converted to the result's dtype, at most float32.
    """
    inputs = (x, other)
    return _LOG_ADD_EXP.call(inputs, out, stream)


@plannable
def log_add_exp2(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Gives `log2(exp2(x) + exp2(other))`, without overflow.

    Both are converted to the result's dtype, at most float32.
    """
    inputs = (x, other)
    return _LOG_ADD_EXP2.call(inputs, out, stream)


@plannable
def gcd(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The greatest common divisor of `x` and `other`."""
    inputs = (x, other)
    return _GCD.call(inputs, out, stream)


@plannable
def addcdiv(
    x: TensorLike,
    tensor1: TensorLike,
    tensor2: TensorLike,
    value: Number = 1,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Adds `value * tensor1 / tensor2` to `x`."""
    inputs = (x, tensor1, tensor2, value)
    return _ADDCDIV.call(inputs, out, stream)


@plannable
def bitwise_and_tensor(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The bitwise "and" of `x` and `other`."""
    inputs = (x, other)
    return _BITWISE_AND_TENSOR.call(inputs, out, stream)


@plannable
def bitwise_or_tensor(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The bitwise "or" of `x` and `other`."""
    inputs = (x, other)
    return _BITWISE_OR_TENSOR.call(inputs, out, stream)


@plannable
def bitwise_xor_tensor(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The bitwise "xor" of `x` and `other`."""
    inputs = (x, other)
    return _BITWISE_XOR_TENSOR.call(inputs, out, stream)


@plannable
def sum(
    tensors: Sequence[TensorLike],
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Adds up `tensors`, which broadcast, element by element."""
    inputs = (tensors,)
    return _SUM.call(inputs, out, stream)


@plannable
def foreach_mul_scalar(
    x: Sequence[TensorLike],
    scalar: TensorLike,
    *,
    out: Sequence[TensorLike] | None = None,
    stream: Stream | None = None,
) -> list[Array]:
    """Multiplies each tensor of `x` by the one element of the tensor `scalar`.

    A Python number is rounded to the dtype of `x`, or to float32 beside bfloat16.
    """
    x, scalar, out = _adapters.foreach_operands(x, scalar, out)
    inputs = (x, scalar)
    return _FOREACH_MUL_SCALAR.call(inputs, out, stream)


@plannable
def ger(
    x: TensorLike,
    vec2: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """The outer product of the vectors `x` and `vec2`.

    >>> ger([1, 2], [3, 4])
    array([[3, 4],
           [6, 8]])
    """
    inputs = (x, vec2)
    return _GER.call(inputs, out, stream)


@plannable
def eq_tensor(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells where `x` equals `other`.

    `other` is an array, which broadcasts, or a number.
    """
    inputs = (x, other)
    operator = _EQ_SCALAR if is_number(other) else _EQ_TENSOR
    return operator.call(inputs, out, stream)


@plannable
def eq_scalar(
    x: TensorLike,
    other: Number,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells where `x` equals `other`."""
    inputs = (x, other)
    return _EQ_SCALAR.call(inputs, out, stream)


@plannable
def ne_tensor(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells where `x` differs from `other`.

    `other` is an array, which broadcasts, or a number.
    """
    inputs = (x, other)
    operator = _NE_SCALAR if is_number(other) else _NE_TENSOR
    return operator.call(inputs, out, stream)


@plannable
def ne_scalar(
    x: TensorLike,
    other: Number,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells where `x` differs from `other`."""
    inputs = (x, other)
    return _NE_SCALAR.call(inputs, out, stream)


@plannable
def gt_tensor(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells where `x` is greater than `other`.

    `other` is an array, which broadcasts, or a number.
    """
    inputs = (x, other)
    operator = _GT_SCALAR if is_number(other) else _GT_TENSOR
    return operator.call(inputs, out, stream)


@plannable
def gt_scalar(
    x: TensorLike,
    other: Number,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells where `x` is greater than `other`."""
    inputs = (x, other)
    return _GT_SCALAR.call(inputs, out, stream)


@plannable
def ge_tensor(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells where `x` is at least `other`.

    `other` is an array, which broadcasts, or a number.
    """
    inputs = (x, other)
    operator = _GE_SCALAR if is_number(other) else _GE_TENSOR
    return operator.call(inputs, out, stream)


@plannable
def ge_scalar(
    x: TensorLike,
    other: Number,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells where `x` is at least `other`."""
    inputs = (x, other)
    return _GE_SCALAR.call(inputs, out, stream)


@plannable
def lt_tensor(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells where `x` is less than `other`.

    `other` is an array, which broadcasts, or a number.
    """
    inputs = (x, other)
    operator = _LT_SCALAR if is_number(other) else _LT_TENSOR
    return operator.call(inputs, out, stream)


@plannable
def lt_scalar(
    x: TensorLike,
    other: Number,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells where `x` is less than `other`."""
    inputs = (x, other)
    return _LT_SCALAR.call(inputs, out, stream)


@plannable
def le_tensor(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells where `x` is at most `other`.

    `other` is an array, which broadcasts, or a number.
    """
    inputs = (x, other)
    operator = _LE_SCALAR if is_number(other) else _LE_TENSOR
    return operator.call(inputs, out, stream)


@plannable
def le_scalar(
    x: TensorLike,
    other: Number,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells where `x` is at most `other`."""
    inputs = (x, other)
    return _LE_SCALAR.call(inputs, out, stream)


@plannable
def logical_and(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells where neither `x` nor `other` is zero."""
    inputs = (x, other)
    return _LOGICAL_AND.call(inputs, out, stream)


@plannable
def logical_or(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells where `x` or `other` is not zero."""
    inputs = (x, other)
    return _LOGICAL_OR.call(inputs, out, stream)


@plannable
def logical_xor(
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Tells where just one of `x` and `other` is zero."""
    inputs = (x, other)
    return _LOGICAL_XOR.call(inputs, out, stream)


@plannable
def s_where(
    condition: TensorLike,
    x: TensorLike,
    other: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Takes the element of `x` where `condition` is true, and else that of `other`."""
    inputs = (condition, x, other)
    return _S_WHERE.call(inputs, out, stream)


@plannable
def inplace_masked_fill_scalar(
    x: TensorLike,
    mask: TensorLike,
    value: Number,
    *,
    stream: Stream | None = None,
) -> Array:
    """Sets the elements of `x` to `value` where `mask` is true. Returns `x`."""
    inputs = (x, mask, value)
    return _INPLACE_MASKED_FILL_SCALAR.call(inputs, None, stream)


@plannable
def inplace_masked_fill_tensor(
    x: TensorLike,
    mask: TensorLike,
    value: TensorLike,
    *,
    stream: Stream | None = None,
) -> Array:
    """Sets the elements of `x` to `value` where `mask` is true. Returns `x`."""
    inputs = (x, mask, value)
    return _INPLACE_MASKED_FILL_TENSOR.call(inputs, None, stream)


@plannable
@also_spelled(min="clip_value_min", max="clip_value_max")
def clamp(
    x: TensorLike,
    clip_value_min: Number | None = None,
    clip_value_max: Number | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Limits `x` to a range, of which one end may be left out. The upper end wins.

    PyTorch's keywords serve too: `min` for `clip_value_min`, `max` for `clip_value_max`.
    """
    inputs = (x, clip_value_min, clip_value_max)
    return _CLAMP.call(inputs, out, stream)


@plannable
@also_spelled(min="clip_value_min")
def clamp_min(
    x: TensorLike,
    clip_value_min: Number,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Raises the elements of `x` that are below a bound to it.

    PyTorch's keywords serve too: `min` for `clip_value_min`.
    """
    inputs = (x, clip_value_min)
    return _CLAMP_MIN.call(inputs, out, stream)


@plannable
@also_spelled(max="clip_value_max")
def clamp_max(
    x: TensorLike,
    clip_value_max: Number,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Lowers the elements of `x` that are above a bound to it.

    PyTorch's keywords serve too: `max` for `clip_value_max`.
    """
    inputs = (x, clip_value_max)
    return _CLAMP_MAX.call(inputs, out, stream)


@plannable
@also_spelled(min="clip_value_min", max="clip_value_max")
def clamp_tensor(
    x: TensorLike,
    clip_value_min: TensorLike | None = None,
    clip_value_max: TensorLike | None = None,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Limits `x` to a range, of which one end may be left out. The upper end wins.

    PyTorch's keywords serve too: `min` for `clip_value_min`, `max` for `clip_value_max`.
    """
    inputs = (x, clip_value_min, clip_value_max)
    return _CLAMP_TENSOR.call(inputs, out, stream)


@plannable
@also_spelled(min="clip_value_min")
def clamp_min_tensor(
    x: TensorLike,
    clip_value_min: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Raises the elements of `x` that are below a bound to it.

    PyTorch's keywords serve too: `min` for `clip_value_min`.
    """
    inputs = (x, clip_value_min)
    return _CLAMP_MIN_TENSOR.call(inputs, out, stream)


@plannable
def clamp_max_tensor(
    x: TensorLike,
    max: TensorLike,
    *,
    out: TensorLike | None = None,
    stream: Stream | None = None,
) -> Array:
    """Lowers the elements of `x` that are above a bound to it."""
    inputs = (x, max)
    return _CLAMP_MAX_TENSOR.call(inputs, out, stream)
