/* The steps whose work on an element depends on its position. Each does nothing if `out` is empty.
 */
#pragma once

#include "executor/call.h"

/* Element k, in row-major order, is start + k * step. Both are INT64, or both DOUBLE. */
typedef struct {
    Number start;
    Number step;
} Sequence;

bool schedule_sequence(Call *call, Operand *out, Sequence sequence);

/* Copies the elements on and above (`upper`) or below a diagonal of the last two axes, and zeros
 * the others. */
bool schedule_triangle(Call *call, Operand *out, Operand *x, int64_t diagonal, bool upper);

/* Element k of `x`, in row-major order, becomes element k + shift of `out`, modulo their count.
 * The shift is from 0 to below that count. */
bool schedule_rotation(Call *call, Operand *out, Operand *x, int64_t shift);
