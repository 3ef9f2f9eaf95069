"""Each kind of bug, as a user meets it: a report on stderr, and the exit status."""

import platform
import re
import signal

import pytest

from support.checking import (
    FINDINGS_STATUS,
    LEAKS,
    ON,
    SCENES,
    STRICT,
    kinds,
    place_of,
    warnings,
)
from support.programs import ROOT, aclnn_lite, run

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
    "host_tensor": ("host-pointer", "out is in ordinary", "no registered range"),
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
    "order_through_many_streams": ("stream-race", "out is written on stream 202", "on stream 1"),
    "upload_far_past_a_block": ("out-of-bounds", "offset 3145728 of a block of 1048576 bytes"),
    "upload_far_past_a_large_block": ("out-of-bounds", "offset 301989888 of a block"),
    "upload_far_from_any_block": ("out-of-bounds", "far from any block"),
    "upload_a_count_of_elements": ("uninitialized-read", "48 of its 64 bytes", "bytes 16 to 63 "),
    "copy_a_gap_along": ("uninitialized-read", "bytes 1043 to 1043 of the block\n"),
    "pack_padded_rows": ("uninitialized-read", "32 of its 64", "1040 to 1055 of the block, and"),
    "forget_phase_2": ("uninitialized-read", "aclrtMemcpy: src", "no byte of it"),
    "download_a_copy_of_nothing": ("uninitialized-read", "aclrtMemcpyAsync: src"),
    "download_between_strided_results": ("uninitialized-read", "bytes 4 to 7"),
    "store_into_an_upload": ("unsynchronized-write", "writes byte 8", "reads it as src"),
    "load_from_a_download": ("unsynchronized-read", "byte 20", "writes it as dst"),
    "store_into_an_upload_of_part_of_a_page": ("unsynchronized-write", "before this call"),
    "refill_one_buffer_in_a_loop": ("unsynchronized-write", "aclrtMallocHost"),
    "load_from_a_download_on_another_thread": ("unsynchronized-read", "at load_elsewhere"),
    "read_a_file_into_an_upload": ("unsynchronized-write", "EFAULT"),
    "load_the_edge_of_a_large_download": ("unsynchronized-read", "byte 64 of"),
    "unregister_read_only_memory_early": ("freed-while-queued", "ptr is unregistered"),
    "store_into_an_upload_of_rows": ("unsynchronized-write", "aclrtMemcpy2dAsync"),
    "load_a_result_from_registered_memory": ("unsynchronized-read", "aclrtHostRegister"),
    "store_into_an_upload_under_a_later_handler": ("unsynchronized-write", "before this call"),
    "read_before_a_replay_ends": ("unsynchronized-read", "aclnnMaxPool, which writes it as out"),
    "replay_on_freed_memory": ("use-after-free", "aclnnMaxPool: self", "This is a replay"),
}
if platform.machine() == "x86_64":
    BUGS["store_into_a_download"] = ("unsynchronized-write", "writes byte 60")
    BUGS["load_from_a_download_after_its_neighbours"] = ("unsynchronized-read", "reads byte 28")

WARNINGS = {
    "swap_the_sides_of_a_copy": ("copy-kind", "DEVICE_TO_HOST, but src is ordinary host memory"),
    "give_a_queued_copy_the_wrong_kind": ("copy-kind", "dst is page-locked host memory"),
    "give_rows_the_wrong_kind": ("copy-kind", "aclrtMemcpy2d: kind is ACL_MEMCPY_HOST_TO_DEVICE"),
    "never_allocate_the_workspace": ("missing-workspace", "aclnnMaxPool: workspace is null"),
    "pass_no_workspace_and_no_size": ("missing-workspace", "phase 1 asked for 32 bytes"),
    "put_the_workspace_on_a_tensor": ("workspace-overlap", "workspace overlaps out"),
    "free_after_the_last_reset": ("use-after-reset", "aclrtFree: devPtr", "was reset here"),
    "download_after_a_reset": ("use-after-reset", "src is used after the last reset of device 1"),
    "use_the_parents_memory": ("use-after-fork", "aclrtMemcpy: src", "device 0"),
    "set_the_parents_device_again": ("use-after-fork", "aclrtMalloc"),
    "launch_on_a_peer": ("peer-access", "out is on device 1, to which device 0 has no"),
    "copy_to_a_peer": ("peer-access", "aclrtMemcpy: src is on device 0"),
    "set_an_address_past_the_inputs": ("tensor-index", "index is 7", "has 1 input tensor\n"),
    "set_an_output_by_an_inputs_index": ("tensor-index", "index 0 is self of aclnnMaxPool"),
}


def assert_twin_is_clean(cases, name):
    twin = run(cases, name, env=STRICT)
    assert (twin.stdout, twin.stderr) == (f"{name} ended\n", "")


@pytest.mark.parametrize("name", BUGS)
def test_a_bug_is_reported_and_its_twin_is_clean(cases, name):
    kind, *words = BUGS[name]
    buggy = run(cases, name, "bug", env=LEAKS, status=FINDINGS_STATUS)
    assert (kinds(buggy), warnings(buggy)) == ([kind], [])
    for expected in (*words, f"{SCENES}/", "Fix: "):
        assert expected in buggy.stderr
    assert ("ended" in buggy.stdout) == (kind != "device-pointer-access")
    assert_twin_is_clean(cases, name)


@pytest.mark.parametrize("name", WARNINGS)
def test_a_warning_changes_nothing_unless_strict(cases, name):
    kind, *words = WARNINGS[name]
    buggy = run(cases, name, "bug", env=ON)
    assert (warnings(buggy), buggy.stdout) == ([kind], f"{name} ended\n")
    assert kinds(buggy) == (["leak"] if name == "download_after_a_reset" else [])  # never freed
    for expected in (*words, f"{SCENES}/", "Fix: "):
        assert expected in buggy.stderr
    status = 0 if kind == "use-after-fork" else FINDINGS_STATUS  # a child answers for its own
    assert warnings(run(cases, name, "bug", env=STRICT, status=status)) == [kind]
    assert_twin_is_clean(cases, name)


def test_correct_programs_raise_no_alarm(cases):
    result = run(cases, env=STRICT)
    assert result.stderr == ""
    sources = "".join(path.read_text() for path in SCENES.glob("*.c"))
    assert result.stdout.count("ended") == len(re.findall(r"^PROGRAM\(", sources, re.MULTILINE))


@pytest.mark.parametrize(
    ("name", "remark"),
    [("store_into_an_upload", "line of the store"), ("load_from_a_download", "line of the load")],
)
def test_a_plain_access_is_reported_at_its_line(cases, name, remark):
    report = run(cases, name, "bug", env=ON, status=FINDINGS_STATUS).stderr
    assert place_of(remark) in report.splitlines()[1]
    assert "after 1 finding\n" in report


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


@pytest.mark.parametrize(("mode", "status"), [(ON, 0), (LEAKS, FINDINGS_STATUS)])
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


def test_the_examples_bug_is_found():
    """test_docs.py holds the report to the README's, word for word."""
    example = "examples/missing_synchronize.c"
    result = aclnn_lite("run", "--check", example, cwd=ROOT, status=FINDINGS_STATUS)
    assert kinds(result) == ["unsynchronized-read"]
