"""Writes what the catalogue generates. It needs nothing but Python."""

import argparse
import sys
from pathlib import Path

from catalog import FAMILIES
from catalog.generate import (
    command_index,
    glue,
    graph_headers,
    graph_reference,
    headers,
    python_functions,
    reference,
)

ROOT = Path(__file__).resolve().parents[2]


def checked_in_files() -> dict[Path, str]:
    """What people read: the public headers, the Python functions and the reference pages."""
    files = headers.files(FAMILIES) | python_functions.files(FAMILIES)
    files |= reference.files(FAMILIES, (ROOT / "include/acl/acl_base_rt.h").read_text())
    files |= graph_headers.files(FAMILIES) | command_index.files(FAMILIES)
    files |= graph_reference.files(FAMILIES, (ROOT / graph_reference.PAGE).read_text())
    return {ROOT / name: text for name, text in files.items()}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m catalog", description=__doc__)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--glue", type=Path, help="write the build's C to this folder instead")
    mode.add_argument("--check", action="store_true", help="only list the files that are stale")
    parser.add_argument("--depfile", type=Path, help="with --glue, list its sources in this file")
    arguments = parser.parse_args()

    if arguments.glue:
        files = {arguments.glue / name: text for name, text in glue.files(FAMILIES).items()}
        sources = (str(path).replace(" ", "\\ ") for path in Path(__file__).parent.rglob("*.py"))
        arguments.depfile.write_text(f"{arguments.glue / 'formulas.h'}: {' '.join(sources)}\n")
    else:
        files = checked_in_files()
    # Files that are up to date keep their times, so that the build skips what depends on them.
    stale = [path for path, text in files.items() if not path.exists() or path.read_text() != text]
    for path in stale:
        if arguments.check:
            print(f"{path} is stale; run ./dev generate")
        else:
            path.write_text(files[path])
    return int(arguments.check and bool(stale))


sys.exit(main())
