"""Each way of installing gives a package that works outside the clone."""

import shutil
import sys

import pytest

from support.programs import EXAMPLES, ROOT, run

pytestmark = pytest.mark.slow
BUILD_SECONDS = 900


def built(kind, directory):
    run(sys.executable, "-m", "build", kind, "--outdir", directory, ROOT, timeout=BUILD_SECONDS)
    [archive] = directory.iterdir()
    return archive


def wheel(directory):
    archive = built("--wheel", directory)
    assert "-abi3-" in archive.name
    return archive


def sdist(directory):
    return built("--sdist", directory)


def git_url(directory):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, sdist, git_url])
def test_install(tmp_path, source):
    scripts = tmp_path / "venv/bin"
    run(sys.executable, "-m", "venv", scripts.parent)
    alone = {"PATH": f"{scripts}:/usr/bin:/bin"}
    run(scripts / "pip", "install", source(tmp_path / "dist"), env=alone, timeout=BUILD_SECONDS)

    examples = shutil.copytree(EXAMPLES, tmp_path / "examples")
    assert "instance_norm" in run("python", "functions.py", env=alone, cwd=examples).stdout
    command = "cc test_aclnn_max_pool_v3.c $(aclnn-lite config --cflags --libs) && ./a.out"
    assert "-5 -4 -2 -1" in run("sh", "-c", command, env=alone, cwd=examples).stdout
