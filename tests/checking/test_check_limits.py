"""Checking mode beside a program's signal handlers, on small stacks, and with many objects."""

import signal

import pytest

from support.checking import FINDINGS_STATUS, ON, kinds
from support.programs import PROGRAMS, build_with_expect, run


@pytest.fixture(scope="module")
def strain(tmp_path_factory):
    return build_with_expect(PROGRAMS / "checker_limits.c", tmp_path_factory.mktemp("limits"))


def test_a_handler_that_resets_itself_runs_once(strain, tmp_path):
    result = run(strain, "handler", 0, env=ON, status=-signal.SIGSEGV, cwd=tmp_path, timeout=20)
    assert result.stdout == "handled\n"


@pytest.mark.parametrize(("stack", "size"), [("signal-stack", 16384), ("thread-stack", 32768)])
def test_reports_fit_a_small_stack(strain, stack, size):
    suppress = {"ACLNN_LITE_SUPPRESS": "unsynchronized-read:nobody"}
    result = run(strain, stack, size, env=ON | suppress, status=FINDINGS_STATUS)
    assert kinds(result) == ["host-pointer", "unsynchronized-read", "device-pointer-access"]
    # Each finding has a backtrace, and the race has one more for the copy that was queued.
    assert result.stderr.count("at make_findings (") == 4


@pytest.mark.parametrize(("objects", "count"), [("blocks", 150_000), ("uploads", 10_000)])
def test_many_blocks_take_few_mappings(strain, objects, count):
    assert int(run(strain, objects, count, env=ON).stdout) < 3000


def test_a_limit_on_addresses_leaves_room_for_blocks(strain):
    run("sh", "-c", f"ulimit -v 2000000 && {strain} blocks 5000", env=ON)


@pytest.mark.parametrize("objects", ["streams", "ranges"])
def test_cost_grows_in_proportion(strain, objects):
    """Eight times as many would cost 64 times as much if it were quadratic."""
    few, many = (run(strain, objects, count, env=ON).stdout.split() for count in (5000, 40_000))
    assert int(many[0]) < 8 * int(few[0])
    assert int(many[1]) < 24 * max(int(few[1]), 50)
