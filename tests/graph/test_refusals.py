"""A bad graph or feed fails with a message that names the node, its type and the rule."""

import numpy as np
import pytest

import aclnn_py
from support import by_name
from support.chips import A2, CHIPS, TRAINING
from support.graphs import PROTOTYPES, Graph, Node, Refused, constant, run_node, tensor

X = np.ones((1, 2, 4, 4), np.float32)
HALF, TWO = X[:, :, :2, :2], np.ones(2, np.float32)
WINDOW = {"ksize": [1, 1, 2, 2], "strides": [1, 1, 2, 2], "data_format": "NCHW"}
SAME = {**WINDOW, "padding": "SAME"}
NORMED = {"x": X, "gamma": TWO, "beta": TWO}
BATCH = {"x": X, "scale": TWO, "offset": TWO}
EXT2 = {f"input_{port}": value for port, value in BATCH.items()}
GRADIENTS = {"orig_input": X, "orig_output": HALF, "grad": HALF}
TAKE = {"x": X, "indices": np.int32([0, 1]), "axis": np.int32(1)}


def i32(*values):
    return np.int32(values)


RULES = [
    ("Mish", {"x": X}, {"clauses": PROTOTYPES["Relu"]}, "does not implement this operator type"),
    ("Add", {"x1": X}, {}, "input x2 is required, but is not connected"),
    ("ConcatV2", {"concat_dim": i32(0)}, {}, "input x is required, but the node has no member"),
    ("MaxPoolV3", {"x": X}, {"ksize": [1, 1, 2, 2]}, "attribute strides is required"),
    (
        "MaxPoolV3",
        {"x": X},
        {**WINDOW, "ceil_mode": 1},
        "ceil_mode was set with kind Int, but needs kind Bool",
    ),
    (
        "MaxPoolV3",
        {"x": X},
        {**WINDOW, "data_format": "ND"},
        'data_format is "ND", but must be NCHW or NHWC',
    ),
    (
        "MaxPoolV3",
        {"x": X},
        {**WINDOW, "padding_mode": "SAME", "ceil_mode": True},
        "ceil_mode is true, but needs padding_mode",
    ),
    ("MaxPoolV3", {"x": X[0]}, WINDOW, "x has shape [2, 4, 4], of rank 3"),
    (
        "MaxPoolV3",
        {"x": X[:, :, :0]},
        {**WINDOW, "global_pooling": True},
        "only the batch may be empty",
    ),
    (
        "MaxPool",
        {"x": X},
        {**SAME, "padding": "CALCULATED"},
        'padding is "CALCULATED", but must be SAME or VALID',
    ),
    (
        "MaxPoolV2",
        {"x": X, "ksize": TWO, "strides": i32(1)},
        {"padding": "SAME"},
        "ksize is FLOAT[2], but must be a list of INT32",
    ),
    (
        "MaxPoolV3Grad",
        {**GRADIENTS, "grad": X},
        WINDOW,
        "grad has shape [1, 2, 4, 4], but kernel [2, 2]",
    ),
    (
        "MaxPoolWithArgmax",
        {"x": X},
        {**SAME, "Targmax": 0},
        "Targmax is FLOAT, but must be INT32 or INT64",
    ),
    ("MaxPoolWithArgmax", {"x": X}, {**SAME, "include_batch_in_index": True}, "must be false"),
    (
        "MaxPoolGradWithArgmax",
        {"x": X, "grad": HALF, "argmax": i32(1)},
        SAME,
        "argmax has shape [1]",
    ),
    (
        "MaxPoolWithArgmaxV3",
        {"x": X},
        {"ksize": [2], "strides": [], "pads": [2]},
        "pads is [2], but must be at most half of ksize",
    ),
    ("AvgPoolV2", {"x": X}, {**WINDOW, "pads": [2, 0, 0, 0]}, "each must be below"),
    ("AvgPoolV2", {"x": X.astype(np.int32)}, WINDOW, "x has dtype INT32"),
    (
        "AvgPoolV2Grad",
        {"orig_input_shape": i32(1, 2, -4, 4), "input_grad": HALF},
        WINDOW,
        "no extent may be negative",
    ),
    (
        "AvgPoolV2Grad",
        {"orig_input_shape": i32(1, 3, 4, 4), "input_grad": HALF},
        WINDOW,
        "input_grad has shape",
    ),
    ("AvgPoolUpdate", {"x1": HALF, "x2": X}, {**WINDOW, "exclusive": False}, "exclusive is false"),
    (
        "AdaptiveAvgPool2dGrad",
        {"input_grad": X},
        {"orig_input_shape": [2, 2, 4, 4]},
        "leading extents of orig_input_shape",
    ),
    (
        "BatchNormExt2",
        EXT2,
        {"is_training": False},
        "input_mean is null, but is required when is_training",
    ),
    (
        "BatchNormExt2",
        EXT2,
        {},
        "input_scale has shape [2], but must have one entry for each channel, [4]",
    ),
    ("BatchNormExt2", {**EXT2, "input_x": X[:0]}, {"data_format": "NCHW"}, "must not be empty"),
    ("BatchNorm", {**BATCH, "x": X[0]}, {}, "must have rank 4 or 5"),
    ("InstanceNorm", {**NORMED, "gamma": np.float64(TWO)}, {}, "gamma has dtype DOUBLE"),
    ("GroupNorm", NORMED, {"num_groups": 3}, "num_groups is 3, but must be positive and divide C"),
    ("LayerNorm", NORMED, {"begin_norm_axis": 4}, "begin_norm_axis is 4, but must be from -4 to 3"),
    (
        "LayerNormV3",
        NORMED,
        {"begin_params_axis": -1},
        "gamma has shape [2], but must have the extents of x",
    ),
    (
        "Add",
        {"x1": X, "x2": TWO},
        {},
        "x2 has shape [2], which does not broadcast with [1, 2, 4, 4] of x1",
    ),
    (
        "Mul",
        {"x1": X, "x2": np.complex64(X)},
        {},
        "x2 has dtype COMPLEX64, which does not promote with FLOAT",
    ),
    ("Pow", {"x1": X > 0, "x2": X > 0}, {}, "x1 and x2 are both BOOL"),
    ("Maximum", {"x1": np.complex64(X), "x2": X}, {}, "x1 has dtype COMPLEX64"),
    ("Less", {"x1": X, "x2": TWO}, {}, "x2 has shape [2], which does not broadcast"),
    ("SelectV2", {"condition": X, "then": X, "else": X}, {}, "condition has dtype FLOAT"),
    ("ClipByValue", {"x": X, "clip_value_min": X}, {}, "input clip_value_max is required"),
    ("Neg", {"x": np.uint8(X)}, {}, "x has dtype UINT8"),
    ("Gelu", {"x": np.float64(X)}, {}, "x has dtype DOUBLE"),
    ("AddN", {"x": [X, np.float16(X)]}, {"N": 2}, "x[1] has dtype FLOAT16"),
    ("BiasAdd", {"x": X, "bias": TWO}, {}, "bias has shape [2]"),
    ("Exp", {"x": X}, {"base": 0.0}, "base is 0, but must be positive"),
    ("Log", {"x": X}, {"base": -2.0}, "base is -2, but must be positive"),
    ("Cast", {"x": X}, {"dst_type": 2**32}, "dst_type is 2147483647 (unknown)"),
    ("ReduceSum", {"x": X, "axes": i32(4)}, {}, "axes is [4], but each entry must be from -4 to 3"),
    ("ReduceMean", {"x": X, "axes": i32(1, -3)}, {}, "must not name axis 1 twice"),
    ("ReduceMax", {"x": X[:0], "axes": i32(0)}, {}, "x has shape [0, 2, 4, 4]"),
    ("SoftmaxV2", {"x": np.int32(X)}, {}, "x has dtype INT32"),
    ("SoftmaxV2", {"x": X}, {"axes": [4]}, "axes is [4], but each entry must be from -4 to 3"),
    ("SoftmaxV2", {"x": X}, {"axes": [1, -3]}, "must not name axis 1 twice"),
    ("LogSoftmaxV2", {"logits": X}, {"axes": [1, 3]}, "or several neighbouring ones"),
    ("GatherV2", {**TAKE, "axis": i32(4)}, {}, "axis is 4"),
    ("GatherV2", {**TAKE, "indices": TWO}, {}, "indices has dtype FLOAT"),
    ("GatherV2", {**TAKE, "x": X[:, :0]}, {}, "x has shape [1, 0, 4, 4]"),
    ("GatherV2", TAKE, {"batch_dims": 2}, "batch_dims is 2"),
    ("GatherV2", TAKE, {"batch_dims": 1}, "indices has shape [2], but must start with"),
    ("ConcatD", {"x": [X, X]}, {"concat_dim": 4}, "concat_dim is 4"),
    ("ConcatV2", {"x": [X], "concat_dim": i32(0, 1)}, {}, "must be a single INT32 or INT64"),
    ("Transpose", {"x": X, "perm": i32(0, 1, 2, 2)}, {}, "must not name axis 2 twice"),
    ("Permute", {"x": X}, {}, "order is [0], but must have 4 entries"),
    ("BroadcastTo", {"x": TWO, "shape": i32(3)}, {}, "does not broadcast"),
    ("BroadcastTo", {"x": TWO, "shape": np.int64([2**62, 2])}, {}, "must fit 64 bits"),
    ("BroadcastTo", {"x": TWO, "shape": np.int64([2**58, 2])}, {}, "out of memory for a tensor"),
    ("Reshape", {"x": X, "shape": i32(5, -1)}, {}, "must hold the 32 elements of x"),
    ("Reshape", {"x": X, "shape": i32(-1, -1)}, {}, "one extent may be -1"),
    ("Squeeze", {"x": X}, {"axis": [1]}, "extent on axis 1 is not 1"),
    ("Unsqueeze", {"x": X}, {"axes": [5]}, "as the result has rank 5"),
    ("Unsqueeze", {"x": X}, {"axes": list(range(22))}, "at most 25 axes"),
    ("Shape", {"x": np.zeros((0, 2**31), np.int8)}, {}, "must be INT64"),
]


