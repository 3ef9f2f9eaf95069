"""The pointwise, shape, reducing and indexing types against NumPy."""

import numpy as np
import pytest
from ml_dtypes import bfloat16, float8_e5m2

from support import activations
from support.accuracy import assert_equal, assert_same_bits, assert_within
from support.arrays import FLOATS, broadcast_source, random_array, random_shape
from support.by_name import compute
from support.graphs import Tagged

REALS = (*FLOATS, np.float64)
INTEGERS = (np.int8, np.uint8, np.int16, np.int32, np.int64)
COMPLEX = (np.complex64, np.complex128)
BINARY = {
    "Add": np.add,
    "AddV2": np.add,
    "Sub": np.subtract,
    "Mul": np.multiply,
    "RealDiv": np.divide,
    "Div": np.divide,
}
CHOOSING = {
    "Maximum": np.maximum,
    "Minimum": np.minimum,
    "Equal": np.equal,
    "Greater": np.greater,
    "Less": np.less,
}
ELEMENTARY = {
    "Sqrt": (np.sqrt, [*REALS, np.int32, np.int64]),
    "Rsqrt": (lambda x: x**-0.5, [*REALS, np.int32]),
    "Sigmoid": (activations.sigmoid, [*REALS, np.int32]),
    "Tanh": (np.tanh, [*FLOATS, np.int32]),
    "Gelu": (activations.gelu_tanh, FLOATS),
}
REDUCING = {"ReduceSum": np.sum, "ReduceMean": np.mean, "ReduceMax": np.max}
SCALINGS = [{}, {"base": 2.0}, {"scale": 12.5, "shift": -3.0}, {"base": 0.5, "shift": 1.0}]


def complex_array(rng, shape, dtype):
    return np.asarray(rng.standard_normal(shape) + 1j * rng.standard_normal(shape), dtype)


def assert_complex(actual, exact, dtype):
    assert (actual.dtype, actual.shape) == (dtype, exact.shape)
    assert np.all(np.abs(actual - exact) <= 4 * np.finfo(dtype).eps * np.abs(exact))


def assert_elementary(actual, exact, dtype):
    assert actual.dtype == dtype
    assert_within(actual, exact, np.abs(exact), 1e-14 if dtype == np.float64 else 1e-6)


def broadcasting_shapes(rng):
    for _ in range(4):
        shape = random_shape(rng)
        yield broadcast_source(rng, shape), broadcast_source(rng, shape)


@pytest.mark.parametrize("name", BINARY)
@pytest.mark.parametrize("dtype", REALS)
def test_arithmetic_broadcasts_and_rounds_once(rng, name, dtype):
    for shapes in broadcasting_shapes(rng):
        x1, x2 = (np.asarray(random_array(rng, shape, dtype)) for shape in shapes)
        exact = np.asarray(BINARY[name](x1.astype(np.float64), x2.astype(np.float64)))
        [y] = compute(name, {"x1": x1, "x2": x2})
        assert y.dtype == dtype
        assert_within(y, exact, 0)


@pytest.mark.parametrize("name", BINARY)
@pytest.mark.parametrize("dtype", COMPLEX)
def test_complex_arithmetic(rng, name, dtype):
    for shapes in [*broadcasting_shapes(rng), ((3000, 1), (2,))]:
        x1, x2 = (complex_array(rng, shape, dtype) for shape in shapes)
        exact = BINARY[name](x1.astype(np.clongdouble), x2.astype(np.clongdouble))
        assert_complex(*compute(name, {"x1": x1, "x2": x2}), np.asarray(exact), dtype)


def test_an_infinite_part_stays_apart_in_a_complex_sum():
    x1, x2 = np.complex64([1 + 2j]), np.complex64([complex(np.inf, 3)])
    assert compute("Add", {"x1": x1, "x2": x2})[0].tolist() == [complex(np.inf, 5)]


