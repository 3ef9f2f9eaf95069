"""Prints the bytes of resident memory, and the references to an array and to its dtype, that many
calls add. With --no-accelerator, every call goes through cffi."""

import contextlib
import sys

import numpy as np

import aclnn_py
from aclnn_py import AclnnError, instance_norm, max_pool
from support.process import disable_accelerator, resident_bytes

if "--no-accelerator" in sys.argv:
    disable_accelerator()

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
    return resident_bytes(), sys.getrefcount(x), sys.getrefcount(x.dtype)


make_calls(2000)  # fills CPython's free lists, which hold that many tuples of each length
before = usage()
make_calls(20_000)
print(*(new - old for old, new in zip(before, usage(), strict=True)))