def refusal(action, *arguments, **options):
    with pytest.raises(Refused) as caught:
        action(*arguments, **options)
    return str(caught.value)


@pytest.mark.parametrize(("name", "inputs", "attributes", "rule"), RULES, ids=[r[0] for r in RULES])
def test_a_broken_rule(name, inputs, attributes, rule):
    message = refusal(run_node, name, inputs, **attributes)
    assert message.startswith(f'RunGraph: node "it" ({name}): ')
    assert rule in message
    assert "\n" not in message


@pytest.mark.parametrize(
    ("chip", "name", "inputs", "attributes", "rule"),
    [
        (CHIPS["Atlas 200I/500 A2"], "MaxPoolV3", {"x": X}, WINDOW, "does not have this operator"),
        (TRAINING, "MaxPoolWithArgmax", {"x": X}, SAME, "does not have this operator"),
        (A2, "MaxPoolV3Grad", {k: np.float16(v) for k, v in GRADIENTS.items()}, WINDOW, "FLOAT16"),
    ],
)
def test_a_chips_rule(chip, name, inputs, attributes, rule):
    run_node(name, inputs, **attributes)
    with aclnn_py.soc(chip):
        message = refusal(run_node, name, inputs, **attributes)
    assert rule in message
    assert f"{chip} is selected" in message


