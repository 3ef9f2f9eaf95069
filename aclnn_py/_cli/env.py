"""Print the shell exports with which CANN's build scripts find this toolkit."""

import argparse
import shlex

from aclnn_py import _toolkit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Apply them with: eval "$(aclnn-lite env)"'


def main(arguments: argparse.Namespace) -> int:
    for name, value in _toolkit.VARIABLES.items():
        print(f"export {name}={shlex.quote(value)}")
    # An empty entry would mean the current directory.
    rest = '"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"'
    print(f"export LD_LIBRARY_PATH={shlex.quote(str(_toolkit.LIBRARY_DIR))}{rest}")
    return 0
