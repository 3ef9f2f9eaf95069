"""What a release offered, every later one offers."""

import pytest

from support import interface
from support.programs import config


@pytest.fixture(scope="module")
def facts():
    return interface.facts()


def test_nothing_is_removed_or_changed(facts):
    assert sorted(interface.recorded() - facts) == [], "users' programs depend on these"


def test_additions_are_recorded(facts):
    assert sorted(facts - interface.recorded()) == [], "./dev interface makes these permanent"


def test_the_exports_are_the_headers_declarations():
    exports = interface.exported(*config("--library"))
    public = {name for name in exports if not name.startswith(interface.PRIVATE)}
    assert public == interface.declared_functions()
