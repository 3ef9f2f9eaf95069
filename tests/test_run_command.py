"""`aclnn-lite run`, and what programs written for CANN count on."""

import re

import pytest

from support.programs import ROOT, aclnn_lite, compile_program, run

HABITS = ROOT / "tests/programs/habits.cpp"


@pytest.fixture
def run_text(tmp_path):
    def write_and_run(text, *words, name="main.c", **options):
        (tmp_path / name).write_text(text)
        return aclnn_lite("run", name, *words, cwd=tmp_path, **options)

    return write_and_run


@pytest.fixture(scope="module")
def habits(tmp_path_factory):
    """Built with AddressSanitizer, which objects to delete[] of what new[] did not make."""
    program = tmp_path_factory.mktemp("habits") / "habits"
    return compile_program(HABITS, program, "-fsanitize=address")


@pytest.mark.parametrize("mode", ["0", "1"])
@pytest.mark.parametrize("arguments", [[], ["finalize"]])
def test_the_habits_of_published_samples_do_no_harm(habits, mode, arguments):
    result = run(habits, *arguments, env={"ACLNN_LITE_CHECK": mode})
    assert result.stdout == "Ascend950PR_9599: 8 6, width 2\n"
    reports = re.findall(r"aclnn_lite: ((?:warning: )?[a-z-]+):", result.stderr)
    assert reports == (["warning: use-after-reset"] * len(arguments) + ["leak"]) * int(mode)


def test_the_error_log_shows_what_a_program_hides(habits):
    environment = {"ACLNN_LITE_SOC": "Ascend310P3", "ACLNN_LITE_LOG": "error"}
    result = run(habits, env=environment, status=1)
    assert result.stderr.startswith("aclnn_lite: error 161002: aclnnMaxPool: ")


def test_the_trace_has_a_line_for_each_launch(habits):
    result = run(habits, env={"ACLNN_LITE_LOG": "trace", "ACLNN_LITE_ISA": "baseline"})
    operands = re.escape("self FLOAT[1, 1, 2, 4], out FLOAT[1, 1, 1, 2]")
    work = r"kernel baseline, tasks 1, workspace \d+ bytes, \d+\.\d us"
    assert re.fullmatch(f"aclnn_lite: trace: aclnnMaxPool: {operands}; {work}\n", result.stderr)


def test_a_sample_runs_under_its_chip():
    result = aclnn_lite("run", HABITS, "--soc", "Ascend910B3")
    assert (result.stdout, result.stderr) == ("Ascend910B3: 8 6, width 2\n", "")


def test_arguments_streams_and_status_pass_through(run_text, tmp_path):
    (tmp_path / "inc").mkdir()
    (tmp_path / "inc/helper.h").write_text("int helper(void);")
    (tmp_path / "helper.cpp").write_text('extern "C" int helper() { return *new int(STATUS); }')
    program = r"""
        #include <dlfcn.h>
        #include <stdio.h>
        #include "helper.h"
        int main(int argc, char **argv) {
            for (int i = 1; i < argc; i++) printf("%s|", argv[i]);
            putchar(getchar());
            return dlopen("libopapi.so", RTLD_NOW) ? helper() : 1;
        }"""
    words = ["-Iinc", "helper.cpp", "-D", "STATUS=42", "--", "a b", "--soc", "--"]
    assert run_text(program, *words, input="!", status=42).stdout == "a b|--soc|--|!"


def test_death_by_a_signal_is_reported(run_text):
    result = run_text("#include <signal.h>\nint main(void) { raise(SIGKILL); }", status=128 + 9)
    assert "Killed" in result.stderr


@pytest.mark.parametrize(
    ("name", "text", "explanation"),
    [
        (
            "header.cpp",
            '#include "aclnnop/aclnn_inverse.h"\n// aclnnCosGetWorkspaceSize\n'
            "auto a = aclnnInverseGetWorkspaceSize, b = aclnnMaxPoolGetWorkspaceSize;",
            "uses aclnnInverse, which",
        ),
        ("indirect.c", '#include "aclnnop/level2/aclnn_grid_sampler.h"', "uses aclnnGridSampler,"),
        (
            "call.c",
            "int main(void) { return aclnnDigammaGetWorkspaceSize(); }",
            "uses aclnnDigamma,",
        ),
        (
            "link.c",
            "int aclnnI0GetWorkspaceSize(); int main(void) { return aclnnI0GetWorkspaceSize(); }",
            "uses aclnnI0,",
        ),
        (
            "model.cpp",
            '#include "acl/acl.h"\nint main() { return aclmdlUnload(1); }',
            "does not provide aclmdlUnload",
        ),
        ("graph.cpp", '#include "graph/gnode.h"', "does not provide graph/gnode.h"),
        (
            "typo.cpp",
            '#include "acl/acl.h"\nint main() { return aclInit() + aclRet; }',
            "the program did not build",
        ),
    ],
)
def test_what_is_missing_is_named(run_text, name, text, explanation):
    assert explanation in run_text(text, name=name, status=2).stderr.splitlines()[-1]


def test_mistakes_on_the_command_line_are_explained(run_text):
    assert "Ascend910B3" in run_text("", "--soc", "Ascend1", status=2).stderr
    assert "after --" in run_text("", "argument", status=2).stderr
    assert "cannot start" in run_text("", env={"CC": "no-such-compiler"}, status=2).stderr
    assert "SOURCE" in aclnn_lite("run", status=2).stderr
