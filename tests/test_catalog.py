"""The catalogue's files are fresh, and adding or changing an operator touches little."""

import re
import shutil
import sys

import pytest

from support.programs import ROOT, compile_program, run

GUIDE = (ROOT / "docs/adding-an-operator.md").read_text()
FRAC_PROGRAM = """
    #include "aclnnop/aclnn_frac.h"
    int main(void)
    {
        float x[] = {-3.25F, 4.5F};
        aclTensor *t = aclCreateTensor((int64_t[]){2}, 1, ACL_FLOAT, 0, 0, ACL_FORMAT_ND, 0, 0, x);
        uint64_t size;
        aclOpExecutor *executor;
        return aclnnFracGetWorkspaceSize(t, t, &size, &executor) ||
               aclnnFrac(0, size, executor, 0) || x[0] != -0.25F || x[1] != 0.5F;
    }
"""


def catalog(root, *arguments):
    environment = {"PYTHONPATH": str(root / "src")}
    return run(sys.executable, "-B", "-S", "-m", "catalog", *arguments, env=environment)


def test_the_generated_files_are_fresh():
    assert catalog(ROOT, "--check").stdout == ""


@pytest.mark.slow
def test_the_guides_diff_adds_an_operator_and_a_kernel_rebuilds_its_family(tmp_path):
    tree = tmp_path / "tree"
    shutil.copytree(ROOT, tree, ignore=shutil.ignore_patterns(".*", "build*", "__pycache__"))
    [diff] = re.findall(r"^```diff\n(.*?)^```$", GUIDE, re.MULTILINE | re.DOTALL)
    run("git", "apply", "-", input=diff, cwd=tree)
    catalog(tree)
    assert "def frac(" in (tree / "aclnn_py/_pointwise.py").read_text()

    def compiled():
        log = run("ninja", "-C", "build", "src/libaclnn_lite.so.0", cwd=tree, timeout=900).stdout
        return re.findall(r"Compiling C object (\S+)", log)

    run("meson", "setup", "build", "--werror", "-Doptimization=0", cwd=tree)
    compiled()
    (tree / "frac.c").write_text(FRAC_PROGRAM)
    library = [tree / "build/src/libaclnn_lite.so.0", f"-Wl,-rpath,{tree}/build/src"]
    run(compile_program(tree / "frac.c", tree / "frac", f"-I{tree}/include", libraries=library))

    for kernel in ("norm/scale.inc", "pooling/max_pool_direct.inc", "pointwise/formulas.h"):
        (tree / "src/kernels" / kernel).touch()
        families = {re.match(r"src/kernels/lib([a-z]+)_", name)[1] for name in compiled()}
        assert families == {kernel.split("/")[0]}
