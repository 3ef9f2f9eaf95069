"""Print the operators, with the dtypes and format tags that each product accepts."""

import argparse
import sys
from collections.abc import Iterable, Iterator

from _aclnn_native.raw import lib

from aclnn_py import AclnnError, soc
from aclnn_py._tables import DATA_TYPES, FAMILIES, FORMATS, GRAPH_TYPES, OPERATORS

_HEADINGS = ("Operator", "Products", "Dtypes", "Format tags")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--soc", metavar="NAME", help="only this chip, such as Ascend910B3")
    choice.add_argument(
        "--graph", action="store_true", help="list the types of graphs and calls by name instead"
    )


def _members(bits: int, enum: dict[str, int]) -> str:
    return ", ".join(name for name, code in enum.items() if bits >> code & 1)


def _rows(families: Iterable[int]) -> Iterator[tuple[str, ...]]:
    """Products that accept the same share a row."""
    for op, name in enumerate(OPERATORS):
        products: dict[tuple[str, str], list[str]] = {}
        for family in families:
            dtypes = _members(lib.aclnnLitePrivateDtypes(op, family), DATA_TYPES)
            formats = _members(lib.aclnnLitePrivateFormats(op, family), FORMATS)
            accepted = (dtypes, formats or "any") if dtypes else ("not available", "")
            products.setdefault(accepted, []).append(FAMILIES[family])
        for accepted, names in products.items():
            yield name, ", ".join(names), *accepted


def main(arguments: argparse.Namespace) -> int:
    if arguments.graph:
        print(*GRAPH_TYPES, sep="\n")
        return 0
    families = list(range(len(FAMILIES)))
    if arguments.soc is not None:
        try:
            with soc(arguments.soc):
                families = [lib.aclnnLitePrivateCurrentFamily()]
        except AclnnError as error:
            print(error, file=sys.stderr)
            return 2
    for row in (_HEADINGS, ["---"] * len(_HEADINGS), *_rows(families)):
        print("|", " | ".join(row), "|")
    return 0
