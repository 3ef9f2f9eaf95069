/* The work of batch normalization's backward pass. */
#pragma once

#include "compute/layout.h"
#include "executor/call.h"

typedef struct {
    bool training;
    /* The spread is a variance, to which epsilon is added, or else the reciprocal root itself. */
    bool spread_is_variance;
    double epsilon;

    /* If absent, a weight or spread is 1, a mean is 0, and a result is not computed. */
    Operand *y_gradient;
    Operand *x;
    Operand *weight;
    Operand *mean;
    Operand *spread;
    Operand *x_gradient;
    Operand *weight_gradient;
    Operand *bias_gradient;
} NormalizationGradient;

/* For a non-empty x. */
bool schedule_normalization_gradient(Call *call, const NormalizationGradient *gradient,
                                     Layout layout);
