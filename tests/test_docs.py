"""The manual and the docstrings say what the product does."""

import doctest
import re
import shutil
from importlib import import_module
from pkgutil import iter_modules

import pytest

import aclnn_py
from aclnn_py._operator import _FUNCTIONS
from aclnn_py._tables import GRAPH_TYPES, OPERATORS
from support.interface import bare_signature, declared_functions
from support.programs import EXAMPLES, PROGRAMS, ROOT, aclnn_lite, compile_program, run

PAGES = {
    str(path.relative_to(ROOT)): path.read_text()
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
}
OPERATOR_PAGES = "".join(text for page, text in PAGES.items() if page.startswith("docs/operators/"))
NEEDS_PKG_CONFIG = pytest.mark.needs("pkg-config")


def blocks(language, text):
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def each_block(language, wanted):
    return pytest.mark.parametrize(
        "source",
        [
            pytest.param(block, id=page, marks=[NEEDS_PKG_CONFIG] if "pkg-config" in block else [])
            for page, text in PAGES.items()
            for block in blocks(language, text)
            if wanted(block)
        ],
    )


def squeezed(text):
    return re.sub(r"\s", "", text)


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if blocks("pycon", text)])
def test_python_sessions(page):
    session = doctest.DocTestParser().get_doctest(PAGES[page], {}, page, page, 0)
    assert doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(session).failed == 0


def test_docstrings():
    names = [module.name for module in iter_modules(aclnn_py.__path__) if module.name != "__main__"]
    modules = [aclnn_py, *(import_module(f"aclnn_py.{name}") for name in names)]
    failed, attempted = map(sum, zip(*map(doctest.testmod, modules), strict=True))
    assert failed == 0 < attempted


@each_block("c", lambda block: "int main(" in block)
def test_c_programs(build, source):
    run(build(source))


@each_block("cpp", lambda block: "int main(" in block)
def test_cpp_programs(build, source):
    run(build(source, suffix=".cpp"))


@pytest.fixture
def readers_project(tmp_path):
    """The files that the manual's commands take for granted. The programs check their results."""
    (tmp_path / "util.cpp").write_text("#include <util.h>\n")
    (tmp_path / "inc").mkdir()
    (tmp_path / "inc/util.h").touch()
    (tmp_path / "examples").symlink_to(EXAMPLES)
    shutil.copytree(PROGRAMS / "cmake_project", tmp_path, dirs_exist_ok=True)
    shutil.copy(EXAMPLES / "test_aclnn_max_pool.cpp", tmp_path / "main.cpp")
    compile_program(EXAMPLES / "test_aclnn_max_pool_v3.c", tmp_path / "program")
    return tmp_path


# CI runs ./dev itself, and test_installs.py runs pip.
@each_block("sh", lambda block: not re.search(r"^(\./dev|pip install)", block, re.MULTILINE))
def test_shell_commands(readers_project, source):
    result = run("sh", "-ec", source, cwd=readers_project, env={"CMAKE_GENERATOR": "Ninja"})
    assert result.stderr == ""


def named_files(text):
    return {
        named[1]: block
        for block in blocks("(?:c|cpp|python)", text)
        if (named := re.match(r"(?://|#) (\w+\.\w+)\n", block))
    }


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, marks=[pytest.mark.torch] if "import torch" in text else [])
        for page, text in PAGES.items()
        if blocks("console", text)
    ],
)
def test_console_sessions(readers_project, page):
    for name, source in named_files(PAGES[page]).items():
        (readers_project / name).write_text(source)
    session = "".join(blocks("console", PAGES[page]))
    for command, expected in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", session, re.MULTILINE):
        output = run("sh", "-c", f"exec 2>&1; {command}", cwd=readers_project, status=None).stdout
        output = output.replace(f"{readers_project}/", "")
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(expected, output, flags), (command, output)


@pytest.mark.parametrize("suffix", [".c", ".cpp"])
@pytest.mark.parametrize("chip", ["Ascend910B3", "Ascend950PR_9599"])
def test_the_readmes_program_keeps_a_chips_rules_and_frees_everything(build, suffix, chip):
    program = build(named_files(PAGES["README.md"])["pool.c"], suffix=suffix)
    result = run(program, env={"ACLNN_LITE_SOC": chip, "ACLNN_LITE_CHECK": "leaks,strict"})
    assert (result.stdout, result.stderr) == ("4\n", "")


def test_the_sample_configuration(build, tmp_path):
    [text] = blocks("json", PAGES["docs/settings.md"])
    (tmp_path / "acl.json").write_text(text)
    program = """#include "acl/acl.h"
        int32_t id = 1;
        int main(void) { return aclInit("acl.json") || aclrtGetDevice(&id) || id; }"""
    run(build(program), cwd=tmp_path)


def test_the_counts():
    runtime = [name for name in declared_functions() if not name.startswith("aclnn")]
    readme = " ".join(PAGES["README.md"].split())
    assert f"{len(OPERATORS)} operator entry points, {len(runtime)} functions" in readme
    assert f"{len(GRAPH_TYPES)} types of" in readme
    assert f"{len(GRAPH_TYPES)} types run" in PAGES["docs/graph-mode.md"]


@pytest.mark.parametrize("name", OPERATORS)
def test_every_prototype_in_the_manual_is_the_headers(name):
    headers = "".join(path.read_text() for path in (ROOT / "include/aclnnop").glob("*.h"))
    pattern = re.compile(rf"aclnnStatus\s+{name}GetWorkspaceSize\(.*?;", re.DOTALL)
    [prototype] = pattern.findall(headers)
    assert set(map(squeezed, pattern.findall(OPERATOR_PAGES))) == {squeezed(prototype)}


@pytest.mark.parametrize("name", _FUNCTIONS)
def test_every_signature_in_the_manual_is_the_functions(name):
    pattern = re.compile(rf"^{name}\(.*?stream=None\)", re.DOTALL | re.MULTILINE)
    signature = f"{name}{bare_signature(getattr(aclnn_py, name))}"
    found = {squeezed(text).replace('"', "'") for text in pattern.findall(OPERATOR_PAGES)}
    assert found == {squeezed(signature)}


def test_the_support_table_is_the_librarys():
    page = PAGES["docs/operators/reference/products.md"]
    assert page.endswith("\n\n" + aclnn_lite("ops").stdout)


def anchors(text):
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        assert not anchor or anchor in anchors(path.read_text()), (target, anchor)