@pytest.mark.parametrize("name", ["Add", "AddV2", "Sub", "Mul"])
@pytest.mark.parametrize("dtype", INTEGERS)
def test_integers_wrap(rng, name, dtype):
    x1, x2 = random_array(rng, (2, 70), dtype)
    assert_equal(*compute(name, {"x1": x1, "x2": x2}), BINARY[name](x1, x2))


@pytest.mark.parametrize("name", ["RealDiv", "Div"])
@pytest.mark.parametrize("dtype", INTEGERS)
def test_integers_divide_exactly_towards_zero(rng, name, dtype):
    x1, x2 = random_array(rng, 70, dtype), rng.integers(1, 9, 70).astype(dtype)
    expected = [
        abs(a) // b * (-1 if a < 0 else 1) for a, b in zip(x1.tolist(), x2.tolist(), strict=True)
    ]
    assert_equal(*compute(name, {"x1": x1, "x2": x2}), np.array(expected, dtype))


@pytest.mark.parametrize("dtype", [np.int8, np.int32, np.int64])
def test_integer_division_never_traps(dtype):
    least = np.iinfo(dtype).min
    inputs = {"x1": np.array([7, 0, least, 7], dtype), "x2": np.array([0, 0, -1, -2], dtype)}
    assert compute("Div", inputs)[0].tolist() == [-1, -1, least, -3]


def test_mul_promotes_and_the_others_keep_the_first_dtype():
    inputs = {"x1": np.float16([3]), "x2": np.float32([2049.5])}
    assert_equal(*compute("Mul", inputs), np.float32([6148.5]))
    assert_equal(*compute("Add", inputs), np.float16([2052]))
    assert_equal(*compute("Sub", {"x1": np.int32([3]), "x2": np.float32([0.5])}), np.int32([2]))


@pytest.mark.parametrize("dtype", REALS)
def test_pow(rng, dtype):
    for shapes in broadcasting_shapes(rng):
        x1, x2 = (np.asarray(rng.integers(-6, 7, shape) / 2, dtype) for shape in shapes)
        with np.errstate(all="ignore"):
            exact = np.asarray(x1.astype(np.float64) ** x2.astype(np.float64))
        assert_elementary(*compute("Pow", {"x1": x1, "x2": x2}), exact, dtype)


def test_pow_promotes():
    x1 = np.int32([3, -2])
    assert_equal(*compute("Pow", {"x1": x1, "x2": np.int64(39)}), np.int64([3**39, -(2**39)]))
    assert_equal(*compute("Pow", {"x1": x1, "x2": np.float16(-2)}), np.float16([1 / 9, 1 / 4]))


def with_ties(rng, shape, dtype):
    values = [1, 2, 3, 100] if dtype in INTEGERS else [-np.inf, -1.5, 0, 2, np.inf, np.nan]
    return np.asarray(rng.choice(values, shape), dtype)


@pytest.mark.parametrize("name", CHOOSING)
@pytest.mark.parametrize("dtype", [*REALS, *INTEGERS])
def test_extremes_and_comparisons(rng, name, dtype):
    for shapes in broadcasting_shapes(rng):
        x1, x2 = (with_ties(rng, shape, dtype) for shape in shapes)
        with np.errstate(invalid="ignore"):
            expected = np.asarray(CHOOSING[name](x1, x2))
        assert_equal(*compute(name, {"x1": x1, "x2": x2}), expected)


def test_mixed_dtypes_are_compared_in_the_promoted_one():
    inputs = {"x1": np.int32([1, 2, 3]), "x2": np.float32([1.5, 2, 2.5])}
    assert compute("Less", inputs)[0].tolist() == [True, False, False]
    assert compute("Equal", inputs)[0].tolist() == [False, True, False]
    assert_equal(*compute("Minimum", inputs), np.int32([1, 2, 2]))


