/* What a ge::Operator stands for: a node with ports and attributes, linked to its neighbours.
 *
 * A graph is found by following edges in both directions, so each node must keep all the others
 * alive. Nodes that were ever connected form a cluster, which is freed as a whole when no Operator
 * and no Graph refers to any of them. */
#pragma once

#include "graph/attribute.h"
#include "graph/host_tensor.h"

typedef aclnnLitePrivatePort PortChoice;
typedef struct Node Node;

enum { INPUTS = ACLNN_LITE_INPUTS, OUTPUTS = ACLNN_LITE_OUTPUTS };
enum { NOT_DYNAMIC = -1, NO_PORT = -1 };

typedef struct Port {
    Node *node;
    int64_t member;  /* which one of a dynamic port, or NOT_DYNAMIC */
    int64_t members; /* that lie side by side under this name; 1 if not dynamic */
    Desc declared;

    struct Port *source;       /* of an input */
    struct Port *next_reader;  /* another input with that source */
    struct Port **reader_link; /* the pointer that leads to this input in that list */
    struct Port *first_reader; /* of an output */

    char name[]; /* without the member's number */
} Port;

struct Node {
    char *name;
    char *type;
    Port **ports[2]; /* INPUTS and OUTPUTS */
    int64_t port_counts[2];
    Attr *attributes;
    bool incomplete; /* a change was lost for lack of memory, so it must not run */

    /* The rest is guarded by LOCK_GRAPH. */
    Node *leader; /* of the cluster, and the first in its list */
    Node *next_in_cluster;
    size_t cluster_size;    /* in the leader */
    size_t cluster_holders; /* in the leader */
    uint64_t last_search;   /* the latest to visit it */
};

/* What the copies of one Operator share. */
typedef struct aclnnLitePrivateNode {
    Object object;
    Node *node; /* null if there was no memory for it */
} NodeHolder;

static inline Node *node_of(const NodeHolder *holder)
{
    return holder ? holder->node : NULL;
}

/* An Operator that is empty only because memory ran out. */
static inline bool node_was_lost(const NodeHolder *holder)
{
    return holder && !holder->node;
}

/* As node_of, but an empty Operator, which the message calls `noun`, is a failure. */
Node *require_node(const char *function, const char *noun, const NodeHolder *holder);

/* Fails for lack of memory, and marks the node as incomplete. */
void note_lost_change(const char *function, Node *node);

/* The caller holds LOCK_GRAPH. */
void merge_clusters(Node *a, Node *b);

/* The position of a port, or NO_PORT. */
int64_t node_find_port(const Node *node, int side, PortChoice choice);

/* node "pool" (MaxPoolV3) */
Phrase phrase_node(const Node *node);
/* "x", or for a member "x0" */
Phrase phrase_port(const Port *port);
/* "x", "x0" or "3" */
Phrase phrase_choice(PortChoice choice);
