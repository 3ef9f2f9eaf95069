"""The library under gdb, AddressSanitizer, Valgrind, GoogleTest and pytest."""

import re

import pytest

from support.checking import FINDINGS_STATUS, ON, python
from support.programs import PROGRAMS, ROOT, build_with_expect, run

OFF = {"ACLNN_LITE_CHECK": "0"}
DESCRIPTOR = "FLOAT[2, 3], format ND, strides [1, 4], offset 5, storage [16], data 0x"
VALUES = "\n  [0, 0]: 5 9 13\n  [1, 0]: 6 10 "
THIRTEEN = "0000: 00 00 50 41 "


@pytest.fixture(scope="module")
def inspected(tmp_path_factory):
    return build_with_expect(PROGRAMS / "inspected.c", tmp_path_factory.mktemp("inspected"))


@pytest.mark.parametrize("mode", [OFF, ON])
def test_tensors_and_memory_are_printed(inspected, mode):
    printed = run(inspected, "print", env=mode).stderr
    for expected in (DESCRIPTOR, VALUES, THIRTEEN, "0000: !! !!\n", "is no live aclTensor"):
        assert expected in printed
    if mode == ON:
        assert f"{VALUES}??\n" in printed
        assert f"{THIRTEEN}{'?? ' * 8}!! !! !! !!\n" in printed


def gdb(commands, *program):
    options = [word for command in commands for word in ("-ex", command)]
    result = run("gdb", "-batch", "-nx", *options, "--args", *program, env=ON, status=None)
    return result.stdout + result.stderr


@pytest.mark.needs("gdb")
def test_gdb_stops_at_a_finding_and_prints(inspected):
    commands = [
        "set breakpoint pending on",
        "break aclnnLiteOnFinding",
        "run",
        "frame function main",
        "call (void)aclnnLitePrintTensor(tensor)",
        "call (void)aclnnLitePrintMemory(data + 52, 4)",
    ]
    session = gdb(commands, inspected)
    for expected in ("Breakpoint 1, ", "uninitialized-read", f"{VALUES}??", THIRTEEN.strip()):
        assert expected in session


@pytest.mark.needs("gdb")
def test_gdb_can_pass_harmless_faults_on(cases):
    commands = ["handle SIGSEGV nostop noprint", "run"]
    assert "exited normally" in gdb(commands, cases, "load_from_a_download_after_its_neighbours")


MISTAKES = ["copy-overrun", "launch-overrun", "copy-after-free", "launch-after-free"]


@pytest.mark.slow
def test_address_sanitizer_sees_device_blocks(tmp_path):
    program = build_with_expect(PROGRAMS / "heap_mistakes.c", tmp_path, "-fsanitize=address")
    assert run(program, env=OFF).stderr == ""
    for mistake in MISTAKES:
        report = run(program, mistake, env=OFF, status=1).stderr
        assert ("heap-use-after-free" if "free" in mistake else "heap-buffer-overflow") in report
        assert "heap_mistakes.c:" in report


@pytest.mark.slow
@pytest.mark.needs("valgrind")
def test_valgrind_sees_device_blocks(tmp_path):
    command = "valgrind", "-q", "--error-exitcode=9"
    program = build_with_expect(PROGRAMS / "heap_mistakes.c", tmp_path)
    assert run(*command, program, env=OFF).stderr == ""
    for mistake in MISTAKES:
        report = run(*command, program, mistake, env=OFF, status=9).stderr
        assert re.search("Invalid (read|write)", report)
        assert ("free'd" in report) == ("free" in mistake)


def documented(language):
    page = (ROOT / "docs/debugging.md").read_text()
    [block] = re.findall(rf"^```{language}\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)
    return block


GOOGLE_TESTS = """
#include "acl/acl.h"

TEST_F(Checked, FreesTwice) {
    void *block = nullptr;
    aclrtSetDevice(0);
    aclrtMalloc(&block, 1, ACL_MEM_MALLOC_HUGE_FIRST);
    aclrtFree(block);
    aclrtFree(block);
}

TEST_F(Checked, DoesNothing) {}
"""


@pytest.mark.slow
def test_the_documented_googletest_fixture_fails_one_case(build):
    program = build(documented("cpp") + GOOGLE_TESTS, "-lgtest_main", "-lgtest", suffix=".cpp")
    report = run(program, env=ON, status=FINDINGS_STATUS).stdout
    assert "[  FAILED  ] Checked.FreesTwice" in report
    assert "[       OK ] Checked.DoesNothing" in report


PYTESTS = """
from aclnn_py.capi import ffi, lib

def test_destroys_twice():
    array = lib.aclCreateIntArray(ffi.NULL, 0)
    lib.aclDestroyIntArray(array)
    lib.aclDestroyIntArray(array)

def test_does_nothing():
    pass
"""


def test_the_documented_pytest_fixture_fails_one_case(tmp_path):
    (tmp_path / "conftest.py").write_text(documented("python"))
    (tmp_path / "test_it.py").write_text(PYTESTS)
    report = python("-m", "pytest", "-rE", env=ON, cwd=tmp_path, status=FINDINGS_STATUS).stdout
    assert re.findall(r"^ERROR test_it.py::(\w+)", report, re.MULTILINE) == ["test_destroys_twice"]
    assert "aclnn_lite: stale-handle" in report
