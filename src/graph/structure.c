/* Creating graphs, and SetInputs, which finds their nodes and copies their edges. */
#include "graph/structure.h"

#include <stdlib.h>
#include <string.h>

#include "base/lock.h"

static void free_structure(const Structure *structure)
{
    for (size_t i = 0; i < structure->holder_count; i++) {
        object_release(structure->holders[i]);
    }
    free(structure->holders);
    free(structure->vertices);
    free(structure->by_name);
    free(structure->edges);
    free(structure->slots);
}

static void free_graph(void *object)
{
    Graph *graph = object;
    free_structure(&graph->structure);
    free(graph->results);
}

Graph *aclnnLitePrivateGraphCreate(const char *name)
{
    Graph *graph = object_create("Graph", sizeof *graph + strlen(name) + 1, free_graph);
    if (graph) {
        memcpy(graph->name, name, strlen(name) + 1);
    }
    return graph;
}

bool aclnnLitePrivateGraphIsValid(const Graph *graph)
{
    return graph && graph->structure.vertex_count > 0;
}

static bool check_usable(const char *function, const Graph *graph)
{
    return graph || refuse(function, "the graph is unusable; construct it with a name");
}

bool graph_check_valid(const char *function, const Graph *graph)
{
    return check_usable(function, graph) &&
           (aclnnLitePrivateGraphIsValid(graph) ||
            refuse(function, "graph \"%.150s\" is not valid, as no SetInputs has succeeded",
                   graph->name));
}

/* Finding the nodes. */

static bool is_data(const Node *node)
{
    return strcmp(node->type, "Data") == 0;
}

static bool hold_starts(Structure *structure, NodeHolder *const *listed, size_t count)
{
    structure->holders = allocate_zeros("SetInputs", count, sizeof(NodeHolder *));
    for (size_t i = 0; structure->holders && i < count; i++) {
        if (node_was_lost(listed[i])) {
            return refuse("SetInputs", "node %zu could not be made for lack of memory", i);
        }
        const Node *node = node_of(listed[i]);
        if (node && (is_data(node) || node->port_counts[INPUTS] == 0)) {
            structure->holders[structure->holder_count++] = object_retain(listed[i]);
        }
    }
    return structure->holders &&
           (structure->holder_count > 0 ||
            refuse("SetInputs", "the list has no Data node, and no node without inputs"));
}

/* How many nodes the held ones could lead to. */
static size_t count_clusters(const Structure *structure, uint64_t search)
{
    size_t count = 0;
    for (size_t i = 0; i < structure->holder_count; i++) {
        Node *leader = structure->holders[i]->node->leader;
        count += leader->last_search == search ? 0 : leader->cluster_size;
        leader->last_search = search;
    }
    return count;
}

static void visit(Structure *structure, Node *node, uint64_t search)
{
    if (node->last_search != search) {
        node->last_search = search;
        structure->vertices[structure->vertex_count++].node = node;
    }
}

/* Breadth first, with the vertices as the queue. The caller holds LOCK_GRAPH. */
static bool find_nodes(Structure *structure)
{
    static uint64_t searches;
    structure->vertices =
        allocate_zeros("SetInputs", count_clusters(structure, ++searches), sizeof(Vertex));
    if (!structure->vertices) {
        return false;
    }
    const uint64_t search = ++searches;
    for (size_t i = 0; i < structure->holder_count; i++) {
        visit(structure, structure->holders[i]->node, search);
    }
    for (size_t next = 0; next < structure->vertex_count; next++) {
        const Node *node = structure->vertices[next].node;
        for (int64_t i = 0; i < node->port_counts[INPUTS]; i++) {
            const Port *source = node->ports[INPUTS][i]->source;
            if (source) {
                visit(structure, source->node, search);
            }
        }
        for (int64_t i = 0; i < node->port_counts[OUTPUTS]; i++) {
            const Port *reader = node->ports[OUTPUTS][i]->first_reader;
            for (; reader; reader = reader->next_reader) {
                visit(structure, reader->node, search);
            }
        }
    }
    return true;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp((*(Vertex *const *)a)->node->name, (*(Vertex *const *)b)->node->name);
}