def test_a_first_input_of_rank_0_keeps_its_precision():
    inputs = {"x1": np.float32(2049), "x2": np.float16([1, 3000])}
    assert_equal(*compute("Maximum", inputs), np.float32([2049, 3000]))
    assert_equal(*compute("Minimum", {"x1": np.int32(-300), "x2": np.int8([1])}), np.int32([-300]))


@pytest.mark.parametrize("dtype", [*REALS, *INTEGERS])
def test_select_and_clip(rng, dtype):
    x, low, high = (with_ties(rng, shape, dtype) for shape in [(3, 1, 70), (4, 1), ()])
    condition = random_array(rng, (4, 70), np.bool_)
    selected = compute("SelectV2", {"condition": condition, "then": x, "else": low})
    assert_equal(*selected, np.where(condition, x, low))
    high[...] = 2
    with np.errstate(invalid="ignore"):
        expected = np.minimum(np.maximum(x, low), high)
    inputs = {"x": x, "clip_value_min": low, "clip_value_max": high}
    assert_equal(*compute("ClipByValue", inputs), expected)


def test_select_has_the_dtype_of_then():
    inputs = {"condition": np.bool_([1, 0]), "then": np.float16(1), "else": np.float32(2049)}
    assert_equal(*compute("SelectV2", inputs), np.float16([1, 2048]))


@pytest.mark.parametrize("dtype", [*FLOATS, np.int8, np.int32])
def test_exact_functions(rng, dtype):
    x = (10 * random_array(rng, (3, 70))).astype(dtype)
    assert_equal(*compute("Neg", {"x": x}), -x)
    assert_equal(*compute("Abs", {"x": x}), abs(x))
    assert_equal(*compute("Square", {"x": x}), x * x)
    assert_equal(*compute("Relu", {"x": x}), x.clip(0).astype(dtype))
    assert_equal(*compute("Relu6", {"x": x}), x.clip(0, 6).astype(dtype))


@pytest.mark.parametrize("name", ELEMENTARY)
def test_elementary_functions(rng, name):
    function, dtypes = ELEMENTARY[name]
    for dtype in dtypes:
        x = np.append(2 * random_array(rng, 70) + 3, [0, 100]).astype(dtype)
        with np.errstate(all="ignore"):
            exact = function(x.astype(np.float64))
        assert_elementary(*compute(name, {"x": x}), exact, dtype if dtype in REALS else np.float32)


@pytest.mark.parametrize("dtype", COMPLEX)
def test_complex_functions(rng, dtype):
    x = np.append(complex_array(rng, 70, dtype), dtype([-4, complex(-4, -0.0), 0]))
    for name, function in {"Neg": np.negative, "Square": np.square, "Sqrt": np.sqrt}.items():
        assert_complex(*compute(name, {"x": x}), function(x.astype(np.clongdouble)), dtype)


@pytest.mark.parametrize("options", SCALINGS, ids=str)
@pytest.mark.parametrize("dtype", [*REALS, np.uint8])
def test_log(rng, options, dtype):
    x = rng.uniform(1, 200, (5, 70)).astype(dtype)
    argument = options.get("scale", 1) * x.astype(np.float64) + options.get("shift", 0)
    exact = np.log(argument) / np.log(options.get("base", np.e))
    result = dtype if dtype in REALS else np.float32
    assert_elementary(*compute("Log", {"x": x}, **options), exact, result)


@pytest.mark.parametrize("options", SCALINGS, ids=str)
def test_exp(rng, options):
    def exact(x):
        power = options.get("scale", 1) * x + options.get("shift", 0)
        return np.exp(
            power * np.log(np.longdouble(options["base"])) if "base" in options else power
        )

    for dtype, tolerance in [(np.float32, 1e-6), (bfloat16, 1e-6), (np.float64, 1e-14)]:
        x = random_array(rng, (5, 70), dtype)
        wanted = exact(x.astype(np.longdouble)).astype(np.float64)
        [y] = compute("Exp", {"x": x}, **options)
        assert y.dtype == dtype
        assert_within(y, wanted, wanted, tolerance)
    [y] = compute("Exp", {"x": np.int64([-1, 2])}, **options)
    assert y.dtype == np.float32
    np.testing.assert_allclose(y, exact(np.float64([-1, 2])).astype(float), 1e-6)
    x = complex_array(rng, 70, np.complex64)
    [y] = compute("Exp", {"x": x}, **options)
    assert y.dtype == np.complex64
    np.testing.assert_allclose(y, exact(x.astype(np.complex128)).astype(complex), 1e-5)


