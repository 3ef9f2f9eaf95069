"""Print the flags and paths for building against the library."""

import argparse

from _aclnn_cli import Failure, toolkit

_OPTIONS = {
    "--cflags": (toolkit.COMPILE_FLAGS, "the compiler's flags"),
    "--libs": (toolkit.LINK_FLAGS, "the linker's flags, with an rpath"),
    "--library": ([toolkit.LIBRARY], "the shared library, for dlopen or ctypes.CDLL"),
    "--home": ([toolkit.HOME], "the directory that holds include/, lib64/ and opp/"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for option, (words, meaning) in _OPTIONS.items():
        parser.add_argument(option, dest="asked", action="append_const", const=words, help=meaning)


def main(parser: argparse.ArgumentParser, words: list[str]) -> int:
    asked = parser.parse_args(words).asked
    if not asked:
        raise Failure(f"give one or more of {', '.join(_OPTIONS)}")
    print(*(word for answer in asked for word in answer))
    return 0
