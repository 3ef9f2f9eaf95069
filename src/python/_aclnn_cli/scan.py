"""List what sources or built programs use of CANN that this library lacks."""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

from _aclnn_cli import Failure, toolkit, uses

_SOURCE_SUFFIXES = {".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".py"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="PATH",
        help="a source, a built program or library, or a folder of them",
    )
    parser.epilog = "The status is 0 if nothing is lacking, 1 if something is, and 2 on an error."


def _is_skipped(folder: Path) -> bool:
    """Hidden folders and virtual environments are not the project's code."""
    is_environment = (folder / "pyvenv.cfg").exists()
    return folder.name.startswith(".") or is_environment or folder.resolve() == toolkit.HOME


def _raise(error: OSError) -> None:
    raise error


def _files_under(top: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(top, onerror=_raise):
        folders[:] = sorted(name for name in folders if not _is_skipped(Path(folder, name)))
        # Hidden files include the ._main.cpp that macOS adds to archives.
        paths = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        for path in filter(Path.is_file, paths):
            if path.suffix.lower() in _SOURCE_SUFFIXES or uses.is_built(path):
                yield path


def _files(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        files = list(_files_under(path)) if path.is_dir() else [path]
        if not files:
            raise Failure(f"{path} has no source and no built program")
        yield from files


def main(parser: argparse.ArgumentParser, words: list[str]) -> int:
    places = uses.survey(_files(parser.parse_args(words).paths))
    lacking = [use for use in places if use.is_lacking]
    for use in lacking:
        print(f"{places[use]}: {use.kind} {use.name}")
    if any(use.name.startswith("ge::") for use in lacking):
        print("A graph program must be rebuilt with this library's headers.")
    parts = f"the {len(places)} part{'s' * (len(places) != 1)} of CANN that this uses"
    if lacking:
        print(f"aclnn_lite lacks {len(lacking)} of {parts}.")
    elif places:
        print(f"aclnn_lite has {parts}.")
    else:
        print("This uses nothing of CANN.")
    return int(bool(lacking))