@pytest.mark.parametrize("dtype", [*REALS, np.int8])
@pytest.mark.parametrize("count", [1, 2, 3, 40])
def test_add_n(rng, dtype, count):
    terms = [random_array(rng, (1, 70) if index == 1 else (3, 70), dtype) for index in range(count)]
    [y] = compute("AddN", {"x": terms}, N=count)
    assert y.dtype == dtype
    if dtype == np.int8:
        assert_equal(y, sum(terms))
    else:
        exact = [term.astype(np.float64) for term in terms]
        assert_within(y, sum(exact), sum(map(np.abs, exact)))


@pytest.mark.parametrize(
    ("tag", "options", "axis"),
    [
        ("ND", {}, 3),
        ("ND", {"data_format": "NCHW"}, 1),
        ("ND", {"data_format": "NCDHW"}, 1),
        ("ND", {"data_format": "NDHWC"}, 3),
        ("NCHW", {}, 1),
        ("NHWC", {"data_format": "NCHW"}, 3),
    ],
    ids=str,
)
def test_bias_add_goes_by_the_tag_and_then_by_the_attribute(rng, tag, options, axis):
    x, bias = random_array(rng, (2, 3, 3, 3)), random_array(rng, 3)
    expected = np.moveaxis(np.moveaxis(x, axis, -1) + bias, -1, axis)
    assert_equal(*compute("BiasAdd", {"x": Tagged(x, tag), "bias": bias}, **options), expected)


@pytest.mark.parametrize(("code", "dtype"), [(1, np.float16), (3, np.int32), (12, np.bool_)])
def test_cast(code, dtype):
    x = np.float32([-2.75, 0, 2049])
    assert_equal(*compute("Cast", {"x": x}, dst_type=code), x.astype(dtype))


@pytest.mark.parametrize("name", REDUCING)
@pytest.mark.parametrize("dtype", [*REALS, np.int32])
@pytest.mark.parametrize("axes", [np.int32([1]), np.int64([-1, 0]), np.int32(2)], ids=str)
def test_reductions(rng, name, dtype, axes):
    x = (100 * random_array(rng, (3, 4, 70))).astype(dtype)
    for options in ({}, {"keep_dims": True}):
        [y] = compute(name, {"x": x, "axes": axes}, **options)
        exact, size = (
            REDUCING[name](v.astype(np.float64), tuple(np.ravel(axes)), keepdims=bool(options))
            for v in (x, abs(x))
        )
        assert y.dtype == dtype
        assert_within(y, exact, size, 2e-6 if dtype in FLOATS else 1e-15)


@pytest.mark.parametrize("name", REDUCING)
def test_no_axes_copy_or_else_mean_all(name):
    x = np.float32([[1, 2], [3, 4]])
    inputs, everything = {"x": x, "axes": np.int32([])}, REDUCING[name](x, keepdims=True)
    assert_equal(*compute(name, inputs), x)
    assert_equal(*compute(name, inputs, noop_with_empty_axes=False), everything.reshape(()))
    assert_equal(*compute(name, inputs, noop_with_empty_axes=False, keep_dims=True), everything)


