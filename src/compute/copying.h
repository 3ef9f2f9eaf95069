/* The steps that copy, cast and fill, on which other schedulers build. Each does nothing if its
 * target is absent or empty. */
#pragma once

#include "executor/call.h"

/* `from` broadcasts to `to`, and is cast to its dtype. */
bool schedule_copy(Call *call, Operand *to, Operand *from);

/* Copies the bytes of one packed operand to another of the same size. */
bool schedule_byte_copy(Call *call, Operand *to, Operand *from);

bool schedule_fill(Call *call, Operand *to, Number value);

/* Sets a vector to `values`, which last as long as the executor. */
bool schedule_integers(Call *call, Operand *to, const int64_t *values);

/* Sets a packed INT64 operand to 0, 1, 2 and so on. */
bool schedule_counting(Call *call, Operand *to);
