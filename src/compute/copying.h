/* The steps that copy, cast and fill, on which other schedulers build. Each does nothing if its
 * target is absent or empty, and is false for an operand that executor/views.h gave as null. */
#pragma once

#include "executor/call.h"

/* `from` broadcasts to `to`, and is cast to its dtype. */
bool schedule_copy(Call *call, Operand *to, Operand *from);

/* Copies the bytes of one packed operand to another of the same size. */
bool schedule_byte_copy(Call *call, Operand *to, Operand *from);

bool schedule_fill(Call *call, Operand *to, Number value);
