/* The steps that read or write by index values. A negative index counts from the end. One that is
 * still out of range reads as zero and writes nothing. No operand is empty, and each function is
 * false for one that executor/views.h gave as null. */
#pragma once

#include "executor/call.h"

/* out[p] = table[p], displaced by index[p] * stride elements, for 0 <= index[p] < extent. Both
 * inputs broadcast to the shape of `out`, or exceed it. */
bool schedule_gather(Call *call, Operand *out, Operand *table, Operand *index, int64_t stride,
                     int64_t extent);

/* The values of Scatter's argument `reduce`. */
typedef enum { SCATTER_REPLACE, SCATTER_ADD, SCATTER_MULTIPLY } ScatterMode;

typedef struct {
    Operand *table;
    Operand *index;
    Operand *source;
    const Operand *model; /* one of those three, whose shape the others have off the axis */
    int axis;
    ScatterMode mode;
} Scatter;

/* In each line along the axis, table[index[k]] gets source[k], in the order of k. Sums and
 * products are rounded once. */
bool schedule_scatter(Call *call, const Scatter *scatter);

/* Along `axis`, `out` gets element k of `x` repeats[k] times, as far as it has room, and then
 * zeros. `repeats` is a vector, or one element for all. With an axis of -1, `out` is a vector and
 * `x` is flattened. With a null `x`, element k is k. */
bool schedule_repetition(Call *call, Operand *out, Operand *x, Operand *repeats, int axis);
