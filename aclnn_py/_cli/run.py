"""Compile a C or C++ program written for CANN, run it, and pass on its exit status."""

import argparse
import os
import shlex
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from aclnn_py import AclnnError, _toolkit, soc
from aclnn_py._cli import _missing

_USAGE = "aclnn-lite run [-h] SOURCE... [--soc NAME] [--check] [-I DIR] [-D MACRO] [-- ARGS]"

# No optimization: sample code often leans on undefined behaviour, such as a missing return, and
# reports need exact lines. With DWARF 5, addr2line 2.40 names the wrong file for code in a header.
_COMMON_FLAGS = ("-gdwarf-4", "-pthread")


class _Failure(Exception):
    """Ends the command with a message."""


def _add_options(parser: argparse.ArgumentParser) -> None:
    parser.usage = _USAGE
    parser.add_argument(
        "--soc", metavar="NAME", help="apply this chip's rules, such as Ascend910B3"
    )
    parser.add_argument("--check", action="store_true", help="report host-side bugs")
    for flag, metavar in (("-I", "DIR"), ("-D", "MACRO")):
        parser.add_argument(
            flag,
            dest="flags",
            action="append",
            default=[],
            type=flag.__add__,
            metavar=metavar,
            help="for the compiler",
        )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _add_options(parser)
    # argparse would drop the "--", so all from the first source on is parsed in a second pass.
    parser.add_argument(
        "words", nargs=argparse.REMAINDER, metavar="SOURCE", help="C if it ends in .c, or else C++"
    )
    parser.epilog = "CC, CXX, CFLAGS, CXXFLAGS and LDFLAGS apply as they do for make."


def _parse_words(arguments: argparse.Namespace) -> None:
    words = arguments.words
    split = words.index("--") if "--" in words else len(words)
    parser = argparse.ArgumentParser(prog="aclnn-lite run")
    _add_options(parser)
    parser.add_argument("sources", nargs="+", type=Path, metavar="SOURCE")
    parser.parse_intermixed_args(words[:split], arguments)
    arguments.program_arguments = words[split + 1 :]


def _setting(variable: str, default: str = "") -> list[str]:
    return shlex.split(os.environ.get(variable) or default)


def _compiler(is_c: bool) -> list[str]:
    if is_c:
        strict = "-Werror=implicit-function-declaration"
        return [*_setting("CC", "cc"), *_COMMON_FLAGS, strict, *_setting("CFLAGS")]
    return [*_setting("CXX", "c++"), *_COMMON_FLAGS, "-std=gnu++17", *_setting("CXXFLAGS")]


def _build_step(command: list[str | Path], sources: list[Path]) -> None:
    try:
        result = subprocess.run(command, stderr=subprocess.PIPE, text=True, errors="replace")
    except OSError as error:
        raise _Failure(
            f"cannot start {command[0]}: {error.strerror}; CC and CXX name the compilers"
        ) from None
    sys.stderr.write(result.stderr)
    if result.returncode != 0:
        raise _Failure(_missing.explain(result.stderr, sources) or "the program did not build")


def _build(sources: list[Path], flags: list[str], directory: Path) -> Path:
    objects = [directory / f"{number}.o" for number in range(len(sources))]
    for source, compiled in zip(sources, objects, strict=True):
        compiler = _compiler(source.suffix == ".c")
        _build_step(
            [*compiler, *flags, *_toolkit.COMPILE_FLAGS, "-c", source, "-o", compiled], sources
        )
    program = directory / "bin" / sources[0].stem
    program.parent.mkdir()
    linker = _compiler(all(source.suffix == ".c" for source in sources))
    libraries = [*_setting("LDFLAGS"), *_toolkit.LINK_FLAGS, "-lm", "-ldl"]
    _build_step([*linker, *objects, *libraries, "-o", program], sources)
    return program


def _environment(arguments: argparse.Namespace) -> dict[str, str]:
    environment = dict(os.environ) | _toolkit.VARIABLES
    paths = (str(_toolkit.LIBRARY_DIR), os.environ.get("LD_LIBRARY_PATH"))
    environment["LD_LIBRARY_PATH"] = os.pathsep.join(filter(None, paths))
    if arguments.soc is not None:
        environment["ACLNN_LITE_SOC"] = arguments.soc
    if arguments.check:
        words = environment.get("ACLNN_LITE_CHECK")
        environment["ACLNN_LITE_CHECK"] = f"1,{words}" if words else "1"
    return environment


def _run(program: Path, arguments: argparse.Namespace) -> int:
    command = [program, *arguments.program_arguments]
    with subprocess.Popen(command, env=_environment(arguments)) as process:
        for passed_on in (signal.SIGINT, signal.SIGTERM):
            signal.signal(passed_on, lambda number, _: process.send_signal(number))
        status = process.wait()
    if status != 0 and (explanation := _missing.explain_run(arguments.sources)):
        print(f"aclnn-lite run: {explanation}", file=sys.stderr)
    if status >= 0:
        return status
    print(f"aclnn-lite run: the program was ended by: {signal.strsignal(-status)}", file=sys.stderr)
    return 128 - status  # as a shell reports it


def main(arguments: argparse.Namespace) -> int:
    _parse_words(arguments)
    try:
        if arguments.soc is not None:
            with soc(arguments.soc):
                pass  # an unknown name is refused before anything is compiled
        for source in arguments.sources:
            if not source.is_file():
                raise _Failure(f"{source} is not a file; the program's own arguments go after --")
        with tempfile.TemporaryDirectory(prefix="aclnn-lite-") as directory:
            return _run(_build(arguments.sources, arguments.flags, Path(directory)), arguments)
    except (_Failure, AclnnError) as error:
        print(f"aclnn-lite run: {error}", file=sys.stderr)
        return 2
