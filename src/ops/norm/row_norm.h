/* Normalization over the last axes: each row is a set, and each of its positions has a weight. */
#pragma once

#include "compute/norm/normalization.h"
#include "executor/validate.h"

/* Rows count as the channels of one planar sample. */
Layout layout_of_rows(const View *view, int row_rank);

/* The shape of `view`, with 1 for each axis of a row. */
void row_statistic_dims(const View *view, int row_rank, int64_t dims[MAX_RANK]);
