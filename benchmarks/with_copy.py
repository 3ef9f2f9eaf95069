"""The yardstick: threads that read the input once and write the output once, computing nothing."""

import ctypes
import functools
import math
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.case import Call, Case

_SOURCE = """
#include <string.h>
typedef unsigned long part __attribute__((vector_size(32), aligned(1)));
/* Reads `fold` blocks of 4 KiB for each one that it writes. */
void sweep(const part *in, part *out, size_t blocks, size_t fold, int threads) {
#pragma omp parallel for num_threads(threads)
    for (size_t block = 0; block < blocks; block++) {
        if (fold == 1) { memcpy(out + block * 128, in + block * 128, 4096); continue; }
        for (size_t i = block * 128; i < block * 128 + 128; i++) {
            part all = {0};
            for (size_t j = 0; j < fold; j++) all |= in[i * fold + j];
            out[i] = all;
        }
    }
}
"""


@functools.cache
def compiled(source: str) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "yardstick.so"))
        flags = ["-O3", "-march=native", "-fopenmp", "-shared", "-fPIC", "-o", path, "-xc", "-"]
        subprocess.run(["cc", *flags], input=source, text=True, check=True)
        return ctypes.CDLL(path)


def prepare(case: Case, threads: int) -> tuple[Call, None]:
    if "backward" in case.op or "indices" in case.op or case.op == "adaptive_max_pool2d":
        raise NotImplementedError("it moves more than one input and one output")
    sweep, x = compiled(_SOURCE).sweep, case.input()
    sweep.argtypes = [ctypes.c_void_p] * 2 + [ctypes.c_size_t] * 2 + [ctypes.c_int]
    y = np.empty(math.prod(case.pooled_shape), x.dtype)
    arguments = (x.ctypes.data, y.ctypes.data, y.nbytes // 4096, x.size // y.size, threads)
    return lambda: (sweep(*arguments), x, y), None
