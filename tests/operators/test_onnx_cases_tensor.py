"""ONNX's node test cases for the tensor operators."""

from fnmatch import fnmatch
from functools import partial, reduce

import numpy as np
import pytest
from onnx.helper import tensor_dtype_to_np_dtype

import aclnn_py as ops
from support import onnx_cases
from support.accuracy import as_tuple
from support.by_name import compute
from support.graphs import Refused


def arg(function, x, axis=0, keepdims=1):
    return function(x, axis, keepdims)


def over_axes(function, x, axes=None, keepdims=1, noop_with_empty_axes=0):
    if noop_with_empty_axes:  # only the graph type has this
        return compute("ReduceSum", {"x": x, "axes": axes}, keep_dims=bool(keepdims))[0]
    return function(x, axes, keepdims)


def product(x, axes, keepdims):
    return ops.prod(x).reshape([1] * x.ndim) if axes is None else ops.prod_dim(x, *axes, keepdims)


def divide(x, y):
    return ops.div_mod(x, y, 1) if x.dtype.kind in "iu" else ops.div(x, y)


def eye_like(x, dtype=None):
    out = np.empty(x.shape, tensor_dtype_to_np_dtype(dtype) if dtype else x.dtype)
    return ops.eye(*x.shape, out=out)


def expand(x, shape):
    return ops.inplace_copy(np.empty(np.broadcast_shapes(x.shape, tuple(shape)), x.dtype), x)


def is_inf(x, detect_negative=1, detect_positive=1):
    one_side = ops.is_neg_inf if detect_negative else ops.is_pos_inf
    return (ops.is_inf if detect_negative and detect_positive else one_side)(x)


def pad(x, pads, value=0, axes=None, mode="constant"):
    pairs = np.zeros((x.ndim, 2), int)
    pairs[slice(None) if axes is None else axes] = pads.reshape(2, -1).T
    if mode == "constant":
        return ops.constant_pad_nd(x, pairs[::-1].ravel(), value)
    assert mode == "reflect"
    for pair in pairs:  # each axis in turn comes last
        rows = np.moveaxis(x, 0, -1)
        x = ops.reflection_pad1d(rows.reshape(-1, len(x)), pair).reshape(*rows.shape[:-1], -1)
    return x


def arange(start, limit, delta):
    out = np.empty(len(np.arange(float(start), float(limit), float(delta))), start.dtype)
    return ops.arange(start, limit, delta, out=out)


def scatter(x, indices, updates, axis=0, reduction="none"):
    return ops.scatter(x, axis, indices, updates, ["none", "add", "mul"].index(reduction))


def slices(x, starts, ends, axes=(0, 1, 2), steps=(1, 1, 1)):
    for arguments in zip(axes, starts, ends, steps, strict=False):
        x = ops.slice(x, *arguments)
    return x


def resize(x, roi, scales=None, sizes=None, axes=(0, 1, 2, 3), mode="nearest"):
    shape, axes = np.array(x.shape), list(axes)
    shape[axes] = shape[axes] * scales if sizes is None else sizes
    return ops.upsample_nearest2d(x, shape[2:])


def ge_glu(a, b, approximate="none"):
    return ops.ge_glu_v3(ops.cat([a, b]), 0, int(approximate == "tanh"), True).out


def in_graph(name, port, x, second, allowzero=1):
    return compute(name, {"x": x, port: second})[0]


