/* Softmax cross entropy in double, in three passes over a row: its peak, the sum of exponentials
 * below the peak, and the results. */
#include <math.h>

#include "compute/lines.h"
#include "compute/reduce/reduction.h"

enum { FEATURES, LABELS, LOSS, BACKPROP };

typedef struct {
    double values[2][BLOCK_ELEMENTS]; /* of FEATURES and LABELS */
} Scratch;

/* The inputs are never DOUBLE, so the values are in the scratch, and may be changed. */
static double *load(const Lines *lines, int operand, int64_t at)
{
    double *values = ((Scratch *)lines->scratch)->values[operand];
    const Block chunk = block_chunk(lines->blocks[operand], at);
    block_load(&chunk, ACL_DOUBLE, values, lines->isa, lines->block_scratch);
    return values;
}

static double find_peak(const Lines *lines, int64_t classes)
{
    double peak = -INFINITY;
    for (int64_t at = 0; at < classes; at += BLOCK_ELEMENTS) {
        const double *x = load(lines, FEATURES, at);
        for (int64_t i = 0; i < min64(classes - at, BLOCK_ELEMENTS); i++) {
            peak = x[i] > peak ? x[i] : peak;
        }
    }
    return peak;
}

/* log(sum(exp(x - peak))). The peak's own 1 stays out of the sum, to keep a tiny loss accurate. */
static double log_of_sum(const Lines *lines, int64_t classes, double peak)
{
    double peaks = 0;
    double rest = 0;
    for (int64_t at = 0; at < classes; at += BLOCK_ELEMENTS) {
        const double *x = load(lines, FEATURES, at);
        for (int64_t i = 0; i < min64(classes - at, BLOCK_ELEMENTS); i++) {
            const double below = x[i] - peak;
            *(below == 0 ? &peaks : &rest) += exp(below);
        }
    }
    return log1p(peaks - 1 + rest);
}

static void compute_row(const Lines *lines)
{
    const int64_t classes = lines->blocks[FEATURES].columns;
    const double peak = find_peak(lines, classes);
    const double log_sum = log_of_sum(lines, classes, peak);
    double loss = 0;
    for (int64_t at = 0; at < classes; at += BLOCK_ELEMENTS) {
        double *x = load(lines, FEATURES, at);
        const double *labels = load(lines, LABELS, at);
        const Block backprop = block_chunk(lines->blocks[BACKPROP], at);
        for (int64_t i = 0; i < backprop.columns; i++) {
            const double log_softmax = x[i] - peak - log_sum;
            loss -= labels[i] * log_softmax;
            x[i] = exp(log_softmax) - labels[i];
        }
        block_store(&backprop, x, ACL_DOUBLE, lines->isa, lines->block_scratch);
    }
    block_store(&lines->blocks[LOSS], &loss, ACL_DOUBLE, lines->isa, lines->block_scratch);
}

bool schedule_cross_entropy(Call *call, Operand *loss, Operand *backprop, Operand *features,
                            Operand *labels)
{
    const LineWork work = {
        .function = compute_row,
        .model = features,
        .axis = 1,
        .operands = {[FEATURES] = {features, READ},
                     [LABELS] = {labels, READ},
                     [LOSS] = {loss, WRITTEN},
                     [BACKPROP] = {backprop, WRITTEN}},
        .scratch_bytes = sizeof(Scratch),
        .streams = true,
        .element_cost = 128,
    };
    return schedule_lines(call, &work);
}
