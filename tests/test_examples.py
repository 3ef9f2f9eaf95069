"""The Python examples, which check their own results. Meson runs those in C."""

import re

import pytest

from support.programs import EXAMPLES, run

WITHOUT_TORCH = [path for path in sorted(EXAMPLES.glob("*.py")) if "torch" not in path.read_text()]


@pytest.mark.parametrize("example", WITHOUT_TORCH, ids=lambda path: path.name)
def test_example(example):
    assert run("python", example).stdout


def test_the_tour_fits_two_screens_and_shows_each_verdict():
    stops = run(EXAMPLES / "tour.sh", cwd="/").stdout.split("\n== ")[1:]
    assert [stop.count("(as expected)") for stop in stops] == [1, 1, 4, 3, 3, 0, 0, 0]
    assert stops[5].count("NumPy's") == 5
    assert "must be FLOAT16" in stops[6]
    assert "unsynchronized-read" in stops[7]
    assert "".join(stops).count("\n") <= 80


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
