"""What is particular to attention: masks, long sequences, memory and threads."""

import sys

import numpy as np
import pytest
from ml_dtypes import bfloat16

import aclnn_py
from aclnn_py import fused_infer_attention_score_v2 as attention
from support.accuracy import assert_equal, assert_same_bits, assert_within, noting
from support.activations import softmax
from support.arrays import random_array, random_view
from support.programs import run

each_dtype = pytest.mark.parametrize("dtype", [np.float16, bfloat16])
few_and_many = pytest.mark.parametrize("queries", [3, 19])  # they have different kernels


def operands(rng, dtype, heads, key_heads, queries, keys, depth, batch=1):
    shapes = [(batch, heads, queries, depth), *[(batch, key_heads, keys, depth)] * 2]
    return [random_array(rng, shape, dtype) for shape in shapes]


def as_shift(allowed, query):
    """A mask of [queries, keys], repeated for the heads by a stride of 0."""
    shift = np.where(allowed, 0, -np.inf).astype(query.dtype)
    return np.broadcast_to(shift, (1, query.shape[1], *shift.shape))


def random_shift(rng, query, keys):
    _, heads, queries, _ = query.shape
    last = np.arange(queries)[:, None] + rng.integers(keys)
    match rng.integers(4):
        case 0:
            return None
        case 1:
            return as_shift(np.arange(keys) <= last, query)
        case 2:
            return as_shift(abs(np.arange(keys) - last) < 20, query)
    shift = random_array(rng, (len(query), heads, queries, keys), query.dtype)
    shift[rng.random(shift.shape) < rng.random()] = -np.inf
    return shift


@pytest.mark.torch
@each_dtype
def test_against_pytorch(isa, rng, dtype):
    import torch

    def expected(*arrays, scale):
        tensors = (None if x is None else torch.tensor(x.astype(np.float64)) for x in arrays)
        function = torch.nn.functional.scaled_dot_product_attention
        return function(*tensors, scale=scale, enable_gqa=True).numpy()

    for _ in range(25):
        batch, key_heads, group = rng.integers(1, (3, 4, 5))
        sizes = rng.choice([1, 2, 33, 110]), rng.integers(1, 300), rng.choice([5, 16, 64, 72, 128])
        query, key, value = operands(rng, dtype, key_heads * group, key_heads, *sizes, batch)
        shift, scale = random_shift(rng, query, sizes[1]), [None, 0.5, -0.1][rng.integers(3)]
        layout, order = [("BNSD", (0, 1, 2, 3)), ("BSND", (0, 2, 1, 3))][rng.integers(2)]
        given = (random_view(rng, x.transpose(order)) for x in (query, key, value))
        actual = attention(*given, shift, scale, layout).transpose(order)
        exact, size = (expected(query, key, x, shift, scale=scale) for x in (value, abs(value)))
        with noting(query.shape, key.shape, layout, scale):
            assert actual.dtype == dtype
            assert_within(actual, exact, size, 2e-5)


@each_dtype
@few_and_many
def test_a_masked_key_may_hold_anything(isa, rng, dtype, queries):
    query, key, value = operands(rng, dtype, 4, 2, queries, 200, 24)
    allowed = rng.random((queries, 200)) < 0.5
    spoiled = rng.random(200) < 0.3
    allowed[:-1, spoiled] = False  # the last query does see some of them
    shift = as_shift(allowed, query)
    expected = attention(query, key, value, shift)
    for x in (key, value):
        x[:, :, spoiled] = rng.choice([np.nan, np.inf, -np.inf], x[:, :, spoiled].shape)
    actual = attention(query, key, value, shift)
    assert_same_bits(actual[:, :, :-1], expected[:, :, :-1])
    assert np.isnan(actual[:, :, -1].astype(np.float32)).all()


