"""aclnnBatchNorm and aclnnBatchNormBackward."""

from itertools import product

import numpy as np
import pytest

from aclnn_py import Tensor, batch_norm, batch_norm_backward, soc
from support import oracles, raw, samples
from support.accuracy import (
    assert_equal,
    assert_mean,
    assert_normalized,
    assert_relative,
    assert_same_bits,
    assert_same_results,
)
from support.arrays import FLOATS, random_array, with_gaps
from support.chips import A2, INFERENCE, TRAINING
from support.raw import NULLPTR, Spec
from support.rules import accepted, dtype, each_rule, no_op, refused, refused_late, shape, tag

FORWARD, BACKWARD = "aclnnBatchNorm", "aclnnBatchNormBackward"
# One channel, of mean 3 and variance 9. With this eps the root is 5, and h is -0.6 or 0.6.
X, EPS = [[0], [6], [0], [6]], 16


@pytest.mark.parametrize(
    ("chip", "saved"), [(None, 0.2), ("Ascend950PR_9599", 0.2), (A2, 9), (TRAINING, 9)]
)
def test_both_passes_agree_on_what_save_invstd_means(chip, saved):
    with soc(chip):
        y, mean, spread = batch_norm(X, [10], [1], training=True, eps=EPS)
        gradients = batch_norm_backward(
            [[0], [0], [0], [4]], X, [10], None, None, mean, spread, True, EPS
        )
    assert_relative(y.ravel(), np.array([-5, 7, -5, 7]))
    assert_relative(np.concatenate([mean, spread]), np.array([3, saved]))
    # 10 / 5 * (g - 4 / 4 - h * 2.4 / 4)
    assert_relative(
        np.concatenate(gradients, axis=None), np.array([-1.28, -2.72, -1.28, 5.28, 2.4, 4])
    )


@pytest.mark.parametrize("types", list(product(FLOATS, repeat=3)), ids=str)
def test_each_vector_has_its_own_dtype(rng, types):
    x = random_array(rng, (3, 5, 7), types[0])
    weight, bias, old_mean, old_variance, *saved = (
        np.abs(random_array(rng, 5, types[i])) for i in (1, 2, 2, 1, 1, 2)
    )
    running = with_gaps(old_mean), old_variance.copy()
    y, *_ = batch_norm(x, weight, bias, *running, True, 0.25, out=(None, *saved))

    mean, variance = oracles.moments(x, (0, 2))
    assert_normalized(y, x, mean, variance, 1e-5, weight[:, None], bias[:, None])
    mean, variance = mean.ravel(), variance.ravel()
    assert_mean(saved[0], mean, variance)
    assert_relative(saved[1], (variance + 1e-5) ** -0.5)
    assert_mean(running[0], 0.75 * old_mean.astype(float) + 0.25 * mean, variance)
    assert_relative(running[1], 0.75 * old_variance.astype(float) + 0.25 * variance * 21 / 20)


@pytest.mark.parametrize("training", [False, True])
@pytest.mark.parametrize(
    ("function", "defaults"),
    [
        (batch_norm, {"weight": 1, "bias": 0, "running_mean": 0, "running_var": 1}),
        (
            batch_norm_backward,
            {"weight": 1, "running_mean": 0, "running_var": 1, "save_mean": 0, "save_invstd": 1},
        ),
    ],
)
def test_an_absent_vector_is_its_default(rng, training, function, defaults):
    data = random_array(rng, (1 if function is batch_norm else 2, 3, 4, 5))
    vectors = {key: np.abs(random_array(rng, 4)) for key in defaults}
    for key, value in defaults.items():
        absent, given = (
            function(*data, **vectors | {key: vector}, training=training)[0]
            for vector in (None, np.full(4, value, np.float32))
        )
        assert_equal(absent, given)


