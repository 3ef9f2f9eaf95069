"""The installed tree, as CANN's users and their build systems see it."""

import ctypes
import os
import shlex
import shutil
from importlib.metadata import version

import pytest

from support.interface import C_HEADERS, HEADERS, HOME, exported
from support.programs import EXAMPLES, PROGRAMS, ROOT, aclnn_lite, compile_program, config, run

EXAMPLE = EXAMPLES / "test_aclnn_max_pool.cpp"
EXAMPLE_OUTPUT = "maxima    6 8 14 16\n"
CANN_LIBRARIES = [
    *("ascendcl", "acl_rt", "nnopbase", "acl_op_compiler"),
    *("opapi", "opapi_nn", "opapi_math", "opapi_cv", "opapi_transformer"),
    *("graph", "graph_base", "ge_runner", "ge_compiler"),
]


def in_environment(command, **options):
    return run("sh", "-c", f'eval "$(aclnn-lite env)" && {command}', **options)


def test_the_library_needs_only_the_system():
    listing = run("readelf", "--dynamic", *config("--library")).stdout
    needed = {line.split("[")[1].split(".")[0] for line in listing.splitlines() if "NEEDED" in line}
    assert {name for name in needed if not name.startswith("ld-")} <= {"libc", "libm", "libpthread"}
    assert "soname: [libaclnn_lite.so.0]" in listing


@pytest.mark.parametrize(
    ("compiler", "headers"),
    [
        ("cc -xc -std=c11", C_HEADERS),
        pytest.param("c++ -xc++ -std=c++11", HEADERS, marks=pytest.mark.slow),
    ],
    ids=["C", "C++"],
)
def test_each_header_compiles_on_its_own(compiler, headers, tmp_path):
    sources = []
    for index, header in enumerate(headers):
        sources.append(tmp_path / f"{index}.c")
        sources[-1].write_text(f'#include "{header}"\n#include "{header}"\nint something;\n')
    warnings = ["-Wall", "-Wextra", "-pedantic", "-Werror"]
    run(*compiler.split(), "-fsyntax-only", *warnings, f"-I{HOME}/include", *sources)


def test_every_operator_header_has_every_path(build):
    names = {path.name for path in (HOME / "include/aclnnop").glob("*.h")}
    operators = {name for name in names if not name.startswith(("aclnn_ops_", "aclnn_util"))}
    assert {path.name for path in (HOME / "include/aclnnop/level2").iterdir()} == operators
    program = """
        #include "aclnnop/level2/aclnn_max_pool.h"
        #include "aclnn_instance_norm.h"
        #include "aclnnop/aclnn_ops_math.h"
        #include "opdev/op_errno.h"
        int main() { return aclnnMaxPool(0, 0, 0, 0) != ACLNN_ERR_PARAM_NULLPTR; }
    """
    run(build(program, suffix=".cpp"))


@pytest.mark.parametrize("name", CANN_LIBRARIES)
def test_every_library_name_resolves_every_symbol_to_one_copy(name):
    path = HOME / f"lib64/lib{name}.so"
    real, alias = ctypes.CDLL(*config("--library")), ctypes.CDLL(path)
    symbols = exported(*config("--library"))
    assert exported(path) == symbols
    for symbol in symbols:
        assert bytes(alias[symbol]) == bytes(real[symbol])  # the function's address


def test_libraries_opened_by_name_share_their_state():
    script = """if True:
        from ctypes import CDLL
        CDLL("libopapi.so").aclnnLiteSetNumThreads(77)
        print(CDLL("libascendcl.so").aclnnLiteGetNumThreads())
    """
    assert in_environment(f"python -c {shlex.quote(script)}").stdout == "77\n"


@pytest.mark.parametrize("names", ["opapi_nn opapi_math ascendcl nnopbase", "opapi"])
def test_linking_with_canns_names(tmp_path, names):
    libraries = [f"-L{HOME}/lib64", *(f"-l{name}" for name in names.split())]
    program = compile_program(EXAMPLE, tmp_path / "example", libraries=libraries)
    assert in_environment(program).stdout == EXAMPLE_OUTPUT


def check_cmake_project(prelude, variable, directory):
    shutil.copytree(PROGRAMS / "cmake_project", directory)
    shutil.copy(EXAMPLE, directory / "main.cpp")
    configure = f"cmake -G Ninja -B build -DFOUND_BY={variable}"
    run("bash", "-ec", f"{prelude}; {configure}; cmake --build build", cwd=directory)
    assert run(directory / "build/example").stdout == EXAMPLE_OUTPUT


@pytest.mark.parametrize(
    ("prelude", "variable"),
    [
        ('eval "$(aclnn-lite env)"', "ASCEND_CUSTOM_PATH"),
        (f"source {HOME}/bin/setenv.bash", "ASCEND_INSTALL_PATH"),
    ],
    ids=["env", "setenv.bash"],
)
def test_a_plain_cmake_project(tmp_path, prelude, variable):
    check_cmake_project(prelude, variable, tmp_path / "project")


def check_pkg_config(directory, tmp_path):
    flags = run(
        "pkg-config", "--cflags", "--libs", "aclnn_lite", env={"PKG_CONFIG_PATH": directory}
    )
    run("c++", EXAMPLE, *shlex.split(flags.stdout), "-o", tmp_path / "example")
    assert run(tmp_path / "example").stdout == EXAMPLE_OUTPUT