static bool index_names(Structure *structure)
{
    const size_t count = structure->vertex_count;
    Vertex **by_name = structure->by_name = allocate_zeros("SetInputs", count, sizeof(Vertex *));
    if (!by_name) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        by_name[i] = &structure->vertices[i];
    }
    qsort(by_name, count, sizeof(Vertex *), compare_names);
    for (size_t i = 1; i < count; i++) {
        if (compare_names(&by_name[i - 1], &by_name[i]) == 0) {
            return refuse("SetInputs", "%s and %s have one name",
                          phrase_node(by_name[i - 1]->node).text,
                          phrase_node(by_name[i]->node).text);
        }
    }
    return true;
}

const Vertex *find_vertex(const Structure *structure, const Node *node)
{
    const Vertex *key = &(Vertex){.node = node};
    Vertex **found =
        bsearch(&key, structure->by_name, structure->vertex_count, sizeof(Vertex *), compare_names);
    return found && (*found)->node == node ? *found : NULL;
}

/* Copying the edges. */

static void copy_outputs(Structure *structure)
{
    for (size_t v = 0; v < structure->vertex_count; v++) {
        Vertex *vertex = &structure->vertices[v];
        vertex->data_number = is_data(vertex->node) ? (int64_t)structure->data_count++ : -1;
        vertex->outputs = &structure->slots[structure->slot_count];
        vertex->output_count = vertex->node->port_counts[OUTPUTS];
        for (int64_t i = 0; i < vertex->output_count; i++) {
            structure->slots[structure->slot_count++] =
                (Slot){vertex->node->ports[OUTPUTS][i], vertex};
        }
    }
}

static const Slot *slot_of(const Structure *structure, const Port *output)
{
    const PortChoice choice = {output->name, output->member};
    return &find_vertex(structure, output->node)
                ->outputs[node_find_port(output->node, OUTPUTS, choice)];
}

static void copy_inputs(Structure *structure)
{
    Edge *edge = structure->edges;
    for (size_t v = 0; v < structure->vertex_count; v++) {
        Vertex *vertex = &structure->vertices[v];
        vertex->inputs = edge;
        vertex->input_count = vertex->node->port_counts[INPUTS];
        for (int64_t i = 0; i < vertex->input_count; i++) {
            const Port *port = vertex->node->ports[INPUTS][i];
            *edge++ = (Edge){port, port->source ? slot_of(structure, port->source) : NULL};
        }
    }
}

static bool copy_ports(Structure *structure)
{
    size_t counts[2] = {0, 0};
    for (size_t v = 0; v < structure->vertex_count; v++) {
        counts[INPUTS] += (size_t)structure->vertices[v].node->port_counts[INPUTS];
        counts[OUTPUTS] += (size_t)structure->vertices[v].node->port_counts[OUTPUTS];
    }
    structure->edges = allocate_zeros("SetInputs", counts[INPUTS], sizeof(Edge));
    structure->slots = allocate_zeros("SetInputs", counts[OUTPUTS], sizeof(Slot));
    if (!structure->edges || !structure->slots) {
        return false;
    }
    copy_outputs(structure);
    copy_inputs(structure);
    return true;
}

static bool feeds_nothing(const Node *node)
{
    for (int64_t i = 0; i < node->port_counts[OUTPUTS]; i++) {
        if (node->ports[OUTPUTS][i]->first_reader) {
            return false;
        }
    }
    return true;
}

static bool choose_ends(Graph *graph, const Structure *structure)
{
    graph->results = allocate_zeros("SetInputs", structure->slot_count, sizeof(Slot *));
    for (size_t v = 0; graph->results && v < structure->vertex_count; v++) {
        const Vertex *vertex = &structure->vertices[v];
        const int64_t count = feeds_nothing(vertex->node) ? vertex->output_count : 0;
        for (int64_t i = 0; i < count; i++) {
            graph->results[graph->result_count++] = &vertex->outputs[i];
        }
    }
    return graph->results;
}

void aclnnLitePrivateGraphSetInputs(Graph *graph, NodeHolder *const *nodes, size_t count)
{
    if (!check_usable("SetInputs", graph)) {
        return;
    }
    if (aclnnLitePrivateGraphIsValid(graph)) {
        fail(GE_FAILED, "SetInputs", "graph \"%.150s\" is built already", graph->name);
        return;
    }
    Structure structure = {0};
    lock(LOCK_GRAPH);
    const bool built = hold_starts(&structure, nodes, count) && find_nodes(&structure) &&
                       index_names(&structure) && copy_ports(&structure) &&
                       choose_ends(graph, &structure);
    unlock(LOCK_GRAPH);
    if (built) {
        graph->structure = structure;
    } else {
        free_structure(&structure);
    }
}
