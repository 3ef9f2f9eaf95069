/* The steps that reduce or scan a non-empty tensor. */
#pragma once

#include "executor/call.h"
#include "kernels/reduce/kernels.h"

typedef struct {
    FoldKind fold;
    uint32_t axes;     /* a bit for each axis of the input to reduce */
    aclDataType dtype; /* the terms are cast to this first */
    double p;          /* of a norm */
} Reduction;

/* `out` has the other extents of `x`, with or without a 1 for each reduced axis. */
bool schedule_reduction(Call *call, Operand *out, Operand *x, Reduction reduction);

/* The positions along `axis` of the greatest or least elements. `out` has extent 1 there. */
bool schedule_extreme_index(Call *call, Operand *out, Operand *x, int axis, bool least);

/* Running sums or products, of terms that are first cast to the dtype of `out`. */
bool schedule_scan(Call *call, Operand *out, Operand *x, int axis, FoldKind fold);

/* exp(x) divided by its sum along `axis`, or the logarithm of that. */
bool schedule_softmax(Call *call, Operand *out, Operand *x, int axis, bool logarithm);

/* For each row of two matrices: -sum(labels * log_softmax(features)) into the column `loss`, and
 * softmax(features) - labels into `backprop`. */
bool schedule_cross_entropy(Call *call, Operand *loss, Operand *backprop, Operand *features,
                            Operand *labels);