def test_inference_writes_only_its_output(rng):
    vectors = {key: np.abs(random_array(rng, 8)) for key in ("runningMean", "runningVar")}
    arguments = samples.with_data(rng, samples.arguments(FORWARD, training=False, **vectors))
    before = samples.map_arrays(np.copy, arguments)
    raw.run(FORWARD, arguments)
    for key in (*vectors, "saveMean", "saveInvstd"):
        assert_same_bits(arguments[key], before[key])
    mean, variance, weight, bias = (
        oracles.per_channel(before[key]) for key in (*vectors, "weight", "bias")
    )
    assert_normalized(arguments["output"], before["input"], mean, variance, 1e-5, weight, bias)


def test_inference_takes_read_only_statistics_and_saves_nothing():
    mean = np.broadcast_to(np.float32(3), 1)
    y, *saved = batch_norm(X, None, None, mean, [9], eps=EPS)
    assert_relative(y.ravel(), np.array([-0.6, 0.6] * 2))
    assert saved == [None, None]
    assert batch_norm(np.zeros((0, 3), np.float32))[1:] == (None, None)


def test_running_statistics_may_overlap_an_input():
    shared = np.full(1, 10, np.float32)
    y = batch_norm(X, shared, None, shared, None, True, 0.5, EPS).output
    assert_relative(np.append(y, shared), np.array([-6, 6, -6, 6, 6.5]))


def test_one_element_for_each_channel():
    variance = np.ones(1, np.float32)
    assert batch_norm([[5]], [2], [3], None, variance, True).output.item() == 3
    assert np.isnan(variance)


@pytest.mark.parametrize(("rank", "name"), [(4, "NHWC"), (5, "NDHWC")])
def test_tags_that_put_the_channels_last(rng, rank, name):
    x, g = random_array(rng, (2, *(2, 3, 4, 5, 6)[:rank]))
    views = [np.moveaxis(array, -1, 1) for array in (g, x)]
    y, *saved = batch_norm(Tensor(x, name), training=True)
    assert_normalized(y, x, *oracles.moments(x, tuple(range(rank - 1))), 1e-5, 1, 0)
    tagged = batch_norm_backward(Tensor(g, name), x, None, None, None, *saved, True)
    plain = batch_norm_backward(*views, None, None, None, *saved, True)
    assert_same_results((np.moveaxis(tagged[0], -1, 1), *tagged[1:]), plain)


@pytest.mark.parametrize("training", [False, True])
def test_an_empty_input_fills_the_saved_vectors(training):
    running, saved = np.ones((2, 3), np.float32), np.ones((2, 3), np.float16)
    batch_norm(np.zeros((0, 3), np.float32), None, None, *running, training, out=(None, *saved))
    assert_equal(saved, np.float16([[0] * 3, [np.nan] * 3]))
    assert (running == 1).all()


@pytest.mark.parametrize("training", [False, True])
@pytest.mark.parametrize("mask", list(product([False, True], repeat=3)), ids=str)
def test_the_mask_selects_what_is_written(rng, training, mask):
    _, keywords = samples.python_call(rng, BACKWARD)
    expected = batch_norm_backward(**keywords | {"training": training})
    keywords |= {"training": training, "output_mask": mask}
    out = tuple(np.full_like(array, 7) for array in expected)
    batch_norm_backward(**keywords, out=out)
    for selected, given, allocated, value in zip(
        mask, out, batch_norm_backward(**keywords), expected, strict=True
    ):
        assert_equal(given, value if selected else np.full_like(value, 7))
        assert (allocated is not None) == selected


@pytest.mark.parametrize("chip", [None, A2])
@pytest.mark.parametrize("half", FLOATS[1:])
def test_vector_gradients_are_rounded_only_to_their_own_dtype(chip, half):
    g, x = np.array([[[1], [2**-12]], [[1], [3]]], half)
    out = None, *np.zeros((2, 1), np.float32)
    with soc(chip):
        batch_norm_backward(g, x, np.ones(1, half), training=True, eps=0, out=out)
    assert np.concatenate(out[1:]).tolist() == [1 + 3 * 2**-12, 1 + 2**-12]


