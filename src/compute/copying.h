/* The steps that copy, cast and fill, on which other schedulers build. Each does nothing if its
 * target is absent or empty, and is false for an operand that executor/views.h gave as null. */
#pragma once

#include "executor/call.h"

/* `from` broadcasts to `to`, and is cast to its dtype. */
bool schedule_copy(Call *call, Operand *to, Operand *from);

/* Several copies into disjoint targets, as one step. It starts as zeros. */
typedef struct CopyTask CopyTask;
typedef struct {
    CopyTask *first;
    int64_t items;
    int64_t task_bytes;
    bool casts;
} Copies;

bool add_copy(Call *call, Copies *copies, Operand *to, Operand *from);
bool schedule_copies(Call *call, const Copies *copies);

/* Copies the bytes of one packed operand to another of the same size. */
bool schedule_byte_copy(Call *call, Operand *to, Operand *from);

bool schedule_fill(Call *call, Operand *to, Number value);
