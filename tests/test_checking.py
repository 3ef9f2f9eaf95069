"""Checking mode, as a user meets it: reports on stderr, and the exit status."""

import re
import signal
import sys

import pytest

from support import samples
from support.programs import (
    EXAMPLES,
    PROGRAMS,
    ROOT,
    WITH_SUPPORT,
    aclnn_lite,
    build_with_expect,
    run,
)
from test_examples import WITHOUT_TORCH

CASES = ROOT / "tests/c/test_checking.c"
ON = {"ACLNN_LITE_CHECK": "1"}
STRICT = {"ACLNN_LITE_CHECK": "leaks"}
FINDINGS_STATUS = 70

# Each buggy program, its kind, and words that its report must have.
BUGS = {
    "read_early": ("unsynchronized-read", "aclrtMemcpy: src", "aclnnMaxPool", "as out", "16 bytes"),
    "read_after_the_wrong_stream": ("unsynchronized-read", "the default stream"),
    "read_after_an_earlier_event": ("unsynchronized-read", "stream 1"),
    "read_after_a_page_locked_copy": ("unsynchronized-read", "aclrtMallocHost"),
    "read_after_a_forced_destroy": ("unsynchronized-read",),
    "write_early": ("unsynchronized-write", "aclrtMemset: devPtr", "reads it as self"),
    "free_buffer_early": ("freed-while-queued", "aclrtFree: devPtr", "64 bytes"),
    "free_workspace_early": ("freed-while-queued", "as workspace"),
    "free_page_locked_early": ("freed-while-queued", "aclrtFreeHost", "aclrtMemcpyAsync"),
    "race_on_a_tensor": ("stream-race", "self is read on stream 2", "queued on stream 1"),
    "race_on_a_workspace": ("stream-race", "workspace is written"),
    "race_on_interleaved_views": ("stream-race", "out is written"),
    "view_past_the_end": ("out-of-bounds", "out spans 16 bytes", "block of 15 bytes"),
    "view_before_the_start": ("out-of-bounds", "offset -4"),
    "workspace_past_the_end": ("out-of-bounds", "workspace"),
    "copy_past_the_end": ("out-of-bounds", "src spans 17 bytes"),
    "fill_past_the_end": ("out-of-bounds", "aclrtMemsetAsync"),
    "copy_into_page_locked_padding": ("out-of-bounds", "aclrtMallocHost"),
    "view_past_a_registration": ("out-of-bounds", "15 are registered"),
    "host_tensor": ("host-pointer", "out is in ordinary"),
    "page_locked_tensor": ("host-pointer", "page-locked"),
    "host_workspace": ("host-pointer", "workspace"),
    "read_through_a_device_pointer": ("device-pointer-access", "byte 12", "64 bytes"),
    "write_through_a_device_pointer": ("device-pointer-access", "16 bytes"),
    "launch_on_freed_memory": ("use-after-free", "aclnnMaxPool: out", "freed by aclrtFree"),
    "copy_from_freed_memory": ("use-after-free", "aclrtMemcpyAsync: src"),
    "free_twice": ("use-after-free", "already freed"),
    "read_unwritten_memory": ("uninitialized-read", "aclnnMaxPool: self"),
    "launch_twice": ("stale-handle", "consumed by a launch (in aclnnMaxPool)"),
    "destroy_a_list_and_its_member": ("stale-handle", "(in aclDestroyTensorList)"),
    "use_a_destroyed_stream": ("stale-handle", "aclrtStream"),
    "lose_a_tensor": ("stale-handle", "descriptor of self", "(in aclDestroyTensor)"),
    "lose_an_array": ("stale-handle", "descriptor of kernelShape"),
    "phases_on_two_threads": ("wrong-context", "no current context"),
    "launch_in_another_context": ("wrong-context", "another context"),
    "copy_rows_past_the_end": ("out-of-bounds", "aclrtMemcpy2d: src spans 17 bytes"),
    "race_on_interleaved_rows": ("stream-race", "aclrtMemcpy2dAsync: dst is written"),
    "view_past_a_mapping": ("out-of-bounds", "offset 2097152 was never mapped"),
    "unmap_early": ("freed-while-queued", "aclrtUnmapMem: virPtr is unmapped", "aclnnMaxPool"),
    "launch_on_unmapped_memory": ("use-after-free", "offset 0 was unmapped", "aclrtUnmapMem"),
    "release_twice": ("use-after-free", "freed by aclrtReleaseMemAddress"),
    "read_a_new_mapping_of_old_addresses": ("uninitialized-read", "reservation of 4194304 bytes"),
    "write_through_a_mapping": ("device-pointer-access", "byte 5", "aclrtReserveMemAddress"),
    "launch_on_a_peer": ("peer-access", "out is on device 1, to which device 0 has no"),
    "copy_to_a_peer": ("peer-access", "aclrtMemcpy: src is on device 0"),
    "read_before_a_replay_ends": ("unsynchronized-read", "aclnnMaxPool, which writes it as out"),
    "replay_on_freed_memory": ("use-after-free", "aclnnMaxPool: self", "This is a replay"),
}


