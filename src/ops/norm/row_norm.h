/* Normalization over the last axes: each row is a set, and each of its positions has a weight. */
#pragma once

#include "compute/norm/normalization.h"
#include "executor/inference.h"
#include "executor/validate.h"

/* Rows count as the channels of one planar sample. */
Layout layout_of_rows(const View *view, int row_rank);

/* FLOAT, and of the shape of `x` with 1 for each axis of a row. */
void infer_row_statistic(Operand *statistic, const Operand *x, int row_rank);
bool check_row_statistic(Call *call, const Operand *statistic);

/* For a non-empty `x`, whose rows have the shape of `gamma`. */
bool schedule_rms_norm(Call *call, Operand *y, Operand *rstd, Operand *x, Operand *gamma,
                       double epsilon);
