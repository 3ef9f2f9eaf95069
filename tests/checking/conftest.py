"""Builds the programs with a bug and a corrected twin."""

import pytest

from support.checking import SCENES
from support.programs import build_with_expect


@pytest.fixture(scope="session")
def cases(tmp_path_factory):
    """The program that tests/c/checking/main.c describes."""
    return build_with_expect(
        SCENES / "main.c",
        tmp_path_factory.mktemp("checking"),
        *(path for path in sorted(SCENES.glob("*.c")) if path.name != "main.c"),
    )
