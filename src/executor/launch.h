/* One step of phase 2, as its work sees it. */
#pragma once

#include "executor/executor.h"

struct Launch {
    char *const *bases; /* by Operand.index */
    void *shared;       /* Work.shared_bytes of scratch */

    char *task_scratch;
    int64_t task_bytes;
    int64_t buffer_bytes; /* those of them that hold small buffers */
    int tasks;
    bool brief;
};

/* The address of an operand's element [0, ..., 0], at any alignment; null for a null operand. No
 * output overlaps an input or the scratch, except as ELEMENTWISE allows. */
static inline void *launch_data(const Launch *launch, const Operand *operand)
{
    if (!operand) {
        return NULL;
    }
    const Operand *owner = operand->owner;
    const void *base = owner->constant ? owner->constant : launch->bases[owner->index];
    const int64_t offset = operand->view.offset * dtype_size(operand->view.dtype);
    return (void *)((uintptr_t)base + (uintptr_t)offset);
}

/* The usual size of an item of plain work: enough to hide its overhead. */
enum { ITEM_ELEMENTS = 16384 };

typedef void ItemFunction(const void *context, int64_t item, void *scratch);

/* Runs the items in any order, on up to `launch->tasks` threads. So that results do not depend on
 * the number of threads, the order of each sum must depend on shapes and strides alone. */
void launch_for(const Launch *launch, int64_t items, ItemFunction *run, const void *context);
