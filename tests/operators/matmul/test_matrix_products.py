"""Products that span many tiles and chunks, in each layout, and their special cases."""

import math
from itertools import product

import numpy as np
import pytest

import aclnn_py
from support import onnx_cases, raw, samples
from support.accuracy import assert_equal, assert_same_bits, assert_within, noting
from support.arrays import FLOATS, fortran_order, misaligned, random_array, with_gaps
from table import ROWS, products

ONNX = onnx_cases.load("matmul", "gemm")


def assert_product(actual, left, right):
    assert_within(actual, *products.product(left, right))


@pytest.mark.parametrize(
    ("m", "k", "n"), [(1, 4500, 301), (5, 600, 530), (530, 70, 3), (523, 300, 270)], ids=str
)
def test_each_layout_on_any_number_of_threads(isa, rng, set_threads, m, k, n):
    layouts = product([np.copy, fortran_order], [misaligned, fortran_order, with_gaps])
    for number, (arrange_left, arrange_right) in enumerate(layouts):
        left = arrange_left(random_array(rng, (m, k), FLOATS[number // 2]))
        right = arrange_right(random_array(rng, (k, n), FLOATS[(number + m) % 3]))
        results = []
        for threads in (1, 2, 7):
            set_threads(threads)
            results.append(aclnn_py.mm(left, right, out=np.empty((m, n), "f4")))
            assert_same_bits(results[-1], results[0])
        with noting(arrange_left, arrange_right):
            assert_product(results[0], left, right)


@pytest.mark.parametrize("rows", [1, 200])
def test_nans_that_meet_give_the_same_bits_on_any_number_of_threads(isa, rng, set_threads, rows):
    def nans(*shape):
        return (rng.integers(0, 2**32, shape, "u4") | 0x7FC00000).view("f4")

    left, right = nans(rows, 900), fortran_order(nans(900, 333))
    for threads in (1, 2, 7):
        set_threads(threads)
        assert_same_bits(aclnn_py.mm(left, right), np.full((rows, 333), np.nan, "f4"))


@pytest.mark.parametrize("rows", [1, 9])
def test_a_long_sum_keeps_its_accuracy(isa, rows):
    """Added one by one in float, these terms would err by one part in a hundred."""
    terms = 2**20 + 3
    left = np.broadcast_to(np.float32(0.1), (rows, terms))
    right = np.broadcast_to(np.ones((terms, 1), "f4"), (terms, 9))
    exact = np.full((rows, 9), float(np.float32(0.1)) * terms)
    assert_within(aclnn_py.mm(left, right), exact, exact, products.PRODUCT_TOLERANCE)


def test_sixteen_bit_sums_round_once(isa):
    ones = np.ones(4099, np.float16)
    assert aclnn_py.matmul(ones, ones) == 4100
    assert aclnn_py.matmul(np.float16([6e4, 6e4, -6e4]), ones[:3]) == np.float16(6e4)


@pytest.mark.parametrize("arrange", [np.copy, fortran_order])
@pytest.mark.parametrize("rows", [2, 13])
def test_a_special_value_reaches_only_its_row_and_column(isa, arrange, rows):
    left, right = np.ones((rows, 37), "f4"), np.ones((37, 21), "f4")
    left[-1, -1], right[-1, -1], right[0, 3] = np.nan, np.inf, -np.inf
    expected = np.full((rows, 21), 37, "f4")
    expected[:, -1], expected[:, 3], expected[-1] = np.inf, -np.inf, np.nan
    assert_equal(aclnn_py.mm(left, arrange(right)), expected)


def test_a_term_whose_factor_is_zero_is_not_read():
    ones, nans = np.ones((2, 2), "f4"), np.full((2, 2), np.nan, "f4")
    assert_equal(aclnn_py.addmm(nans, ones, ones, beta=0), 2 * ones)
    assert_equal(aclnn_py.addmm(ones, nans, nans, beta=3, alpha=0), 3 * ones)
    assert np.isnan(aclnn_py.addmm(nans, ones, ones, beta=1e-30)).all()


def test_an_empty_product_keeps_the_addend():
    result = aclnn_py.addmm([[3, 5]], np.ones((1, 0), "f4"), np.ones((0, 2), "f4"), beta=4)
    assert result.tolist() == [[12, 20]]


def test_heads_that_share_a_matrix(isa, rng):
    queries = random_array(rng, (2, 5, 3, 4, 64)).transpose(0, 2, 3, 1, 4)
    keys = random_array(rng, (2, 70, 3, 1, 64), np.float16).transpose(0, 2, 3, 4, 1)
    assert_product(aclnn_py.matmul(queries, keys), queries, keys)


def test_weights_are_never_copied_whole():
    weights = np.broadcast_to(np.float16(1), (2**20, 2**20))
    assert aclnn_py.plan(aclnn_py.matmul, weights[0], weights).workspace_size == 0


def test_a_converted_weight_serves_a_product(rng):
    x, weight = random_array(rng, (3, 40)), random_array(rng, (40, 17), np.float16)
    before, out = weight.copy(), np.zeros((3, 17), "f4")
    conversion = raw.assert_accepted("aclnnTransMatmulWeight", {"mmWeightRef": weight})
    assert (conversion.workspace_size, conversion.launch()) == (0, 0)
    assert_same_bits(weight, before)
    converted = conversion.handles["mmWeightRef"]
    raw.assert_refused("aclnnTransMatmulWeight", {"mmWeightRef": converted}, raw.INVALID, "NZ")
    raw.run("aclnnMm", {"self": x, "mat2": converted, "out": out, "cubeMathType": 0})
    assert_product(out, x, weight)


def gemm(a, b, c=0, alpha=1, beta=1, transA=0, transB=0):
    """ONNX lets `a` have any rank."""
    a, b = a.mT if transA else a, b.T if transB else b
    shape, count = (*a.shape[:-1], b.shape[1]), math.prod(a.shape[:-1])
    start = np.broadcast_to(np.float32(c), shape).reshape(count, shape[-1])
    return aclnn_py.addmm(start, a.reshape(count, len(b)), b, beta, alpha).reshape(shape)


# An "expanded" case repeats another as a graph of simpler nodes.
@pytest.mark.parametrize("name", [name for name in ONNX if "expanded" not in name])
def test_onnx_case(isa, name):
    case = ONNX[name]
    function = {"MatMul": aclnn_py.matmul, "Gemm": gemm}[case.op_type]
    case.check([function(*case.inputs, **case.attributes)])


@pytest.mark.torch
@pytest.mark.parametrize("stem", ["Mm", "BatchMatMul", "Matmul", "Mv", "Addmm"])
def test_random_calls_against_pytorch(isa, rng, stem):
    import torch

    name = f"aclnn{stem}"
    for number in range(45):
        arguments = samples.typed(name, ["FLOAT", "FLOAT16", "BF16"][number % 3])
        arguments = samples.with_data(rng, samples.changed(arguments, ROWS[name].draw(rng)))
        raw.run(name, arguments)
        *inputs, out = samples.tensors(arguments).values()
        wide = [torch.from_numpy(each.astype("f8")) for each in inputs]
        factors = {key: arguments[key].value for key in ("alpha", "beta") if key in arguments}
        function = torch.addmm if factors else torch.matmul
        size = function(*map(abs, wide), **{key: abs(value) for key, value in factors.items()})
        exact = function(*wide, **factors)
        assert_within(out, exact.numpy(), size.numpy(), products.PRODUCT_TOLERANCE)
