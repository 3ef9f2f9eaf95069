/* One run of a graph. */
#pragma once

#include "graph/structure.h"

typedef struct aclnnLitePrivateResults {
    Object object;
    size_t count;
    HostTensor *tensors[];
} Results;

/* `inputs` has an entry for each Data node, and `feeds` says which, by data_number. Returns new
 * results, or null after a failure. */
Results *graph_run(const Graph *graph, const size_t *feeds, HostTensor *const *inputs);
