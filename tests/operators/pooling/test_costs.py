"""Time does not follow a window's area, and a long line needs no workspace of its own size."""

import timeit
from functools import partial

import numpy as np
import pytest

import aclnn_py
from support.arrays import random_array

LINE = 2**20


def best_seconds(*calls):
    """They take turns, so that all meet the same noise."""
    turns = [[timeit.timeit(call, number=1) for call in calls] for _ in range(15)]
    return np.min(turns, axis=0)


def at_stride_one(name, x, side):
    window = side, 1, side // 2
    if name == "max_pool2d_with_indices_backward":
        y, indices = aclnn_py.max_pool2d_with_indices(x, *window)
        return partial(aclnn_py.max_pool2d_with_indices_backward, y, x, indices, *window)
    inputs = (x, x) if name == "avg_pool2d_backward" else (x,)
    return partial(getattr(aclnn_py, name), *inputs, *window)


@pytest.mark.parametrize(("channels", "last"), [(16, False), (16, True), (3, True)])
@pytest.mark.parametrize(
    "name",
    [
        "max_pool",
        "avg_pool2d",
        "avg_pool2d_backward",
        "max_pool2d_with_indices",
        "max_pool2d_with_indices_backward",
    ],
)
def test_a_window_of_111_costs_under_four_of_11(rng, name, channels, last):
    x = random_array(rng, (1, 128, 128, channels)).transpose(0, 3, 1, 2)
    x = x if last else np.ascontiguousarray(x)
    large, small = best_seconds(at_stride_one(name, x, 111), at_stride_one(name, x, 11))
    assert large < 4 * small


@pytest.mark.parametrize("is_row", [True, False])
@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("avg_pool2d", (2, 2)),
        ("avg_pool2d", (3, 1)),
        ("avg_pool2d", (111, 1)),
        ("avg_pool2d", (1000, 1000)),
        ("avg_pool2d", (3, LINE)),
        ("max_pool2d_with_indices", (3, 1)),
        ("max_pool2d_with_indices", (LINE, 1)),
        ("adaptive_avg_pool2d", (7,)),
        ("adaptive_avg_pool2d", (LINE - 1,)),
        ("adaptive_max_pool2d", (2,)),
    ],
)
def test_a_long_line_needs_little_workspace(name, sizes, is_row):
    """It grows with the threads, of which this allows for 16."""
    x = np.zeros((1, 1, 1, LINE) if is_row else (1, 1, LINE, 1), np.float32)
    pairs = [(1, size) if is_row else (size, 1) for size in sizes]
    with aclnn_py.plan(getattr(aclnn_py, name), x, *pairs) as executor:
        assert executor.workspace_size / aclnn_py.get_num_threads() < x.nbytes / 16