@pytest.mark.needs("pkg-config")
def test_pkg_config(tmp_path):
    check_pkg_config(str(HOME / "lib64/pkgconfig"), tmp_path)


@pytest.mark.slow
def test_a_system_install_keeps_canns_names_to_itself(tmp_path):
    prefix, directory = tmp_path / "prefix", tmp_path / "build"
    run("meson", "setup", directory, ROOT, "--werror", f"--prefix={prefix}", "--libdir=lib")
    run("meson", "install", "-C", directory, timeout=900)
    home = prefix / "lib/aclnn_lite"
    assert set(prefix.glob("*/*")) == {home, prefix / "lib/pkgconfig"}
    check_pkg_config(str(prefix / "lib/pkgconfig"), tmp_path)
    check_cmake_project(f"source {home}/set_env.sh", "ASCEND_CUSTOM_PATH", tmp_path / "project")

    def files(root):
        return {path.relative_to(root) for path in root.rglob("*.*") if path.suffix != ".pc"}

    assert files(home) == files(HOME)
    libraries = [f"-L{home}/lib64", f"-Wl,-rpath,{home}/lib64", "-lascendcl", "-lopapi"]
    program = compile_program(EXAMPLE, tmp_path / "example", libraries=libraries)
    assert run(program).stdout == EXAMPLE_OUTPUT


@pytest.mark.parametrize("shell", ["sh", "bash"])
@pytest.mark.parametrize(("before", "after"), [("", ""), ("/a b", ":/a b")])
@pytest.mark.parametrize(
    "prelude",
    ['eval "$(aclnn-lite env)"', ". ./set_env.sh", ". ../toolkit/bin/setenv.bash"],
    ids=["env", "set_env.sh", "setenv.bash"],
)
def test_the_variables(shell, before, after, prelude):
    roots = ["HOME_PATH", "TOOLKIT_HOME", "HOME", "CUSTOM_PATH", "INSTALL_PATH"]
    expected = {f"ASCEND_{name}={HOME}" for name in roots}
    expected |= {f"ASCEND_OPP_PATH={HOME}/opp", f"LD_LIBRARY_PATH={HOME}/lib64{after}"}
    listing = "env | grep '^ASCEND\\|^LD_LIB'; command -v npu-smi; set | grep ^_acl || :"
    script = f"IFS=:; {prelude}; {listing}"
    result = run(shell, "-euc", script, env={"LD_LIBRARY_PATH": before}, cwd=HOME)
    assert set(result.stdout.splitlines()) == {*expected, f"{HOME}/bin/npu-smi"}


@pytest.mark.parametrize("shell", ["sh", "bash"])
def test_set_env_follows_a_moved_tree_through_a_link_and_a_script_of_its_name(tmp_path, shell):
    home = shutil.copytree(HOME, tmp_path / "a b", ignore=shutil.ignore_patterns("lib64"))
    (tmp_path / "latest").symlink_to(home)
    (tmp_path / "set_env.sh").write_text('(. latest/set_env.sh; echo "$ASCEND_HOME_PATH")')
    assert run(shell, "set_env.sh", cwd=tmp_path).stdout == f"{home}\n"
    shutil.copy(home / "set_env.sh", tmp_path)
    assert "its place" in run(shell, "-c", ". ./set_env.sh", cwd=tmp_path, status=1).stderr


@pytest.mark.parametrize(
    ("chip", "name"),
    [
        ("", "910B3"),
        ("Ascend310P3", "310P3"),
        ("Ascend950PR_9599", "950PR_9599"),
        ("ascend950dt_1b", "950DT_1b"),
        (" ascend910b2c\r", "910B2C"),
        ("ASCEND910PROA ", "910ProA"),
    ],
)
def test_npu_smi_names_the_chip_where_build_scripts_look(chip, name):
    lines = in_environment("npu-smi info", env={"ACLNN_LITE_SOC": chip}).stdout.splitlines()
    assert lines[6].split()[2] == name
    assert "stand-in" in lines[1]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("npu-smi", "only command"),
        ("npu-smi info -t board", "only command"),
        ("ACLNN_LITE_SOC=910B3 npu-smi info", '"910B3"'),
        ("ACLNN_LITE_SOC='Ascend 910B3' npu-smi info", '"Ascend 910B3"'),
    ],
)
def test_npu_smi_refuses_what_it_does_not_know(command, cause):
    result = in_environment(command, status=2)
    assert (result.stdout, cause in result.stderr) == ("", True)


def test_config_combines_its_options():
    assert config("--cflags", "--libs") == config("--cflags") + config("--libs")
    assert "--cflags" in aclnn_lite("config", status=2).stderr


@pytest.mark.parametrize("directory", [ROOT, os.sep])
def test_the_module_is_the_same_command_anywhere(directory):
    assert run("python", "-m", "aclnn_py", "config", "--home", cwd=directory).stdout == f"{HOME}\n"


def test_the_version():
    assert aclnn_lite("--version").stdout == f"aclnn-lite {version('aclnn-lite')}\n"
    assert "scan" in aclnn_lite(status=2).stderr


@pytest.mark.parametrize("words", [["config", "--home"], ["env"]])
def test_what_build_scripts_call_does_not_wait_for_numpy(words):
    imports = aclnn_lite(*words, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert ("argparse" in imports, "numpy" in imports) == (True, False)
