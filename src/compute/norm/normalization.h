/* The work of every forward normalization: y = (x - mean) / sqrt(variance + epsilon) * gamma + beta
 */
#pragma once

#include <math.h>

#include "compute/norm/tiling.h"

typedef struct Normalization Normalization;

/* The statistics of some consecutive sets, on their way to an operator's outputs. */
typedef struct {
    const Normalization *normalization;
    void *const *data; /* each operand's */
    Span sets;
    int64_t set_size;
    Statistics statistics; /* entry 0 is the first of the sets */
} SetStatistics;

struct Normalization {
    SetScope scope;
    int64_t group;
    Spread spread;
    double epsilon;
    double momentum; /* for `publish` alone */
    /* Gamma and beta have an entry for each position, not for each channel. */
    bool affine_by_position;

    /* Operand numbers; x is operand 0, so 0 stands for none. All but x and y reach kernels and
     * `publish` as floats. With SETS_ALREADY_MEASURED an absent mean is 0, and a variance 1. */
    int y;
    int gamma;
    int beta;
    int mean;
    int variance;

    /* May be null. */
    void (*publish)(const SetStatistics *found);
};

/* For a non-empty x. */
bool schedule_normalization(Call *call, const Normalization *normalization, Layout layout);

/* For sets without elements: fills these operands, where present, with 0 and with NaN. */
bool schedule_empty_statistics(Call *call, int mean, int spread);

/* These store a statistic of each set in an operand, unless that is absent. */
void publish_mean(const SetStatistics *found, int operand);
void publish_variance(const SetStatistics *found, int operand);
void publish_unbiased_variance(const SetStatistics *found, int operand);
void publish_reciprocal_root(const SetStatistics *found, int operand);

static inline double unbiased_variance_of(const SetStatistics *found, int64_t entry)
{
    double size = (double)found->set_size;
    return found->statistics.variance[entry] * (size / (size - 1));
}
