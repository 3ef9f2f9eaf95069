"""Writes the C and the type stubs of the two cffi modules, both from the headers.

`public` has every public C header. `raw` adds introspect.h, and is for aclnn_py alone.
"""

import argparse
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

import cffi

_INTEGER_MACRO = re.compile(r"^#define (\w+) [-(]*\d.*$", re.MULTILINE)
_FUNCTION = re.compile(r"([\w\s*]+?)\b(\w+)\s*\(([^()]*)\)\s*;")
_CONSTANT = re.compile(r"^#define (\w+)|(\w+)\s*=|^\s+(KIND_\w+),", re.MULTILINE)


def declarations(preprocessor: list[str], source: str, folder: Path) -> str:
    """What the headers in `folder` declare, with the macros that are integers."""
    command = [*preprocessor, "-E", "-dD", "-std=c11", "-D__attribute__(x)=", "-"]
    text = subprocess.run(command, input=source, stdout=subprocess.PIPE, text=True, check=True)
    _, *parts = re.split(r'^# \d+ "(.*)".*$', text.stdout, flags=re.MULTILINE)
    sections = zip(parts[::2], parts[1::2], strict=True)
    own = "".join(body for path, body in sections if Path(path).resolve().is_relative_to(folder))
    macros = "".join(f"#define {name} ...\n" for name in _INTEGER_MACRO.findall(own))
    return macros + re.sub(r"^#.*", "", own, flags=re.MULTILINE)


def python_type(ffi: cffi.FFI, c_type: str) -> str:
    """cffi takes lists, bytes and its own objects for a pointer, so those are left open."""
    parsed = ffi.typeof(c_type)
    if parsed.kind not in ("primitive", "enum"):
        return "None" if parsed.kind == "void" else "Any"
    return {"float": "float", "double": "float", "_Bool": "bool"}.get(parsed.cname, "int")


def members(ffi: cffi.FFI, cdef: str) -> Iterator[str]:
    for groups in _CONSTANT.findall(cdef):
        yield f"{''.join(groups)}: int"
    for result, name, parameters in _FUNCTION.findall(re.sub(r"#.*", "", cdef)):
        typed = ["_lib"]  # many prototypes have a `self` of their own
        for c_type, label, array in re.findall(r"([^,]+?)\b(\w+)\s*(\[\])?\s*(?:,|$)", parameters):
            typed.append(f"{label}: {'Any' if array else python_type(ffi, c_type)}")
        yield f"def {name}({', '.join(typed)}, /) -> {python_type(ffi, result)}: ..."


def write_module(
    output: Path, name: str, source: str, cdef: str, base: cffi.FFI | None = None
) -> cffi.FFI:
    ffi = cffi.FFI()
    if base:
        ffi.include(base)
    ffi.cdef(cdef)
    ffi.set_source(f"_aclnn_native.{name}", source)
    ffi.emit_c_code(str(output / f"{name}.c"))

    parent = "from _aclnn_native.public import Lib as _Base" if base else "_Base = object"
    stub = ["from typing import Any", "from _cffi_backend import FFI", parent, "class Lib(_Base):"]
    stub += [*(f"    {line}" for line in members(ffi, cdef)), "ffi: FFI", "lib: Lib", ""]
    (output / f"{name}.pyi").write_text("\n".join(stub))
    return ffi


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="of the project")
    parser.add_argument("output", type=Path, help="a folder")
    parser.add_argument("preprocessor", nargs=argparse.REMAINDER)
    arguments = parser.parse_args()
    include, src = ((arguments.root / name).resolve() for name in ("include", "src"))
    preprocessor = [*arguments.preprocessor, f"-I{include}", f"-I{src}"]

    everything = (path.relative_to(include) for path in include.rglob("*.h"))
    headers = sorted(path for path in everything if path.parts[0] not in ("ge", "graph"))
    source = "".join(f'#include "{header}"\n' for header in headers)
    cdef = declarations(preprocessor, source, include)
    public = write_module(arguments.output, "public", source, cdef)

    source += '#include "introspect/introspect.h"\n'
    write_module(arguments.output, "raw", source, declarations(preprocessor, source, src), public)


if __name__ == "__main__":
    main()
