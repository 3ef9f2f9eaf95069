"""aclnnGroupNorm."""

import numpy as np
import pytest
from ml_dtypes import bfloat16

from aclnn_py import group_norm
from support import oracles, samples
from support.accuracy import assert_equal, assert_mean, assert_normalized, assert_relative
from support.arrays import channels_last, random_array
from support.rules import accepted, dtype, each_rule, no_op, refused, shape, tag


def check(x, group, **affine):
    """Compares all three outputs with their definitions."""
    y, mean, rstd = group_norm(x, **affine, group=group)

    batch, channels = x.shape[:2]
    grouped = x.reshape(batch, group, channels // group, -1)
    moments = oracles.moments(grouped, (2, 3))
    gamma, beta = (
        affine.get(key, np.full(channels, value)).reshape(group, -1, 1)
        for key, value in (("gamma", 1), ("beta", 0))
    )
    assert_normalized(y.reshape(grouped.shape), grouped, *moments, 1e-5, gamma, beta)
    assert_mean(mean[..., None, None], *moments)
    assert_relative(rstd[..., None, None], (moments[1] + 1e-5) ** -0.5)
    assert y.dtype == mean.dtype == rstd.dtype == x.dtype


@pytest.mark.parametrize("data_type", [np.float32, np.float16, bfloat16])
@pytest.mark.parametrize("arrange", [np.copy, channels_last])
@pytest.mark.parametrize("rest", [(), (7,), (2, 1, 3, 1, 2, 2)], ids=str)
@pytest.mark.parametrize("absent", ["", "gamma", "beta"])
def test_values(rng, data_type, arrange, rest, absent):
    x = arrange(random_array(rng, (2, 12, *rest), data_type))
    affine = {key: random_array(rng, 12, data_type) for key in ("gamma", "beta") if key != absent}
    check(x, 3, **affine)


@pytest.mark.parametrize("arrange", [np.copy, channels_last])
@pytest.mark.parametrize(
    ("batch", "channels", "group"), [(2**18, 1, 1), (1, 2**18, 2**18), (1, 2**18, 1)]
)
def test_many_tiny_planes_as_samples_or_as_channels(isa, rng, arrange, batch, channels, group):
    gamma, beta = random_array(rng, (2, channels))
    check(arrange(random_array(rng, (batch, channels, 2, 2))), group, gamma=gamma, beta=beta)


def test_a_nan_stays_in_its_group():
    assert_equal(
        group_norm([[np.nan, 1, 0, 6]], group=2, eps=7).out,
        np.float32([[np.nan, np.nan, -0.75, 0.75]]),
    )


@pytest.mark.parametrize("dims", [(2, 0, 3), (2, 6, 0), (0, 6, 3)], ids=str)
def test_the_statistics_of_empty_groups(dims):
    y, mean, rstd = group_norm(np.zeros(dims, np.float16), group=3)
    assert y.shape == dims
    assert_equal(mean, np.zeros((dims[0], 3), np.float16))
    assert_equal(rstd, np.full((dims[0], 3), np.nan, np.float16))


NO_BATCH = (shape("self out", (0, 8, 6, 6)), shape("meanOut rstdOut", (0, 4)))


@each_rule(
    *(accepted(tag("self out", name)) for name in ("ND", "NC", "NCL", "NCDHW")),
    accepted(tag("gamma meanOut", "FRACTAL_NZ")),
    no_op(*NO_BATCH, N=0),
    refused("eps is 0", *NO_BATCH, N=0, eps=0.0),
    *(
        refused(f"{key} has dtype FLOAT16", dtype(key, "FLOAT16"))
        for key in ("gamma", "beta", "out", "meanOut", "rstdOut")
    ),
    *(refused(f"group is {group}", group=group) for group in (0, -4, 3)),
    *(refused(f"eps is {eps}", eps=eps) for eps in (-0.5, np.nan)),
    *(refused("rank 2 to 8", shape("self out", (8,) * rank)) for rank in (1, 9)),
    refused("meanOut has shape [2, 4, 1]", shape("meanOut", (2, 4, 1))),
    refused("[3, 8, 36]", N=3),
    refused("[2, 4, 36]", C=4),
    refused("[2, 8, 6]", HxW=6),
    refused("gamma has shape [4]", shape("gamma", (4,))),
    refused("beta has shape [8, 1]", shape("beta", (8, 1))),
    refused("out has format ND", tag("out", "ND")),
    *(
        refused(f"self has format {name}", tag("self out", name))
        for name in ("NHWC", "NDHWC", "HWCN", "NC1HWC0")
    ),
    refused("dtype", dtype("out", "FLOAT16"), group=0),
    refused("group", shape("out", (1,)), group=0),
    refused("gamma", shape("gamma", (4,)), tag("self out", "NHWC")),
)
def test_rules(rule):
    samples.check_rule("aclnnGroupNorm", rule)
