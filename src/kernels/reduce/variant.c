/* The reductions, for the instruction set and the ELEMENT_* dtype being compiled. The compiler
 * vectorizes them, and the order of their additions is the same on every instruction set. */
#include "kernels/reduce/kernels.h"

#include "kernels/element.h"

#ifdef ELEMENT_IS_REAL
typedef double Total;
#else
typedef uint64_t Total;
#endif

/* Independent sums, to fill the vectors and to hide the latency of an addition. */
enum { PARTIAL_SUMS = 16 };

static void sum_run(void *total, const void *terms, int64_t count)
{
    const Element *x = terms;
    Total partial[PARTIAL_SUMS] = {0};
    int64_t at = 0;
    for (; at + PARTIAL_SUMS <= count; at += PARTIAL_SUMS) {
        for (int i = 0; i < PARTIAL_SUMS; i++) {
            partial[i] += (Total)x[at + i];
        }
    }
    Total sum = 0;
    for (int i = 0; i < PARTIAL_SUMS; i++) {
        sum += partial[i];
    }
    for (; at < count; at++) {
        sum += (Total)x[at];
    }
    *(Total *)total += sum;
}

static void sum_each(void *totals, const void *terms, int64_t count)
{
    Total *restrict sums = totals;
    const Element *restrict x = terms;
    for (int64_t i = 0; i < count; i++) {
        sums[i] += (Total)x[i];
    }
}

extern const ReduceKernels VARIANT;

const ReduceKernels VARIANT = {.sum = {.fold_run = sum_run, .fold_each = sum_each}};
