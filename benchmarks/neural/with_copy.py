"""The yardstick for a single row: threads that read the weights once, computing nothing."""

from ctypes import c_size_t, c_void_p

from benchmarks.case import Call
from benchmarks.neural.case import NeuralCase
from benchmarks.with_copy import compiled

# Several streams for each thread, since one does not draw all that memory can deliver.
_SOURCE = """
#include <stddef.h>
enum { STREAMS = 4 };
typedef unsigned long vector __attribute__((vector_size(__BIGGEST_ALIGNMENT__)));
static volatile unsigned long kept;
void read_all(const vector *in, size_t bytes, int threads) {
#pragma omp parallel for num_threads(threads)
    for (int thread = 0; thread < threads; thread++) {
        const size_t length = bytes / sizeof *in / threads / STREAMS;
        const vector *own = in + thread * length * STREAMS;
        vector all = {0};
        for (size_t i = 0; i < length; i++)
            for (size_t j = 0; j < STREAMS; j++) all |= own[j * length + i];
        for (size_t i = 0; i < sizeof all / sizeof kept; i++) kept = all[i];
    }
}
"""


def prepare(case: NeuralCase, threads: int) -> tuple[Call, None]:
    if case.op != "linear" or case.shape[0] > 1:
        raise NotImplementedError("arithmetic sets the pace")
    read_all, weights = compiled(_SOURCE).read_all, case.inputs()[1]
    arguments = (c_void_p(weights.ctypes.data), c_size_t(weights.nbytes), threads)
    return lambda: (read_all(*arguments), weights), None
