/* The work of batch normalization's backward pass. */
#pragma once

#include "compute/layout.h"

typedef struct {
    bool training;
    /* The spread is a variance, to which epsilon is added, or else the reciprocal root itself. */
    bool spread_is_variance;
    double epsilon;

    /* Operand numbers; the gradient of y is operand 0. An absent weight or spread is 1, an absent
     * mean is 0, and an absent result is not computed. */
    int x;
    int weight;
    int mean;
    int spread;
    int x_gradient;
    int weight_gradient;
    int bias_gradient;
} NormalizationGradient;

/* For a non-empty x. */
bool schedule_normalization_gradient(Call *call, const NormalizationGradient *gradient,
                                     Layout layout);
