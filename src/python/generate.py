"""Writes the C of the cffi module and the table of entry points, both from the headers."""

import argparse
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

import cffi

PHASE_1 = re.compile(r"aclnnStatus\s+(\w+)GetWorkspaceSize\s*\(([^)]*)\)")

# For each C type, its ArgumentKind and its member of Argument.
KINDS = {
    "aclTensor *": ("KIND_TENSOR", "tensor"),
    "aclIntArray *": ("KIND_INTS", "ints"),
    "aclBoolArray *": ("KIND_BOOLS", "bools"),
    "char *": ("KIND_TEXT", "text"),
    "_Bool": ("KIND_FLAG", "integer"),
    "int8_t": ("KIND_INT8", "integer"),
    "int32_t": ("KIND_INT32", "integer"),
    "int64_t": ("KIND_INT64", "integer"),
    "double": ("KIND_REAL", "real"),
}


def declarations(preprocessor: list[str]) -> str:
    """What the project's own headers declare. cffi knows the standard types already."""
    command = [*preprocessor, "-E", "-std=c11", "-D__attribute__(x)="]
    text = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    system_headers = set(re.findall(r'^# \d+ "(.*)" 1 3', text, re.MULTILINE))
    _, *parts = re.split(r'^# \d+ "(.*)".*$', text, flags=re.MULTILINE)
    sections = zip(parts[::2], parts[1::2], strict=True)
    return "".join(body for path, body in sections if path not in system_headers)


def parameters(text: str) -> Iterator[tuple[str, str]]:
    """The type and name of each parameter before workspaceSize and executor."""
    for parameter in text.split(",")[:-2]:
        *type_words, name = (word for word in re.findall(r"\w+|\*", parameter) if word != "const")
        yield " ".join(type_words), name


def entry_points(cdef: str) -> Iterator[str]:
    yield '#include "python/entry_point.h"'
    operators = {name: list(parameters(text)) for name, text in PHASE_1.findall(cdef)}
    for name, signature in operators.items():
        arguments = "".join(f"a[{i}].{KINDS[type][1]}, " for i, (type, _) in enumerate(signature))
        yield f'_Static_assert({len(signature)} <= MAX_ARGUMENTS, "{name}");'
        yield f"static aclnnStatus plan_{name}(const Argument *a, uint64_t *s, aclOpExecutor **e)"
        yield f"{{ return {name}GetWorkspaceSize({arguments}s, e); }}"
    yield "const EntryPoint entry_points[] = {"
    for name, signature in operators.items():
        rows = ", ".join(f'{{"{label}", "{type}", {KINDS[type][0]}}}' for type, label in signature)
        yield f'{{"{name}", plan_{name}, {name}, {len(signature)}, {{{rows}}}}},'
    yield "{0}};\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cffi_module", type=Path)
    parser.add_argument("entry_points", type=Path)
    parser.add_argument("preprocessor", nargs=argparse.REMAINDER)
    arguments = parser.parse_args()

    cdef = declarations(arguments.preprocessor)
    ffi = cffi.FFI()
    ffi.cdef(cdef)
    ffi.set_source("_aclnn_native.raw", '#include "python/api.h"')
    ffi.emit_c_code(str(arguments.cffi_module))
    arguments.entry_points.write_text("\n".join(entry_points(cdef)))


if __name__ == "__main__":
    main()
