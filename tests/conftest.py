import shutil
from importlib.util import find_spec

import numpy as np
import pytest

import aclnn_py
from support.isa import USABLE, capped_at
from support.process import disable_accelerator
from support.programs import compile_program


def pytest_addoption(parser):
    parser.addoption("--everything", action="store_true", help="skip nothing")
    parser.addoption("--no-accelerator", action="store_true", help="make every call through cffi")


def pytest_configure(config):
    if config.getoption("--no-accelerator"):
        disable_accelerator()


def pytest_runtest_setup(item):
    if item.config.getoption("--everything"):
        return
    if item.get_closest_marker("slow"):
        pytest.skip("slow; ./dev ci runs it")
    if item.get_closest_marker("torch") and not find_spec("torch"):
        pytest.skip("PyTorch is not installed; ./dev ci runs it")
    for program in (marker.args[0] for marker in item.iter_markers("needs")):
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")


@pytest.fixture
def build(tmp_path):
    """build(text, *flags, suffix=".c") compiles a program, and returns its path."""

    def build_text(text, *flags, suffix=".c", **options):
        source = tmp_path / f"program{suffix}"
        source.write_text(text)
        return compile_program(source, source.with_suffix(""), *flags, **options)

    return build_text


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture(params=USABLE)
def isa(request):
    """Runs the test once for each instruction set that this processor has."""
    with capped_at(request.param):
        yield request.param


@pytest.fixture
def set_threads():
    """set_num_threads, undone after the test."""
    before = aclnn_py.get_num_threads()
    yield aclnn_py.set_num_threads
    aclnn_py.set_num_threads(before)
