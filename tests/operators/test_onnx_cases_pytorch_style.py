"""ONNX's node test cases for the operators that are modelled on PyTorch's."""

import numpy as np
import pytest

import aclnn_py
from support import onnx_cases

CASES = onnx_cases.load(
    "averagepool",
    "batch_normalization",
    "globalaveragepool",
    "globalmaxpool",
    "groupnormalization",
    "layernormalization",
    "maxpool",
    "rmsnormalization",
)

# The cases that are outside the operators' definitions, besides the 1-D and 3-D poolings.
EXCLUDED = {
    **dict.fromkeys(
        [
            "averagepool_2d_same_lower",
            "averagepool_2d_same_upper",
            "maxpool_2d_same_lower",
            "maxpool_2d_same_upper",
        ],
        "the two pads of an axis differ",
    ),
    **dict.fromkeys(
        ["averagepool_2d_pads", "averagepool_2d_pads_count_include_pad", "maxpool_2d_pads"],
        "the pads exceed half of the kernel",
    ),
    **dict.fromkeys(
        [
            "averagepool_2d_dilations",
            "averagepool_2d_dilations_valid",
            "averagepool_2d_dilations_count_include_pad",
        ],
        "averages have no dilation",
    ),
    "globalmaxpool_3d": "rank 3 is refused",
    "maxpool_2d_uint8": "UINT8 is not among the dtypes",
    "maxpool_with_argmax_2d_precomputed_strides": "its indices count down the columns",
}


def window(x, kernel_shape, strides=(1, 1), pads=(0,) * 4, auto_pad="NOTSET"):
    if auto_pad.startswith("SAME"):
        totals = (np.array(x.shape[2:]) - 1) // strides * strides + kernel_shape - x.shape[2:]
        pads = [*totals // 2, *(totals + 1) // 2]
    assert pads[:2] == pads[2:]
    return kernel_shape, strides, pads[:2]


def max_pool(x, dilations=1, ceil_mode=0, **attributes):
    return aclnn_py.max_pool2d_with_indices(x, *window(x, **attributes), dilations, ceil_mode)


def average_pool(x, ceil_mode=0, count_include_pad=0, **attributes):
    return [aclnn_py.avg_pool2d(x, *window(x, **attributes), ceil_mode, count_include_pad)]


def batch_normalization(
    x, scale, bias, mean, variance, epsilon=1e-5, momentum=0.9, training_mode=0
):
    # ONNX's running variance is the biased one, so that of the batch is scaled on the way.
    bessel = x.size / (x.size - len(scale)) if training_mode else 1
    mean, variance = mean.copy(), variance * bessel
    y = aclnn_py.batch_norm(x, scale, bias, mean, variance, training_mode, 1 - momentum, epsilon)[0]
    return y, mean, variance / bessel


NODES = {
    "AveragePool": average_pool,
    "BatchNormalization": batch_normalization,
    "GlobalAveragePool": lambda x: [aclnn_py.global_average_pool(x)],
    "GlobalMaxPool": lambda x: [aclnn_py.global_max_pool(x)],
    "GroupNormalization": lambda x, scale, bias, num_groups, epsilon=1e-5: aclnn_py.group_norm(
        x, scale, bias, num_groups, epsilon
    ),
    "LayerNormalization": lambda x, scale, bias, axis=-1, epsilon=1e-5: aclnn_py.layer_norm(
        x, x.shape[axis:], scale, bias, epsilon
    ),
    "MaxPool": max_pool,
    # The rank of the scale says what the axis does.
    "RMSNormalization": lambda x, scale, axis=-1, epsilon=1e-5: aclnn_py.rms_norm(
        x, scale, epsilon
    ),
}
# An "expanded" case repeats another, as a graph of simpler nodes.
INCLUDED = [
    name
    for name, case in CASES.items()
    if "expanded" not in name
    and name not in EXCLUDED
    and len(case.attributes.get("kernel_shape", "HW")) == 2
]


@pytest.mark.parametrize("name", INCLUDED)
def test_case(isa, name):
    case = CASES[name]
    case.check(NODES[case.op_type](*case.inputs, **case.attributes)[: case.output_count])


def test_every_kind_of_node_has_cases():
    assert {CASES[name].op_type for name in INCLUDED} == set(NODES)
