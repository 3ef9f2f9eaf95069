"""The `aclnn-lite` command. Private.

It is apart from aclnn_py so that `config` and `env`, which build scripts call often, need not wait
for NumPy. A subcommand is a module: its docstring is its help, `add_arguments` fills in its parser,
and `main` gives its exit status.
"""

import argparse
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

SUBCOMMANDS = ("run", "scan", "ops", "config", "env")


class Failure(Exception):
    """Ends a subcommand with a message, and status 2."""


def subcommand(name: str) -> tuple[ModuleType, argparse.ArgumentParser]:
    module = import_module(f"{__name__}.{name}")
    parser = argparse.ArgumentParser(prog=f"aclnn-lite {name}", description=module.__doc__)
    module.add_arguments(parser)
    return module, parser


def overview() -> argparse.ArgumentParser:
    from aclnn_py import __version__

    parser = argparse.ArgumentParser(
        prog="aclnn-lite", description="Build and run CANN programs on a CPU."
    )
    parser.add_argument("--version", action="version", version=f"aclnn-lite {__version__}")
    subparsers = parser.add_subparsers(required=True)
    for name in SUBCOMMANDS:
        subparsers.add_parser(name, help=subcommand(name)[0].__doc__)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # ends quietly in `aclnn-lite ops | head`
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or words[0] not in SUBCOMMANDS:
        parser = overview()
        parser.parse_args(words)  # exits with the help, the version or an error
        parser.error("the subcommand must come first")
    module, parser = subcommand(words[0])
    try:
        status: int = module.main(parser, words[1:])
    except Failure as failure:
        print(f"{parser.prog}: {failure}", file=sys.stderr)
        return 2
    return status