def test_bad_feeds_leave_the_session_usable():
    a, b = Node("Data", "a"), Node("Data", "b")
    with Graph([a, b], [Node("Add", x1=a, x2=b)]).in_session() as run:
        assert 'node "b" (Data) has no feed: the graph takes 2 inputs' in refusal(run, TWO)
        for shape, rule in [
            ([3], "inputs[1] is FLOAT[3], which takes 12 bytes, but its buffer has 8"),
            ([-1], "its extents must be known"),
            ([2**40, 2**40], "fit 64 bits"),
            ([1] * 26, "more than 25 axes"),
        ]:
            message = refusal(run, TWO, tensor(TWO, shape))
            assert message.startswith('RunGraph: node "b" (Data): ')
            assert rule in message
        assert run(TWO, TWO)[0].array.tolist() == [2, 2]


def test_a_constant_needs_a_value():
    c = Node("Const", "c")
    assert 'node "c" (Const): attribute value is required' in refusal(Graph([c]).run)


@pytest.mark.parametrize("chosen", [True, False])
def test_a_cycle(chosen):
    x = Node("Data")
    first = Node("Add", "loop", x1=x)
    first.set(x2=Node("Relu", "loop too", x=first))
    assert "on a cycle" in refusal(Graph([x], [first] * chosen).run, TWO)


def test_ports_that_the_type_lacks():
    x = constant(TWO)
    ports = [("INPUT", "x", ""), ("INPUT", "mask", ""), ("OUTPUT", "y", ""), ("OUTPUT", "z", "")]
    message = refusal(Graph([x], [Node("Relu", clauses=ports, x=x)]).run)
    assert "output z is used, but this type has y" in message
    message = refusal(Graph([x], [Node("Relu", clauses=ports, x=x, mask=x)]).run)
    assert "input mask is connected, but this type has x" in message


@pytest.mark.parametrize(
    ("name", "inputs", "outputs", "attributes", "rule"),
    [
        ("Conv3D", [X], [X], {}, "100024: "),
        ("Add", [X, X], [np.float16(X)], {}, "y has dtype FLOAT16, but must be FLOAT"),
        ("Mul", [np.complex64(X)] * 2, [X], {}, "y has dtype FLOAT, but must be COMPLEX64"),
        (
            "Reshape",
            [X, i32(-1)],
            [X],
            {},
            "y has shape [1, 2, 4, 4], but the inputs and attributes give [32]",
        ),
        ("ConcatV2", [i32(0)], [X], {}, "1 inputs are given, but it takes 2 or more"),
        ("Relu", [X], [X], {"alpha": 0.5}, 'attribute "alpha" is unknown; it has none'),
        ("Cast", [X], [X], {}, "attribute dst_type is required"),
    ],
)
def test_a_call_by_name(name, inputs, outputs, attributes, rule):
    assert rule in refusal(by_name.execute, name, inputs, outputs, **attributes)
