/* Chooses among the kernels that read their windows from tables, and cuts tiles that suit each. */
#pragma once

#include "compute/pooling/tiling.h"
#include "compute/pooling/window_tables.h"
#include "kernels/pooling/kernels.h"

typedef struct {
    WindowGeometry geometry; /* equivalent to the one asked for */
    PoolTiling tiling;
    TableKernel *kernel; /* null if one window holds each plane */
    Stencil stencil;
    int64_t stencil_pad;
    int64_t repeats; /* of each column's divisor */

    /* A table is built once, unless it would rival the input in size: then each tile builds its own
     * part, at the start of its scratch. */
    bool shares_table[2];
    int64_t table_bytes[2];
    int64_t shared_bytes;
    int64_t task_bytes;

    /* A lone long row would fill one lane of the transposed kernel. So its tiles are folded into
     * pieces of this many outputs, which pass for rows. Otherwise 0. */
    int64_t piece;
} TablePlan;

/* For `planes` planes whose pixels have `channels`. Neither x nor y may be empty. */
TablePlan plan_table_pooling(const PoolingKernels *kernels, Reduction reduction,
                             const WindowGeometry *geometry, int64_t planes, int64_t channels);
