"""The node test cases of the onnx package."""

from functools import cache
from importlib import import_module

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from onnx.backend.test.case import node


def _plain(value):
    if isinstance(value, TensorProto):
        return numpy_helper.to_array(value)
    return value.decode() if isinstance(value, bytes) else value


class Case:
    """An optional input that the node leaves out is None."""

    def __init__(self, source):
        self._source = source
        first = source.model.graph.node[0]
        self.op_type = first.op_type
        self.attributes = {a.name: _plain(helper.get_attribute_value(a)) for a in first.attribute}
        [(inputs, outputs)] = source.data_sets
        given = dict(zip((entry.name for entry in source.model.graph.input), inputs, strict=True))
        self.inputs = [_plain(given.get(name)) for name in first.input]
        self.outputs = list(map(_plain, outputs))
        self.output_count = len(self.outputs)

    def check(self, outputs):
        for actual, expected in zip(outputs, self.outputs, strict=True):
            assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
            if expected.dtype.kind in "biu":
                np.testing.assert_array_equal(actual, expected)
            else:
                wide = actual.astype(np.float64), expected.astype(np.float64)
                np.testing.assert_allclose(*wide, self._source.rtol, self._source.atol)


@cache
def _generate(module):
    start = len(node._NodeTestCases)
    with np.errstate(all="ignore"):
        import_module(f"{node.__name__}.{module}")  # adds its cases, from a fixed seed
    return node._NodeTestCases[start:]


def load(*modules):
    """The cases of some of onnx's modules, by name. Its public collector generates them all."""
    cases = (case for module in modules for case in _generate(module))
    return {case.name.removeprefix("test_"): Case(case) for case in cases}
