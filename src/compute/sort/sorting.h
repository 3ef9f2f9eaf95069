/* The step that sorts along an axis. It is stable, and NaN is the greatest value. */
#pragma once

#include "executor/call.h"

/* The outputs get as many of the first elements as their extent on `axis`. `values` may be null.
 * Nothing is empty. */
bool schedule_sort(Call *call, Operand *values, Operand *indices, Operand *x, int axis,
                   bool descending);
