"""List what sources or built programs use of CANN that this library lacks."""

import argparse
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from _aclnn_cli import Failure
from _aclnn_cli.survey import Survey, is_built

_SOURCE_SUFFIXES = (
    ".c",
    ".cc",
    ".cpp",
    ".cxx",
    ".h",
    ".hh",
    ".hpp",
    ".hxx",
    ".inc",
    ".inl",
    ".asc",
    ".py",
)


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
    """Hidden folders, virtual environments and copies of this library are not the project's."""
    marks = ("pyvenv.cfg", "include/aclnn_lite.h")
    return folder.name.startswith(".") or any(os.access(folder / mark, os.F_OK) for mark in marks)


def _warn(error: Exception) -> None:
    print(f"aclnn-lite scan: skipped: {error}", file=sys.stderr)


def _files_under(top: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(top, onerror=_warn):
        folders[:] = sorted(name for name in folders if not _is_skipped(Path(folder, name)))
        # Hidden files include the ._main.cpp that macOS adds to archives.
        paths = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(Path.is_file, paths)


def _read_folder(survey: Survey, top: Path) -> None:
    """One odd file does not keep the others from being read."""
    count = 0
    for path in _files_under(top):
        try:
            if path.suffix.lower() in _SOURCE_SUFFIXES or is_built(path):
                survey.read(path)
                count += 1
        except (Failure, OSError) as error:
            _warn(error)
    if count == 0:
        raise Failure(f"{top} has no source and no built program")


def main(parser: argparse.ArgumentParser, words: list[str]) -> int:
    survey = Survey()
    for path in parser.parse_args(words).paths:
        if path.is_dir():
            _read_folder(survey, path)
        else:
            survey.read(path)
    places = survey.uses()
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
