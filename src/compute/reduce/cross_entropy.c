/* Softmax cross entropy in double, a row at a time. */
#include <math.h>

#include "compute/reduce/log_sum_exp.h"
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

static void compute_row(const Lines *lines)
{
    const int64_t classes = lines->blocks[FEATURES].columns;
    const LogSumExp total = log_sum_exp(lines, lines->blocks[FEATURES]);
    double loss = 0;
    for (int64_t at = 0; at < classes; at += BLOCK_ELEMENTS) {
        double *x = load(lines, FEATURES, at);
        const double *labels = load(lines, LABELS, at);
        const Block backprop = block_chunk(lines->blocks[BACKPROP], at);
        for (int64_t i = 0; i < backprop.columns; i++) {
            const double log_softmax = log_softmax_of(x[i], total);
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
