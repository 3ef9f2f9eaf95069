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


def manylinux_wheel(directory):
    shutil.rmtree(ROOT / "build/wheel", ignore_errors=True)  # it names an earlier build's tools
    archive = built("--wheel", directory, BUILD_DIRECTORY)
    run("auditwheel", "repair", archive, "--wheel-dir", directory / "repaired")
    [repaired] = (directory / "repaired").iterdir()
    assert "-abi3-manylinux" in repaired.name
    return repaired


def sdist(directory):
    return built("--sdist", directory)


def git_url(directory):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [manylinux_wheel, sdist, git_url])
def test_install(tmp_path, source):
    scripts = tmp_path / "venv/bin"
    run(sys.executable, "-m", "venv", scripts.parent)
    alone = {"PATH": f"{scripts}:/usr/bin:/bin"}
    command = scripts / "pip", "install", BUILD_DIRECTORY, source(tmp_path / "dist")
    run(*command, env=alone, timeout=BUILD_SECONDS)

    examples = shutil.copytree(EXAMPLES, tmp_path / "examples")
    assert "instance_norm" in run("python", "functions.py", env=alone, cwd=examples).stdout
    for command in (
        "cc $source $(aclnn-lite config --cflags --libs)",
        """. "$(aclnn-lite config --home)/set_env.sh"; npu-smi info
        cc $source -I"$ASCEND_HOME_PATH/include" -L"$ASCEND_HOME_PATH/lib64" -lascendcl -lopapi""",
    ):
        script = f"source=test_aclnn_max_pool_v3.c; aclnn-lite ops add; {command}; ./a.out"
        assert "-5 -4 -2 -1" in run("sh", "-ec", script, env=alone, cwd=examples).stdout
