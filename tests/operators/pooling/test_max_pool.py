"""aclnnMaxPool."""

import numpy as np
import pytest
from ml_dtypes import bfloat16

from aclnn_py import Tensor, max_pool
from support import oracles, raw, samples
from support.accuracy import assert_equal
from support.arrays import MAX_POOL_DTYPES, channels_last, random_array
from support.oracles import Axis
from support.raw import INT64_MAX, INVALID, NULLPTR

NAME = "aclnnMaxPool"
each_memory_order = pytest.mark.parametrize("arrange", [np.copy, channels_last])


def check(x, h, w, ceil_mode=False):
    pads = (h.before, w.before, h.after, w.after)
    y = max_pool(x, (h.kernel, w.kernel), (h.stride, w.stride), pads, ceil_mode=ceil_mode)
    assert_equal(y, oracles.max_pool(x, h, w, ceil_mode=ceil_mode))


@each_memory_order
@pytest.mark.parametrize("dtype", MAX_POOL_DTYPES)
def test_values(isa, rng, arrange, dtype):
    x = arrange(random_array(rng, (2, 19, 33, 70), dtype))
    check(x, Axis(3, 2, 0, 2), Axis(4, 3, 3, 1))
    check(x, Axis(3, 2, 1, 1), Axis(3, 2, 1, 1), ceil_mode=True)
    check(x, Axis(21, 1, 10, 10), Axis(31, 1, 15, 15))
    check(x, Axis(17, 3, 2, 9), Axis(64, 5, 40, 0), ceil_mode=True)
    check(x, Axis(33), Axis(70))
    check(x[0], Axis(2, 2), Axis(3, 1, 1, 0))


@each_memory_order
@pytest.mark.parametrize("dtype", [np.float16, bfloat16, np.float32, np.float64])
def test_nan_reaches_exactly_its_large_windows(isa, rng, arrange, dtype):
    x = random_array(rng, (1, 5, 60, 90), dtype)
    x[rng.random(x.shape) < 0.0005] = np.nan
    check(arrange(x), Axis(21, 1, 10, 10), Axis(25, 1, 12, 12))


@each_memory_order
@pytest.mark.parametrize("kernel", [1001, 2**31 + 1, 2**62 + 1])
def test_a_window_may_dwarf_the_image(rng, arrange, kernel):
    axis = Axis(kernel, 1, kernel // 2, kernel // 2)
    check(arrange(random_array(rng, (1, 3, 5, 9))), axis, axis)


@pytest.mark.parametrize(
    ("attributes", "h", "w"),
    [
        (([3],), Axis(3), Axis(3)),
        (([3, 2], [2]), Axis(3, 2), Axis(2, 2)),
        (([3, 2], [1, 2], [1]), Axis(3, 1, 1, 1), Axis(2, 2, 1, 1)),
        (([4], [], [2, 1], [1]), Axis(4, 1, 2, 2), Axis(4, 1, 1, 1)),
        (([4], [], [0, 1, 2, 3], [1, 1, 1, 1]), Axis(4, 1, 0, 2), Axis(4, 1, 1, 3)),
    ],
    ids=str,
)
def test_short_attributes(rng, attributes, h, w):
    x = random_array(rng, (2, 3, 7, 8))
    assert_equal(max_pool(x, *attributes), oracles.max_pool(x, h, w))


def test_any_ceil_mode_but_zero_is_true():
    arguments = samples.arguments(NAME, ceilMode=-(2**40), out={"shape": (2, 8, 4, 4)})
    raw.assert_accepted(NAME, arguments)


@pytest.mark.parametrize("tag", ["ND", "NCHW", "NCL"])
@pytest.mark.parametrize("shape", [(3, 4, 4), (2, 3, 4, 4)])
def test_every_accepted_tag_means_channels_first(rng, tag, shape):
    x = random_array(rng, shape)
    assert_equal(max_pool(Tensor(x, tag), 2), oracles.max_pool(x, Axis(2), Axis(2)))


@pytest.mark.parametrize(("shape", "axis"), [((2, 5, 6, 7), 1), ((5, 6, 7), 0)])
def test_the_result_is_channels_last_if_the_input_was(rng, shape, axis):
    x = random_array(rng, shape)
    assert max_pool(x, 2).flags.c_contiguous
    assert np.moveaxis(max_pool(channels_last(x, axis), 2), axis, -1).flags.c_contiguous


def test_an_empty_batch_succeeds():
    assert max_pool(np.zeros((0, 3, 4, 4), np.float32), 2).shape == (0, 3, 3, 3)


@pytest.mark.parametrize(
    ("changes", "status", "words"),
    [
        *(({key: None}, NULLPTR, [key]) for key in ("kernelShape", "strides", "pads", "dilations")),
        *(
            ({key: value}, INVALID, [key, str(value)])
            for key, values in {
                "kernelShape": [[], [3, 3, 3], [0], [3, -1]],
                "strides": [[2, 2, 2], [0], [2, -2]],
                "dilations": [[1, 1, 1], [2], [1, 0], [1, 1, 1, 2]],
                "pads": [[1, 1, 1], [-1], [3, 0, 0, 0], [2, 0, 2, 0], [0, 2]],
                "autoPad": [1, -1],
            }.items()
            for value in values
        ),
        ({"self": {"format": "NHWC"}, "out": {"format": "NHWC"}}, INVALID, ["aclnnMaxPoolV3"]),
        ({"self": {"format": "NCDHW"}, "out": {"format": "NCDHW"}}, INVALID, ["NCDHW", "NCL"]),
        ({"out": {"format": "ND"}}, INVALID, ["out", "NCHW", "ND"]),
        ({"self": {"shape": (6, 6)}}, INVALID, ["self", "rank"]),
        ({"self": {"shape": (1, 2, 8, 6, 6), "format": "NCHW"}}, INVALID, ["self", "rank"]),
        ({"self": {"shape": (0, 6, 6)}, "out": {"shape": (0, 3, 3)}}, INVALID, ["[0, 6, 6]"]),
        ({"self": {"shape": (2, 8, 6, 0)}}, INVALID, ["[2, 8, 6, 0]"]),
        ({"kernelShape": [9]}, INVALID, ["9"]),
        ({"kernelShape": [INT64_MAX], "pads": [INT64_MAX // 2]}, INVALID, ["overflow"]),
        ({"out": {"shape": (2, 8, 2, 2)}}, INVALID, ["out", "[2, 8, 2, 2]", "[2, 8, 3, 3]"]),
    ],
    ids=str,
)
def test_refusals(changes, status, words):
    raw.assert_refused(NAME, samples.arguments(NAME, **changes), status, *words)
