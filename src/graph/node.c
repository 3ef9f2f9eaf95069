/* The life of nodes, and their attributes. */
#include "graph/node.h"

#include <stdlib.h>
#include <string.h>

#include "base/lock.h"

Phrase phrase_node(const Node *node)
{
    return phrase("node \"%.150s\" (%.60s)", node->name, node->type);
}

static void free_node(Node *node)
{
    for (int side = INPUTS; side <= OUTPUTS; side++) {
        for (int64_t i = 0; i < node->port_counts[side]; i++) {
            free(node->ports[side][i]);
        }
        free(node->ports[side]);
    }
    attr_free_all(node->attributes);
    free(node->name);
    free(node->type);
    free(node);
}

static void let_go(void *object)
{
    Node *node = ((NodeHolder *)object)->node;
    if (!node) {
        return;
    }
    lock(LOCK_GRAPH);
    Node *unheld = --node->leader->cluster_holders == 0 ? node->leader : NULL;
    unlock(LOCK_GRAPH);
    for (Node *next = NULL; unheld; unheld = next) {
        next = unheld->next_in_cluster;
        free_node(unheld);
    }
}

/* The smaller cluster moves, so no node moves more than log n times. */
void merge_clusters(Node *a, Node *b)
{
    Node *large = a->leader->cluster_size < b->leader->cluster_size ? b->leader : a->leader;
    Node *small = large == a->leader ? b->leader : a->leader;
    if (small == large) {
        return;
    }
    large->cluster_size += small->cluster_size;
    large->cluster_holders += small->cluster_holders;
    for (Node *next = NULL; small; small = next) {
        next = small->next_in_cluster;
        small->leader = large;
        small->next_in_cluster = large->next_in_cluster;
        large->next_in_cluster = small;
    }
}

static Node *create_node(const char *name, const char *type)
{
    static atomic_ulong unnamed;
    Node *node = malloc(sizeof *node);
    if (!node) {
        return NULL;
    }
    *node = (Node){.name = strdup(name ? name : phrase("%s_%lu", type, unnamed++).text),
                   .type = strdup(type),
                   .leader = node,
                   .cluster_size = 1,
                   .cluster_holders = 1};
    if (!node->name || !node->type) {
        free_node(node);
        return NULL;
    }
    return node;
}

NodeHolder *aclnnLitePrivateNodeCreate(const char *name, const char *type)
{
    static NodeHolder lost = {.object.references = 1};
    NodeHolder *holder = object_create(type, sizeof *holder, let_go);
    if (!holder) {
        return object_retain(&lost);
    }
    holder->node = create_node(name, type);
    if (!holder->node) {
        fail(GE_FAILED, type, "out of memory");
    }
    return holder;
}

const char *aclnnLitePrivateNodeName(const NodeHolder *node)
{
    return node_of(node) ? node->node->name : NULL;
}

const char *aclnnLitePrivateNodeType(const NodeHolder *node)
{
    return node_of(node) ? node->node->type : NULL;
}

Node *require_node(const char *function, const char *noun, const NodeHolder *holder)
{
    if (!node_of(holder)) {
        fail(GE_FAILED, function, "%s is an empty Operator", noun);
    }
    return node_of(holder);
}

void note_lost_change(const char *function, Node *node)
{
    node->incomplete = true;
    fail(GE_FAILED, function, "%s: out of memory", phrase_node(node).text);
}

const void *aclnnLitePrivateNodeAttr(const NodeHolder *node, const char *name, int kind,
                                     size_t *size)
{
    const Attr *attr = node_of(node) ? attr_find(node->node->attributes, name) : NULL;
    if (!attr || attr->kind != kind) {
        return NULL;
    }
    *size = attr->size;
    return attr->value;
}

void aclnnLitePrivateNodeSetAttr(NodeHolder *node, const char *name, int kind, const void *value,
                                 size_t size)
{
    Node *target = require_node("SetAttr", "this", node);
    if (target && !attr_set(&target->attributes, name, kind, value, size)) {
        note_lost_change("SetAttr", target);
    }
}
