"""aclnn_py.capi has all that the public headers declare, and nothing else."""

import re
from pathlib import Path

import _aclnn_native
import numpy as np
import pytest

import aclnn_py
from aclnn_py import _operator
from aclnn_py.capi import lib
from support import interface
from support.programs import EXAMPLES, run


def recorded_constants():
    """The name and value of each macro, enumerator and constant that the interface promises."""
    pattern = r"^c: (?:#define|enum \w+|static const \w+) (\w+) (?:= )?(-?\d\w*)$"
    found = re.findall(pattern, interface.BASELINE.read_text(), re.MULTILINE)
    return {name: int(value.rstrip("uUlL"), 0) for name, value in found}


def test_lib_has_every_function_and_constant_and_no_other():
    constants = recorded_constants()
    assert {"ACL_SUCCESS", "ACLNN_ERR_PARAM_NULLPTR", "ACL_FLOAT16"} <= constants.keys()
    assert {name: getattr(lib, name) for name in constants} == constants
    assert set(dir(lib)) == interface.declared_functions() | constants.keys()


def test_the_stub_types_all_of_lib():
    stub = (Path(_aclnn_native.__file__).parent / "public.pyi").read_text()
    assert set(re.findall(r"^    (?:def )?(\w+)", stub, re.MULTILINE)) == set(dir(lib))
    assert "def aclrtSetDevice(_lib, deviceId: int, /) -> int" in stub
    assert "def aclFloat16ToFloat(_lib, value: int, /) -> float" in stub


def test_the_example_is_clean_in_checking_mode():
    result = run("python", EXAMPLES / "with_capi.py", env={"ACLNN_LITE_CHECK": "leaks"})
    assert result.stderr == ""


@pytest.mark.parametrize("accelerated", [True, False])
def test_an_in_place_operator_runs_once(monkeypatch, accelerated):
    if not accelerated:
        monkeypatch.setattr(_operator, "_accelerator", lambda *call: None)
    x = np.array([1, 2, 3])
    assert aclnn_py.inplace_copy(x, x[::-1]) is x
    assert aclnn_py.add(x, 10, out=x) is x
    assert x.tolist() == [13, 12, 11]
