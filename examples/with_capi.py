"""Both phases of aclnnAdd through aclnn_py.capi, step for step as a C program does them."""

import sys
from typing import Any

import numpy as np

from aclnn_py.capi import ffi, lib

SHAPE = (2, 3)
BYTES = 2 * 3 * 4


def check(status: int) -> None:
    if status != lib.ACL_SUCCESS:
        sys.exit(f"status {status}: {ffi.string(lib.aclGetRecentErrMsg()).decode()}")


def allocate(size: int) -> Any:
    memory = ffi.new("void **")
    if size > 0:  # a workspace may be empty, but aclrtMalloc refuses that
        check(lib.aclrtMalloc(memory, size, lib.ACL_MEM_MALLOC_HUGE_FIRST))
    return memory[0]


def upload(values: list[float]) -> Any:
    memory, host = allocate(BYTES), ffi.from_buffer(np.array(values, np.float32))
    check(lib.aclrtMemcpy(memory, BYTES, host, BYTES, lib.ACL_MEMCPY_HOST_TO_DEVICE))
    return memory


def describe(memory: Any) -> Any:
    strides, offset = ffi.NULL, 0
    return lib.aclCreateTensor(
        SHAPE, len(SHAPE), lib.ACL_FLOAT, strides, offset, lib.ACL_FORMAT_ND, SHAPE, 2, memory
    )


stream = ffi.new("aclrtStream *")
check(lib.aclInit(ffi.NULL))
check(lib.aclrtSetDevice(0))
check(lib.aclrtCreateStream(stream))

# Allocate, and describe.
blocks = [upload([1, 2, 3, 4, 5, 6]), upload([20, 20, 20, 40, 40, 40]), allocate(BYTES)]
x, other, out = map(describe, blocks)
alpha = lib.aclCreateScalar(ffi.new("float *", 0.5), lib.ACL_FLOAT)

# Phase 1 checks the call, and says how much workspace it needs.
size, executor = ffi.new("uint64_t *"), ffi.new("aclOpExecutor **")
check(lib.aclnnAddGetWorkspaceSize(x, other, alpha, out, size, executor))
workspace = allocate(size[0])

# Phase 2 queues the work on the stream.
check(lib.aclnnAdd(workspace, size[0], executor[0], stream[0]))
check(lib.aclrtSynchronizeStream(stream[0]))

sums = np.empty(SHAPE, np.float32)
check(
    lib.aclrtMemcpy(ffi.from_buffer(sums), BYTES, blocks[2], BYTES, lib.ACL_MEMCPY_DEVICE_TO_HOST)
)
print("sums", sums.tolist(), "with a workspace of", size[0], "bytes")

check(lib.aclDestroyScalar(alpha))
for tensor in (x, other, out):
    check(lib.aclDestroyTensor(tensor))
for block in filter(None, [*blocks, workspace]):
    check(lib.aclrtFree(block))
check(lib.aclrtDestroyStream(stream[0]))
check(lib.aclrtResetDevice(0))
check(lib.aclFinalize())
sys.exit(sums.tolist() != [[11, 12, 13], [24, 25, 26]])