@pytest.mark.parametrize("shapes", [(0, 0), (0, 2), (2, 0)], ids=str)
def test_python_gives_zeros_for_the_gradients_of_empty_data(shapes):
    g, x = (np.ones((batch, 5000), np.float32) for batch in shapes)
    batch_norm_backward(*np.ones((2, 2, 5000), np.float32))  # leaves dirty blocks to be reused
    result = batch_norm_backward(g, x, output_mask=(True, False, True))
    assert_equal(result.grad_input, 0 * x)
    assert_equal(result.grad_bias, np.zeros(5000, np.float32))
    assert result.grad_weight is None


def image_rules(images):
    """The rules of tags and ranks that both passes share."""

    def of_rank(rank, name):
        return shape(images, (8,) * rank), tag(images, name)

    return [
        *(
            accepted(*of_rank(rank, name))
            for rank in (2, 3, 6, 8)
            for name in ("ND", "NCHW", "NCL")
        ),
        *(accepted(*of_rank(5, name)) for name in ("NCDHW", "NDHWC")),
        accepted(*of_rank(4, "NHWC")),
        accepted(*of_rank(4, "ND"), on=A2),
        accepted(*of_rank(3, "NHWC"), on=A2),
        accepted(tag("weight", "FRACTAL_NZ")),
        accepted(eps=-1.0),
        refused("format NHWC", *of_rank(3, "NHWC")),
        refused("format NDHWC", *of_rank(6, "NDHWC")),
        refused("format NHWC", *of_rank(4, "NHWC"), on=A2),
        refused("format NDHWC", *of_rank(5, "NDHWC"), on=A2),
        refused("format ND", *of_rank(5, "ND")),
        refused("format NC1HWC0", *of_rank(4, "NC1HWC0")),
        *(refused("rank 2 to 8", *of_rank(rank, "ND")) for rank in (1, 9)),
        refused("like", tag("input", "ND")),
        refused("weight has shape [8, 1]", shape("weight", (8, 1))),
        refused("runningVar has shape [6]", runningVar=Spec((6,))),
        refused("saveMean has shape [0]", shape("saveMean", (0,))),
        refused("weight has dtype BF16", dtype("weight", "BF16"), on=TRAINING),
        refused("[6]", tag(images, "NHWC")),
        refused_late("format NCL", *of_rank(4, "NCL")),
        refused("weight", *of_rank(4, "NCL"), shape("weight", (6,))),
    ]


@each_rule(
    *image_rules("input output"),
    accepted(tag("input output", "ND")),
    accepted(training=False, saveMean=None, saveInvstd=Spec((3, 3), "BOOL")),
    no_op(
        shape("input", (0,)),
        dtype("weight", "BOOL"),
        training=False,
        saveMean=None,
        saveInvstd=None,
        on="Ascend310B1",
    ),
    refused("saveMean", shape("input", (0, 8)), saveMean=None, status=NULLPTR),
    refused("format ND", shape("input output", (8,) * 5), tag("input output", "ND"), on=A2),
    refused("saveInvstd has dtype BF16", dtype("saveInvstd", "BF16"), on=INFERENCE),
    refused_late("output has dtype FLOAT16", dtype("output", "FLOAT16")),
)
def test_rules_of_the_forward_pass(rule):
    samples.check_rule(FORWARD, rule)


IMAGES = "gradOut input gradInput"
HALF = dtype(IMAGES, "FLOAT16")
ONLY_INPUT = [True, False, False]


