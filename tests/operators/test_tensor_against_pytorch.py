"""Each tensor function as a user calls it, against PyTorch: dtypes, defaults and special values.

A case is a call as source text, and then PyTorch's if that reads differently. PyTorch gives the
dtype, and from float64 copies the values, down to the signs of zeros.
"""

import re

import numpy as np
import pytest

import aclnn_py
from support.accuracy import as_tuple, assert_equal, assert_within
from support.arrays import FLOATS as F3
from support.arrays import is_floating

F4 = (*F3, np.float64)
INT = (np.int32, np.int64)
NUM = (*F4, *INT)
BITS = (*INT, np.int8, np.uint8, np.bool_)
STD = (*F4, *BITS)
NO_DOUBLE = (*F3, *BITS)


def special_values(dtype):
    """All differ, and the first is 0."""
    if not is_floating(dtype):
        return [0, 1, -1, 2, -2, 3, -7, 12, -15, 25, 80]
    tiny, huge = (1e-7, 6e4) if dtype == np.float16 else (1e-30, 1e30)
    sizes = np.array([0, tiny, 0.1, 0.5, 1, 1.5, 2, 2.5, 3, 7.25, 30, 200, huge, np.inf])
    return [*sizes, *-sizes, np.nan]


def operands(rng, dtype):
    """The names that a case may use. Of two zeros that tie, PyTorch's extremes give either."""
    values = special_values(dtype)
    x, y = np.meshgrid(values, values)
    tame = rng.integers(-3, 4, (3, 4, 5))
    data = {
        "x": x,  # with y, every pair of special values
        "y": y,
        "d": np.where(y == 0, 1, y),  # a divisor
        "s": rng.choice(values[1:], tame.shape),
        "t": tame,
        "z": np.array([[-0.0, -0.0], [-0.0, 0], [0, -0.0]]),
        "a": np.where(np.eye(4), 2, tame[0, :, :4] / 4),  # a matrix to solve with
        "p": np.abs(tame[0]) / 8,  # labels
    }
    places = rng.permuted(np.broadcast_to(np.arange(4)[:, None], (2, 4, 5)), axis=1)[:, :3]
    typed = {name: array.astype(dtype) for name, array in data.items()}
    return typed | {"mask": x > y, "i": np.array([3, 0, 2]), "places": places}


def calls(template, names):
    """A name such as "is_inf:isinf" gives ours and PyTorch's."""
    pairs = (name.partition(":") for name in names.split())
    return [(template.format(ours), template.format(theirs or ours)) for ours, _, theirs in pairs]


def cases(dtypes, *texts):
    pairs = ((text, text) if isinstance(text, str) else text for text in texts)
    return [pytest.param(ours, theirs, dtypes, id=ours) for ours, theirs in pairs]


COMPARISONS = ("eq", "ne", "gt", "ge", "lt", "le")

