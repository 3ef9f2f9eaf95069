"""The Python examples, which check their own results. Meson runs those in C."""

import re

import pytest

from support.programs import EXAMPLES, run

WITHOUT_TORCH = [path for path in sorted(EXAMPLES.glob("*.py")) if "torch" not in path.read_text()]


@pytest.mark.parametrize("example", WITHOUT_TORCH, ids=lambda path: path.name)
def test_example(example):
    assert run("python", example).stdout


@pytest.mark.slow
@pytest.mark.torch
def test_training_follows_pytorch():
    steps = re.findall(r"^ *\d+ +(\S+) +(\S+)$", run("python", EXAMPLES / "train.py").stdout, re.M)
    ours, pytorchs = ([float(step[column]) for step in steps] for column in (0, 1))
    assert ours == pytest.approx(pytorchs, abs=1e-4)
    assert ours[-1] < ours[0] / 2


@pytest.mark.slow
@pytest.mark.torch
def test_resnet_sees_the_cat():
    output = run("python", EXAMPLES / "resnet18.py", timeout=600).stdout
    assert re.search("cat|tabby", output.splitlines()[0])
    assert float(output.split()[-1]) <= 1e-4
