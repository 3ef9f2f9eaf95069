"""aclnnLayerNorm, aclnnLayerNormWithImplMode and aclnnRmsNorm."""

from functools import partial

import numpy as np
import pytest

from aclnn_py import layer_norm, layer_norm_with_impl_mode, rms_norm
from support import oracles, raw, samples
from support.accuracy import (
    assert_equal,
    assert_mean,
    assert_normalized,
    assert_relative,
    assert_same_results,
)
from support.arrays import FLOATS, random_array, with_gaps
from support.chips import A2, INFERENCE
from support.raw import INNER_TILING
from support.rules import accepted, dtype, each_rule, no_op, refused, refused_late, shape, tag

MEAN, RSTD = "meanOutOptional", "rstdOutOptional"
STATISTICS = f"{MEAN} {RSTD}"


@pytest.mark.parametrize("data_type", FLOATS)
@pytest.mark.parametrize("wide_weights", [False, True])
@pytest.mark.parametrize("row_rank", [1, 2, 3])
def test_values(rng, data_type, wide_weights, row_rank):
    x = random_array(rng, (3, 4, 5), data_type)
    row, axes = x.shape[-row_rank:], tuple(range(-row_rank, 0))
    weight, bias = random_array(rng, (2, *row), np.float32 if wide_weights else data_type)
    moments = oracles.moments(x, axes)
    for given, used in [
        ((weight, bias),) * 2,
        ((None, bias), (1, bias)),
        ((weight, None), (weight, 0)),
        ((None, None), (1, 0)),
    ]:
        y, mean, rstd = layer_norm(x, row, *given)
        assert_normalized(y, x, *moments, 1e-5, *used)
        assert_mean(mean, *moments)
        assert_relative(rstd, (moments[1] + 1e-5) ** -0.5)

    y, rstd = rms_norm(x, weight, 1e-3)
    mean_square = moments[0] ** 2 + moments[1]
    assert_normalized(y, x, 0, mean_square, 1e-3, weight, 0)
    assert_relative(rstd, (mean_square + 1e-3) ** -0.5)


@pytest.mark.parametrize("source", FLOATS)
@pytest.mark.parametrize("target", FLOATS)
def test_out_is_rounded_to_the_inputs_dtype_and_then_converted(rng, source, target):
    x = random_array(rng, (4, 33), source)
    expected = layer_norm(x, 33)
    out = tuple(np.zeros(array.shape, target) for array in expected)
    layer_norm(x, 33, out=out)
    assert_same_results(out, tuple(array.astype(np.float32).astype(target) for array in expected))


@pytest.mark.parametrize("absent", [[MEAN], [RSTD], [MEAN, RSTD]], ids=str)
def test_each_statistic_is_optional(rng, absent):
    name = "aclnnLayerNorm"
    full = samples.with_data(rng, samples.arguments(name))
    reduced = samples.map_arrays(np.copy, full) | dict.fromkeys(absent)
    raw.run(name, full)
    raw.run(name, reduced)
    for key in set(samples.output_names(name)) - set(absent):
        assert_equal(reduced[key], full[key])


@pytest.mark.parametrize("mode", [0, 1, 2])
def test_every_mode_computes_alike(rng, mode):
    x = random_array(rng, (4, 33), np.float16)
    assert_same_results(layer_norm_with_impl_mode(x, 33, impl_mode=mode), layer_norm(x, 33))


def test_a_constant_row_gives_the_bias():
    y, _, rstd = layer_norm([[0.1] * 3], 3, [5] * 3, [1, 2, 3], eps=0.25)
    assert (y.tolist(), rstd.item()) == ([[1, 2, 3]], 2)


def test_the_statistics_of_empty_rows():
    _, mean, rstd = layer_norm(np.zeros((2, 0), np.float32), 0)
    assert_equal(np.stack([mean, rstd]), np.float32([[[0]] * 2, [[np.nan]] * 2]))


def test_rms_norm_follows_its_formula_beyond_the_finite():
    y, rstd = rms_norm([[np.inf, 1], [np.nan, 1], [0, 0], [2, 2]], [1, 1], 0)
    assert_equal(y, np.float32([[np.nan, 0], [np.nan] * 2, [np.nan] * 2, [1, 1]]))
    assert_equal(rstd.ravel(), np.float32([0, np.nan, np.inf, 0.5]))


@pytest.mark.parametrize("arrange", [np.copy, with_gaps])
def test_a_larger_rstd_is_filled_from_its_start(arrange):
    rstd = arrange(np.full((2, 2), 7, np.float32))
    rms_norm([[2, 2], [4, 4]], [1, 1], 0, out=(None, rstd))
    assert rstd.tolist() == [[0.5, 0.25], [7, 7]]


def test_python_takes_an_empty_batch():
    x = np.zeros((0, 3), np.float32)
    assert [array.shape for array in rms_norm(x, [1] * 3)] == [(0, 3), (0, 1)]
    assert [array.shape for array in layer_norm(x, 3)] == [(0, 3), (0, 1), (0, 1)]


