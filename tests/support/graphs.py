"""Graphs built from Python, through the C functions that the C++ headers call.

A node gets its ports and defaults from the installed prototypes, as REG_OP would give them.
"""

import json
import re
from contextlib import contextmanager
from typing import NamedTuple

import cffi
import numpy as np
from _aclnn_cli.toolkit import INCLUDE_DIR, LIBRARY, PROTOTYPE_DIR

from aclnn_py._dtypes import DTYPE_CODES, NUMPY_DTYPES
from aclnn_py._tables import FORMATS

ffi = cffi.FFI()
_header = (INCLUDE_DIR / "graph/internal/engine.h").read_text()
ffi.cdef(re.search(r"push\(default\)(.*)#pragma", _header, re.DOTALL)[1])
_library = ffi.dlopen(str(LIBRARY))
_FORMAT_NAMES = {code: name for name, code in FORMATS.items()}


def engine(function, *arguments):
    return getattr(_library, f"aclnnLitePrivate{function}")(*arguments)


def _owned(pointer):
    return ffi.gc(pointer, _library.aclnnLitePrivateRelease)


class Refused(Exception):
    """With the text of GEGetErrorMsgV2."""


def take_errors():
    text = engine("TakeErrors")
    return ffi.string(text).decode() if text else ""


def _check(status):
    if status:
        raise Refused(take_errors())


class Tagged(NamedTuple):
    array: np.ndarray
    format: str = "ND"


def tagged(value):
    return value if isinstance(value, Tagged) else Tagged(np.asarray(value))


def _desc(shape, dtype, tag="ND"):
    fields = {"dtype": DTYPE_CODES[np.dtype(dtype)], "format": FORMATS[tag]}
    return ffi.new("aclnnLitePrivateDesc *", {"shape": (len(shape), list(shape)), **fields})


def tensor(value, shape=None):
    """`shape` is what the descriptor says, if not that of the array."""
    array, tag = tagged(value)
    made = _owned(engine("TensorCreate", _desc(shape or array.shape, array.dtype, tag)))
    assert engine("TensorSetData", made, array.tobytes(), array.nbytes)
    return made


def _read(result):
    desc, size = engine("TensorDesc", result), engine("TensorSize", result)
    data = bytes(ffi.buffer(engine("TensorData", result), size))
    shape = list(desc.shape.dims)[: desc.shape.rank]
    array = np.frombuffer(data, NUMPY_DTYPES[desc.dtype]).reshape(shape)
    return Tagged(array, _FORMAT_NAMES[desc.format])


def _prototypes():
    """For each type, its clauses as (keyword, name, the rest)."""
    text = "".join(path.read_text() for path in PROTOTYPE_DIR.glob("*.h"))
    classes = re.findall(r"REG_OP\((\w+)\)(.*?)\.OP_END", text, re.DOTALL)
    return {name: re.findall(r"\.(\w+)\((\w+), (.*)\)", body) for name, body in classes}


PROTOTYPES = _prototypes()


def _encode(value):
    if isinstance(value, np.ndarray | Tagged):
        kept = tensor(value)
        return "TENSOR", ffi.new("void *[1]", [kept]), kept
    if isinstance(value, list | tuple):
        return "LIST INT", ffi.new("int64_t[]", [int(entry) for entry in value]), None
    if isinstance(value, str):
        return "STRING", ffi.new("char[]", value.encode()), None
    kind, c_type = {bool: ("BOOL", "uint8_t"), int: ("INT", "int64_t"), float: ("FLOAT", "float")}[
        type(value)
    ]
    return kind, ffi.new(f"{c_type}[1]", [value]), None


class Node:
    """Keywords set inputs, to a Node, a (Node, output) or a list of those; and else attributes."""

    def __init__(self, type_name, name=None, /, clauses=None, **settings):
        name = ffi.NULL if name is None else name.encode()
        self.handle = _owned(engine("NodeCreate", name, type_name.encode()))
        self.inputs = set()
        for keyword, label, rest in PROTOTYPES.get(type_name, []) if clauses is None else clauses:
            if keyword == "ATTR" and not rest.startswith("Tensor"):
                default = rest.split(", ", 1)[1].replace("{", "[").replace("}", "]")
                self.set(**{label: json.loads(default)})
            elif "PUT" in keyword:
                members = len(settings.get(label, [])) if "DYNAMIC" in keyword else -1
                engine("NodeAddPort", self.handle, "OUT" in keyword, label.encode(), members, True)
                self.inputs |= {label} if "INPUT" in keyword else set()
        self.set(**settings)

    def set(self, **settings):
        for name, value in settings.items():
            if name not in self.inputs:
                kind, encoded, _kept = _encode(value)
                code = sum(getattr(_library, f"ACLNN_LITE_ATTR_{word}") for word in kind.split())
                size = ffi.sizeof(encoded)
                engine("NodeSetAttr", self.handle, name.encode(), code, encoded, size)
                continue
            for member, source in enumerate(value) if isinstance(value, list) else [(-1, value)]:
                node, output = source if isinstance(source, tuple) else (source, -1)
                port = ffi.new("char[]", name.encode()), member
                engine("NodeConnect", self.handle, port, node.handle, (ffi.NULL, output))
        return self

    def declare_output(self, index, shape, dtype):
        assert engine("NodeSetDesc", self.handle, 1, (ffi.NULL, index), _desc(shape, dtype))


def constant(value, name=None):
    return Node("Const", name, value=tagged(value))


class Graph:
    def __init__(self, starts, outputs=(), name="graph"):
        self.handle = _owned(engine("GraphCreate", name.encode()))
        engine("GraphSetInputs", self.handle, [node.handle for node in starts], len(starts))
        chosen = [(node.handle, (ffi.NULL, -1)) for node in outputs]
        engine("GraphSetOutputs", self.handle, chosen, len(chosen))

    def dump(self, file):
        return engine("GraphDump", self.handle, str(file).encode(), len(str(file).encode()))

    @contextmanager
    def in_session(self):
        """Gives a function from the feeds to the results, as Tagged arrays."""
        engine("Initialize", False)
        session = _owned(engine("SessionCreate"))

        def run(*feeds):
            fed = [feed if isinstance(feed, ffi.CData) else tensor(feed) for feed in feeds]
            place = ffi.new("aclnnLitePrivateResults **")
            _check(engine("SessionRun", session, 0, fed, len(fed), place))
            results, arrays = _owned(place[0]), []
            while result := engine("Result", results, len(arrays)):
                arrays.append(_read(result))
            return arrays

        take_errors()
        _check(engine("SessionAdd", session, 0, self.handle))
        yield run
        ffi.release(session)

    def run(self, *feeds):
        with self.in_session() as run:
            return run(*feeds)


def run_node(type_name, inputs, **attributes):
    """Feeds a graph of one node, named "it". The arrays of a dynamic input are in a list."""
    feeds, starts = [], []

    def data(value):
        feeds.append(value)
        starts.append(Node("Data"))
        return starts[-1]

    sources = {
        port: list(map(data, value)) if isinstance(value, list) else data(value)
        for port, value in inputs.items()
    }
    node = Node(type_name, "it", **sources, **attributes)
    return Graph(starts, [node]).run(*feeds)
