"""The parts of CANN that a program can use, and whether this library has them."""

import re
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from _aclnn_cli import c_source, toolkit
from aclnn_py._tables import GRAPH_TYPES, OPERATORS

_CANN_FOLDERS = "atb exe_graph ge graph hccl opdev register tiling torch_npu"
CANN_HEADER = re.compile(
    rf"({'|'.join(_CANN_FOLDERS.split())})/|acl(?!/libacl\.h)|ge_|(kernel_operator|tikicpulib)\.h"
    r"|runtime/(rt\w*|base|context|dev|event|kernel|mem|stream)\.h"
)
PROTOTYPE_HEADER = re.compile(r"\w+_ops\.h")
# Of two words or more, unlike a program's own aclRet.
CANN_NAME = re.compile(r"\b(?:acl(?:[a-z]+[A-Z]|[A-Z][a-z]+[A-Z]|Init|Finalize)|Hccl[A-Z])\w*")
_GRAPH_SOURCES = ("Data", "Const", "Constant")


class Kind(StrEnum):
    HEADER = "header"
    OPERATOR = "operator"
    FUNCTION = "function"
    TYPE = "type"
    GRAPH_TYPE = "operator type"
    KERNEL = "device kernel"
    MODULE = "Python module"


class Use(NamedTuple):
    kind: Kind
    name: str

    @property
    def is_lacking(self) -> bool:
        match self.kind:
            case Kind.HEADER:
                return not any((folder / self.name).is_file() for folder in toolkit.INCLUDE_DIRS)
            case Kind.OPERATOR:
                return self.name not in OPERATORS
            case Kind.FUNCTION | Kind.TYPE:
                return self.name not in declared_names()
            case Kind.GRAPH_TYPE:
                return self.name not in (*GRAPH_TYPES, *_GRAPH_SOURCES)
            case Kind.KERNEL | Kind.MODULE:
                return True


@cache
def declared_names() -> set[str]:
    text = "\n".join(path.read_text() for path in toolkit.INCLUDE_DIR.rglob("*.h"))
    return set(CANN_NAME.findall(c_source.blanked(text, keep_strings=False)))


def use_of_function(name: str) -> Use:
    """Both phases count as one operator."""
    operator = name.removesuffix("GetWorkspaceSize")
    if operator in OPERATORS or (name.startswith("aclnn") and name not in declared_names()):
        return Use(Kind.OPERATOR, operator)
    return Use(Kind.FUNCTION, name)
