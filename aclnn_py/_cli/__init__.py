"""The `aclnn-lite` command.

A subcommand is a module. Its docstring is its help, `add_arguments` fills in its parser, and
`main` returns its exit status.
"""

import argparse
from collections.abc import Sequence

from aclnn_py._cli import config, env, ops, run

_SUBCOMMANDS = {"run": run, "config": config, "env": env, "ops": ops}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="aclnn-lite", description="Build and run CANN programs on a CPU."
    )
    subparsers = parser.add_subparsers(dest="subcommand", required=True)
    for name, module in _SUBCOMMANDS.items():
        summary = module.__doc__
        module.add_arguments(subparsers.add_parser(name, help=summary, description=summary))
    arguments = parser.parse_args(argv)
    status: int = _SUBCOMMANDS[arguments.subcommand].main(arguments)
    return status
