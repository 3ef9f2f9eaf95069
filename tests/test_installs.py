"""Each way of installing gives a package that works outside the clone."""

import shutil
import sys

import pytest

from support.programs import EXAMPLES, ROOT, run

pytestmark = pytest.mark.slow
BUILD_SECONDS = 900
# As deep as the build of ./dev, so that ccache knows the compiler's commands.
BUILD_DIRECTORY = "-Cbuild-dir=build/wheel"


def built(kind, directory, *options):
    command = sys.executable, "-m", "build", kind, *options, "--outdir", directory, ROOT
    run(*command, timeout=BUILD_SECONDS)
    [archive] = directory.iterdir()
    return archive


def wheel(directory):
    shutil.rmtree(ROOT / "build/wheel", ignore_errors=True)  # it names an earlier build's tools
    archive = built("--wheel", directory, BUILD_DIRECTORY)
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
    command = scripts / "pip", "install", BUILD_DIRECTORY, source(tmp_path / "dist")
    run(*command, env=alone, timeout=BUILD_SECONDS)

    examples = shutil.copytree(EXAMPLES, tmp_path / "examples")
    assert "instance_norm" in run("python", "functions.py", env=alone, cwd=examples).stdout
    command = "cc test_aclnn_max_pool_v3.c $(aclnn-lite config --cflags --libs) && ./a.out"
    assert "-5 -4 -2 -1" in run("sh", "-c", command, env=alone, cwd=examples).stdout
