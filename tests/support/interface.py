"""The installed product's public interface, as one fact a line.

As a program, this adds the new facts to the baseline. It never removes one.
"""

import builtins
import inspect
import re
from pathlib import Path

import _aclnn_cli
from pycparser import CParser, c_ast
from pycparser.c_generator import CGenerator

import aclnn_py
from aclnn_py._tables import GRAPH_TYPES
from support.graphs import PROTOTYPES
from support.programs import ROOT, config, run

BASELINE = ROOT / "tests/interface.txt"
PRIVATE = "aclnnLitePrivate"
HOME = Path(config("--home")[0])
HEADERS = sorted(HOME.rglob("*.h"))
C_HEADERS = [
    path for path in HEADERS if not {"ge", "graph", "opp"} & set(path.relative_to(HOME).parts)
]
STANDARD_TYPES = "size_t int8_t uint8_t uint16_t int32_t uint32_t int64_t uint64_t"


def exported(library):
    listing = run("nm", "--dynamic", "--defined-only", "--portability", library).stdout
    return {line.split()[0] for line in listing.splitlines()}


def _preprocessed(headers):
    """The text of our own headers, with their macros' definitions."""
    includes = "".join(f'#include "{header}"\n' for header in headers)
    text = run("cc", "-E", "-dD", "-std=c11", "-D__attribute__(x)=", "-", input=includes).stdout
    _, *parts = re.split(r'^# \d+ "(.*)".*$', text, flags=re.MULTILINE)
    sections = zip(parts[::2], parts[1::2], strict=True)
    return "".join(body for path, body in sections if path.startswith(str(HOME)))


def _declarations(text):
    standard = [f"typedef int {name};" for name in STANDARD_TYPES.split()]
    source = "".join(standard) + re.sub(r"^#.*", "", text, flags=re.MULTILINE)
    return CParser().parse(source).ext[len(standard) :]


def declared_functions():
    nodes = _declarations(_preprocessed(C_HEADERS))
    return {node.name for node in nodes if isinstance(node.type, c_ast.FuncDecl)}


def _c_facts(headers):
    text, spell = _preprocessed(headers), CGenerator().visit
    yield from re.findall(r"^#define (?!ACLNN_LITE_\w+_H\b).*\S", text, re.MULTILINE)
    for node in _declarations(text):
        enum = getattr(node.type, "type", None)
        if isinstance(enum, c_ast.Enum) and enum.values:
            for member in enum.values.enumerators:
                assert member.value, f"{member.name} must state its value"
                yield f"enum {node.name or enum.name} {member.name} = {spell(member.value)}"
            enum.values = None
            enum.name = enum.name or "{...}"
        yield " ".join(spell(node).split())


def _graph_facts():
    """The prototypes' clauses, and what runs. tests/c/test_graph_api.cpp holds the classes."""
    for name, clauses in PROTOTYPES.items():
        yield " ".join([name, *(f"{keyword}({label}, {rest})" for keyword, label, rest in clauses)])
    yield from (f"{name} runs" for name in GRAPH_TYPES)


def bare_signature(function):
    parameters = inspect.signature(function).parameters.values()
    return inspect.Signature([each.replace(annotation=each.empty) for each in parameters])


def _python_facts():
    # Functions named like builtins are public, though `import *` leaves them out.
    shadowing = [name for name in vars(aclnn_py) if name in vars(builtins) and name[0] != "_"]
    for name in [*aclnn_py.__all__, *shadowing]:
        value = getattr(aclnn_py, name)
        # Only `plan` makes an executor.
        yield f"{name}{bare_signature(value) if callable(value) and name != 'Executor' else ''}"
        yield from (f"{name} takes {keyword}" for keyword in getattr(value, "_spellings", ()))
        if inspect.ismodule(value):
            yield from (f"{name}.{key}" for key in value.__all__)
        if isinstance(value, type) and not issubclass(value, tuple | Exception):
            for key, member in inspect.getmembers(value):
                if not key.startswith("_") or key in ("__enter__", "__exit__"):
                    yield f"{name}.{key}{bare_signature(member) if callable(member) else ''}"


def _command_facts():
    parsers = {name: _aclnn_cli.subcommand(name)[1] for name in _aclnn_cli.SUBCOMMANDS}
    yield from parsers
    for name, parser in (parsers | {"aclnn-lite": _aclnn_cli.overview()}).items():
        flags = {flag for action in parser._actions for flag in action.option_strings}
        yield from (f"{name} {flag}" for flag in flags - {"-h", "--help"})


def facts():
    library = Path(*config("--library"))
    settings = re.findall(rb"\0((?:ACLNN_LITE|ASCEND)_[A-Z_]+)(?=\0)", library.read_bytes())
    files = [*HEADERS, *HOME.glob("lib64/*.so*"), *HOME.glob("*.sh"), *HOME.glob("bin/*")]
    groups = {
        "file": (path.relative_to(HOME) for path in files if path.parent.name != "internal"),
        "graph": _graph_facts(),
        "symbol": (name for name in exported(library) if not name.startswith(PRIVATE)),
        "c": _c_facts(C_HEADERS),
        # These are private, but compiled graph programs call them.
        "engine": _c_facts([HOME / "include/graph/internal/engine.h"]),
        "python": _python_facts(),
        "command": _command_facts(),
        "setting": map(bytes.decode, settings),
    }
    return {f"{kind}: {fact}" for kind, group in groups.items() for fact in group}


def recorded():
    return set(BASELINE.read_text().splitlines())


if __name__ == "__main__":
    BASELINE.write_text("".join(f"{fact}\n" for fact in sorted(recorded() | facts())))
