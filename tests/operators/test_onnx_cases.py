"""ONNX's own node test cases, at their own tolerances."""

import numpy as np
import pytest

import aclnn_py
from support import onnx_cases, oracles
from support.oracles import Axis
from support.windows import graph_attributes

CASES = onnx_cases.load(
    "averagepool", "batch_normalization", "globalmaxpool", "instance_normalization", "maxpool"
)

# The 2-D cases that are outside the operators' definitions.
EXCLUDED = {
    "maxpool_with_argmax_2d_precomputed_pads": "indices",
    "maxpool_with_argmax_2d_precomputed_strides": "indices",
    "maxpool_2d_dilations": "dilations",
    "averagepool_2d_dilations": "dilations",
    "averagepool_2d_dilations_valid": "dilations",
    "averagepool_2d_dilations_count_include_pad": "dilations",
    "averagepool_2d_precomputed_pads_count_include_pad": "a constant divisor",
    "averagepool_2d_pads_count_include_pad": "a constant divisor",
    "averagepool_2d_ceil_last_window_starts_on_pad": "padding counts in the divisor",
}


def geometry(x, kernel_shape, strides=(1, 1), pads=(0,) * 4, auto_pad="NOTSET", ceil_mode=0):
    if auto_pad == "SAME_LOWER":
        totals = [
            max((n - 1) // s * s + k - n, 0)
            for n, k, s in zip(x.shape[2:], kernel_shape, strides, strict=True)
        ]
        pads = [total - total // 2 for total in totals] + [total // 2 for total in totals]
    h, w = map(Axis, kernel_shape, strides, pads[:2], pads[2:])
    return h, w, "SAME" if auto_pad == "SAME_UPPER" else "CALCULATED", bool(ceil_mode)


def max_pool(x, **attributes):
    return [aclnn_py.max_pool_v3(x, **graph_attributes("NCHW", *geometry(x, **attributes)))]


def global_max_pool(x):
    return [aclnn_py.max_pool_v3(x, None, None, global_pooling=True)]


def average_pool(x, **attributes):
    h, w, *mode = geometry(x, **attributes)
    sums = oracles.pool(np.sum, x, h.windows(x.shape[2], *mode), w.windows(x.shape[3], *mode))
    return [aclnn_py.avg_pool_update(sums, x, **graph_attributes("NCHW", h, w, *mode))]


def batch_normalization(
    x, scale, bias, mean, variance, epsilon=1e-5, momentum=0.9, training_mode=0
):
    if not training_mode:
        return aclnn_py.batch_norm_ext2(x, scale, bias, mean, variance, epsilon, "NCHW", False)[:1]
    batch = aclnn_py.batch_norm_ext2(x, scale, bias, epsilon=epsilon, data_format="NCHW")
    biased = batch.variance * (1 - len(scale) / x.size)
    running = ((mean, batch.mean), (variance, biased))
    return [batch.y, *(old * momentum + new * (1 - momentum) for old, new in running)]


def instance_normalization(x, scale, bias, epsilon=1e-5):
    return aclnn_py.instance_norm(x, scale, bias, eps=epsilon)[:1]


NODES = {
    "MaxPool": max_pool,
    "GlobalMaxPool": global_max_pool,
    "AveragePool": average_pool,
    "BatchNormalization": batch_normalization,
    "InstanceNormalization": instance_normalization,
}
INCLUDED = [
    name for name, case in CASES.items() if case.inputs[0].ndim == 4 and name not in EXCLUDED
]


@pytest.mark.parametrize("name", INCLUDED)
def test_case(isa, name):
    case = CASES[name]
    case.check(NODES[case.op_type](*case.inputs, **case.attributes))


def test_every_kind_of_node_has_cases():
    assert {CASES[name].op_type for name in INCLUDED} == set(NODES)
