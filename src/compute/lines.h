/* The step for work that runs along one axis, such as a scan or a sort.
 *
 * A line is the elements that differ only on that axis. The other axes are sorted and merged, and
 * a function gets some neighbouring lines of each operand as the rows of a block:
 *
 *     packed [2, 300, 40], along   lines   rows   row_step   columns   column_step
 *     axis 2                       600     300    160        40        4
 *     axis 1                       80      40     4          300       160
 */
#pragma once

#include "executor/call.h"
#include "iterator/block.h"

enum { MOST_LINE_OPERANDS = 4 };

typedef struct {
    Block blocks[MOST_LINE_OPERANDS];
    const void *options;
    Isa isa;
    char *block_scratch; /* a BlockScratch */
    void *scratch;       /* LineWork.scratch_bytes */
} Lines;

typedef struct {
    void (*function)(const Lines *lines);
    /* Off the axis, all operands broadcast to this one's shape, or exceed it. Each has its own
     * length along the axis. */
    const Operand *model;
    int axis;
    struct {
        Operand *operand;
        unsigned access; /* as for call_use. The list ends at the first without any */
    } operands[MOST_LINE_OPERANDS];

    const void *options; /* copied */
    size_t options_size;
    int64_t most_rows; /* in one call of the function; 0 means 1 */
    int64_t scratch_bytes;
    bool streams;         /* see Work */
    bool moves;           /* likewise */
    int64_t element_cost; /* in bytes, if the work is slower than streaming */
} LineWork;

/* No operand is empty. False if one is null, as executor/views.h gives after a refusal. */
bool schedule_lines(Call *call, const LineWork *work);
