"""MatMulV2, BatchMatMulV2 and Conv2D against the references of their aclnn operators."""

from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest

from support import samples
from support.accuracy import assert_within
from support.arrays import FLOATS, LAYOUTS, in_order, random_array, to_layout, to_nchw
from support.by_name import compute
from support.graphs import Refused, Tagged
from table import conv, products

MATRIX, IMAGE = np.ones((2, 3), "f4"), np.ones((1, 3, 4, 4), "f4")


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize(
    ("name", "flag", "batches"),
    [("MatMulV2", "transpose", [(), ()]), ("BatchMatMulV2", "adj", [(2, 1), (3,)])],
)
def test_products(rng, dtype, name, flag, batches):
    left = random_array(rng, (*batches[0], 5, 40), dtype)
    right, bias = random_array(rng, (*batches[1], 40, 19), dtype), random_array(rng, 19, dtype)
    exact, size, tolerance, _ = products.product(left, right)
    for first, second in product([False, True], repeat=2):
        inputs = {"x1": left.mT if first else left, "x2": right.mT if second else right}
        flags = {f"{flag}_x1": first, f"{flag}_x2": second}
        [y] = compute(name, inputs, **flags)
        assert y.dtype == dtype
        assert_within(y, exact, size, tolerance)
        [y] = compute(name, inputs | {"bias": bias}, **flags)
        assert_within(y, exact + bias.astype("f8"), size + abs(bias), tolerance)


@pytest.mark.parametrize("dtype", ["FLOAT", "FLOAT16", "BF16"])
@pytest.mark.parametrize("filter_layout", ["NCHW", "HWCN"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_conv2d_follows_the_tags(rng, dtype, filter_layout, layout):
    changes = conv.layer((2, 4, 9, 12), 6, (3, 2), (2, 1), [1, 0, 2, 3], (1, 2), groups=2)
    arguments = samples.changed(samples.typed("aclnnConvolution", dtype), changes)
    a = SimpleNamespace(**samples.with_data(rng, arguments))
    weight = a.weight if filter_layout == "NCHW" else a.weight.transpose(2, 3, 1, 0)
    [y] = compute(
        "Conv2D",
        {
            "x": Tagged(to_layout(layout, a.input), layout),
            "filter": Tagged(weight, filter_layout),
            "bias": a.bias,
        },
        strides=in_order(layout, 1, 1, *a.stride),
        pads=a.padding,
        dilations=in_order(layout, 1, 1, *a.dilation),
        groups=2,
    )
    assert y.dtype == a.input.dtype
    assert_within(to_nchw(layout, y), *conv.convolution(a))


TAGGED = {"x": Tagged(IMAGE, "NCHW"), "filter": Tagged(IMAGE, "NCHW")}
PLAIN = {"strides": [1, 1, 1, 1], "pads": [0, 0, 0, 0]}


@pytest.mark.parametrize(
    ("name", "inputs", "attributes", "message"),
    [
        ("MatMulV2", {"x1": MATRIX, "x2": MATRIX}, {}, "3 and 2, must be equal"),
        ("MatMulV2", {"x1": MATRIX[None], "x2": MATRIX.T}, {}, "must have rank 2"),
        ("MatMulV2", {"x1": MATRIX, "x2": MATRIX.T, "bias": MATRIX[0]}, {}, "bias has shape"),
        ("BatchMatMulV2", {"x1": MATRIX, "x2": MATRIX.T}, {"offset_x": 1}, "offset_x"),
        ("Conv2D", TAGGED | {"x": IMAGE}, PLAIN, "x has format ND"),
        ("Conv2D", TAGGED | {"filter": IMAGE}, PLAIN, "filter has format ND"),
        ("Conv2D", TAGGED, PLAIN | {"strides": [1, 2, 2, 1]}, "N and C must be 1"),
        ("Conv2D", TAGGED, PLAIN | {"pads": [0, 0]}, "pads"),
        ("Conv2D", TAGGED, PLAIN | {"groups": 3}, "groups"),
    ],
)
def test_refusals(name, inputs, attributes, message):
    with pytest.raises(Refused, match=message):
        compute(name, inputs, **attributes)
