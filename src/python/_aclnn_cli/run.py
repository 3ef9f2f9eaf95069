"""Run a program written for CANN, from its C or C++ sources, built, or in Python."""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from _aclnn_cli import Failure, chips, diagnosis, toolkit
from _aclnn_cli.build import Build, is_linker_input


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = (
        "%(prog)s [--soc NAME] [--check] SOURCE... [COMPILER FLAGS] [-- ARGS]\n"
        "       %(prog)s [--soc NAME] [--check] PROGRAM [-- ARGS]"
    )
    parser.add_argument(
        "--soc", metavar="NAME", help="apply this chip's rules, such as Ascend910B3"
    )
    parser.add_argument("--check", action="store_true", help="report host-side bugs")
    for flag, metavar in (("-I", "DIR"), ("-D", "MACRO"), ("-U", "MACRO")):
        parser.add_argument(
            flag,
            dest="flags",
            action="append",
            default=[],
            type=flag.__add__,
            metavar=metavar,
            help="for the compiler, as any other flag is",
        )
    parser.epilog = (
        "A SOURCE is C if it ends in .c, or else C++. A PROGRAM is a built one, a script or a .py"
        " file. CC, CXX, CFLAGS, CXXFLAGS and LDFLAGS apply as they do for make. The exit status is"
        " the program's, or 2 if it did not start."
    )


def _ready_command(path: Path) -> list[str | Path] | None:
    """For a program that needs no build."""
    if path.suffix == ".py":
        return [sys.executable, path.absolute()]
    with path.open("rb") as file:
        is_program = file.read(4).startswith((b"\x7fELF", b"#!")) and not is_linker_input(path)
    return [path.absolute()] if is_program else None


def _environment(arguments: argparse.Namespace) -> dict[str, str]:
    environment = dict(os.environ) | toolkit.VARIABLES
    for name, folder in toolkit.SEARCH_PATHS.items():
        environment[name] = os.pathsep.join(filter(None, (str(folder), os.environ.get(name))))
    if arguments.soc is not None:
        environment["ACLNN_LITE_SOC"] = arguments.soc
    if arguments.check:
        words = environment.get("ACLNN_LITE_CHECK")
        environment["ACLNN_LITE_CHECK"] = f"1,{words}" if words else "1"
    return environment


def _run(command: list[str | Path], environment: dict[str, str]) -> int:
    with subprocess.Popen(command, env=environment) as process:
        for passed_on in (signal.SIGINT, signal.SIGTERM):
            signal.signal(passed_on, lambda number, _: process.send_signal(number))
        return process.wait()


def main(parser: argparse.ArgumentParser, words: list[str]) -> int:
    split = words.index("--") if "--" in words else len(words)
    arguments, others = parser.parse_known_args(words[:split])
    if arguments.soc is not None:
        chips.family_of(arguments.soc)  # an unknown name is refused before anything is compiled
    for_the_build = [*arguments.flags, *others]
    build = Build(for_the_build)
    if not build.files:
        parser.error("give a SOURCE or a PROGRAM")
    try:
        command = _ready_command(build.files[0])
        if command and len(for_the_build) > 1:
            raise Failure(f"{build.files[0]} needs no build; its own arguments go after --")
        with tempfile.TemporaryDirectory(prefix="aclnn-lite-") as directory:
            command = command or [build.make(Path(directory))]
            status = _run(command + list(words[split + 1 :]), _environment(arguments))
    except OSError as error:
        raise Failure(f"cannot run {build.files[0]}: {error.strerror}") from None

    if status != 0 and (cause := diagnosis.of_run(status, build.files, build.include_dirs)):
        print(f"{parser.prog}: {cause}", file=sys.stderr)
    if status >= 0:
        return status
    print(f"{parser.prog}: the program was ended by: {signal.strsignal(-status)}", file=sys.stderr)
    return 128 - status  # as a shell reports it
