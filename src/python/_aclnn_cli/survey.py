"""Finding what sources and built programs use of CANN."""

import ast
import re
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from _aclnn_cli import Failure, c_source, toolkit, uses
from _aclnn_cli.c_source import Role
from _aclnn_cli.uses import Kind, Use

# Such as aclrt and aclmdl. A program's own names, such as aclInputShape, seldom have one.
_MODULE_PREFIX = re.compile("acl[a-z]|Hccl")
# Here the graph API is inline, so only CANN's headers give symbols of ge.
_OTHER_SYMBOL = re.compile(r"ge::|rt[A-Z][a-z]")
_GRAPH_CLASS = re.compile(r"\bop\s*::\s*([A-Z]\w*)")
_CALL_BY_NAME = re.compile(r'\baclop(?:CompileAndExecute|ExecuteV2)\s*\(\s*"(\w+)"')
_KERNEL_LAUNCH = re.compile(r"\b(\w+)(?=(?:<[^<>;]*>)?[ \t]*<<<(?!<))")
_KERNEL_MACRO = re.compile(r"\bACLRT_LAUNCH_KERNEL\s*\(\s*(\w+)")
_KERNEL_DEFINITION = re.compile(r"\b__global__\s+__aicore__\s+void\s+(\w+)")
_CANN_MODULES = {"acl", "torch_npu"}


def is_built(path: Path) -> bool:
    """Whether the file is a program, a library or an object file."""
    with path.open("rb") as file:
        return file.read(8).startswith((b"\x7fELF", b"!<arch>\n"))


def _symbols(path: Path) -> Iterator[tuple[str, bool]]:
    """Each name, and whether the file defines it. A weak use is only a probe, and is left out."""
    # A stripped program has only the dynamic table, and an object file only the other.
    for table in ("--dynamic", "--extern-only"):
        command = ["nm", "--demangle", table, "--", str(path)]
        nm = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if nm.returncode != 0:
            raise Failure(f"cannot read the symbols of {path}: {nm.stderr.strip()}")
        for kind, name in re.findall(r"^[\da-f ]+ ([A-Z]) ([^@(\n]+)", nm.stdout, re.MULTILINE):
            yield name, kind != "U"


def _imports(path: Path) -> Iterator[tuple[str, int]]:
    """Each top-level package, and its line."""
    try:
        tree = ast.parse(path.read_bytes())
    except (SyntaxError, ValueError) as error:
        raise Failure(f"cannot read {path} as Python: {error}") from None
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name.split(".")[0], node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.split(".")[0], node.lineno


class Survey:
    """Reads files, and the headers of their own that they include."""

    def __init__(self, include_dirs: Sequence[Path] = ()) -> None:
        self._include_dirs = include_dirs
        self._files: set[Path] = set()
        self._places: dict[Use, str] = {}
        self._defined: set[str] = set()

    def read(self, path: Path) -> None:
        if path.resolve() in self._files:
            return
        self._files.add(path.resolve())
        try:
            if is_built(path):
                self._read_symbols(path)
            elif path.suffix == ".py":
                self._read_python(path)
            else:
                self._read_source(path, path.read_text("utf-8-sig", errors="replace"))
        except OSError as error:
            raise Failure(f"{error.filename}: {error.strerror}") from None

    def uses(self) -> dict[Use, str]:
        """With the first place of each. What the files define for themselves is left out."""
        return {use: place for use, place in self._places.items() if not self._is_own(use)}

    def _is_own(self, use: Use) -> bool:
        if use.kind == Kind.HEADER:
            return any(str(path).endswith(f"/{use.name}") for path in self._files)
        return not self._defined.isdisjoint((use.name, f"{use.name}GetWorkspaceSize"))

    def _note(self, use: Use, path: Path, match: re.Match[str]) -> None:
        if use not in self._places:
            line = match.string.count("\n", 0, match.start()) + 1
            self._places[use] = f"{path}:{line}"

    def _note_each(self, kind: Kind, path: Path, matches: Iterable[re.Match[str]]) -> None:
        for match in matches:
            self._note(Use(kind, match[1]), path, match)

    def _read_symbols(self, path: Path) -> None:
        for name, is_defined in _symbols(path):
            if is_defined:
                self._defined.add(name)
            elif uses.CANN_NAME.fullmatch(name) or _OTHER_SYMBOL.match(name):
                self._places.setdefault(uses.use_of_function(name), str(path))

    def _read_python(self, path: Path) -> None:
        for module, line in _imports(path):
            if module in _CANN_MODULES:
                self._places.setdefault(Use(Kind.MODULE, module), f"{path}:{line}")

    def _read_source(self, path: Path, text: str) -> None:
        if "\0" in text:
            raise Failure(
                f"{path} is neither a built program for Linux nor a source; if it is UTF-16, save"
                " it as UTF-8"
            )
        text = c_source.blanked(text, keep_strings=True)
        code = c_source.blanked(text, keep_strings=False)
        is_graph = bool(re.search(r"\b(ge|Graph)\b", code))
        self._read_includes(path, text, is_graph)
        self._note_each(Kind.GRAPH_TYPE, path, _CALL_BY_NAME.finditer(text))
        if is_graph:
            self._note_each(Kind.GRAPH_TYPE, path, _GRAPH_CLASS.finditer(code))
        names = list(uses.CANN_NAME.finditer(code))
        for name in names:
            self._read_name(path, name)
        # CUDA's launches look the same, so those count only beside CANN's names.
        for pattern in (_KERNEL_MACRO, _KERNEL_DEFINITION, *([_KERNEL_LAUNCH] if names else [])):
            self._note_each(Kind.KERNEL, path, pattern.finditer(code))

    def _read_includes(self, path: Path, text: str, is_graph: bool) -> None:
        for include in c_source.INCLUDE.finditer(text):
            name = include[1]
            candidates = (folder / name for folder in (path.parent, *self._include_dirs))
            found = next(filter(Path.is_file, candidates), None)
            if found and not found.resolve().is_relative_to(toolkit.HOME):
                self.read(found)
            elif uses.CANN_HEADER.match(name) or (is_graph and uses.PROTOTYPE_HEADER.match(name)):
                self._note(Use(Kind.HEADER, name), path, include)

    def _read_name(self, path: Path, match: re.Match[str]) -> None:
        name, role = match[0], c_source.role_of(match)
        if role == Role.DEFINED:
            self._defined.add(name)
        elif role == Role.CALLED:
            self._note(uses.use_of_function(name), path, match)
        elif role != Role.MEMBER and _MODULE_PREFIX.match(name):
            use = Use(Kind.TYPE, name) if role == Role.TYPE else uses.use_of_function(name)
            # A bare name that is here may be a type, and would only swell the count.
            if use.is_lacking or use.kind == Kind.OPERATOR:
                self._note(use, path, match)
