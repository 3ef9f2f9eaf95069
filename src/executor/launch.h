/* One call of phase 2, as an operator's work sees it. */
#pragma once

#include "executor/operator.h"

/* Scratch starts on a cache line, and holds anything at first. */
typedef struct {
    /* Each operand, dense as the plan asked; null if it is absent or empty. No output overlaps an
     * input or the scratch, except as Work.in_place allows. Any alignment is possible. */
    void *data[MAX_OPERANDS];
    void *shared;

    char *task_scratch;
    int64_t task_bytes;
    int tasks;
    bool brief;
} Launch;

typedef void ItemFunction(const void *context, int64_t item, void *scratch);

/* Runs the items in any order, on up to `launch->tasks` threads. So that results do not depend on
 * the number of threads, the division into items must depend on shapes alone. */
void launch_for(const Launch *launch, int64_t items, ItemFunction *run, const void *context);
