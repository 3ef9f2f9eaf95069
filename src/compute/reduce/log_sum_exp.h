/* log(sum(exp(x))) of a line in double, for cross entropy and for softmax in DOUBLE. */
#pragma once

#include "compute/lines.h"

/* The two parts stay apart, as their sum would lose a small one. */
typedef struct {
    double peak;
    double log_sum; /* of exp(x - peak) */
} LogSumExp;

/* `line` is one row. This uses a BlockBuffer at the start of the scratch. */
LogSumExp log_sum_exp(const Lines *lines, Block line);

static inline double log_softmax_of(double x, LogSumExp total)
{
    return x - total.peak - total.log_sum;
}
