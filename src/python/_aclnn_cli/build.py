"""Building a program from the words that a compiler would get."""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from _aclnn_cli import Failure, diagnosis, toolkit

# No optimization: sample code often leans on undefined behaviour, such as a missing return, and
# reports need exact lines. With DWARF 5, addr2line 2.40 names the wrong file for code in a header.
_COMMON_FLAGS = ("-gdwarf-4", "-pthread")
_TAKES_A_VALUE = re.compile(
    r"-([lLuxzT]|M[FQT]|i(dirafter|macros|nclude|quote|sysroot|system)|X\w+|-param|-sysroot)"
)
_FOR_THE_LINKER = ("-l", "-L", "-z", "-Wl,", "-Xlinker", "-rdynamic", "-static", "-fuse-ld")
_MAKES_NO_PROGRAM = re.compile(r"-(c|E|S|o.*|shared)")
_HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx")


def is_linker_input(path: Path) -> bool:
    return bool(re.search(r"\.(o|a|so(\.\d+)*)\Z", path.name))


def _setting(variable: str, default: str = "") -> list[str]:
    value = os.environ.get(variable, "").strip() or default
    try:
        return shlex.split(value)
    except ValueError as error:
        raise Failure(
            f"{variable} is {value}, which a shell cannot split: {str(error).lower()}"
        ) from None


def _operand(path: Path) -> str:
    """A name that starts with a dash would be read as an option."""
    return f"./{path}" if str(path).startswith("-") else str(path)


class Build:
    """`words` are files and compiler flags, in any order."""

    def __init__(self, words: Sequence[str]) -> None:
        self.files: list[Path] = []
        self._sources: list[Path] = []
        self._flags: list[str] = []
        self._libraries: list[str] = []
        self._library_dirs: list[Path] = []
        rest = iter(words)
        for word in rest:
            if not word.startswith("-"):
                self._add_file(Path(word))
            elif _MAKES_NO_PROGRAM.fullmatch(word):
                raise Failure(
                    f"{word} does not apply, as the program is run and then removed; to keep it,"
                    " compile with $(aclnn-lite config --cflags --libs)"
                )
            else:
                flag = [word, next(rest, "")] if _TAKES_A_VALUE.fullmatch(word) else [word]
                (self._libraries if word.startswith(_FOR_THE_LINKER) else self._flags).extend(flag)
                if word.startswith("-L"):
                    self._library_dirs.append(Path("".join(flag)[2:]))
        self.include_dirs = [Path(flag[2:]) for flag in self._flags if flag.startswith("-I")]

    def _add_file(self, path: Path) -> None:
        if not path.is_file():
            raise Failure(f"{path} is not a file; the program's own arguments go after --")
        self.files.append(path)
        if is_linker_input(path):
            self._libraries.append(_operand(path))
            self._library_dirs.append(path.parent)
        elif path.suffix not in _HEADER_SUFFIXES:
            self._sources.append(path)

    def _compiler(self, is_c: bool) -> list[str]:
        if is_c:
            strict = "-Werror=implicit-function-declaration"
            command = [*_setting("CC", "cc"), *_COMMON_FLAGS, strict, *_setting("CFLAGS")]
        else:
            command = [
                *_setting("CXX", "c++"),
                *_COMMON_FLAGS,
                "-std=gnu++17",
                *_setting("CXXFLAGS"),
            ]
        # A standard is for the sources of its own language.
        return command + [
            f for f in self._flags if not f.startswith("-std=") or ("++" in f) != is_c
        ]

    def _step(self, command: Sequence[str | Path]) -> None:
        try:
            result = subprocess.run(command, stderr=subprocess.PIPE, text=True, errors="replace")
        except OSError as error:
            raise Failure(
                f"cannot start {command[0]}: {error.strerror}; CC and CXX name the compilers"
            ) from None
        sys.stderr.write(result.stderr)
        if result.returncode != 0:
            cause = diagnosis.of_build(result.stderr, self._sources, self.include_dirs)
            raise Failure(cause or "the program did not build")

    def make(self, directory: Path) -> Path:
        """Gives the program."""
        objects = [directory / f"{number}.o" for number in range(len(self._sources))]
        for source, compiled in zip(self._sources, objects, strict=True):
            compiler = self._compiler(source.suffix == ".c")
            self._step([*compiler, *toolkit.COMPILE_FLAGS, "-c", _operand(source), "-o", compiled])
        program = directory / "bin" / self.files[0].stem
        program.parent.mkdir()
        linker = self._compiler(all(path.suffix in (".c", ".h") for path in self.files))
        libraries = [*self._libraries, *_setting("LDFLAGS"), *toolkit.LINK_FLAGS, "-lm", "-ldl"]
        libraries += [f"-Wl,-rpath,{folder.absolute()}" for folder in self._library_dirs]
        # An earlier -x would make sources of the objects.
        self._step([*linker, "-xnone", *objects, *libraries, "-o", program])
        return program
