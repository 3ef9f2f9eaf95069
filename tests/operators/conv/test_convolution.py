"""Transposed and large convolutions, ONNX's node cases, and random layers against PyTorch."""

from functools import partial

import numpy as np
import pytest

import aclnn_py
from support import onnx_cases, raw, samples
from support.accuracy import assert_equal, assert_same_bits, assert_within, noting
from support.arrays import channels_last, random_view
from table.conv import PRODUCT_TOLERANCE, draw_convolution, layer

NAME = "aclnnConvolution"
DTYPES = "FLOAT", "FLOAT16", "BF16"
ONNX = onnx_cases.load("conv", "convtranspose")


def with_data(rng, changes, dtype="FLOAT"):
    return samples.with_data(rng, samples.changed(samples.typed(NAME, dtype), changes))


def test_random_transposed_layers(isa, rng):
    for number in range(30):
        arguments = with_data(rng, draw_convolution(rng, transposed=True), DTYPES[number % 3])
        samples.check_values(NAME, samples.map_arrays(partial(random_view, rng), arguments))


@pytest.mark.parametrize(
    "changes",
    [
        layer((2, 3, 50, 61), 20, 7, 2, 3),
        layer((1, 70, 15, 15), 50, 3, 1, 1),
        layer((3, 300, 5, 5), 530, 1),
        layer((2, 24, 40, 40), 48, 3, 1, 2, 2, groups=24),
        layer((2, 24, 70, 45), 24, 3, (2, 1), 2, 2, groups=24),
        layer((2, 40, 3000), 40, 4, groups=40),
        layer((2, 20, 17, 30), 12, 4, 2, 1, groups=2, output_padding=1),
        layer((2, 3, 90), 5, 21, 2, 19),
    ],
    ids=["stem", "3x3", "1x1", "grouped", "depthwise", "depthwise 1-D", "transposed", "wide"],
)
@pytest.mark.parametrize("arrange", [np.copy, channels_last])
def test_large_layers_on_any_number_of_threads(rng, set_threads, changes, arrange):
    arguments = with_data(rng, changes)
    arguments |= {key: arrange(arguments[key]) for key in ("input", "weight", "output")}
    alone = np.zeros_like(arguments["output"])
    set_threads(1)
    raw.run(NAME, arguments | {"output": alone})
    set_threads(5)
    samples.check_values(NAME, arguments)
    assert_same_bits(arguments["output"], alone)


def test_nothing_is_unfolded_whole():
    arguments = samples.arguments(NAME, **layer((256, 64, 224, 224), 64, 7, 1, 3))
    assert raw.assert_accepted(NAME, arguments).workspace_size == 0


@pytest.mark.parametrize("channels", [1, 7])
def test_an_infinite_input_reaches_only_its_windows(isa, channels):
    x = np.float32([[[1, 2, 3, np.inf], [0, 0, 0, 0]], [[4, 5, 6, 7], [0, 0, 0, 0]]])
    y = aclnn_py.convolution(x, np.ones((channels, 2, 3), "f4"), padding=1)
    assert_equal(y, np.float32([[[3, 6, np.inf, np.inf]], [[9, 15, 18, 13]]]).repeat(channels, 1))


def onnx_convolution(case):
    x, weight, *bias = case.inputs
    axes, get = x.ndim - 2, case.attributes.get
    pads = np.reshape(get("pads", [0] * 2 * axes), (2, axes)).T
    # These two cases give their padding in other words.
    pads = {"SAME_LOWER": [1, 1], "SAME_UPPER": [0, 1, 0, 1]}.get(get("auto_pad"), pads)
    extra = [1, 1] if get("output_shape") else get("output_padding", 0)
    transposed = case.op_type == "ConvTranspose"
    padding = np.ravel(pads)[: 1 if axes == 1 else None].tolist()
    options = get("strides", 1), padding, get("dilations", 1), transposed, extra, get("group", 1)
    return aclnn_py.convolution(x, weight, *bias or [None], *options)


@pytest.mark.parametrize("name", [name for name, case in ONNX.items() if case.inputs[0].ndim < 5])
def test_onnx_case(isa, name):
    ONNX[name].check([onnx_convolution(ONNX[name])])


def pytorch_convolution(a, x, weight, bias):
    """Uneven padding is added before, or cropped afterwards."""
    import torch

    axes = x.ndim - 2
    sides = np.reshape(a["padding"], (axes, -1))[::-1, [0, -1]].ravel()
    before, after = (0 * sides, -sides) if a["transposed"] else (sides, 0 * sides)
    options = (
        a["stride"],
        [0] * axes,
        a["dilation"],
        a["transposed"],
        a["outputPadding"],
        a["groups"],
    )
    y = torch.convolution(torch.nn.functional.pad(x, before.tolist()), weight, bias, *options)
    return torch.nn.functional.pad(y, after.tolist()).numpy()


@pytest.mark.torch
@pytest.mark.parametrize("transposed", [False, True])
def test_random_layers_against_pytorch(isa, rng, transposed):
    import torch

    for number in range(90):
        changes = draw_convolution(rng, transposed)
        a = with_data(rng, changes, DTYPES[number % 3])
        raw.run(NAME, a)
        bias = np.zeros(a["output"].shape[1]) if a["bias"] is None else a["bias"]
        wide = [torch.tensor(each.astype("f8")) for each in (a["input"], a["weight"], bias)]
        exact, size = pytorch_convolution(a, *wide), pytorch_convolution(a, *map(abs, wide))
        with noting(changes):
            assert_within(a["output"], exact, size, PRODUCT_TOLERANCE)
