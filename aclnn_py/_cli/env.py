"""Print the shell exports with which CANN's build scripts find this toolkit."""

import argparse
import shlex

from aclnn_py import _toolkit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Apply them with: eval "$(aclnn-lite env)"'


def main(arguments: argparse.Namespace) -> int:
    for name, value in _toolkit.VARIABLES.items():
        print(f"export {name}={shlex.quote(value)}")
    for name, path in (("LD_LIBRARY_PATH", _toolkit.LIBRARY_DIR), ("PATH", _toolkit.PROGRAM_DIR)):
        # An empty entry would mean the current directory.
        print(f'export {name}={shlex.quote(str(path))}"${{{name}:+:${name}}}"')
    return 0
