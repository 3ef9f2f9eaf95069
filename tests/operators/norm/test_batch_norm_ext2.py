"""aclnnBatchNormExt2. The accuracy of training is in test_normalization_accuracy.py."""

import numpy as np
import pytest

from aclnn_py import batch_norm_ext2
from support import raw, samples
from support.accuracy import assert_equal, assert_normalized
from support.arrays import LAYOUTS, random_array, to_layout, to_nchw
from support.oracles import per_channel
from support.raw import INVALID, NULLPTR, Spec

NAME = "aclnnBatchNormExt2"
VECTOR = Spec((8,))
INFERENCE = {"isTraining": False, "meanOptional": VECTOR, "varianceOptional": VECTOR}

each_layout = pytest.mark.parametrize("layout", LAYOUTS)
each_dtype = pytest.mark.parametrize("dtype", [np.float16, np.float32])


def check_inference(rng, layout, x, mean, variance, eps=1e-4):
    scale, offset = random_array(rng, (2, len(mean)))
    result = batch_norm_ext2(
        to_layout(layout, x), scale, offset, mean, variance, eps, layout, False
    )
    assert result.y.dtype == x.dtype
    statistics, affine = map(per_channel, (mean, variance)), map(per_channel, (scale, offset))
    assert_normalized(to_nchw(layout, result.y), x, *statistics, eps, *affine)
    for actual, expected in zip(result[1:], (mean, variance, mean, variance), strict=True):
        assert_equal(actual, expected)


@each_layout
@each_dtype
def test_inference(isa, rng, layout, dtype):
    for shape in [(1, 1, 1, 1), (2, 3, 5, 5), (3, 20, 7, 7), (1, 2048, 2, 2), (2, 67, 41, 43)]:
        mean, deviation = random_array(rng, (2, shape[1]))
        check_inference(rng, layout, random_array(rng, shape, dtype), mean, deviation**2)


@each_layout
@pytest.mark.parametrize(("mean", "deviation"), [(1e6, 1), (9e29, 1e19), (1e-15, 1e-19)])
def test_inference_far_from_zero(isa, rng, layout, mean, deviation):
    x = (mean + deviation * rng.standard_normal((2, 5, 9, 9))).astype(np.float32)
    check_inference(rng, layout, x, np.full(5, mean, "f4"), np.full(5, deviation**2, "f4"), eps=0)


@each_layout
def test_inference_follows_ieee_arithmetic(isa, rng, layout):
    x = random_array(rng, (1, 7, 3, 5))
    x[0, 0, 0, :3] = np.inf, -np.inf, np.nan
    mean = np.array([0, np.nan, np.inf, 0, 0, 0, 0], np.float32)
    variance = np.array([1, 1, 1, np.inf, -1, 0, 1], np.float32)
    check_inference(rng, layout, x, mean, variance, eps=0)


@each_layout
@each_dtype
def test_an_infinity_stays_within_its_channel(isa, rng, layout, dtype):
    x = random_array(rng, (2, 3, 9, 9), dtype)
    x[1, 1, 4, 4] = np.inf
    result = batch_norm_ext2(to_layout(layout, x), [1] * 3, [0] * 3, data_format=layout)
    y = to_nchw(layout, result.y)
    assert np.isnan(y[:, 1]).all()
    assert np.isfinite(y[:, ::2]).all()
    assert result.mean[1] == np.inf
    assert np.isnan(result.variance).tolist() == [False, True, False]


@each_layout
def test_the_variance_out_is_unbiased(isa, layout):
    x = to_layout(layout, np.array([[[[1, 3]]]], np.float32))
    result = batch_norm_ext2(x, [1], [0], epsilon=1e-5, data_format=layout)
    np.testing.assert_allclose(result.y.ravel(), [-0.999995, 0.999995], atol=2e-7)
    assert result.variance.item() == 2


@each_layout
@each_dtype
def test_a_batch_of_one_value(isa, layout, dtype):
    x = to_layout(layout, np.array([5, -7], dtype).reshape(1, 2, 1, 1))
    result = batch_norm_ext2(x, [2, 3], [0.5, 4], data_format=layout)
    assert result.y.ravel().tolist() == [0.5, 4]
    assert result.mean.tolist() == [5, -7]
    assert np.isnan(result.variance).all()


def test_the_defaults_are_the_graph_operators():
    result = batch_norm_ext2(np.zeros((1, 2, 2, 3), np.float32), [1] * 3, [0] * 3)
    np.testing.assert_allclose(result.reserve_space_2, [1 / np.sqrt(1e-4)] * 3, rtol=2e-6)


def test_training_takes_empty_statistics():
    empty = Spec((0,))
    raw.assert_accepted(NAME, samples.arguments(NAME, meanOptional=empty, varianceOptional=empty))


@pytest.mark.parametrize(
    ("changes", "status", "words"),
    [
        ({"meanOptional": VECTOR}, INVALID, ["meanOptional"]),
        ({"varianceOptional": VECTOR}, INVALID, ["varianceOptional"]),
        (INFERENCE | {"meanOptional": None}, NULLPTR, ["meanOptional"]),
        (INFERENCE | {"varianceOptional": None}, NULLPTR, ["varianceOptional"]),
        (INFERENCE | {"meanOptional": Spec((7,))}, INVALID, ["meanOptional", "[7]", "[8]"]),
        (INFERENCE | {"varianceOptional": Spec((8,), "FLOAT16")}, INVALID, ["FLOAT16"]),
        ({"x": {"dtype": "BF16"}, "y": {"dtype": "BF16"}}, INVALID, ["x", "BF16", "FLOAT16"]),
        ({"x": {"shape": (2, 8, 6)}, "y": {"shape": (2, 8, 6)}}, INVALID, ["x", "rank"]),
        ({"y": {"format": "NCHW"}}, INVALID, ["y", "NCHW", "ND"]),
        ({"x": {"shape": (0, 8, 6, 6)}, "y": {"shape": (0, 8, 6, 6)}}, INVALID, ["x", "empty"]),
        ({"scale": {"shape": (1, 8)}}, INVALID, ["scale", "[1, 8]"]),
        ({"offset": {"shape": (6,)}}, INVALID, ["offset", "[6]", "[8]"]),
    ],
    ids=str,
)
def test_refusals(changes, status, words):
    raw.assert_refused(NAME, samples.arguments(NAME, **changes), status, *words)
