"""aclnnInstanceNorm. Its accuracy on finite data is in test_normalization_accuracy.py."""

import numpy as np
import pytest

from aclnn_py import instance_norm
from support import oracles, raw, samples
from support.accuracy import assert_equal, assert_mean, assert_normalized, assert_relative
from support.arrays import LAYOUTS, channels_last, random_array, to_layout, to_nchw
from support.raw import INVALID

NAME = "aclnnInstanceNorm"
INF, NAN = np.inf, np.nan


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", [np.float16, np.float32])
@pytest.mark.parametrize("width", [3, 41, 1500])
@pytest.mark.parametrize(
    ("ends", "y_ends", "mean", "variance"),
    [
        ([1, INF], [NAN, INF], INF, INF),
        ([-INF, -INF], [-INF, -INF], -INF, INF),
        ([INF, -INF], [INF, -INF], NAN, INF),
        ([INF, NAN], [NAN, NAN], NAN, NAN),
    ],
    ids=str,
)
def test_infinity_in_infinity_out(isa, rng, layout, dtype, width, ends, y_ends, mean, variance):
    x = random_array(rng, (2, 3, 4, width), dtype)
    corners = (0, -1), (0, -1)
    undisturbed = instance_norm(to_layout(layout, x), [-2] * 3, [1] * 3, layout)
    x[1, 1][corners] = ends
    results = instance_norm(to_layout(layout, x), [-2] * 3, [1] * 3, layout)
    results = [to_nchw(layout, array) for array in results]

    y = np.full((4, width), NAN, dtype)
    y[corners] = y_ends
    for actual, expected in zip(results, (y, [[mean]], [[variance]]), strict=True):
        assert_equal(actual[1, 1], np.array(expected, dtype))

    others = np.isfinite(x).all((2, 3))
    for actual, expected in zip(results, undisturbed, strict=True):
        assert_equal(actual[others], to_nchw(layout, expected)[others])
    moments = oracles.moments(x[others], (1, 2))
    assert_normalized(results[0][others], x[others], *moments, 1e-5, -2, 1)
    assert_mean(results[1][others], *moments)
    assert_relative(results[2][others], moments[1])


@pytest.mark.parametrize(("layout", "shape"), [("NCHW", (2, 3, 1, 1)), ("NHWC", (2, 1, 1, 3))])
def test_the_shape_of_the_statistics(layout, shape):
    result = instance_norm(np.zeros((2, 3, 3, 3), np.float32), [1] * 3, [0] * 3, layout)
    assert result.mean.shape == result.variance.shape == shape


def test_a_plane_of_one_value():
    result = instance_norm([[[[5]]]], [2], [3])
    assert [array.item() for array in result] == [3, 5, 0]


def test_a_constant_plane_without_eps_divides_zero_by_zero():
    assert np.isnan(instance_norm([[[[5, 5]]]], [2], [3], eps=0).y).all()


def test_the_result_is_channels_last_if_the_input_was(rng):
    x = channels_last(random_array(rng, (2, 3, 4, 5)))
    assert instance_norm(x, [1] * 3, [0] * 3).y.strides == x.strides


def test_tags_are_not_examined():
    tags = {"x": {"format": "NHWC"}, "y": {"format": "FRACTAL_NZ"}, "gamma": {"format": "NCL"}}
    raw.assert_accepted(NAME, samples.arguments(NAME, **tags))


@pytest.mark.parametrize("key", ["x", "y", "mean", "variance"])
def test_one_empty_tensor_makes_the_call_do_nothing(key):
    call = raw.assert_accepted(NAME, samples.arguments(NAME, **{key: {"shape": (2, 8, 0, 1)}}))
    assert (call.workspace_size, call.launch()) == (0, 0)  # though every address is null


@pytest.mark.parametrize("shape", [(0, 3, 4, 4), (2, 3, 0, 4)])
def test_statistics_of_empty_data_are_zeros(shape):
    y, mean, variance = instance_norm(np.zeros(shape, np.float32), [1] * 3, [0] * 3)
    assert y.shape == shape
    for statistic in (mean, variance):
        assert_equal(statistic, np.zeros((shape[0], 3, 1, 1), np.float32))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({key: {"dtype": "BF16"} for key in samples.tensor_names(NAME)}, ["BF16", "FLOAT16"]),
        ({"gamma": {"dtype": "FLOAT16"}}, ["gamma", "FLOAT16"]),
        ({"x": {"shape": (2, 8, 6)}, "y": {"shape": (2, 8, 6)}}, ["x", "rank"]),
        ({"gamma": {"shape": (8, 1)}}, ["gamma", "[8, 1]"]),
        ({"beta": {"shape": (6,)}}, ["beta", "[6]", "[8]"]),
        ({"x": {"shape": (0, 8, 6, 6)}, "beta": {"shape": (6,)}}, ["beta", "[6]"]),
        ({"mean": {"shape": (2, 8)}}, ["mean", "[2, 8]"]),
        ({"variance": {"shape": (2, 1, 1, 8)}}, ["variance", "[2, 8, 1, 1]"]),
    ],
    ids=str,
)
def test_refusals(changes, words):
    raw.assert_refused(NAME, samples.arguments(NAME, **changes), INVALID, *words)
