/* Two passes over a line: for its peak, and for the exponentials below the peak. */
#include "compute/reduce/log_sum_exp.h"

#include <math.h>

/* Copies a chunk to the scratch, where it is aligned. Returns its length. */
static int64_t load_chunk(const Lines *lines, Block line, int64_t at)
{
    const Block chunk = block_chunk(line, at);
    const Block values = block_packed(lines->scratch, ACL_DOUBLE, 1, chunk.columns);
    block_copy(&values, &chunk, lines->isa, lines->block_scratch);
    return chunk.columns;
}

LogSumExp log_sum_exp(const Lines *lines, Block line)
{
    const double *x = lines->scratch;
    double peak = -INFINITY;
    for (int64_t at = 0; at < line.columns; at += BLOCK_ELEMENTS) {
        for (int64_t i = 0, count = load_chunk(lines, line, at); i < count; i++) {
            peak = x[i] > peak ? x[i] : peak;
        }
    }
    /* The peak's own 1 stays out of the sum, to keep a tiny logarithm accurate. */
    double ties = 0;
    double rest = 0;
    for (int64_t at = 0; at < line.columns; at += BLOCK_ELEMENTS) {
        double piece = 0;
        for (int64_t i = 0, count = load_chunk(lines, line, at); i < count; i++) {
            const double below = x[i] - peak;
            *(below == 0 ? &ties : &piece) += exp(below);
        }
        rest += piece;
    }
    return (LogSumExp){peak, log1p(ties - 1 + rest)};
}
