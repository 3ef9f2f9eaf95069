"""Prints the bytes of resident memory, and the references to an array and to its dtype, that many
calls add. With --no-accelerator, every call goes through cffi."""

import contextlib
import resource
import sys
from pathlib import Path

import numpy as np

import aclnn_py
from aclnn_py import AclnnError, instance_norm, max_pool

if "--no-accelerator" in sys.argv:
    aclnn_py._operator._accelerator = lambda *call: None

x, vector = np.ones((1, 2, 3, 3), np.float32), np.ones(2, np.float32)


def make_calls(rounds):
    for _ in range(rounds):
        for _ in range(4):
            instance_norm(x, vector, vector)
            max_pool(x, (2, 2))
        with contextlib.suppress(AclnnError):
            max_pool(x, [9] * 9)
        aclnn_py.plan(max_pool, x, np.int8(2)).run()


def usage():
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * resource.getpagesize(), sys.getrefcount(x), sys.getrefcount(x.dtype)


make_calls(2000)  # fills CPython's free lists, which hold that many tuples of each length
before = usage()
make_calls(20_000)
print(*(new - old for old, new in zip(before, usage(), strict=True)))
