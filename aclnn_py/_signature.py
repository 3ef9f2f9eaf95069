"""An operator's parameters, as the C library describes them."""

import re
from itertools import count, takewhile
from typing import NamedTuple

from _aclnn_native.raw import lib

from aclnn_py._tables import OPERATORS, decoded


def python_name(c_name: str) -> str:
    """aclnnMaxPoolV3 gives max_pool_v3, meanOptional gives mean, and self gives x."""
    name = c_name.removeprefix("aclnn").removesuffix("Optional").removesuffix("Ref")
    return "x" if name == "self" else re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


class Parameter(NamedTuple):
    position: int
    label: str  # for messages, such as "max_pool: strides"
    kind: int
    is_written: bool
    is_output: bool
    is_optional: bool
    is_like_data: bool  # it must have the dtype of the first tensor

    @property
    def is_index(self) -> bool:
        return self.label.endswith((": index", ": repeats"))


class Signature:
    """With `promotes`, a Python list keeps its kind of number instead of becoming float32."""

    def __init__(self, c_name: str, function: str, promotes: bool) -> None:
        self.c_name = c_name
        self.name = function
        self.op = OPERATORS.index(c_name)
        self.promotes = promotes
        table = list(takewhile(bool, (lib.aclnnLitePrivateParameter(self.op, i) for i in count())))
        outputs = [
            entry for entry in table if entry.flags & (lib.READ | lib.WRITTEN) == lib.WRITTEN
        ]
        self.parameters = []
        for position, entry in enumerate(table):
            name = python_name(decoded(entry.name))
            if entry in outputs:
                name = f"out[{outputs.index(entry)}]" if len(outputs) > 1 else "out"
            label, written = f"{self.name}: {name}", bool(entry.flags & lib.WRITTEN)
            uses = bool(entry.flags & lib.OPTIONAL), bool(entry.flags & lib.LIKE_DATA)
            self.parameters.append(
                Parameter(position, label, entry.kind, written, entry in outputs, *uses)
            )
        # A dtype argument, or working in place, settles the result's dtype whatever the inputs'.
        self.casts_inputs = not outputs or any(entry.kind == lib.KIND_DTYPE for entry in table)
        self.outputs = [parameter for parameter in self.parameters if parameter.is_output]
