"""Building and running programs as a user does, against the installed toolkit tree."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
PROGRAMS = ROOT / "tests/programs"
WITH_SUPPORT = {"PYTHONPATH": str(ROOT / "tests")}  # lets a program import this package
SCRIPTS = Path(sys.executable).parent


def run(*command, env=None, status=0, **options):
    """Runs a command with `env` added, and checks its exit status unless `status` is None."""
    environment = {**os.environ, "PATH": f"{SCRIPTS}:{os.environ['PATH']}", **(env or {})}
    options.setdefault("timeout", 120)
    result = subprocess.run(
        [str(word) for word in command], env=environment, capture_output=True, text=True, **options
    )
    assert status in (None, result.returncode), (
        f"{command} exited with {result.returncode}:\n{result.stdout}{result.stderr}"
    )
    return result


def aclnn_lite(*arguments, **options):
    """Runs the console command."""
    return run(SCRIPTS / "aclnn-lite", *arguments, **options)


@cache
def config(*options):
    """The words that `aclnn-lite config` prints."""
    return aclnn_lite("config", *options).stdout.split()


def compile_program(source, program, *flags, libraries=None):
    """Builds a .c or .cpp file with warnings as errors, and returns the program's path."""
    compiler = ["c++", "-std=c++17"] if source.suffix == ".cpp" else ["cc", "-std=c11"]
    libraries = config("--libs") if libraries is None else libraries
    warnings = ["-Wall", "-Wextra", "-Werror"]
    run(*compiler, *warnings, *config("--cflags"), source, *flags, *libraries, "-lm", "-o", program)
    return program


def build_with_expect(source, directory, *others):
    """A program that uses the C tests' assertions, and the `others` of their sources."""
    support = [ROOT / "tests/c/expect.c", ROOT / "src/base/phrase.c", *others]
    flags = ["-gdwarf-4", "-D_GNU_SOURCE", "-pthread", f"-I{ROOT}/src"]
    return compile_program(source, directory / source.stem, *flags, *support)
