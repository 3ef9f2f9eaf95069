"""What sources and built programs use of CANN, and which of that this library lacks."""

import re
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from _aclnn_cli import Failure, toolkit
from aclnn_py._tables import GRAPH_TYPES, OPERATORS

_COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""", re.DOTALL
)
_INCLUDE = re.compile(r"""^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)""", re.MULTILINE)
_CANN_HEADER = re.compile(
    r"acl(?!/libacl\.h)|(ge|graph|hccl|opdev)/|ge_|kernel_operator\.h"
    r"|runtime/(rt\w*|base|context|dev|event|kernel|mem|stream)\.h"
)
PROTOTYPE_HEADER = re.compile(r"\w+_ops\.h")
# Of two words or more, unlike a program's own aclRet.
CANN_NAME = re.compile(r"\b(?:acl(?:[a-z]+[A-Z]|[A-Z][a-z]+[A-Z]|Init|Finalize)|Hccl[A-Z])\w*")
_PHASE_ONE = "GetWorkspaceSize"
# What may come before a name.
_MEMBER = re.compile(r"(\.|->|\w::)\s*\Z")
_MACRO_NAME = re.compile(r"#\s*define\s+\Z")
_MACRO_BODY = re.compile(r"#\s*define\s+\w+\s+\Z")
_TYPE = re.compile(r"\b(?!return\b|else\b|do\b)\w+(\s+|\s*[*&]|[*&>]+\s*)\Z")
_OPERATOR_MACRO = re.compile(r"\b[A-Z_]+\(\s*\Z")  # as in EXEC_NPU_CMD(aclnnAdd, ...)
_BODY = re.compile(r"\s*\([^;{}]*\)\s*\{")
_GRAPH_CLASS = re.compile(r"\bop\s*::\s*([A-Z]\w*)")
_CALL_BY_NAME = re.compile(r'\baclop(?:CompileAndExecute|ExecuteV2)\s*\(\s*"(\w+)"')
_GRAPH_SOURCES = ("Data", "Const", "Constant")
_PYTHON_IMPORT = re.compile(r"^[ \t]*(?:import|from)[ \t]+(acl|torch_npu)\b", re.MULTILINE)


class Kind(StrEnum):
    HEADER = "header"
    OPERATOR = "operator"
    FUNCTION = "function"
    GRAPH_TYPE = "operator type"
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
            case Kind.FUNCTION:
                return self.name not in _declared_names()
            case Kind.GRAPH_TYPE:
                return self.name not in (*GRAPH_TYPES, *_GRAPH_SOURCES)
            case Kind.MODULE:
                return True


def _blanked(text: str, *, strings: bool) -> str:
    """Without comments, and with or without string literals. Everything else keeps its place."""

    def blank(match: re.Match[str]) -> str:
        return match[0] if strings and match[0][0] != "/" else re.sub(".", " ", match[0])

    return _COMMENT_OR_LITERAL.sub(blank, text)


@cache
def _declared_names() -> set[str]:
    text = "\n".join(path.read_text() for path in toolkit.INCLUDE_DIR.rglob("*.h"))
    return set(CANN_NAME.findall(_blanked(text, strings=False)))


def is_cann_header(name: str) -> bool:
    return bool(_CANN_HEADER.match(name))


def use_of_function(name: str) -> Use:
    """Both phases count as one operator."""
    is_operator = name.startswith("aclnn") and name not in _declared_names()
    operator = name.removesuffix(_PHASE_ONE)
    if is_operator or operator in OPERATORS:
        return Use(Kind.OPERATOR, operator)
    return Use(Kind.FUNCTION, name)


def is_built(path: Path) -> bool:
    """Whether the file is a program, a library or an object file."""
    with path.open("rb") as file:
        return file.read(8).startswith((b"\x7fELF", b"!<arch>\n"))


class _Survey:
    """The place of the first use of each thing, and what the files define for themselves."""

    def __init__(self, include_dirs: Sequence[Path]) -> None:
        self._include_dirs = include_dirs
        self._files: set[Path] = set()
        self._places: dict[Use, str] = {}
        self._called: dict[str, str] = {}
        self._defined: set[str] = set()

    def read(self, path: Path) -> None:
        if path.resolve() in self._files:
            return
        self._files.add(path.resolve())
        if is_built(path):
            self._read_symbols(path)
            return
        text = path.read_text("utf-8-sig", errors="replace")
        if "\0" in text:
            raise Failure(
                f"{path} is neither a built program for Linux nor a source; if it is UTF-16, save"
                " it as UTF-8"
            )
        if path.suffix == ".py":
            self._note(Kind.MODULE, path, _PYTHON_IMPORT.finditer(text))
        else:
            self._read_source(path, _blanked(text, strings=True))

    def uses(self) -> dict[Use, str]:
        own_headers = {path.name for path in self._files}
        places = {
            use: place
            for use, place in self._places.items()
            if use.kind != Kind.HEADER or Path(use.name).name not in own_headers
        }
        for name, place in self._called.items():
            if name not in self._defined:
                places.setdefault(use_of_function(name), place)
        return places

    def _note(self, kind: Kind, path: Path, matches: Iterable[re.Match[str]]) -> None:
        for match in matches:
            self._places.setdefault(Use(kind, match[1]), _place(path, match))

    def _read_symbols(self, path: Path) -> None:
        for name, is_defined in _symbols(path):
            if is_defined:
                self._defined.add(name)
            elif CANN_NAME.fullmatch(name) or name.startswith("ge::"):
                # Here the graph API is inline, so only CANN's headers give such symbols.
                self._called.setdefault(name, str(path))

    def _read_source(self, path: Path, text: str) -> None:
        code = _blanked(text, strings=False)
        is_graph = bool(re.search(r"\b(ge|Graph)\b", code))
        for include in _INCLUDE.finditer(text):
            name = include[1]
            candidates = (folder / name for folder in (path.parent, *self._include_dirs))
            found = next(filter(Path.is_file, candidates), None)
            if found and not found.resolve().is_relative_to(toolkit.HOME):
                self.read(found)
            elif is_cann_header(name) or (is_graph and PROTOTYPE_HEADER.fullmatch(name)):
                self._note(Kind.HEADER, path, [include])
        self._note(Kind.GRAPH_TYPE, path, _GRAPH_CLASS.finditer(code) if is_graph else ())
        self._note(Kind.GRAPH_TYPE, path, _CALL_BY_NAME.finditer(text))
        for match in CANN_NAME.finditer(code):
            self._read_name(path, match)

    def _read_name(self, path: Path, match: re.Match[str]) -> None:
        name, code = match[0], match.string
        before = code[max(match.start() - 200, 0) : match.start()]
        # The last word of a directive on an earlier line is no type.
        before = re.sub(r"#.*\n", ";", before)
        has_arguments = code[match.end() : match.end() + 200].lstrip().startswith("(")
        if _MEMBER.search(before):
            return
        if _MACRO_NAME.search(before):
            self._defined.add(name)
        elif _TYPE.search(before) and not _MACRO_BODY.search(before):
            if not has_arguments or _BODY.match(code, match.end()):  # or else a prototype
                self._defined.add(name)
        elif (
            has_arguments
            or name.endswith(_PHASE_ONE)
            or (name.startswith("aclnn") and _OPERATOR_MACRO.search(before))
        ):
            self._called.setdefault(name, _place(path, match))


def _place(path: Path, match: re.Match[str]) -> str:
    line = match.string.count("\n", 0, match.start()) + 1
    return f"{path}:{line}"


def _symbols(path: Path) -> Iterator[tuple[str, bool]]:
    """Each name, and whether the file defines it. A weak use is only a probe, and is left out."""
    # A stripped program has only the dynamic table, and an object file only the other.
    for table in ("--dynamic", "--extern-only"):
        listing = subprocess.run(
            ["nm", "--demangle", table, "--", path],
            capture_output=True,
            text=True,
            errors="replace",
        )
        if listing.returncode != 0:
            raise Failure(f"cannot read the symbols of {path}: {listing.stderr.strip()}")
        for kind, name in re.findall(
            r"^[\da-f ]+ ([A-Z]) ([^@(\n]+)", listing.stdout, re.MULTILINE
        ):
            yield name, kind != "U"


def survey(files: Iterable[Path], include_dirs: Sequence[Path] = ()) -> dict[Use, str]:
    """What the files, and the headers of their own, use of CANN; with the first place of each."""
    found = _Survey(include_dirs)
    try:
        for path in files:
            found.read(path)
    except OSError as error:
        raise Failure(f"{error.filename}: {error.strerror}") from None
    return found.uses()
