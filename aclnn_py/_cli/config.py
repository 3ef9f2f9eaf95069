"""Print the flags and paths for building against the library."""

import argparse
import sys

from aclnn_py import _toolkit

_OPTIONS = {
    "--cflags": (_toolkit.COMPILE_FLAGS, "the compiler's flags"),
    "--libs": (_toolkit.LINK_FLAGS, "the linker's flags, with an rpath"),
    "--library": ([_toolkit.LIBRARY], "the shared library, for dlopen or ctypes.CDLL"),
    "--home": ([_toolkit.HOME], "the directory that holds include/, lib64/ and opp/"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for option, (words, meaning) in _OPTIONS.items():
        parser.add_argument(option, dest="asked", action="append_const", const=words, help=meaning)


def main(arguments: argparse.Namespace) -> int:
    if not arguments.asked:
        print(f"aclnn-lite config: give one or more of {', '.join(_OPTIONS)}", file=sys.stderr)
        return 2
    print(*(word for words in arguments.asked for word in words))
    return 0