UNARY = [
    *cases(STD, *calls("{}(x)", "reciprocal sqrt exp2 log log2 log10 log1p sigmoid logical_not")),
    *cases(STD, *calls("{}(x)", "sin cos tan asin acos atan sinh cosh asinh acosh atanh sinc")),
    *cases(STD, *calls("{}(x)", "signbit is_finite:isfinite is_inf:isinf")),
    *cases(NO_DOUBLE, *calls("{}(x)", "tanh is_pos_inf:isposinf is_neg_inf:isneginf")),
    *cases(NO_DOUBLE, "nan_to_num(x, 1, 2, -3)", "nan_to_num(x, posinf=4, neginf=5)"),
    *cases(NUM, *calls("{}(x)", "abs neg sign floor round round_decimals:round")),
    *cases(F3, *calls("{}(x, decimals=1)", "round_decimals:round")),
    *cases(F3, *calls("{}(x, decimals=-1)", "round_decimals:round")),
    *cases(F3, *calls("{}(x)", "ceil trunc")),
    *cases((*F3, np.bool_), "exp(x)", "expm1(x)"),
    *cases(F3[:2], "real(x)"),
    *cases(BITS, "bitwise_not(x)"),
]
ACTIVATIONS = cases(
    F3,
    *calls("{}(x)", "relu silu:F.silu gelu_v2:F.gelu elu:F.elu leaky_relu:F.leaky_relu"),
    *calls("{}(x)", "hardsigmoid:F.hardsigmoid hardswish:F.hardswish softplus:F.softplus"),
    *calls("{}(x, 2, 0.5)", "softplus:F.softplus threshold:F.threshold"),
    *calls("{}(x, 0.25)", "leaky_relu:F.leaky_relu elu:F.elu"),
    *calls("{}(x, 2, 3, 0.5)", "elu:aten.elu"),
    *calls("{}(x, y)", "heaviside silu_backward:aten.silu_backward"),
    *calls("{}(x, y)", "sigmoid_backward:aten.sigmoid_backward tanh_backward:aten.tanh_backward"),
    *calls("{}(x, y, 0.5)", "threshold_backward:aten.threshold_backward"),
    # A huge factor would magnify a tail that PyTorch's GELU cancels, or that underflows in float.
    ("swi_glu(cat([s, t], 2))", "F.silu(s) * t"),
    ("ge_glu_v3(cat([t, s], 2))", "t * F.gelu(s), F.gelu(s)"),
    ("ge_glu_v3(cat([s, t]), 0, 1, True)", "(g := F.gelu(s, approximate='tanh')) * t, g"),
    ("gelu(x)", "F.gelu(x, approximate='tanh')"),
    ("gelu_v2(x, 1)", "F.gelu(x, approximate='tanh')"),
    # In the negative tail, PyTorch's slope cancels to 0.
    ("gelu_backward(s, t)", "aten.gelu_backward(s, t, approximate='tanh')"),
    ("gelu_backward(t, abs(s))", "aten.gelu_backward(t, abs(s), approximate='tanh')"),
)
ARITHMETIC = [
    *cases(NUM, *calls("{}(x, y)", "add sub rsub mul div div_mod:div atan2")),
    *cases(NUM, *calls("{}(x, y, alpha=-2)", "add sub rsub")),
    *cases(NUM, *calls("{}(x, 3)", "add sub rsub mul div div_mod:div floor_divide")),
    *cases(NUM, *calls("{}(x, -0.5)", "add sub rsub mul div floor_divide")),
    *cases(F4, *calls("{}(x, y)", "floor_divide pow_tensor_tensor:pow")),
    *cases(F3, *calls("{}(x, y)", "fmod_tensor:fmod remainder_tensor_tensor:remainder")),
    *cases(F3, *calls("{}(x, y)", "log_add_exp:logaddexp log_add_exp2:logaddexp2")),
    *cases(INT, *calls("{}(x, d)", "floor_divide fmod_tensor:fmod gcd pow_tensor_tensor:pow")),
    *cases(
        (*F3, *INT),
        ("div_mod(x, d, 1)", "div(x, d, rounding_mode='trunc')"),
        ("div_mod(x, d, 2)", "div(x, d, rounding_mode='floor')"),
        ("div_mod(x, -2, 1)", "div(x, -2, rounding_mode='trunc')"),
        ("div_mod(x, -2, 2)", "div(x, -2, rounding_mode='floor')"),
        *calls("{}(x, d)", "remainder_tensor_tensor:remainder"),
        *calls("{}(x, -2)", "remainder_tensor_tensor:remainder remainder_tensor_scalar:remainder"),
        *calls("{}(-7, d)", "remainder_scalar_tensor:remainder"),
    ),
    *cases(NUM, *calls("{}(2, t)", "pow_scalar_tensor:pow")),
    *cases(NUM, *calls("{}(-1.5, x)", "pow_scalar_tensor:pow")),
    *cases(NUM, *calls("{}(x, 2)", "pow_tensor_tensor:pow")),
    *cases(
        NUM, *((f"pow_tensor_scalar(x, {n})", f"pow(x, {n})") for n in (0, 1, 3, -1.0, 0.5, -0.5))
    ),
    *cases(STD, "ger(x[0], d[:, 0])"),
    *cases(F4, "addcdiv(s, t, s[0])", "addcdiv(t, s, t[0], value=0.5)"),
    *cases(
        BITS,
        *((f"bitwise_{op}_tensor(x, y)", f"bitwise_{op}(x, y)") for op in ("and", "or", "xor")),
    ),
    *cases((*F3[:2], np.int32), ("sum([s, t, t[0]])", "s + t + t[0]"), ("sum([z, z])", "z + z")),
    *cases((*F3, np.int32), *calls("{}([x, t], 3)", "foreach_mul_scalar:_foreach_mul")),
]
SELECTIONS = [
    *cases(STD, *((f"{op}_tensor(x, y)", f"{op}(x, y)") for op in COMPARISONS)),
    *cases(STD, *((f"{op}_tensor(x, 2)", f"{op}(x, 2)") for op in COMPARISONS)),
    *cases(STD, *((f"{op}_scalar(x, 1.5)", f"{op}(x, 1.5)") for op in COMPARISONS)),
    *cases(STD, *calls("{}(x, y)", "logical_and logical_or logical_xor")),
    *cases(STD, *calls("{}(mask, x, y)", "s_where:where")),
    *cases(STD, *calls("{}(x, d)", "maximum minimum")),
    *cases(NUM, *calls("{}(x, d)", "clamp_min_tensor:clamp_min clamp_max_tensor:clamp_max")),
    *cases(NUM, *calls("{}(x, d, d.T)", "clamp_tensor:clamp")),
    *cases(NUM, *calls("{}(x, None, d)", "clamp_tensor:clamp")),
    *cases(NUM, *calls("{}(x, 0)", "clamp clamp_min clamp_max")),
    *cases(NUM, "clamp(x, -1, 2.5)", "clamp(x, 3, 1)", "clamp(x, None, 2)"),
    *cases(
        (*F3, *INT, np.bool_),
        ("inplace_masked_fill_scalar(x, mask, 3)", "x.masked_fill_(mask, 3)"),
        ("inplace_masked_fill_tensor(x, mask[1], -0.0)", "x.masked_fill_(mask[1], tensor(-0.0))"),
    ),
]
SHAPES = [
    *cases(
        STD,
        *calls("{}([s, t])", "cat stack"),
        *calls("{}([s, t], -2)", "cat stack"),
        *calls("{}(x)", "tril triu"),
        *calls("{}(s, -1)", "tril triu"),
        *calls("{}(s, (2, 0, 1))", "permute flip"),
        *calls("{}(s, (1, 2, -1, 0), 1)", "constant_pad_nd"),
        "constant_pad_nd(s, (1, 2))",
        ("repeat(s, (2, 1, 2, 3))", "s.repeat(2, 1, 2, 3)"),
        ("cast(t, 'int8')", "t.to(int8)"),
        ("inplace_copy(s, t[0])", "s.copy_(t[0])"),
        ("inplace_fill_scalar(s, 2)", "s.fill_(2)"),
        ("inplace_zero(s)", "s.zero_()"),
        ("inplace_one(s)", "s.fill_(1)"),
    ),
    *cases(
        NO_DOUBLE,
        "roll(s, -1)",
        "roll(s, (7, -1), (2, 0))",
        ("flatten(s)", "s.flatten(1)"),
        *calls("{}(s)", "slice:aten.slice"),
        *calls("{}(s, -1, -4, None, 2)", "slice:aten.slice"),
        *calls("{}(s, 2)", "repeat_interleave repeat_interleave_int:repeat_interleave"),
        *calls("{}(z[:, 0], i)", "repeat_interleave"),
        *calls("{}(s, i, 0)", "repeat_interleave_with_dim:repeat_interleave"),
        *calls("{}(s, 3, -2)", "repeat_interleave_int_with_dim:repeat_interleave"),
    ),
    *cases(F3, *calls("{}(s, 2)", "im2col:F.unfold")),
    *cases(F3, *calls("{}(s[None], (2, 3), (2, 1), (1, 4), (1, 2))", "im2col:F.unfold")),
    *cases(F4, *calls("{}(s[None], 8)", "upsample_nearest2d:F.interpolate")),
    *cases(F3, *calls("{}(x[None, None], (7, 87))", "upsample_nearest2d:F.interpolate")),
    *cases(NUM, *calls("{}(s, (1, 4))", "reflection_pad1d:aten.reflection_pad1d")),
    *cases(NUM, *calls("{}(t[0], (-2, 3))", "reflection_pad1d:aten.reflection_pad1d")),
    *cases(
        [np.int64],
        ("repeat_interleave_tensor(i)", "repeat_interleave(i)"),
        *("arange(2, 9)", "arange(9, -2, -3)", "arange(0, 1, 0.125)", "arange(0.5, 3)"),
        *("linspace(0, 1, 9)", "linspace(3, -1.5, 10)", "linspace(2, 5, 1)", "linspace(2, 5, 0)"),
        *("arange(3, 3)", "eye(3)", "eye(2, 4)"),
    ),
]
REDUCTIONS = [
    *cases(STD, *calls("{}(t)", "reduce_sum:sum max min amax amin")),
    *cases(STD, *calls("{}(t[0, :2])", "prod")),
    *cases(STD, *calls("{}(s, 1)", "reduce_sum:sum amax amin cumsum")),
    *cases(STD, *calls("{}(t, (0, -1), True)", "reduce_sum:sum amax amin")),
    *cases((*NUM, np.bool_), "all(t)", "any(z)", "all(s, 1)", "any(t, (0, -1), True)"),
    *cases(STD, *calls("{}(t, -1)", "prod_dim:prod")),
    *cases(NO_DOUBLE, *calls("{}(s, 0)", "reduce_nansum:nansum")),
    *cases(NUM, *calls("{}(s, -1)", "arg_max:argmax arg_min:argmin")),
    *cases(NUM, *calls("{}(t, 0, True)", "arg_max:argmax arg_min:argmin")),
    *cases(NUM, "cumprod(t, -1)", "max(s)", "min(s)"),
    *cases(F4, *calls("{}(s, -1)", "softmax log_softmax")),
    *cases(F4, *calls("{}(t, 0)", "softmax log_softmax")),
    *cases(F4, *calls("{}(t)", "mean mean_v2:mean")),
    *cases(F4, *calls("{}(s, 0, True)", "mean mean_v2:mean")),
    *cases(F4, *calls("{}(z, 1)", "reduce_sum:sum mean prod_dim:prod cumprod cumsum")),
    *cases(
        F4,
        ("cumsum_v2(s, 0)", "cumsum(s, 0)"),
        ("cumsum_v2(t, 1, True, True)", "t.flip(1).cumsum(1).flip(1) - t"),
    ),
    *cases(
        F3,
        *calls("{}(t)", "norm:linalg.vector_norm"),
        *(
            (f"norm(s, {p}, 1)", f"linalg.vector_norm(s, {p}, 1)")
            for p in (0, 1, 2, 3, 0.5, -1, "inf", "-inf")
        ),
        (
            "softmax_cross_entropy_with_logits(t[1], p)",
            "F.cross_entropy(t[1], p, reduction='none'), t[1].softmax(1) - p",
        ),
    ),
]
INDEXING = [
    *cases(
        (*F3, *INT),
        ("sort(y.T)", "sort(y.T, stable=True)"),
        ("sort(s, 1, True)", "sort(s, dim=1, descending=True, stable=True)"),
        ("argsort(x)", "argsort(x, stable=True)"),
        ("argsort(t, 0, True)", "argsort(t, dim=0, descending=True, stable=True)"),
        "topk(x, 4)",
        "topk(y, 3, 0, False)",
        ("index_fill_tensor(s, 1, [0, -1], 2)", "index_fill(s, 1, tensor([0, -1]), 2)"),
    ),
    *cases(
        STD,
        *calls("{}(s, -1, i)", "index_select gather_v2:index_select"),
        "gather(s, 1, places)",
        ("embedding(s[0], places)", "F.embedding(places, s[0])"),
        "index_copy(s, 1, i, t[:, :3])",
        "scatter(s, 1, places, t)",
        ("scatter(s, 1, places, t, 1)", "scatter_add(s, 1, places, t)"),
        ("scatter(s, 1, places, t, 2)", "scatter_reduce(s, 1, places, t, 'prod')"),
        ("scatter_value(s, 1, places, 1)", "scatter(s, 1, places, 1)"),
        ("scatter_value(s, 1, places, 3, 2)", "scatter(s, 1, places, 3, reduce='multiply')"),
    ),
    *cases([np.float32], "triangular_solve(t, a, False, True, True)"),
    *cases([np.float32, np.float64], "triangular_solve(t, a)", "triangular_solve(t, a, False)"),
]
PRODUCTS = [
    *cases(F3, "mm(t[0], t[1].T)", "mv(t[0], t[1, 0])", "matmul(t, t[0, 0])", "matmul(t, t.mT)"),
    *cases(F3, ("batch_mat_mul(t, t.mT)", "bmm(t, t.mT)")),
    *cases(F3, "addmm(a, t[0], p.T)", "addmm(a[0], t[0], p.T, beta=-2, alpha=0.5)"),
    *cases(F3, "addmm(s[0, :, :4], t[0], p.T, beta=0)", "addmm(a, s[0, :, :0], p.T[:0], beta=4)"),
    *cases(F3, ("trans_matmul_weight(x)", "x")),
    *cases(
        F3[1:],
        (
            "weight_quant_batch_matmul_v2(t[0], [[3, -128]] * 5, p[0, :2], a[0, :2])",
            "t[0] @ ((tensor([[3, -128]] * 5) + a[0, :2]) * p[0, :2])",
        ),
    ),
    *cases(F3, ("convolution(t, t[:2, :, :3])", "conv1d(t, t[:2, :, :3])")),
]
CASES = UNARY + ACTIVATIONS + ARITHMETIC + SELECTIONS + SHAPES + REDUCTIONS + INDEXING + PRODUCTS