@each_rule(
    *image_rules(IMAGES),
    no_op(shape("input", (0,)), dtype("weight", "BOOL"), outputMask=None),
    no_op(shape("gradOut", (2, 0)), gradInput=None),
    no_op(outputMask=[False] * 3, gradInput=None, gradWeight=None, gradBias=None),
    refused("outputMask is [1, 1]", outputMask=[True] * 2, status=NULLPTR, on=A2),
    refused("outputMask is [1, 1, 1, 1]", outputMask=[True] * 4, status=NULLPTR),
    accepted(outputMask=[True] * 4, on=A2),
    accepted(shape("gradWeight gradBias", (1,)), outputMask=ONLY_INPUT),
    refused("input has dtype FLOAT16", dtype("input", "FLOAT16"), on=A2),
    refused("gradInput has dtype FLOAT16", dtype("gradInput", "FLOAT16")),
    refused_late("gradInput has dtype FLOAT16", dtype("gradInput", "FLOAT16"), on=A2),
    accepted(dtype("weight saveMean gradBias", "BF16"), on=A2),
    accepted(HALF, dtype("weight saveMean saveInvstd", "FLOAT16")),
    accepted(HALF, dtype("weight gradWeight gradBias", "FLOAT16")),
    accepted(dtype("gradWeight gradBias", "BF16"), weight=None),
    refused("weight has dtype BF16", HALF, dtype("weight", "BF16")),
    refused("like saveMean", HALF, dtype("saveMean", "FLOAT16")),
    refused("like runningMean", HALF, runningMean=Spec((8,)), runningVar=Spec((8,), "FLOAT16")),
    refused("gradWeight has dtype FLOAT16", HALF, dtype("gradWeight gradBias", "FLOAT16")),
    refused("must agree", dtype("gradBias", "FLOAT16"), outputMask=ONLY_INPUT),
    refused("gradInput has format ND", tag("gradInput", "ND")),
    refused_late("format ND", tag(IMAGES, "ND")),
    *(accepted(shape(IMAGES, (8,) * 5), tag(IMAGES, name), on=A2) for name in ("ND", "NHWC")),
    refused("input has shape [1, 8, 6, 6]", shape("input", (1, 8, 6, 6))),
    accepted(shape("saveMean saveInvstd", (0,)), training=False),
    accepted(shape("saveMean", (3, 3)), training=False, on=A2),
    refused("saveMean has shape [3, 3]", shape("saveMean", (3, 3)), training=False),
    refused("gradBias has shape [6]", shape("gradBias", (6,)), on=A2),
)
def test_rules_of_the_backward_pass(rule):
    samples.check_rule(BACKWARD, rule)


@pytest.mark.parametrize("shape", [(1, 1), (1, 20), (1, 2, 1, 20)])
@pytest.mark.parametrize(
    ("gradient", "x", "variance", "expected"),
    [(1e30, 1e-30, 1e30, 1e-15), (1e-30, 1e30, 1e-30, 1e15), (1e30, 1e20, 1e30, 1e35)],
    ids=["normalized underflows", "normalized overflows", "product overflows"],
)
def test_the_weight_gradient_survives_steps_beyond_float(shape, gradient, x, variance, expected):
    gradient, x = np.full(shape, gradient, np.float32), np.full(shape, x, np.float32)
    ones = np.ones(shape[1], np.float32)
    results = batch_norm_backward(
        gradient, x, ones, 0 * ones, variance * ones, None, None, False, 0.0
    )
    np.testing.assert_allclose(results.grad_weight, expected * x.size / shape[1], rtol=2e-6)


@pytest.mark.parametrize("spoiler", [np.inf, 1e30])
def test_no_channel_changes_the_gradient_of_another(rng, spoiler):
    x = rng.standard_normal((4, 9, 9, 16), np.float32).transpose(0, 3, 1, 2)
    gradient, ones = np.cos(x), np.ones(16, np.float32)

    def input_gradient():
        return batch_norm_backward(gradient, x, ones, None, None, 0 * ones, ones, True)[0]

    before = input_gradient()
    x[0, 0, 0, 0] = spoiler
    np.testing.assert_array_equal(input_gradient()[:, 1:], before[:, 1:])


@pytest.mark.parametrize("in_place", [False, True])
def test_the_input_gradient_survives_a_scale_beyond_float(in_place):
    """The first channel's scale is 1e30 / sqrt(1e-30)."""
    gradient = np.float32([[1e-30, 3], [2e-30, 4]])
    weight, variance, zeros = np.float32([1e30, 2]), np.float32([1e-30, 1]), np.zeros(2, "f4")
    inputs = gradient, np.zeros_like(gradient), weight, zeros, variance, None, None, False, 0.0
    out = gradient if in_place else np.empty_like(gradient)
    batch_norm_backward(*inputs, out=(out, None, None))
    np.testing.assert_allclose(out, [[1e15, 6], [2e15, 8]], rtol=2e-6)
