"""A program that runs the table's samples on device memory, and prints the names of those that ran.

As in a real program, nothing is written to an output beforehand. Given integers, it runs only the
samples that have an `index` tensor, with each of the integers in turn as the last index.
"""

import sys
from contextlib import ExitStack

import numpy as np

from aclnn_py.capi import ffi, lib
from support import raw, samples
from table import ROWS


def allocate(stack, size):
    memory = ffi.new("void **")
    if size:
        assert not lib.aclrtMalloc(memory, size, lib.ACL_MEM_MALLOC_HUGE_FIRST)
        stack.callback(lib.aclrtFree, memory[0])
    return memory[0]


def to_device(stack, array, is_read):
    size = array.nbytes
    memory = allocate(stack, size)
    if is_read:
        kind = lib.ACL_MEMCPY_HOST_TO_DEVICE
        assert not lib.aclrtMemcpy(memory, size, raw.address(array), size, kind)
    return raw.spec_of(array, data=np.frombuffer(ffi.buffer(memory, size), np.uint8))


def launch(name, values):
    with ExitStack() as stack:
        uses = ROWS[name].tensors()
        arrays = samples.tensors(values)
        specs = {key: to_device(stack, array, uses[key].read) for key, array in arrays.items()}
        call = raw.assert_accepted(name, samples.changed(values, specs))
        workspace = allocate(stack, call.workspace_size)
        if not getattr(lib, name)(workspace, call.workspace_size, call.executor, ffi.NULL):
            print(name)
            assert not lib.aclrtSynchronizeStream(ffi.NULL)
        else:
            lib.aclDestroyAclOpExecutor(call.executor)
        call.executor = ffi.NULL  # or it would be destroyed again, which is a finding


def main(indices):
    rng = np.random.default_rng(0)
    assert not lib.aclrtSetDevice(0)
    for name in samples.OPERATORS:
        values = samples.with_data(rng, samples.arguments(name))
        if not indices:
            launch(name, values)
        for index in indices if "index" in samples.tensors(values) else ():
            values["index"].flat[-1] = index
            launch(name, values)
    assert not lib.aclrtResetDevice(0)


if __name__ == "__main__":
    main(list(map(int, sys.argv[1:])))
