"""aclnnGlobalAveragePool and aclnnGlobalMaxPool."""

import numpy as np
import pytest

from aclnn_py import global_average_pool, global_max_pool
from support import samples
from support.accuracy import assert_equal, assert_within
from support.arrays import channels_last, random_array
from support.rules import accepted, dtype, each_rule, no_op, refused, shape, tag

each_dtype = pytest.mark.parametrize("data_type", [np.float16, np.float32, np.float64])


@each_dtype
@pytest.mark.parametrize("arrange", [np.copy, channels_last])
@pytest.mark.parametrize("rank", range(4, 9))
def test_every_rank(rng, data_type, arrange, rank):
    x = arrange(random_array(rng, (2, 5, 3, 1, 4, 2, 3, 2)[:rank], data_type))
    over = {"axis": tuple(range(2, rank)), "keepdims": True}
    exact = x.astype(np.float64)
    assert_equal(global_max_pool(x), x.max(**over))
    assert_within(global_average_pool(x), exact.mean(**over), np.abs(exact).mean(**over))


def test_doubles_are_not_narrowed():
    x = 1 + 2.0**-40 * np.array([[[[1, 3]]]])
    assert global_average_pool(x).item() == 1 + 2.0**-39
    assert global_max_pool(x).item() == 1 + 3 * 2.0**-40


@each_dtype
def test_a_plane_without_cells(data_type):
    x = np.zeros((2, 3, 0, 4), data_type)
    assert_equal(global_average_pool(x), np.full((2, 3, 1, 1), np.nan, data_type))
    assert_equal(global_max_pool(x), np.full((2, 3, 1, 1), -np.inf, data_type))


@each_rule(
    *(accepted(tag("self out", name)) for name in ("ND", "NCHW", "NCDHW")),
    no_op(shape("self", (0, 8, 6, 6)), shape("out", (0, 8, 1, 1))),
    no_op(shape("self", (2, 0, 6, 6)), shape("out", (2, 0, 1, 1))),
    refused("out has dtype DOUBLE", dtype("out", "DOUBLE")),
    *(refused(f"self has format {name}", tag("self out", name)) for name in ("NHWC", "NCL")),
    refused("out has format NCHW", tag("out", "NCHW")),
    refused("rank 4 to 8", shape("self", (2, 8, 6)), shape("out", (2, 8, 1))),
    refused("rank 4 to 8", shape("self out", (1,) * 9)),
    refused("out has shape [2, 8, 1, 1, 1]", shape("out", (2, 8, 1, 1, 1))),
)
@pytest.mark.parametrize("name", ["aclnnGlobalAveragePool", "aclnnGlobalMaxPool"])
def test_rules(name, rule):
    samples.check_rule(name, rule)


def test_the_maximum_refuses_bf16():
    rule = refused("self has dtype BF16", dtype("self out", "BF16"))
    samples.check_rule("aclnnGlobalMaxPool", rule)
