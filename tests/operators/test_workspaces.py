"""What operators ask of the workspace, and what they leave alone."""

import sys

import numpy as np
import pytest

import aclnn_py
from aclnn_py.capi import ffi, lib
from support import oracles, raw, samples
from support.accuracy import assert_equal
from support.arrays import random_array, with_gaps
from support.oracles import Axis
from support.programs import WITH_SUPPORT, run

# Prints the workspace's size, and the KiB by which the call raises the peak of resident memory.
BROADCAST_ADD = """if True:
    import resource, sys, numpy as np, aclnn_py
    shape = tuple(map(int, sys.argv[1:]))
    column = np.broadcast_to(np.arange(shape[1], dtype="f4")[:, None], shape)
    half = np.broadcast_to(np.float32(0.5), shape)
    out = np.ones(shape, "f4")
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    executor = aclnn_py.plan(aclnn_py.add, column, half, out=out)
    executor.run()
    print(executor.workspace_size, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before)
    assert (out[-1, :, -1] == np.arange(shape[1]) + 0.5).all()
"""

OVERLAPPING_LAUNCH = """if True:
    import numpy as np
    from aclnn_py.capi import ffi, lib
    from support import raw, samples
    memory = np.ones(2**14, "f4")
    x, y = memory[:576].reshape(2, 8, 6, 6), np.zeros((2, 8, 3, 3), "f4")
    transposed = raw.spec_of(x, strides=(288, 36, 1, 6))
    call = raw.Call("aclnnMaxPool", samples.arguments("aclnnMaxPool", self=transposed, out=y))
    lib.aclSetAclOpExecutorRepeatable(call.executor)  # `call` destroys it
    lib.aclrtSetDevice(0)
    for array in (memory, y):
        lib.aclnnLiteRegisterHostMemory(raw.address(array), array.nbytes)
    print(lib.aclnnMaxPool(raw.address(memory), call.workspace_size, call.executor, ffi.NULL))
    del call
"""


@pytest.mark.parametrize(
    "shape", [(2, 4096, 4096), pytest.param((64, 4096, 4096), marks=pytest.mark.slow)], ids=str
)
def test_adding_broadcast_views_needs_no_memory_beyond_the_output(shape):
    workspace, kibibytes = map(int, run(sys.executable, "-c", BROADCAST_ADD, *shape).stdout.split())
    assert workspace == 0
    assert kibibytes < 2048


def test_streaming_operators_ask_for_none_whatever_the_views_and_dtypes(rng):
    x = with_gaps(random_array(rng, (70, 300, 11), np.float16))
    other = random_array(rng, (11, 300), np.int8).T
    for function, *arguments in [
        (aclnn_py.mul, x, other),
        (aclnn_py.exp, x),
        (aclnn_py.cast, x, np.int64),
        (aclnn_py.inplace_copy, x, other),
        (aclnn_py.inplace_fill_scalar, x, 1),
        (aclnn_py.cat, [x, other[None]]),
        (aclnn_py.reduce_sum, x),
        (aclnn_py.reduce_sum, x, 1),
    ]:
        assert aclnn_py.plan(function, *arguments).workspace_size == 0


@pytest.mark.parametrize("under", ["self", "out"])
def test_a_workspace_that_overlaps_an_operand_is_left_alone(rng, under):
    memory = random_array(rng, 2**14)
    x = memory[64:640].reshape(2, 8, 6, 6) if under == "self" else random_array(rng, (2, 8, 6, 6))
    y = memory[64:208].reshape(2, 8, 3, 3) if under == "out" else np.zeros((2, 8, 3, 3), "f4")
    expected_y = oracles.max_pool(x.swapaxes(2, 3), Axis(3, 2, 1, 1), Axis(3, 2, 1, 1))
    expected_memory = memory.copy()
    if under == "out":
        expected_memory[64:208] = expected_y.ravel()

    transposed = raw.spec_of(x, strides=(288, 36, 1, 6))  # staged, so it needs a workspace
    name = "aclnnMaxPool"
    call = raw.assert_accepted(name, samples.arguments(name, self=transposed, out=y))
    assert x.nbytes < call.workspace_size < memory.nbytes
    assert lib.aclnnMaxPool(raw.address(memory), call.workspace_size, call.executor, ffi.NULL) == 0
    assert_equal(y, expected_y)
    assert_equal(memory, expected_memory)


def test_so_is_one_over_a_tensor_of_which_only_the_shape_is_used(rng):
    name = "aclnnAvgPool2dBackward"
    memory = random_array(rng, 2**14)
    before = memory.copy()
    arguments = samples.with_data(rng, samples.arguments(name))
    call = raw.assert_accepted(name, arguments | {"self": memory[:576].reshape(2, 8, 6, 6)})
    assert 0 < call.workspace_size < memory.nbytes
    workspace = raw.address(memory)
    assert lib.aclnnAvgPool2dBackward(workspace, call.workspace_size, call.executor, ffi.NULL) == 0
    assert_equal(memory, before)


def test_interleaved_views_need_no_copy():
    script = """if True:
        import resource, numpy as np, aclnn_py
        x = np.arange(2**24, dtype="i4").reshape(-1, 8)
        before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        aclnn_py.inplace_copy(x[:, :4], x[:, 4:])
        aclnn_py.add(x[::2, 0], x[1::2, 0], out=x[::2, 0])
        print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before, *x[0])
    """
    kibibytes, *row = map(int, run(sys.executable, "-c", script).stdout.split())
    assert kibibytes < 2048
    assert row == [4 + 12, 5, 6, 7, 4, 5, 6, 7]


def test_views_of_one_block_give_the_result_of_separate_ones(rng):
    for _ in range(2000):
        shape = rng.integers(1, 4, 2)
        memory = np.arange(64, dtype=np.int16)
        source, target = (
            np.ndarray(shape, np.int16, memory, 2 * start, (2 * step * (3 + gap), 2 * step))
            for start, step, gap in rng.integers((0, 1, 0), (8, 4, 4), (2, 3))
        )
        expected = source + target
        assert_equal(aclnn_py.add(source, target, out=target), expected)


def test_checking_mode_warns_of_that_and_changes_no_status():
    environment = {"ACLNN_LITE_CHECK": "1", **WITH_SUPPORT}
    result = run(sys.executable, "-c", OVERLAPPING_LAUNCH, env=environment)
    assert result.stdout == "0\n"
    warning = "aclnn_lite: warning: workspace-overlap: aclnnMaxPool: workspace overlaps self\n"
    assert result.stderr.startswith(warning)
