"""Executors, workspaces and address setters, through the C API."""

import numpy as np
import pytest

from aclnn_py.capi import ffi, lib
from support import oracles, raw, samples
from support.accuracy import assert_equal
from support.arrays import random_array
from support.oracles import Axis
from support.raw import INNER, INNER_NULLPTR, INVALID, NULLPTR, Spec, address

NAME = "aclnnMaxPool"


def pooled(x):
    return oracles.max_pool(x, Axis(3, 2, 1, 1), Axis(3, 2, 1, 1))


@pytest.fixture
def x(rng):
    return random_array(rng, (2, 8, 6, 6))


@pytest.fixture
def y(x):
    return np.zeros_like(pooled(x))


@pytest.fixture
def call(x, y):
    return raw.assert_accepted(NAME, samples.arguments(NAME, self=x, out=y))


@pytest.fixture
def repeatable(call):
    assert lib.aclSetAclOpExecutorRepeatable(call.executor) == 0
    return call


def test_a_launch_consumes_its_executor(call, x, y):
    assert call.launch() == 0
    assert_equal(y, pooled(x))
    successor = raw.assert_accepted(NAME, call.arguments)
    assert call.launch() == INNER
    assert "executor" in raw.take_message()
    assert lib.aclDestroyAclOpExecutor(call.executor) == INNER
    assert lib.aclSetAclOpExecutorRepeatable(call.executor) == INNER
    assert successor.launch() == 0


def test_a_repeatable_executor_reads_its_inputs_each_time(repeatable, x, y):
    for _ in range(3):
        x *= -2
        assert repeatable.launch() == 0
        assert_equal(y, pooled(x))
    assert lib.aclDestroyAclOpExecutor(repeatable.executor) == 0
    assert repeatable.launch() == INNER


def test_null_executors():
    assert lib.aclnnMaxPool(ffi.NULL, 0, ffi.NULL, ffi.NULL) == NULLPTR
    assert lib.aclSetAclOpExecutorRepeatable(ffi.NULL) == INNER_NULLPTR
    assert lib.aclDestroyAclOpExecutor(ffi.NULL) == INNER_NULLPTR


def test_descriptors_may_die_between_the_phases(call, x, y):
    call.handles.clear()
    others = [Spec((1,)).create() for _ in range(8)]  # these reuse the memory
    assert call.launch() == 0
    assert_equal(y, pooled(x))
    del others


def test_a_refused_launch_keeps_its_executor(x, y):
    transposed = raw.spec_of(x, strides=(288, 36, 1, 6))  # staged, so it needs a workspace
    call = raw.assert_accepted(NAME, samples.arguments(NAME, self=transposed, out=y))
    size, executor = call.workspace_size, call.executor
    memory = np.zeros(size, np.uint8)
    workspace, not_a_stream = address(memory), address(x)
    assert lib.aclnnMaxPool(workspace, size - 1, executor, ffi.NULL) == INVALID
    assert str(size) in raw.take_message()
    assert lib.aclnnMaxPool(ffi.NULL, size, executor, ffi.NULL) == NULLPTR
    assert lib.aclnnMaxPool(workspace, size, executor, not_a_stream) == 361001
    assert lib.aclnnMaxPoolV3(workspace, size, executor, ffi.NULL) == INVALID
    assert not y.any()
    assert call.launch() == 0
    assert_equal(y, pooled(x.swapaxes(2, 3)))


def test_the_workspace_still_suffices_with_more_threads(rng, set_threads):
    x, y = random_array(rng, (4, 64, 60, 60)), np.zeros((4, 64, 30, 30), np.float32)
    set_threads(1)
    call = raw.assert_accepted(NAME, samples.arguments(NAME, self=x, out=y))
    set_threads(8)
    assert call.launch() == 0
    assert_equal(y, pooled(x))


@pytest.mark.parametrize("own_descriptors", [True, False])
@pytest.mark.parametrize(
    ("set_input", "set_output", "output_index"),
    [
        (lib.aclSetInputTensorAddr, lib.aclSetOutputTensorAddr, 0),
        (lib.aclSetTensorAddr, lib.aclSetTensorAddr, 1),
    ],
    ids=["by role", "among all"],
)
def test_address_setters(repeatable, x, y, own_descriptors, set_input, set_output, output_index):
    """An operand's descriptor decides whatever the index; any other goes by the index."""
    new_x, new_y = -x, np.zeros_like(y)
    source, target = (repeatable.handles[key] for key in ("self", "out"))
    if not own_descriptors:
        source, target = Spec((1,)).create(), Spec((1,)).create()
    skew = 7 if own_descriptors else 0
    assert set_input(repeatable.executor, skew, source, address(new_x)) == 0
    assert set_output(repeatable.executor, output_index + skew, target, address(new_y)) == 0
    assert repeatable.launch() == 0
    assert_equal(new_y, pooled(new_x))
    assert not y.any()


def test_a_new_address_reaches_every_executor_and_keeps_the_offset(x, y):
    shared = raw.spec_of(x, offset=x.size, data=None).create("aclnnMaxPool")
    outputs = [y, y.copy()]
    calls = [raw.Call(NAME, samples.arguments(NAME, self=shared, out=out)) for out in outputs]
    memory = np.stack([-x, x])
    assert lib.aclSetInputTensorAddr(calls[0].executor, 0, shared, address(memory)) == 0
    for call, out in zip(calls, outputs, strict=True):
        assert call.launch() == 0
        assert_equal(out, pooled(x))


def test_null_optionals_count_in_the_index(rng):
    name = "aclnnBatchNormExt2"
    arguments = samples.with_data(rng, samples.arguments(name))
    call = raw.assert_accepted(name, arguments)
    other, mean = Spec((1,)).create(), np.zeros(8, np.float32)
    assert lib.aclSetInputTensorAddr(call.executor, 3, other, address(mean)) == INVALID
    assert lib.aclSetTensorAddr(call.executor, 10, other, address(mean)) == INVALID
    assert lib.aclSetTensorAddr(call.executor, 6, other, address(mean)) == 0
    assert call.launch() == 0
    np.testing.assert_allclose(mean, arguments["x"].mean((0, 2, 3), np.float64), atol=2e-6)


def test_a_setter_without_an_executor_still_changes_the_descriptor(call, x):
    tensor, stored = Spec((1,)).create(), ffi.new("void **")
    assert lib.aclSetTensorAddr(call.executor, 0, ffi.NULL, address(x)) == INNER_NULLPTR
    assert lib.aclSetTensorAddr(ffi.NULL, 0, tensor, address(x)) == INNER_NULLPTR
    assert lib.aclGetRawTensorAddr(tensor, stored) == 0
    assert stored[0] == address(x)
