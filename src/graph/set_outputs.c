/* SetOutputs, which chooses the results of a graph that is built. */
#include <stdlib.h>

#include "graph/structure.h"

/* The outputs of `vertex` that `choice` means. There are none after a failure. */
static Span choose_outputs(const Vertex *vertex, PortChoice choice)
{
    if (!choice.name && choice.index < 0) {
        return (Span){0, vertex->output_count};
    }
    /* The node may have gained ports since the graph was built. */
    const int64_t now = choice.name ? node_find_port(vertex->node, OUTPUTS, choice) : NO_PORT;
    for (int64_t i = 0; i < vertex->output_count; i++) {
        if (choice.name
                ? now != NO_PORT && vertex->outputs[i].port == vertex->node->ports[OUTPUTS][now]
                : i == choice.index) {
            return (Span){i, i + 1};
        }
    }
    fail(GE_FAILED, "SetOutputs", "%s has no output %s, so that is skipped",
         phrase_node(vertex->node).text, phrase_choice(choice).text);
    return (Span){0, 0};
}

static const Vertex *find_listed(Graph *graph, const NodeHolder *holder)
{
    const Node *node = node_of(holder);
    const Vertex *vertex = node ? find_vertex(&graph->structure, node) : NULL;
    graph->incomplete |= node_was_lost(holder);
    if (!vertex) {
        fail(GE_FAILED, "SetOutputs", "%s is not connected to the graph's inputs, so it is skipped",
             node ? phrase_node(node).text : "an empty Operator");
    }
    return vertex;
}

void aclnnLitePrivateGraphSetOutputs(Graph *graph, const aclnnLitePrivateOutput *outputs,
                                     size_t count)
{
    if (!graph_check_valid("SetOutputs", graph) || count == 0) {
        return;
    }
    size_t most = 0;
    for (size_t i = 0; i < count; i++) {
        const bool all = !outputs[i].port.name && outputs[i].port.index < 0;
        most += all ? aclnnLitePrivateNodePortCount(outputs[i].node, ACLNN_LITE_OUTPUTS) : 1;
    }
    const Slot **results = allocate_zeros("SetOutputs", most, sizeof(Slot *));
    graph->incomplete = !results;
    size_t result_count = 0;
    for (size_t i = 0; results && i < count; i++) {
        const Vertex *vertex = find_listed(graph, outputs[i].node);
        const Span chosen = vertex ? choose_outputs(vertex, outputs[i].port) : (Span){0, 0};
        for (int64_t output = chosen.begin; output < chosen.end; output++) {
            results[result_count++] = &vertex->outputs[output];
        }
    }
    free(graph->results);
    graph->results = results;
    graph->result_count = result_count;
}
