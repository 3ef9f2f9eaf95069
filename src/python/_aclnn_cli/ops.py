"""List the operators, or show what each product accepts for some of them."""

import argparse
import difflib
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from _aclnn_native.raw import lib

from _aclnn_cli import chips
from aclnn_py._tables import DATA_TYPES, FAMILIES, FORMATS, GRAPH_TYPES, OPERATORS

_COLUMNS = 100


class _Entry(NamedTuple):
    """A line of operators.tsv."""

    title: str
    name: str
    header: str
    function: str
    summary: str


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "patterns",
        nargs="*",
        metavar="PATTERN",
        help="a C or Python name, a part of one, or a pattern such as '*Norm'; in any case",
    )
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--soc", metavar="NAME", help="only this chip, such as Ascend910B3")
    choice.add_argument(
        "--graph", action="store_true", help="list the types of graphs and calls by name instead"
    )
    parser.add_argument("--names", action="store_true", help="only the names, by family")
    parser.epilog = (
        "With no pattern, a terminal gets the names, and a pipe or a file the whole support table"
        " in Markdown. The status is 1 if a pattern matches nothing."
    )


def _entries() -> list[_Entry]:
    _mark, *lines = Path(__file__).with_name("operators.tsv").read_text().splitlines()
    return [_Entry(*line.split("\t")) for line in lines]


def _plain(name: str) -> str:
    """The same for aclnnMaxPool, aclnnMaxPoolGetWorkspaceSize and max_pool."""
    return (
        name.strip().lower().replace("_", "").removeprefix("aclnn").removesuffix("getworkspacesize")
    )


def _matches(pattern: str, names: Sequence[str]) -> list[str]:
    """Whole names, or failing that, names that contain it. Says so if there are none."""
    by_plain = {_plain(name): name for name in names}
    for glob in (_plain(pattern), f"*{_plain(pattern)}*"):
        if found := [name for plain, name in by_plain.items() if fnmatchcase(plain, glob)]:
            return found
    near = ", ".join(
        map(by_plain.__getitem__, difflib.get_close_matches(_plain(pattern), by_plain))
    )
    hint = f"; the nearest: {near}" if near else "; `aclnn-lite ops --names` lists the operators"
    print(f"aclnn-lite ops: nothing matches {pattern}{hint}", file=sys.stderr)
    return []


def _members(bits: int, enum: dict[str, int]) -> str:
    return ", ".join(name for name, code in enum.items() if bits >> code & 1)


def _support(name: str, families: Iterable[int]) -> Iterator[tuple[str, str, str]]:
    """Products, dtypes and tags. Products that accept the same share an item."""
    op = OPERATORS.index(name)
    products: dict[tuple[str, str], list[str]] = {}
    for family in families:
        dtypes = _members(lib.aclnnLitePrivateDtypes(op, family), DATA_TYPES)
        formats = _members(lib.aclnnLitePrivateFormats(op, family), FORMATS)
        accepted = (dtypes, formats or "any") if dtypes else ("not available", "")
        products.setdefault(accepted, []).append(FAMILIES[family])
    return ((", ".join(names), *accepted) for accepted, names in products.items())


def _print_wrapped(text: str, indent: int) -> None:
    print(textwrap.indent(textwrap.fill(text, _COLUMNS - indent), " " * indent))


def _print_table(families: Sequence[int]) -> None:
    print("| Operator | Products | Dtypes | Format tags |\n| --- | --- | --- | --- |")
    for name in OPERATORS:
        for cells in _support(name, families):
            print("|", " | ".join((name, *cells)), "|")


def _print_names(entries: Sequence[_Entry]) -> None:
    for title, group in groupby(entries, lambda entry: entry.title):
        names = sorted(entry.name.removeprefix("aclnn") for entry in group)
        print(f"{title} ({len(names)})")
        _print_wrapped(" ".join(names), 2)
    print("\nIn C, each name starts with aclnn. `aclnn-lite ops NAME` says more.")


def _print_details(entries: Sequence[_Entry], families: Sequence[int]) -> None:
    for entry in entries:
        print(f"{entry.name}: {entry.header}, aclnn_py.{entry.function}")
        _print_wrapped(entry.summary, 2)
        for products, dtypes, tags in _support(entry.name, families):
            print(f"  {products}:")
            _print_wrapped(f"{dtypes}; tags: {tags}" if tags else dtypes, 4)
        print()


def main(parser: argparse.ArgumentParser, words: list[str]) -> int:
    arguments = parser.parse_intermixed_args(words)
    families = range(len(FAMILIES)) if arguments.soc is None else [chips.family_of(arguments.soc)]
    names = GRAPH_TYPES if arguments.graph else OPERATORS
    matches = [_matches(pattern, names) for pattern in arguments.patterns]
    chosen = set().union(*matches or [names])
    entries = [entry for entry in _entries() if entry.name in chosen]
    if arguments.graph:
        sys.stdout.writelines(f"{name}\n" for name in names if name in chosen)
    elif arguments.names or (sys.stdout.isatty() and not matches):
        dtypes_of = lib.aclnnLitePrivateDtypes
        _print_names([e for e in entries if dtypes_of(OPERATORS.index(e.name), families[0])])
    elif matches:
        _print_details(entries, families)
    else:
        _print_table(families)
    return int(not all(matches))
