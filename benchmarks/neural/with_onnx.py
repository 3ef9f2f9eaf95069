"""ONNX Runtime. The weights are constants of its model, which it may rearrange beforehand."""

from onnx import helper

from benchmarks.case import Array, Call
from benchmarks.neural.case import NeuralCase
from benchmarks.tensor.with_onnx import bound_call


def prepare_onnxruntime(case: NeuralCase, threads: int) -> tuple[Call, Array]:
    (x, *weights), y = case.inputs(), case.output()
    if case.op == "conv2d":
        strides, pads = [case.stride] * 2, [case.padding] * 4
        node = helper.make_node(
            "Conv", ["x", "w"], ["y"], strides=strides, pads=pads, group=case.groups
        )
    elif weights:
        node = helper.make_node("Gemm", ["x", "w"], ["y"], transB=int(case.op == "linear"))
    else:
        node = helper.make_node("Softmax", ["x"], ["y"])
    constants = dict(zip("w", weights, strict=False))
    return bound_call([node], {"x": x}, constants, {"y": y}, threads), y
