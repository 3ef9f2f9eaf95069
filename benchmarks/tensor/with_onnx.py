"""ONNX Runtime, which runs a model of one or two nodes on arrays that are bound beforehand."""

from typing import Any

import numpy as np
from onnx import helper, numpy_helper

from benchmarks.case import Array, Call
from benchmarks.tensor.case import FACTOR, TensorCase
from benchmarks.with_onnx import open_session

Arrays = dict[str, Array]


def bound_call(
    nodes: list[Any], inputs: Arrays, constants: Arrays, outputs: Arrays, threads: int
) -> Call:
    def describe(arrays: Arrays) -> list[Any]:
        return [
            helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(a.dtype), a.shape)
            for name, a in arrays.items()
        ]

    weights = [numpy_helper.from_array(array, name) for name, array in constants.items()]
    graph = helper.make_graph(nodes, "case", describe(inputs), describe(outputs), weights)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=10)
    session = open_session(model.SerializeToString(), threads)
    binding = session.io_binding()
    for bind, arrays in ((binding.bind_input, inputs), (binding.bind_output, outputs)):
        for name, array in arrays.items():
            bind(name, "cpu", 0, array.dtype, array.shape, array.ctypes.data)
    session.run_with_iobinding(binding)
    return lambda: (session.run_with_iobinding(binding), inputs, outputs)


def prepare_onnxruntime(case: TensorCase, threads: int) -> tuple[Call, Array]:
    def node(op: str, sources: str, targets: str = "y", **attributes: Any) -> Any:
        return helper.make_node(op, sources.split(), targets.split(), **attributes)

    inputs = dict(zip("xz", case.inputs(), strict=False))
    (y, indices), axes = case.outputs(), case.axes or (0,)
    outputs = {"y": y, "indices": indices} if case.op == "topk" else {"y": y}
    nodes = {
        "add": [node("Add", "x z")],
        "add_transposed": [node("Transpose", "z", "t", perm=axes), node("Add", "x t")],
        "mul_scalar": [node("Mul", "x factor")],
        "exp": [node("Exp", "x")],
        "gelu_tanh": [node("Gelu", "x", approximate="tanh")],
        "gelu_erf": [node("Gelu", "x")],
        "silu": [node("Sigmoid", "x", "t"), node("Mul", "x t")],  # which it fuses
        "cast": [node("Cast", "x", to=helper.np_dtype_to_tensor_dtype(y.dtype))],
        "permute": [node("Transpose", "x", perm=axes)],
        "tile": [node("Expand", "x shape")],
        "cat": [node("Concat", "x z", axis=axes[0])],
        "sum": [node("ReduceSum", "x axes")],
        "argmax": [node("ArgMax", "x", axis=axes[0])],
        "cumsum": [node("CumSum", "x axis")],
        "topk": [node("TopK", "x count", "y indices", axis=axes[0])],
        "index_select": [node("Gather", "x z", axis=axes[0])],
    }[case.op]
    constants = {
        "factor": np.array(FACTOR, case.dtype),
        "shape": np.array(y.shape),
        "axes": np.array(axes),
        "axis": np.array(axes[0]),
        "count": np.array([case.count]),
    }
    return bound_call(nodes, inputs, constants, outputs, threads), y
