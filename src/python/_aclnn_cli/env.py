"""Print the shell exports with which CANN's build scripts find this toolkit."""

import argparse
import shlex

from _aclnn_cli import toolkit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Apply them with: eval "$(aclnn-lite env)"'


def main(parser: argparse.ArgumentParser, words: list[str]) -> int:
    parser.parse_args(words)
    for name, value in toolkit.VARIABLES.items():
        print(f"export {name}={shlex.quote(value)}")
    for name, path in toolkit.SEARCH_PATHS.items():
        # An empty entry would mean the current directory.
        print(f'export {name}={shlex.quote(str(path))}"${{{name}:+:${name}}}"')
    return 0
