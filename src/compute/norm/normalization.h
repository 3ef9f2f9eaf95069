/* The step of every forward normalization:
 * y = (x - mean) / sqrt(variance + epsilon) * gamma + beta */
#pragma once

#include "compute/norm/tiling.h"
#include "executor/call.h"

/* An output that gets one statistic of each set. Any further elements keep their values. */
typedef struct {
    Operand *operand;
    Statistic statistic;
} StatisticOutput;

enum { MOST_STATISTIC_OUTPUTS = 4 };

/* Any operand but x and y may be null or absent. */
typedef struct {
    SetScope scope;
    int64_t group;
    Spread spread;
    double epsilon;
    /* Gamma and beta have an entry for each position, not for each channel. */
    bool affine_by_position;

    Operand *x;
    Operand *y;
    Operand *gamma;
    Operand *beta;
    /* With SETS_ALREADY_MEASURED these are the statistics, and 0 and 1 if absent. Otherwise they
     * are running averages, which move by `momentum` towards the mean and the unbiased variance. */
    Operand *mean;
    Operand *variance;
    double momentum;
    StatisticOutput outputs[MOST_STATISTIC_OUTPUTS];
} Normalization;

/* For a non-empty x. */
bool schedule_normalization(Call *call, const Normalization *normalization, Layout layout);

/* For sets without elements: fills the two, where present, with 0 and with NaN. */
bool schedule_empty_statistics(Call *call, Operand *mean, Operand *spread);