def kinds(result):
    return re.findall(r"^aclnn_lite: ([a-z-]+): ", result.stderr, re.MULTILINE)


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    return build_with_expect(CASES, tmp_path_factory.mktemp("checking"))


def place_of(remark):
    lines = CASES.read_text().splitlines()
    return f"{CASES.name}:{next(i for i, line in enumerate(lines, 1) if remark in line)})"


@pytest.mark.parametrize("name", BUGS)
def test_a_bug_is_reported_and_its_twin_is_clean(cases, name):
    kind, *words = BUGS[name]
    buggy = run(cases, name, "bug", env=STRICT, status=FINDINGS_STATUS)
    assert kinds(buggy) == [kind]
    for expected in (*words, f"{CASES.name}:", "Fix: "):
        assert expected in buggy.stderr
    assert ("ended" in buggy.stdout) == (kind != "device-pointer-access")
    twin = run(cases, name, env=STRICT)
    assert (twin.stdout, twin.stderr) == (f"{name} ended\n", "")


def test_correct_programs_raise_no_alarm(cases):
    result = run(cases, env=STRICT)
    assert result.stderr == ""
    assert result.stdout.count("ended") == CASES.read_text().count("    PROGRAM(")


def test_reports_name_the_line(cases):
    report = run(cases, "read_early", "bug", env=ON, status=None).stderr
    assert place_of("the line that the report must name") in report
    assert "pooling_job.h:" in report.splitlines()[1]
    fault = run(cases, "read_through_a_device_pointer", "bug", env=ON, status=None).stderr
    assert place_of("the line that the fault must name") in fault.splitlines()[1]
    replay = run(cases, "replay_on_freed_memory", "bug", env=ON, status=None).stderr
    assert place_of("the line that was captured") in replay.partition("This is a replay")[2]


def test_without_addr2line_reports_give_offsets(cases):
    report = run(cases, "read_early", "bug", env={**ON, "PATH": ""}, status=FINDINGS_STATUS).stderr
    assert f"{cases}+0x" in report


def test_a_repeated_finding_is_printed_once_and_counted(cases):
    result = run(cases, "repeat_a_bug", "bug", env=ON, status=FINDINGS_STATUS)
    assert kinds(result) == ["unsynchronized-read"]
    assert "after 1000 findings" in result.stderr


def test_other_faults_stay_what_they_are(cases, tmp_path):
    result = run(cases, "fault_elsewhere", "bug", env=ON, status=-signal.SIGSEGV, cwd=tmp_path)
    assert result.stderr == ""


@pytest.mark.parametrize(("mode", "status"), [(ON, 0), (STRICT, FINDINGS_STATUS)])
def test_leaks_are_counted_by_type(cases, mode, status):
    result = run(cases, "leak", "bug", env=mode, status=status)
    assert kinds(result) == ["leak"]
    counts = "1 device block (100 bytes), 2 aclTensor, 2 aclIntArray, 1 aclOpExecutor\n"
    assert counts in result.stderr


def test_so_are_reservations_physical_memory_and_captures(cases):
    result = run(cases, "leak_mappings_and_captures", "bug", env=STRICT, status=FINDINGS_STATUS)
    assert "1 reservation (2097152 bytes), 1 aclrtDrvMemHandle, 1 aclmdlRI\n" in result.stderr


