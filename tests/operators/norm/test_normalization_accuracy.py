"""BatchNormExt2 in training and InstanceNorm, against float64, on easy and hostile data."""

import numpy as np
import pytest

from aclnn_py import batch_norm_ext2, instance_norm
from support import oracles
from support.accuracy import assert_mean, assert_normalized, assert_relative, assert_same_bits
from support.arrays import LAYOUTS, channels_last, random_array, to_layout, to_nchw
from support.oracles import per_channel

SHAPES = [
    (1, 1, 1, 2),
    (2, 3, 4, 4),
    (3, 20, 7, 7),
    (2, 67, 5, 13),
    (4, 64, 1, 3),
    (1, 2048, 2, 2),
    (2, 5, 97, 131),
    (300, 2, 1, 1),
    (2, 48, 40, 40),
]


def arranged(layout, x):
    """The array to pass and its data_format. "view" is NCHW with channels-last strides."""
    return (channels_last(x), "NCHW") if layout == "view" else (to_layout(layout, x), layout)


def check_instance_norm(layout, x, gamma, beta, eps):
    data, layout = arranged(layout, x)
    gamma, beta = gamma.astype(x.dtype), beta.astype(x.dtype)
    results = [to_nchw(layout, array) for array in instance_norm(data, gamma, beta, layout, eps)]
    mean, variance = oracles.moments(x, (2, 3))
    assert {array.dtype for array in results} == {x.dtype}
    assert_normalized(results[0], x, mean, variance, eps, per_channel(gamma), per_channel(beta))
    assert_mean(results[1], mean, variance)
    assert_relative(results[2], variance)
    return results[0]


def check_batch_norm(layout, x, gamma, beta, eps):
    data, layout = arranged(layout, x)
    result = batch_norm_ext2(data, gamma, beta, epsilon=eps, data_format=layout)
    mean, variance = (moment.ravel() for moment in oracles.moments(x, (0, 2, 3)))
    count = x.size // len(gamma)
    assert [array.dtype for array in result] == [x.dtype, *[np.float32] * 4]
    y = to_nchw(layout, result.y)
    assert_normalized(
        y, x, *map(per_channel, (mean, variance)), eps, *map(per_channel, (gamma, beta))
    )
    assert_mean(result.mean, mean, variance)
    assert_same_bits(result.reserve_space_1, result.mean)
    assert_relative(result.variance, variance * count / (count - 1))
    assert_relative(result.reserve_space_2, 1 / np.sqrt(variance + eps))
    return y


@pytest.fixture(params=[check_instance_norm, check_batch_norm], ids=["instance", "batch"])
def operator(request):
    return request.param


@pytest.fixture(params=[*LAYOUTS, "view"])
def check(request, isa, operator, rng):
    """check(x) compares every output, and returns y. Gamma and beta are random, or 1 and 0."""

    def check_all_outputs(x, eps=1e-5, affine=True):
        gamma, beta = random_array(rng, (2, x.shape[1]))
        if not affine:
            gamma, beta = np.ones_like(gamma), np.zeros_like(beta)
        return operator(request.param, x, gamma, beta, eps)

    return check_all_outputs


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_shapes(rng, check, dtype):
    for shape in SHAPES:
        check(random_array(rng, shape, dtype))


@pytest.mark.parametrize("layout", [*LAYOUTS, "view"])
@pytest.mark.parametrize("shape", [(2**18, 1, 2, 2), (1, 2**18, 2, 2)], ids=str)
def test_many_tiny_instances_as_samples_or_as_channels(isa, rng, layout, shape):
    gamma, beta = random_array(rng, (2, shape[1]))
    check_instance_norm(layout, random_array(rng, shape), gamma, beta, 1e-5)


@pytest.mark.parametrize(
    ("offset", "spread", "eps"),
    [
        (1e5, 1, 1e-5),
        (-1e7, 2, 0),
        (0, 1e29, 1e-5),
        (9e29, 1e24, 0),
        (0, 1e-25, 0),
        (1e-20, 1e-25, 0),
    ],
)
def test_offsets_and_magnitudes(rng, check, offset, spread, eps):
    for shape in [(2, 19, 9, 7), (2, 3, 70, 90)]:
        check((offset + spread * rng.standard_normal(shape)).astype(np.float32), eps)


def test_outliers_and_drift(rng, check):
    x = random_array(rng, (2, 4, 120, 130))
    x[:, 0, 0, 0] = 1e6
    x[:, 1, -1, -1] = -1e6
    x[:, 2] += np.linspace(0, 1e4, 120, dtype=np.float32)[:, None]
    x[:, 3, :60] += 1e5
    check(x)


def test_a_long_sum_of_one_sign(rng, check):
    check(rng.random((1, 2, 720, 640), np.float32))


def test_float16_at_the_end_of_its_range(rng, check):
    check(rng.uniform(60000, 65504, (2, 9, 30, 30)).astype(np.float16))


def test_the_variance_does_not_cancel(check):
    y = check(np.array([[[[10000, 10001, 10002, 10003]]]], np.float32), affine=False)
    np.testing.assert_allclose(y.ravel(), [-1.341635, -0.447212, 0.447212, 1.341635], atol=1e-6)


def test_a_constant_channel_gives_zero(check):
    assert not check(np.full((1, 3, 10, 10), 1234567.9, np.float32), affine=False).any()


def test_a_float16_sum_neither_overflows_nor_stalls(check):
    x = np.resize(np.array([-1, 1], np.float16), (1, 1, 257, 256))
    np.testing.assert_array_equal(check(x, affine=False), x)


def test_squares_do_not_overflow(check):
    y = check(np.array([[[[1e30, -1e30]]]], np.float32), affine=False)
    np.testing.assert_allclose(y.ravel(), [1, -1], rtol=2e-7)


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_nan_stays_within_its_statistic(rng, check, dtype):
    x = random_array(rng, (2, 19, 9, 11), dtype)
    x[0, 0, 0, 0] = x[1, 7, 4, 5] = x[1, 18, 8, 10] = np.nan
    check(x)
