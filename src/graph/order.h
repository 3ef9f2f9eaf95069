/* Sorting a graph's nodes so that each comes after those that feed it. */
#pragma once

#include "graph/structure.h"

typedef struct {
    const Vertex **vertices; /* all of them; the caller frees this */
    size_t needed;           /* the results depend on this many, which come first */
    const Vertex *on_cycle;  /* a node that depends on itself, if any does */
} Order;

/* False if memory runs out. */
bool graph_sort(const char *function, const Graph *graph, Order *order);