@each_dtype
@pytest.mark.parametrize("group", range(1, 10))
def test_one_token_over_a_cache_that_is_mostly_masked(isa, rng, dtype, group):
    """The cache is [keys, heads, depth], and its unused part holds NaN."""
    for depth, used in [(64, 1), (64, 77), (16, 256), (83, 130)]:
        query, key, value = operands(rng, dtype, 2 * group, 2, 1, used, depth)
        cache = np.full((2, 1, 300, 2, depth), np.nan, dtype)
        cache[:, :, :used] = key.swapaxes(1, 2), value.swapaxes(1, 2)
        shift = as_shift(np.arange(256)[None] < used, query)
        actual = attention(query.swapaxes(1, 2), *cache[:, :, :256], shift, 0.25, "BSND")
        key, value = (x.astype(np.float64).repeat(group, 1) for x in (key, value))
        weights = softmax(0.25 * query.astype(np.float64) @ key.mT, -1)
        assert_within(actual.swapaxes(1, 2), weights @ value, weights @ abs(value), 2e-5)


@each_dtype
def test_a_query_sees_exactly_its_one_key_or_gives_zeros(isa, rng, dtype):
    query, key, value = operands(rng, dtype, 1, 1, 140, 130, 20)
    actual = attention(query, key, value, as_shift(np.eye(140, 130), query))
    assert_equal(actual[:, :, :130], value)
    assert_equal(actual[:, :, 130:], np.zeros((1, 1, 10, 20), dtype))


@few_and_many
@pytest.mark.parametrize("operand", range(4))
def test_a_nan_reaches_only_what_depends_on_it(isa, rng, operand, queries):
    arrays = [*operands(rng, np.float16, 1, 1, queries, 70, 8), np.zeros((1, 1, queries, 70), "f2")]
    arrays[operand][0, 0, 1, 2] = np.nan
    expected = np.zeros((queries, 8), bool)
    expected[[np.s_[1], np.s_[:], np.s_[:, 2], np.s_[1]][operand]] = True
    np.testing.assert_array_equal(np.isnan(attention(*arrays)[0, 0]), expected)


@pytest.mark.parametrize("step", [1, -1])
def test_scores_far_beyond_the_range_of_exp(isa, rng, step):
    """They are 0, 200, 400 and so on, in either order, so the greatest takes all the weight."""
    key = np.arange(150, dtype=np.float16)[::step].reshape(1, 1, -1, 1)
    value = random_array(rng, key.shape, np.float16)
    actual = attention(np.ones_like(key[:, :, :1]), key, value, scale_value=200)
    assert actual.item() == value.flat[key.argmax()]


def test_a_million_keys_keep_the_accuracy(rng):
    query, key, value = operands(rng, np.float16, 1, 1, 1, 2**20, 2)
    value = np.broadcast_to(np.float16([1.999, 0.7]), value.shape)
    assert_equal(attention(query, key, value), value[:, :, :1])


@pytest.mark.parametrize(("queries", "keys"), [(1, 2000), (150, 150)])
def test_the_bits_do_not_depend_on_the_threads(isa, rng, set_threads, queries, keys):
    query, key, value = operands(rng, np.float16, 6, 2, queries, keys, 64)
    shift = as_shift(np.tri(queries, keys, keys - queries), query)
    set_threads(1)
    expected = attention(query, key, value, shift)
    for threads in (2, 3, 16):
        set_threads(threads)
        assert_same_bits(attention(query, key, value, shift), expected)


def test_the_workspace_does_not_grow_with_the_sequence(set_threads):
    def workspace_size(length):
        x = np.broadcast_to(np.float16(1), (1, 2, length, 64))
        shift = np.broadcast_to(np.float16(0), (1, 2, length, length))
        return aclnn_py.plan(attention, x, x, x, shift).workspace_size

    set_threads(2)
    assert workspace_size(96 * 2**10) == workspace_size(96) < 2**19


def test_nor_does_any_other_memory():
    """The scores of this call would take 64 MiB as floats, and a copy of its shift 32 MiB.

    getrusage would not show them, as a child starts with the peak of its parent.
    """
    script = """if True:
        import numpy as np, aclnn_py
        def peak():
            return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
        x, out = np.ones((2, 1, 1, 4096, 8), "f2")
        shift = np.broadcast_to(np.float16(0), (1, 1, 4096, 4096))
        before = peak()
        aclnn_py.fused_infer_attention_score_v2(x, x, x + x, shift, out=out)
        print(peak() - before)
        assert (out == 2).all()
        shift.copy()
        print(peak() - before)
    """
    result = run(sys.executable, "-c", script, env={"ACLNN_LITE_THREADS": "2"})
    attending, copying = map(int, result.stdout.split())  # in KiB
    assert attending < 2048 < copying
