"""C programs that run long, run short of memory and threads, or unload the library."""

import pytest

from aclnn_py._tables import OPERATORS
from support.programs import PROGRAMS, ROOT, build_with_expect, compile_program, config, run

SCARCITY = PROGRAMS / "scarcity.c"
TRIALS = ROOT / "tests/c/trial.c", ROOT / "tests/c/trial_calls.c"


@pytest.mark.slow
@pytest.mark.parametrize("checking", ["0", "1"])
def test_memory_stays_flat_over_a_million_launches_and_refusals(tmp_path, checking):
    program = build_with_expect(PROGRAMS / "endurance.c", tmp_path)
    result = run(program, 1_000_000, env={"ACLNN_LITE_CHECK": checking})
    refusals = result.stderr.count("aclnn_lite: error 161002: ")
    assert refusals == int(checking) * 1_000_000
    assert result.stderr.count("aclnn_lite: ") - refusals == result.stderr.count("leak: ")
    assert result.stderr.count("leak: ") == int(checking)
    assert int(result.stdout) < 2048  # KiB; the block that it fills bit by bit is 1 MB of that


def test_any_allocation_of_the_runtime_may_fail(tmp_path):
    program = build_with_expect(PROGRAMS / "scarce_memory.c", tmp_path, SCARCITY)
    plain = run(program, env={"ACLNN_LITE_CHECK": "0"})
    checked = run(program, env={"ACLNN_LITE_CHECK": "leaks"})
    assert all(line.startswith("aclnn_lite: error ") for line in checked.stderr.splitlines())
    assert 20 < int(plain.stdout) < int(checked.stdout)


@pytest.mark.slow
def test_any_allocation_or_thread_of_an_operator_may_fail(tmp_path):
    program = build_with_expect(PROGRAMS / "scarce_operators.c", tmp_path, SCARCITY, *TRIALS)
    stopped = {name: int(count) for name, count in map(str.split, run(program).stdout.splitlines())}
    assert sorted(stopped) == sorted(OPERATORS)
    assert min(stopped.values()) >= 2  # a descriptor and the executor
    assert sum(stopped.values()) >= 3 * len(OPERATORS)


def test_unloading_and_reloading(tmp_path):
    program = compile_program(
        PROGRAMS / "reload.c", tmp_path / "reload", libraries=["-pthread", "-ldl"]
    )
    assert run(program, *config("--library")).stdout == "1280 of 1280\n"