HALF = dtype("input out", "FLOAT16")
NO_BATCH = shape("input out", (0, 8, 6, 6))


@each_rule(
    accepted(tag("input", "FRACTAL_NZ"), tag("out", "NHWC")),
    accepted(eps=-1.0),
    no_op(NO_BATCH, shape(STATISTICS, (0,))),
    no_op(NO_BATCH, shape(STATISTICS, (0,)), on=INFERENCE),
    no_op(NO_BATCH, on=A2),
    refused(f"{MEAN} has shape [2, 8, 6, 1]", NO_BATCH),
    refused(f"{RSTD} has shape [0]", NO_BATCH, shape(MEAN, (0, 8, 6, 1)), shape(RSTD, (0,))),
    refused("weightOptional has dtype BF16", HALF, dtype("weightOptional biasOptional", "BF16")),
    refused("like weightOptional", HALF, dtype("weightOptional", "FLOAT16")),
    refused("out has dtype BF16", dtype("out", "BF16"), on=INFERENCE),
    refused("rank 1 to 8", shape("input out", (6,) * 9)),
    refused("rank 1 to 8", shape("input out", ())),
    refused("normalizedShape is []", normalizedShape=[]),
    refused("normalizedShape is [3]", normalizedShape=[3]),
    refused("normalizedShape is [1, 2, 8, 6, 6]", normalizedShape=[1, 2, 8, 6, 6]),
    refused("9 entries", normalizedShape=[6] * 9),
    refused("weightOptional has shape [1]", shape("weightOptional", (1,))),
    refused("biasOptional has shape [1, 6]", shape("biasOptional", (1, 6))),
    refused(f"{MEAN} has shape [2, 8, 6]", shape(STATISTICS, (2, 8, 6))),
    refused_late(f"{MEAN} has shape [2, 8, 6]", shape(STATISTICS, (2, 8, 6)), on=A2),
    refused_late(f"{MEAN} has shape [0]", shape(STATISTICS, (0,))),
)
@pytest.mark.parametrize("name", ["aclnnLayerNorm", "aclnnLayerNormWithImplMode"])
def test_rules_of_layer_norm(name, rule):
    samples.check_rule(name, rule)


@each_rule(
    *(refused(f"implMode is {mode}", implMode=mode) for mode in (-1, 3)),
    refused("input has dtype FLOAT", implMode=2),
    refused("weightOptional has dtype FLOAT", HALF, implMode=2),
    refused("biasOptional has dtype FLOAT", HALF, weightOptional=None, implMode=2),
    refused(MEAN, shape(STATISTICS, (1,)), implMode=3),
    refused("implMode", shape(STATISTICS, (1,)), implMode=3, on=A2),
)
def test_rules_of_the_mode(rule):
    samples.check_rule("aclnnLayerNormWithImplMode", rule)


refused_by_tiling = partial(refused, status=INNER_TILING)


@each_rule(
    accepted(tag("x", "NHWC"), tag("gamma", "NCDHW"), tag("yOut", "NCL")),
    accepted(shape("rstdOut", (2, 8, 6))),
    accepted(shape("rstdOut", (2, 8, 6, 1, 1))),
    accepted(epsilon=0.0),
    no_op(shape("yOut rstdOut", (0,)), shape("gamma", (5,)), epsilon=-1.0),
    refused("gamma has dtype FLOAT16", dtype("gamma", "FLOAT16")),
    refused("gamma has dtype BF16", dtype("x yOut", "FLOAT16"), dtype("gamma", "BF16")),
    refused("gamma has dtype FLOAT", dtype("x yOut", "FLOAT16"), on=INFERENCE),
    refused("yOut has dtype FLOAT", dtype("x", "FLOAT16")),
    refused("rstdOut has dtype FLOAT16", dtype("x gamma yOut rstdOut", "FLOAT16")),
    refused("dtype", shape("yOut rstdOut", (0,)), dtype("gamma", "FLOAT16")),
    refused("x has format NDHWC", tag("x", "NDHWC")),
    refused_by_tiling("rank 1 to 8", shape("x yOut", (6,) * 9)),
    refused_by_tiling("gamma has shape []", shape("gamma", ())),
    refused_by_tiling("gamma has shape [1, 2, 8, 6, 6]", shape("gamma", (1, 2, 8, 6, 6))),
    refused_by_tiling("gamma has shape [5]", shape("gamma", (5,))),
    refused_by_tiling("rstdOut has shape [96]", shape("rstdOut", (96,))),
    refused_by_tiling("rstdOut has shape [2, 8, 1, 1]", shape("rstdOut", (2, 8, 1, 1))),
    refused_by_tiling("must not be empty", shape("x yOut", (2, 8, 6, 0)), shape("gamma", (0,))),
    refused_by_tiling("epsilon is -0.5", epsilon=-0.5),
)
def test_rules_of_rms_norm(rule):
    samples.check_rule("aclnnRmsNorm", rule)
