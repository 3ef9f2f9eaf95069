"""Equal elements keep their order, also where their bits differ."""

import numpy as np
import pytest

from aclnn_py import arg_max, arg_min, argsort, sort, topk
from support.accuracy import assert_equal, assert_same_bits
from support.arrays import FLOATS


@pytest.mark.parametrize("dtype", FLOATS)
def test_zeros_of_both_signs_are_ties(isa, dtype):
    x = np.array([0, -0.0, 0, -1], dtype)
    assert sort(x).indices.tolist() == [3, 0, 1, 2]
    assert (arg_max(x[1:], 0), arg_min(x[:3], 0)) == (0, 0)


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("length", [5, 40, 3000])
@pytest.mark.parametrize("descending", [False, True])
def test_zeros_and_nans_keep_their_order_and_their_bits(isa, rng, dtype, length, descending):
    x = rng.choice([0, -0.0, np.nan, -np.nan, 1, -1], (length, 3))
    keys = np.nan_to_num(x, nan=2)
    order = np.argsort(-keys if descending else keys, 0, "stable")
    x = x.astype(dtype)
    assert_equal(argsort(x, 0, descending), order)
    for values, indices in (sort(x, 0, descending), *(topk(x, k, 0, descending) for k in (1, 4))):
        assert_equal(indices, order[: len(values)])
        assert_same_bits(values, np.take_along_axis(x, indices, 0))
