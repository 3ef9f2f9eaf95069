"""Telling from a failed build or run which parts of CANN a program needs and this library lacks."""

import re
from collections.abc import Iterable
from pathlib import Path

from aclnn_py import _toolkit
from aclnn_py._tables import GRAPH_TYPES, OPERATORS

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_PHASE_ONE = re.compile(r"\b(aclnn[A-Z]\w*)GetWorkspaceSize\b")
_COMPLAINT = re.compile(r"\berror\b|undefined (reference|symbol)")
_ABSENT_HEADER = re.compile(r"([\w./]+\.h)(?:: No such file|' file not found)")
# Of two words or more, unlike a program's own aclRet.
_CANN_NAME = re.compile(r"\bacl(?:[a-z]+[A-Z]|[A-Z][a-z]+[A-Z])\w+")
_CANN_HEADER = re.compile(r"(acl\w*|ge|graph|hccl|opdev|runtime)/|acl|ge_")
_PROTOTYPE_HEADER = re.compile(r"\w+_ops\.h")
_GRAPH_CLASS = re.compile(r"\bop\s*::\s*([A-Z]\w*)")
_GRAPH_SOURCES = {"Data", "Const", "Constant"}


def _read(paths: Iterable[Path]) -> str:
    return "\n".join(_COMMENT.sub(" ", path.read_text(errors="replace")) for path in paths)


def _operator_of(header: str) -> str | None:
    """aclnnop/aclnn_add_rms_norm.h gives aclnnAddRmsNorm."""
    match = re.fullmatch(r"aclnn_(?!ops_)(\w+)\.h", Path(header).name)
    return "aclnn" + "".join(map(str.capitalize, match[1].split("_"))) if match else None


def _lacking_graph_types(sources: list[Path]) -> set[str]:
    text = _read(sources)
    used = _GRAPH_CLASS.findall(text) if re.search(r"\b(ge|Graph)\b", text) else []
    return set(used) - set(GRAPH_TYPES) - _GRAPH_SOURCES


def _explain_graph_types(lacking: set[str]) -> str:
    noun = "operator type" if len(lacking) == 1 else "operator types"
    return (
        f"this program uses the {noun} {', '.join(sorted(lacking))},"
        " which aclnn_lite does not implement; `aclnn-lite ops --graph` lists those that it has"
    )


def explain_run(sources: list[Path]) -> str | None:
    """RunGraph says the same, but published programs often silence their own output."""
    lacking = _lacking_graph_types(sources)
    return _explain_graph_types(lacking) if lacking else None


def explain(diagnostics: str, sources: list[Path]) -> str | None:
    """A sentence on what is missing, or None if the build failed for another reason."""
    complaints = "\n".join(filter(_COMPLAINT.search, diagnostics.splitlines()))
    absent = _ABSENT_HEADER.findall(complaints)
    types = _lacking_graph_types(sources)
    if types := types if absent else types & set(re.findall(r"\w+", complaints)):
        return _explain_graph_types(types)
    if prototypes := sorted(filter(_PROTOTYPE_HEADER.fullmatch, absent)):
        return f"aclnn_lite does not provide {prototypes[0]}; all_ops.h has every operator class"
    headers = set(filter(_CANN_HEADER.match, absent))
    operators = set(_PHASE_ONE.findall(complaints))
    if headers:
        # The compiler stopped at the first absent header, and never saw the calls.
        called = set(_PHASE_ONE.findall(_read(sources))) - set(OPERATORS)
        operators |= called or set(filter(None, map(_operator_of, headers)))
    if lacking := sorted(operators - set(OPERATORS)):
        return (
            f"this program uses {', '.join(lacking)}, which aclnn_lite does not implement;"
            " `aclnn-lite ops` lists the operators that it has"
        )
    declared = set(_CANN_NAME.findall(_read(_toolkit.INCLUDE_DIR.rglob("*.h"))))
    undeclared = {name for name in _CANN_NAME.findall(complaints) if name not in declared}
    if lacking := sorted(headers | undeclared):
        return f"aclnn_lite does not provide {', '.join(lacking)}"
    return None