SAME_NAME = """Abs Acos Acosh Add Asin Asinh Atan Atanh Ceil Cos Cosh Exp Expm1 Flatten Floor
HardSwish Log Log1p Mul Neg Reciprocal Relu Round Sigmoid Sign Sin Sinh Softplus Sqrt Sub
Tan Tanh"""
NODES = {
    **{name: getattr(ops, name.lower()) for name in SAME_NAME.split()},
    "And": ops.logical_and,
    "ArgMax": partial(arg, ops.arg_max),
    "ArgMin": partial(arg, ops.arg_min),
    "BitwiseAnd": ops.bitwise_and_tensor,
    "BitwiseNot": ops.bitwise_not,
    "BitwiseOr": ops.bitwise_or_tensor,
    "BitwiseXor": ops.bitwise_xor_tensor,
    "Cast": lambda x, to: ops.cast(x, tensor_dtype_to_np_dtype(to)),
    "Celu": lambda x, alpha: ops.elu(x, alpha, 1, 1 / alpha),
    "Clip": ops.clamp_tensor,
    "Concat": lambda *tensors, axis: ops.cat(tensors, axis),
    "ConstantOfShape": lambda shape, value: ops.inplace_fill_scalar(
        np.empty(shape, value.dtype), value[0]
    ),
    "CumProd": lambda x, axis: ops.cumprod(x, axis, x.dtype),
    "CumSum": ops.cumsum_v2,
    "Div": divide,
    "Elu": ops.elu,
    "Equal": ops.eq_tensor,
    "Expand": expand,
    "EyeLike": eye_like,
    "Gather": lambda x, indices, axis: ops.gather_v2(x, axis, indices),
    "GatherElements": lambda x, indices, axis: ops.gather(x, axis, indices),
    "GeGLU": ge_glu,
    "Gelu": lambda x, approximate="none": ops.gelu_v2(x, int(approximate == "tanh")),
    "Greater": ops.gt_tensor,
    "GreaterOrEqual": ops.ge_tensor,
    "IsInf": is_inf,
    "LeakyRelu": lambda x, alpha=0.01: ops.leaky_relu(x, alpha),
    "Less": ops.lt_tensor,
    "LessOrEqual": ops.le_tensor,
    "LogSoftmax": lambda x, axis=-1: ops.log_softmax(x, axis),
    "Max": lambda *terms: reduce(ops.maximum, terms, terms[0]),
    "Min": lambda *terms: reduce(ops.minimum, terms, terms[0]),
    "Mod": lambda x, y, fmod=0: (ops.fmod_tensor if fmod else ops.remainder_tensor_tensor)(x, y),
    "Not": ops.logical_not,
    "Or": ops.logical_or,
    "Pad": pad,
    "Pow": lambda x, y: ops.cast(ops.pow_tensor_tensor(x, y), x.dtype),
    "Range": arange,
    "ReduceL1": partial(over_axes, lambda x, *rest: ops.norm(x, 1, *rest)),
    "ReduceL2": partial(over_axes, lambda x, *rest: ops.norm(x, 2, *rest)),
    "ReduceMax": partial(over_axes, ops.amax),
    "ReduceMean": partial(over_axes, ops.mean),
    "ReduceMin": partial(over_axes, ops.amin),
    "ReduceProd": partial(over_axes, product),
    "ReduceSum": partial(over_axes, ops.reduce_sum),
    "Reshape": partial(in_graph, "Reshape", "shape"),
    "Resize": resize,
    "Scatter": scatter,
    "ScatterElements": scatter,
    "Selu": lambda x, alpha=1.6732632, gamma=1.050701: ops.elu(x, alpha, gamma),
    "Slice": slices,
    "Softmax": lambda x, axis=-1: ops.softmax(x, axis),
    "Squeeze": partial(in_graph, "SqueezeV3", "axes"),
    "Sum": lambda *terms: ops.sum(terms),
    "SwiGLU": lambda a, b, alpha=1: ops.swi_glu(ops.cat([alpha * a, b / alpha]), 0),
    "Swish": lambda x, alpha: ops.silu(alpha * x) / alpha,
    "ThresholdedRelu": lambda x, alpha=1.0: ops.threshold(x, alpha, 0),
    "Tile": ops.repeat,
    "TopK": lambda x, k, axis=-1, largest=1, sorted=1: ops.topk(x, *k, axis, largest),
    "Transpose": lambda x, perm=(2, 1, 0): ops.permute(x, perm),
    "Trilu": lambda x, k=0, upper=1: (ops.triu if upper else ops.tril)(x, k),
    "Unsqueeze": partial(in_graph, "UnsqueezeV3", "axes"),
    "Upsample": lambda x, scales, mode: resize(x, None, scales),
    "Where": ops.s_where,
    "Xor": ops.logical_xor,
}
MODULES = {
    "And": "and_",
    "GreaterOrEqual": "greater_or_equal",
    "LessOrEqual": "less_or_equal",
    "Not": "not_",
    "Or": "or_",
    "Range": "rangeop",
}
CASES = onnx_cases.load(*(MODULES.get(name, name.lower()) for name in NODES))

# The cases that no call can express, as patterns of names for each reason.
INEXPRESSIBLE = {
    "it repeats another case, as a graph of simpler nodes": "*_expanded*",
    "the first of equals always wins": "arg*_select_last_index",
    "Cast takes no 8-bit float and nothing narrower": "cast_*FLOAT[48]* cast_*INT[24]*",
    "Cumprod is inclusive, and runs forwards": "cumprod_*_exclusive cumprod_*_reverse",
    "there are no tensors of strings": "equal_string*",
    "Eye fills only the main diagonal": "eyelike_populate_off_main_diagonal",
    "no operator pads in this mode": "edge_pad wrap_pad negative_pad_axes negative_pad_wrap",
    "resizing takes the pixel at floor(i * scale)": "resize_*linear*"
    " resize_*cubic* resize_tf_* resize_*_nearest_[fcrn]* resize_downsample_sizes_nearest",
    "Scatter replaces, adds or multiplies": "scatter_*_mean* scatter_*_max scatter_*_min",
}
# Those that CANN's rules refuse, for a part of each message.
REFUSED = {
    "has dtype UINT(16|32|64)": "add_uint[136]? sub_uint[136]? mul_uint[136]? div_uint[136]?"
    " max_uint[136]? min_uint[136]? pow_types_float32_uint* equal_uint16 less_equal_uint32"
    " bitwise_and_ui64_*",
    "has dtype DOUBLE": "expm1*_float64 eyelike_with_dtype geglu_double",
    "must promote to": "mod_uint* mod_mixed_sign_int8 mod_mixed_sign_int16",
    "are both null": "clip_default_inbounds clip_default_int8_inbounds",
    "must not crop more than the extent": "constant_pad_negative_pads",
    "must have an element to pick": "reduce_max_empty_set* reduce_min_empty_set",
    "must hold the 24 elements": "reshape_zero_*",
    "step is -1": "slice_neg_steps",
}


def reason(table, name):
    return next((why for why in table if any(fnmatch(name, p) for p in table[why].split())), None)


def run(case):
    return as_tuple(NODES[case.op_type](*case.inputs, **case.attributes))


EXPRESSIBLE = [name for name in CASES if not reason(INEXPRESSIBLE, name)]
INCLUDED = [name for name in EXPRESSIBLE if not reason(REFUSED, name)]


@pytest.mark.parametrize("name", INCLUDED)
def test_case(name):
    CASES[name].check(run(CASES[name]))


@pytest.mark.parametrize("name", [name for name in EXPRESSIBLE if name not in INCLUDED])
def test_refused_case(name):
    with pytest.raises((ops.AclnnError, Refused), match=reason(REFUSED, name)):
        run(CASES[name])


def test_every_kind_of_node_has_cases():
    assert {CASES[name].op_type for name in INCLUDED} == set(NODES)
