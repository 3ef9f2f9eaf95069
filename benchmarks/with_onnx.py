"""ONNX Runtime and OpenVINO, which run the same one-node models."""

import os
import sys
from typing import Any, NamedTuple

import numpy as np
from onnx import helper, numpy_helper

from benchmarks.case import EPS, GROUPS, Array, Call, Case

# Both would report usage over the network.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]


class Node(NamedTuple):
    op: str
    vectors: int = 0
    attributes: dict[str, Any] | None = None
    more_outputs: tuple[str, ...] = ()
    opset: int = 15


def _node(case: Case) -> Node:
    kernel, stride, pad = case.regular_window
    window = {"kernel_shape": [kernel] * 2, "strides": [stride] * 2, "pads": [pad] * 4}
    training = Node("BatchNormalization", 4, {"training_mode": 1}, ("mean", "variance"))
    layer_norm = Node("LayerNormalization", 2, opset=17)
    nodes = {
        "max_pool": Node("MaxPool", 0, window),
        "avg_pool_update": Node("Div"),
        "batch_norm_train": training,
        "batch_norm_infer": Node("BatchNormalization", 4),
        "instance_norm": Node("InstanceNormalization", 2),
        "avg_pool2d": Node("AveragePool", 0, {**window, "count_include_pad": 1}),
        "global_average_pool": Node("GlobalAveragePool"),
        "max_pool2d_with_indices": Node("MaxPool", 0, window, ("indices",)),
        "global_max_pool": Node("GlobalMaxPool"),
        "batch_norm": training,
        "group_norm": Node("GroupNormalization", 2, {"num_groups": GROUPS}, opset=21),
        "layer_norm": layer_norm,
        "layer_norm_with_impl_mode": layer_norm,
        "rms_norm": Node("RMSNormalization", 1, {"epsilon": EPS}, opset=23),
    }
    if case.op not in nodes:
        raise NotImplementedError(f"ONNX has no {case.op}")
    return nodes[case.op]


def _model(case: Case) -> bytes:
    node = _node(case)
    constants = [case.vector().astype(case.dtype)] * node.vectors
    constants += [case.cell_counts()] if node.op == "Div" else []
    weights = [numpy_helper.from_array(array, f"w{i}") for i, array in enumerate(constants)]
    transposes = case.channels_last and node.op != "Div"
    source, target = ("a", "b") if transposes else ("x", "y")
    inputs = [source, *(weight.name for weight in weights)]
    nodes = [
        helper.make_node(node.op, inputs, [target, *node.more_outputs], **node.attributes or {})
    ]
    if transposes:
        nodes.insert(0, helper.make_node("Transpose", ["x"], ["a"], perm=[0, 3, 1, 2]))
        nodes.append(helper.make_node("Transpose", ["b"], ["y"], perm=[0, 2, 3, 1]))

    kind = helper.np_dtype_to_tensor_dtype(np.dtype(case.dtype))
    x = helper.make_tensor_value_info("x", kind, case.order(*case.shape))
    outputs = [helper.make_tensor_value_info("y", kind, [None] * len(case.shape))]
    if "indices" in node.more_outputs:
        int64 = helper.np_dtype_to_tensor_dtype(np.dtype(np.int64))
        outputs.append(helper.make_tensor_value_info("indices", int64, [None] * 4))
    graph = helper.make_graph(nodes, "case", [x], outputs, weights)
    model = helper.make_model(
        graph, opset_imports=[helper.make_opsetid("", node.opset)], ir_version=10
    )
    return bytes(model.SerializeToString())


def open_session(model: bytes, threads: int) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = threads, 4
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


def prepare_onnxruntime(case: Case, threads: int) -> tuple[Call, Array]:
    session = open_session(_model(case), threads)
    names, feed = [output.name for output in session.get_outputs()], {"x": case.input()}
    return lambda: session.run(names, feed), case.as_nchw(session.run(names, feed)[0])


def prepare_openvino(case: Case, threads: int) -> tuple[Call, Array]:
    import openvino

    core = openvino.Core()
    config = {"INFERENCE_NUM_THREADS": threads, "INFERENCE_PRECISION_HINT": "f32"}
    request = core.compile_model(
        core.read_model(_model(case)), "CPU", config
    ).create_infer_request()
    x = case.input()
    request.set_input_tensor(openvino.Tensor(x, shared_memory=True))
    return lambda: (request.infer(share_outputs=True), x), case.as_nchw(request.infer()[0])
