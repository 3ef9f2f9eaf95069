"""The node test cases of the onnx package."""

from functools import cache
from importlib import import_module

import numpy as np
from onnx import helper
from onnx.backend.test.case import node


class Case:
    def __init__(self, source):
        self._source = source
        first = source.model.graph.node[0]
        values = {entry.name: helper.get_attribute_value(entry) for entry in first.attribute}
        self.op_type = first.op_type
        self.attributes = {k: v.decode() if isinstance(v, bytes) else v for k, v in values.items()}
        [(self.inputs, self._outputs)] = source.data_sets
        self.output_count = len(self._outputs)

    def check(self, outputs):
        for actual, expected in zip(outputs, self._outputs, strict=True):
            assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
            np.testing.assert_allclose(actual, expected, self._source.rtol, self._source.atol)


@cache
def _generate(module):
    start = len(node._NodeTestCases)
    import_module(f"{node.__name__}.{module}")  # adds its cases, from a fixed seed
    return node._NodeTestCases[start:]


def load(*modules):
    """The cases of some of onnx's modules, by name. Its public collector generates them all."""
    cases = (case for module in modules for case in _generate(module))
    return {case.name.removeprefix("test_"): Case(case) for case in cases}
