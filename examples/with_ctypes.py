"""Calls the C library through ctypes alone.

Any host memory serves, and so does the null stream. Setting a device, registering the memory and
synchronizing are only needed in checking mode.
"""

import ctypes
import subprocess
import sys
from ctypes import byref, c_char_p, c_float, c_int64, c_uint64, c_void_p

ACL_FLOAT = 0
ACL_FORMAT_ND = 2

command = [sys.executable, "-m", "aclnn_py", "config", "--library"]  # or `aclnn-lite config ...`
lib = ctypes.CDLL(subprocess.check_output(command, text=True).strip())
lib.aclCreateTensor.restype = lib.aclCreateIntArray.restype = c_void_p
lib.aclGetRecentErrMsg.restype = c_char_p


def check(status: int) -> None:
    if status != 0:
        raise SystemExit(f"status {status}: {lib.aclGetRecentErrMsg().decode()}")


def counted(*values: int) -> tuple[ctypes.Array[c_int64], c_uint64]:
    return (c_int64 * len(values))(*values), c_uint64(len(values))


def describe(data: ctypes.Array[c_float], *shape: int) -> c_void_p:
    dims, strides, offset = counted(*shape), None, c_int64(0)
    return c_void_p(
        lib.aclCreateTensor(*dims, ACL_FLOAT, strides, offset, ACL_FORMAT_ND, *dims, data)
    )


image, maxima = (c_float * 16)(*range(1, 17)), (c_float * 4)()
x, y = describe(image, 1, 4, 4), describe(maxima, 1, 2, 2)
two, empty = (c_void_p(lib.aclCreateIntArray(*counted(*values))) for values in ([2], []))

# The kernel and the strides are 2; there are no pads, dilations, autoPad or ceilMode.
attributes = (two, two, c_int64(0), empty, empty, c_int64(0))
size, executor = c_uint64(), c_void_p()
check(lib.aclnnMaxPoolGetWorkspaceSize(x, *attributes, y, byref(size), byref(executor)))
workspace = ctypes.create_string_buffer(size.value)

check(lib.aclrtSetDevice(0))
for memory in (image, maxima, workspace):
    check(lib.aclnnLiteRegisterHostMemory(memory, c_uint64(ctypes.sizeof(memory))))
check(lib.aclnnMaxPool(workspace, size, executor, None))
check(lib.aclrtSynchronizeStream(None))

for tensor in (x, y):
    check(lib.aclDestroyTensor(tensor))
for array in (two, empty):
    check(lib.aclDestroyIntArray(array))

print("maxima", list(maxima))
sys.exit(list(maxima) != [6, 8, 14, 16])
