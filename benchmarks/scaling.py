"""How our own time grows with the window, the threads and the data, and what a tiny call costs."""

import math
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

import aclnn_py as acl
from benchmarks import with_aclnn, with_torch
from benchmarks.case import Call, Case
from benchmarks.pairs import pair_row, pair_table
from benchmarks.report import table
from benchmarks.suites import CORE


def _with_threads(call: Call, threads: int) -> Call:
    def call_with_threads() -> None:
        acl.set_num_threads(threads)
        call()

    return call_with_threads


def _windows() -> list[list[str]]:
    rows = []
    for op in ("avg_pool2d", "avg_pool2d_backward", "max_pool2d_with_indices"):
        for layout in ("NCHW", "NHWC"):
            cases = [
                Case(op, (1, 16, 256, 256), layout, "float32", (k, 1, k // 2)) for k in (111, 11)
            ]
            calls = (with_aclnn.prepare(case, acl.get_num_threads())[0] for case in cases)
            rows.append(pair_row(f"window 111, 11: {op} 1x16x256x256 {layout}", *calls))
    for layout in ("NCHW", "NHWC"):
        case = Case("max_pool", (1, 16, 256, 256), layout, "float32")
        x = case.as_nchw(case.input())
        calls = (partial(acl.max_pool, x, side, pads=side // 2) for side in (111, 11))
        rows.append(pair_row(f"window 111, 11: max_pool 1x16x256x256 {layout}", *calls))
    return rows


def _threads(threads: int) -> list[list[str]]:
    rows = []
    for case in (
        Case("max_pool", (1, 512, 19, 19), "NCHW", "float32", (13, 1, 6)),
        Case("instance_norm", (1, 64, 256, 256), "NCHW", "float16"),
        Case("instance_norm", (1, 8, 32, 32), "NCHW", "float32"),
    ):
        call, _ = with_aclnn.prepare(case, threads)
        label = f"threads 1, {threads}: {case.name}"
        rows.append(pair_row(label, _with_threads(call, 1), _with_threads(call, threads)))
    return rows


def _sizes(threads: int) -> list[list[str]]:
    rows = []
    for op, window in (("max_pool", (3, 2, 1)), ("batch_norm_train", ())):
        large, small = (Case(op, (n, 64, 112, 112), "NHWC", "float32", window) for n in (300, 30))
        calls = (with_aclnn.prepare(case, threads)[0] for case in (large, small))
        rows.append(pair_row(f"batch 300, 30: {small.name}", *calls))
    return rows


def _tiny_python(threads: int) -> list[str]:
    case = Case("instance_norm", (1, 2, 4, 4), "NCHW", "float32")
    calls = (module.prepare(case, threads)[0] for module in (with_torch, with_aclnn))
    return pair_row(f"PyTorch, ours: {case.name}", *calls)


def _tiny_c() -> str:
    config = [sys.executable, "-m", "aclnn_py", "config", "--cflags", "--libs"]
    flags = subprocess.run(config, capture_output=True, text=True, check=True).stdout.split()
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "tiny_calls")
        source = Path(__file__).with_name("tiny_calls.c")
        subprocess.run(["cc", "-O2", source, "-o", program, *flags], check=True)
        lines = subprocess.run([program], capture_output=True, text=True, check=True).stdout
    return table(["both phases from C", "ns"], (line.split() for line in lines.splitlines()))


def _workspaces() -> str:
    shares = {}
    for case in CORE:
        size = math.prod(case.shape) * np.dtype(case.dtype).itemsize
        if size > 10e6:
            shares[case.name] = with_aclnn.workspace_size(case) / size
    largest = max(shares, key=lambda name: shares[name])
    return (
        f"The largest workspace of the core cases above 10 MB is {shares[largest]:.1%} of its input"
        f" ({largest}).\n"
    )


def measure(threads: int) -> str:
    acl.set_num_threads(threads)
    rows = [*_windows(), *_threads(threads), *_sizes(threads), _tiny_python(threads)]
    return f"{pair_table(rows)}\n{_tiny_c()}\n{_workspaces()}"
