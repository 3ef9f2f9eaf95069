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
    assert "to keep it" in run_text("", "-o", "main", status=2).stderr
    assert "SOURCE" in aclnn_lite("run", status=2).stderr


def test_flags_go_to_the_compiler_and_the_linker(run_text, tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/seven.c").write_text("int seven(void) { return 7; }")
    run("sh", "-ec", "cc -c seven.c; ar rc libseven.a seven.o", cwd=tmp_path / "lib")
    (tmp_path / "other.cpp").write_text("static_assert(__cplusplus == 201402);")
    program = """
        int seven(void);
        int main(void) { return __OPTIMIZE__ * (__STDC_VERSION__ == 199901) * seven(); }"""
    flags = ["-O2", "-Wall", "-Werror", "-std=c99", "other.cpp", "-std=c++14", "-lm", "-lascendcl"]
    for library in (["-Llib", "-lseven"], ["-l", "seven", "-L", "lib"], ["lib/libseven.a"]):
        assert run_text(program, *library, *flags, status=7).stderr == ""
    aclnn_lite("run", *flags, "lib/seven.o", "main.c", cwd=tmp_path, status=7)


def test_a_source_whose_name_starts_with_a_dash(run_text):
    assert run_text("int main(void) { return 3; }", name="./-x.c", status=3).stderr == ""


def test_a_built_program_gets_the_toolkit_and_the_options(habits):
    result = aclnn_lite("run", "--soc", "Ascend910B3", habits.name, "--check", cwd=habits.parent)
    assert result.stdout == "Ascend910B3: 8 6, width 2\n"
    assert "aclnn_lite: leak:" in result.stderr


def test_a_python_file(run_text):
    text = "import ctypes, sys, aclnn_py; ctypes.CDLL('libopapi.so'); print(sys.argv[1:])"
    assert run_text(text, "--", "-x", name="main.py").stdout == "['-x']\n"
    assert "after --" in run_text(text, "-x", name="main.py", status=2).stderr


def test_a_script(run_text, tmp_path):
    assert "Permission denied" in run_text("#!/bin/sh\nnpu-smi info", name="go", status=2).stderr
    (tmp_path / "go").chmod(0o755)
    assert "310P3" in aclnn_lite("run", "go", "--soc", "Ascend310P3", cwd=tmp_path).stdout


def test_what_a_built_program_lacks_is_named(build, tmp_path):
    (tmp_path / "cann.c").write_text("int aclnnI0(void) { return 0; }")
    run("cc", "-shared", "-fPIC", "cann.c", "-o", "libopapi.so", cwd=tmp_path)
    text = "int aclnnI0(void); int main(void) { return aclnnI0(); }"
    program = build(text, libraries=[f"-L{tmp_path}", "-lopapi"])
    assert "uses aclnnI0, which" in aclnn_lite("run", program, status=127).stderr


@pytest.mark.parametrize("variable", ["CC", "CFLAGS", "LDFLAGS"])
def test_an_open_quote_in_a_variable_is_named(run_text, variable):
    message = run_text("int main(void) {}", env={variable: "-DX=it's"}, status=2).stderr
    assert message.startswith(f"aclnn-lite run: {variable} is -DX=it's, which a shell cannot split")


@pytest.mark.parametrize("library", [["libseven.so"], ["-L.", "-lseven"], ["-L", ".", "-lseven"]])
def test_a_programs_own_shared_library_is_found_and_not_blamed(tmp_path, library):
    (tmp_path / "seven.c").write_text("int aclOwnSeven(void) { return 7; }")
    (tmp_path / "seven.h").write_text("int aclOwnSeven(void);")
    (tmp_path / "main.c").write_text('#include "seven.h"\nint main() { return aclOwnSeven(); }')
    run("cc", "-shared", "-fPIC", "seven.c", "-o", "libseven.so", cwd=tmp_path)
    assert aclnn_lite("run", *library, "main.c", "seven.h", cwd=tmp_path, status=7).stderr == ""


def test_macros_keep_their_order_and_flags_their_values(run_text):
    run_text("int main(void) { return X; }", "-DX=1", "-UX", "-DX=4", "-MD", "-MF", "d.d", status=4)
    run_text("int main(void) { return X; }", "-DX=1", "-UX", "-DX=3", "-u", "main", status=3)


def test_the_status_passes_through_though_the_source_cannot_be_read_again(run_text):
    program = '#include <stdio.h>\nint main(void) { return remove("main.c") + 3; }'
    assert run_text(program, status=3).stderr == ""
