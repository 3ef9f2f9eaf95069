/* What a ge::Graph shares: the nodes and edges as SetInputs found them, and the chosen outputs.
 * Attributes stay in the nodes, so later changes to them are seen. */
#pragma once

#include "graph/node.h"

typedef struct Vertex Vertex;

/* One output of one node. A run keeps its value under the same index. */
typedef struct {
    const Port *port;
    const Vertex *vertex;
} Slot;

/* One input of one node. */
typedef struct {
    const Port *port;
    const Slot *source; /* null if it is not connected */
} Edge;

struct Vertex {
    const Node *node;
    const Edge *inputs;
    int64_t input_count;
    const Slot *outputs;
    int64_t output_count;
    int64_t data_number; /* counts the Data nodes in the graph's order; -1 for any other */
};

/* All zeros until SetInputs succeeds. */
typedef struct {
    NodeHolder **holders; /* keep the nodes alive */
    size_t holder_count;
    Vertex *vertices; /* the listed nodes first */
    Vertex **by_name;
    size_t vertex_count;
    Edge *edges;
    Slot *slots;
    size_t slot_count;
    size_t data_count;
} Structure;

typedef struct aclnnLitePrivateGraph {
    Object object;
    Structure structure;
    /* The results. Unless SetOutputs chose some, they are the outputs of the nodes that feed
     * nothing. */
    const Slot **results;
    size_t result_count;
    bool incomplete; /* as in Node */
    char name[];
} Graph;

/* Fails unless SetInputs has succeeded. */
bool graph_check_valid(const char *function, const Graph *graph);

/* Null for a node outside the graph. */
const Vertex *find_vertex(const Structure *structure, const Node *node);