def test_reductions_of_an_empty_tensor():
    x = np.ones((2, 0), np.float32)
    inputs = {"x": x, "axes": np.int32([1])}
    assert_equal(*compute("ReduceSum", inputs), np.float32([0, 0]))
    assert_equal(*compute("ReduceMean", inputs), np.float32([np.nan, np.nan]))
    for name in REDUCING:
        assert_equal(*compute(name, {"x": x, "axes": np.int32([0])}), x[0])
        assert_equal(*compute(name, {"x": x, "axes": np.int32([])}), x)


@pytest.mark.parametrize("axis", [0, 1, -1])
def test_concat(rng, axis):
    parts = [np.moveaxis(random_array(rng, (n, 3, 3)), 0, axis) for n in (2, 0, 5, 1)]
    expected = np.concatenate(parts, axis)
    assert_equal(*compute("ConcatD", {"x": parts}, concat_dim=axis), expected)
    assert_equal(*compute("ConcatV2", {"x": parts, "concat_dim": np.int32(axis)}, N=4), expected)


COPIED = (np.bool_, float8_e5m2, np.float16, np.uint32, np.complex64, np.complex128)


def any_bits(rng, shape, dtype):
    size = np.prod(shape, dtype=int) * np.dtype(dtype).itemsize
    return (
        rng.integers(0, 2 if dtype == np.bool_ else 256, size, np.uint8).view(dtype).reshape(shape)
    )


@pytest.mark.parametrize("dtype", COPIED)
def test_rearranging_keeps_the_bits(rng, dtype):
    x = any_bits(rng, (3, 1, 40, 50), dtype)
    for perm in ([3, 1, 0, 2], [0, 1, -1, -2], [0, 1, 2, 3]):
        assert_same_bits(*compute("Transpose", {"x": x, "perm": np.int32(perm)}), x.transpose(perm))
        assert_same_bits(*compute("Permute", {"x": x}, order=perm), x.transpose(perm))
    wider = compute("BroadcastTo", {"x": x, "shape": np.int64([2, 3, 4, -1, 50])})
    assert_same_bits(*wider, np.broadcast_to(x, (2, 3, 4, 40, 50)))
    one = x[0, 0, 0, :1]
    assert_same_bits(*compute("BroadcastTo", {"x": one, "shape": np.int32([9])}), one.repeat(9))


@pytest.mark.parametrize("dtype", COPIED)
@pytest.mark.parametrize("axis", [0, 1, -1])
def test_gather_takes_as_numpy_does(rng, dtype, axis):
    x = any_bits(rng, (3, 4, 70), dtype)
    for indices in (np.int32(2), np.int64([[0, -1, 2], [1, 1, -3]]), np.int32([])):
        inputs = {"x": x, "indices": indices, "axis": np.int64([axis])}
        assert_same_bits(*compute("GatherV2", inputs), x.take(indices, axis))


@pytest.mark.parametrize(("batch_dims", "axis"), [(1, 1), (1, 2), (-1, 2), (2, 2)])
def test_gather_pairs_the_leading_axes_of_a_batch(rng, batch_dims, axis):
    x, indices = random_array(rng, (2, 3, 5, 4)), rng.integers(0, 3, (2, 3))
    batch = indices.shape[:batch_dims]
    parts = np.array([x[at].take(indices[at], axis - len(batch)) for at in np.ndindex(batch)])
    inputs = {"x": x, "indices": indices, "axis": np.int32(axis)}
    [y] = compute("GatherV2", inputs, batch_dims=batch_dims, negative_index_support=True)
    assert_equal(y, parts.reshape(batch + parts.shape[1:]))