def test_a_bad_setting_is_reported(cases):
    result = run(cases, "carve_one_block", env={"ACLNN_LITE_CHECK": "yes"})
    assert 'ACLNN_LITE_CHECK is "yes"' in result.stderr


def python(*arguments, **options):
    """Without addr2line, which takes seconds to read the interpreter."""
    return run(sys.executable, *arguments, env=STRICT | WITH_SUPPORT | {"PATH": ""}, **options)


def test_every_operator_runs_clean_on_device_memory():
    result = python("-m", "support.on_device")
    assert (result.stdout.split(), result.stderr) == (list(samples.OPERATORS), "")


# Each operator that reads indices on the device: where its sample's last one is, and its table.
INDEXING = {
    "IndexSelect": ("[8]", "self"),
    "GatherV2": ("[8]", "self"),
    "Gather": ("[1, 8, 5, 5]", "self"),
    "IndexCopy": ("[8]", "selfRef"),
    "InplaceIndexCopy": ("[8]", "selfRef"),
    "Scatter": ("[1, 8, 5, 5]", "self"),
    "InplaceScatter": ("[1, 8, 5, 5]", "selfRef"),
    "ScatterValue": ("[1, 8, 5, 5]", "self"),
    "InplaceScatterValue": ("[1, 8, 5, 5]", "selfRef"),
}


def test_an_index_out_of_range_is_named():
    result = python("-m", "support.on_device", -9, -8, 7, 8, status=FINDINGS_STATUS)
    assert set(kinds(result)) == {"index-out-of-range"}
    assert result.stdout.split() == [f"aclnn{name}" for name in INDEXING for _ in (-8, 7)]
    assert re.findall("^aclnn_lite: index-out-of-range: (.*)", result.stderr, re.MULTILINE) == [
        f"aclnn{name}: index{place} is {value}, but axis 1 of {table}, of shape [2, 8, 6, 6], has"
        " extent 8"
        for name, (place, table) in INDEXING.items()
        for value in (-9, 8)
    ]


BAD_GATHERS = """
import contextlib, numpy as np, aclnn_py
from support.by_name import Refused, execute, run_node

x, indices, axis = np.float32([1, 2]), np.int32([0, 5]), np.int32(0)
with contextlib.suppress(Refused):
    run_node("GatherV2", {"x": x, "indices": indices, "axis": axis})
with contextlib.suppress(Refused):
    execute("GatherV2", [x, indices, axis], [x])
with contextlib.suppress(aclnn_py.AclnnError):
    aclnn_py.gather(x, 0, indices[::-1])
"""


def test_an_index_is_named_in_a_graph_by_name_and_in_python():
    result = python("-c", BAD_GATHERS, status=FINDINGS_STATUS)
    assert kinds(result) == ["index-out-of-range"] * 3
    assert re.findall(r"(\S+) is 5, but", result.stderr) == ["indices[1]"] * 2 + ["index[0]"]


def test_the_python_api_runs_clean():
    plain = run(sys.executable, PROGRAMS / "python_tour.py", env={"ACLNN_LITE_CHECK": "0"})
    checked = run(sys.executable, PROGRAMS / "python_tour.py", env=STRICT)
    assert len(plain.stdout.split()) == 1
    assert (checked.stdout, checked.stderr) == (plain.stdout, "")


@pytest.mark.parametrize("example", WITHOUT_TORCH, ids=lambda path: path.name)
def test_python_examples_run_clean(example):
    """Meson runs those in C, as its suite "checked"."""
    assert run(sys.executable, example, env=STRICT).stderr == ""


@pytest.mark.slow
@pytest.mark.torch
def test_resnet_runs_clean():
    assert kinds(run(sys.executable, EXAMPLES / "resnet18.py", env=STRICT, timeout=600)) == []


def test_the_documented_report_is_real():
    example = "examples/missing_synchronize.c"
    result = aclnn_lite("run", "--check", example, cwd=ROOT, status=FINDINGS_STATUS)
    report = result.stderr.replace(f"{ROOT}/", "")
    assert kinds(result) == ["unsynchronized-read"]
    assert report in (ROOT / "README.md").read_text()