def results(text, names):
    returned = eval(text, {"inf": np.inf}, names)
    return returned if isinstance(returned, list) else as_tuple(returned)


def pytorch_results(text, arrays, widen):
    """As pairs of a dtype's name and an array that NumPy can hold."""
    import torch

    def tensor(array):
        if not is_floating(array.dtype):
            return torch.tensor(array)
        wide = torch.tensor(array.astype(np.float64))
        return wide if widen else wide.to(getattr(torch, array.dtype.name))

    names = vars(torch) | {"F": torch.nn.functional, "aten": torch.ops.aten}
    tensors = results(text, names | {name: tensor(array) for name, array in arrays.items()})
    return [
        (
            str(each.dtype).removeprefix("torch."),
            each.double() if each.is_floating_point() else each,
        )
        for each in tensors
    ]


def assert_agrees(actual, dtype, expected):
    assert actual.dtype.name == dtype
    if not is_floating(actual.dtype):
        assert_equal(actual, expected)
        return
    assert_within(actual, expected, np.abs(expected) + 1, 1e-14 if dtype == "float64" else 1e-6)
    zeros = (expected == 0) & (actual == 0)
    np.testing.assert_array_equal(np.signbit(actual[zeros]), np.signbit(expected[zeros]))


@pytest.mark.torch
@pytest.mark.filterwarnings("ignore:torch.triangular_solve is deprecated")
@pytest.mark.parametrize(("ours", "theirs", "dtypes"), CASES)
def test_call(isa, rng, ours, theirs, dtypes):
    for dtype in dtypes:
        arrays = operands(rng, dtype)
        native, wide = (pytorch_results(theirs, arrays, widen) for widen in (False, True))
        actual = results(ours, vars(aclnn_py) | arrays)
        for result, (name, _), (_, expected) in zip(actual, native, wide, strict=True):
            assert_agrees(result, name, expected.numpy())


def test_every_function_has_a_case():
    families = {
        f"aclnn_py._{name}"
        for name in (["pointwise", "shape", "reduce", "sort", "index", "matmul", "conv"])
    }
    functions = {
        name
        for name, value in vars(aclnn_py).items()
        if name.islower() and getattr(value, "__module__", "") in families
    }
    assert {re.match(r"\w+", case.id)[0] for case in CASES} == functions