@pytest.mark.parametrize(
    ("name", "inputs", "attributes", "shape"),
    [
        ("Identity", {}, {}, (1, 6, 1, 4)),
        ("Reshape", {"shape": np.int32([3, -1, 2])}, {}, (3, 4, 2)),
        ("Reshape", {"shape": np.int64([2, -1])}, {"axis": 1, "num_axes": 1}, (1, 2, 3, 1, 4)),
        ("Reshape", {"shape": np.int64([2, 2])}, {"axis": -2}, (1, 6, 1, 2, 2)),
        ("Reshape", {"shape": np.int64([1])}, {"axis": -1, "num_axes": 0}, (1, 6, 1, 4, 1)),
        ("Squeeze", {}, {}, (6, 4)),
        ("Squeeze", {}, {"axis": [-2]}, (1, 6, 4)),
        ("SqueezeV2", {}, {"axis": [0]}, (6, 1, 4)),
        ("SqueezeV3", {}, {}, (6, 4)),
        ("SqueezeV3", {"axes": np.int64([2])}, {}, (1, 6, 4)),
        ("Unsqueeze", {}, {}, (1, 6, 1, 4)),
        ("Unsqueeze", {}, {"axes": [5, 2]}, (1, 6, 1, 1, 4, 1)),
        ("UnsqueezeV2", {}, {"axis": [-1]}, (1, 6, 1, 4, 1)),
        ("UnsqueezeV3", {"axes": np.int32([0, -2])}, {}, (1, 1, 6, 1, 1, 4)),
        ("UnsqueezeV3", {"axes": np.float32([])}, {}, (1, 6, 1, 4)),
    ],
    ids=str,
)
def test_reshaping_keeps_the_bits(rng, name, inputs, attributes, shape):
    for dtype in COPIED:
        x = any_bits(rng, (1, 6, 1, 4), dtype)
        assert_same_bits(*compute(name, {"x": x, **inputs}, **attributes), x.reshape(shape))


@pytest.mark.parametrize("shape", [(), (5,), (2, 0, 3), (1,) * 12])
def test_shape_and_rank(shape):
    inputs = {"x": np.zeros(shape, np.complex64)}
    assert_equal(*compute("Shape", inputs), np.int32(shape))
    assert_equal(*compute("Shape", inputs, dtype=9), np.int64(shape))
    assert_equal(*compute("Rank", inputs), np.array(len(shape), np.int32))


SOFTMAXES = {
    "SoftmaxV2": ("x", activations.softmax),
    "LogSoftmaxV2": ("logits", activations.log_softmax),
}


@pytest.mark.parametrize("name", SOFTMAXES)
@pytest.mark.parametrize("dtype", REALS)
@pytest.mark.parametrize(
    ("options", "lines"),
    [
        ({}, (12, 70, 1)),
        ({"axes": [0]}, (1, 3, 280)),
        ({"axes": [-2]}, (3, 4, 70)),
        ({"axes": [2, 1]}, (3, 280, 1)),
        ({"axes": [0, -2]}, (1, 12, 70)),
    ],
    ids=str,
)
def test_softmax_over_neighbouring_axes(rng, name, dtype, options, lines):
    port, function = SOFTMAXES[name]
    x = random_array(rng, (3, 4, 70), dtype)
    exact = function(x.astype(np.float64).reshape(lines), 1).reshape(x.shape)
    [y] = compute(name, {port: x}, **options)
    assert y.dtype == dtype
    assert_within(y, exact, abs(exact), 1e-12 if dtype == np.float64 else 1e-5)


@pytest.mark.parametrize("dtype", REALS)
def test_half_to_float_widens_only_float16(rng, dtype):
    x = random_array(rng, (3, 70), dtype)
    exact = activations.softmax(x.astype(np.float64), 1)
    [y] = compute("SoftmaxV2", {"x": x}, half_to_float=True)
    assert y.dtype == (np.float32 if dtype == np.float16 else dtype)
    assert_within(y, exact, exact, 1e-5)


def test_softmax_of_one_element_or_none():
    one, none = np.array(5, np.float32), np.ones((2, 0), np.float32)
    for name, value in [("SoftmaxV2", 1), ("LogSoftmaxV2", 0)]:
        for x in (one, none):
            assert_equal(*compute(name, {SOFTMAXES[name][0]: x}), np.full_like(x, value))
