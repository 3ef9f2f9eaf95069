/* Running one node: inference, new tensors for its outputs, and then its operator's plan. */
#pragma once

#include "graph/structure.h"
#include "graph/type_table.h"

/* RunGraph: node "pool" (MaxPoolV3) */
Phrase phrase_running(const Node *node);

/* `values` has an entry for each of `slots`, and those that feed `vertex` are set. This sets the
 * entries of those of its outputs that the type has. */
bool compute_node(const GraphType *type, const Vertex *vertex, const Slot *slots,
                  HostTensor **values);
