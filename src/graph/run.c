/* Runs the nodes that the results depend on, in order. A value is released after its last use. */
#include "graph/run.h"

#include <stdlib.h>
#include <string.h>

#include "graph/compute_node.h"
#include "graph/order.h"

typedef struct {
    const Graph *graph;
    const size_t *feeds;
    HostTensor *const *inputs;
    Order order;

    /* One for each slot. */
    HostTensor **values;
    size_t *uses_left;
} Run;

static size_t index_of(const Run *run, const Slot *slot)
{
    return (size_t)(slot - run->graph->structure.slots);
}

static bool is_constant(const Node *node)
{
    return strcmp(node->type, "Const") == 0 || strcmp(node->type, "Constant") == 0;
}

static bool is_source(const Vertex *vertex)
{
    return vertex->data_number >= 0 || is_constant(vertex->node);
}

/* What can be refused without looking at any tensor. */
static bool check_structure(const Run *run)
{
    const Graph *graph = run->graph;
    bool incomplete = graph->incomplete;
    for (size_t i = 0; i < graph->structure.vertex_count; i++) {
        incomplete |= graph->structure.vertices[i].node->incomplete;
    }
    if (incomplete) {
        return refuse("RunGraph", "memory ran out while graph \"%.150s\" was being built",
                      graph->name);
    }
    if (run->order.on_cycle) {
        return refuse(phrase_running(run->order.on_cycle->node).text,
                      "it is on a cycle, and so depends on its own output");
    }
    for (size_t i = 0; i < run->order.needed; i++) {
        const Vertex *vertex = run->order.vertices[i];
        if (!is_source(vertex) && !graph_type_find(vertex->node->type)) {
            return refuse(phrase_running(vertex->node).text,
                          "aclnn_lite does not implement this operator type; `aclnn-lite ops "
                          "--graph` lists those that it has");
        }
    }
    return true;
}

static void count_uses(const Run *run)
{
    for (size_t i = 0; i < run->order.needed; i++) {
        const Vertex *vertex = run->order.vertices[i];
        for (const Edge *edge = vertex->inputs; edge < vertex->inputs + vertex->input_count;
             edge++) {
            if (edge->source) {
                run->uses_left[index_of(run, edge->source)]++;
            }
        }
    }
    for (size_t i = 0; i < run->graph->result_count; i++) {
        run->uses_left[index_of(run, run->graph->results[i])]++;
    }
}

static void release_if_unused(const Run *run, size_t slot)
{
    if (run->uses_left[slot] == 0) {
        object_release(run->values[slot]);
        run->values[slot] = NULL;
    }
}

static void end_use(const Run *run, size_t slot)
{
    run->uses_left[slot]--;
    release_if_unused(run, slot);
}

/* The program's own tensor is the value; it is not copied. */
static bool take_source(const Run *run, const Vertex *vertex)
{
    const Phrase label = phrase_running(vertex->node);
    const bool is_fed = vertex->data_number >= 0;
    const Attr *value = attr_find(vertex->node->attributes, "value");
    if (!is_fed && (!value || value->kind != ATTR_TENSOR)) {
        return refuse(label.text, "attribute value is required, and must be a Tensor");
    }
    const size_t feed = is_fed ? run->feeds[vertex->data_number] : 0;
    HostTensor *tensor = is_fed ? run->inputs[feed] : attr_tensor(value, 0);
    const Phrase noun = is_fed ? phrase("inputs[%zu]", feed) : phrase("value");
    if (!host_tensor_check(label.text, noun.text, tensor, !is_fed)) {
        return false;
    }
    if (vertex->output_count > 0) {
        run->values[index_of(run, vertex->outputs)] = object_retain(tensor);
    }
    return true;
}

static bool run_vertex(const Run *run, const Vertex *vertex)
{
    const GraphType *type = graph_type_find(vertex->node->type);
    if (type ? !compute_node(type, vertex, run->graph->structure.slots, run->values)
             : !take_source(run, vertex)) {
        return false;
    }
    for (const Slot *slot = vertex->outputs; slot < vertex->outputs + vertex->output_count;
         slot++) {
        if (run->uses_left[index_of(run, slot)] > 0 && !run->values[index_of(run, slot)]) {
            return refuse(phrase_running(vertex->node).text,
                          "output %s is used, but this type has %s", phrase_port(slot->port).text,
                          type ? phrase_parameters(type, ROLE_OUTPUT).text : "only one");
        }
        release_if_unused(run, index_of(run, slot));
    }
    for (const Edge *edge = vertex->inputs; edge < vertex->inputs + vertex->input_count; edge++) {
        if (edge->source) {
            end_use(run, index_of(run, edge->source));
        }
    }
    return true;
}

static HostTensor *copy_of(const HostTensor *tensor)
{
    View view;
    host_tensor_view(tensor, &view);
    HostTensor *copy = host_tensor_create("RunGraph", &view);
    if (copy && copy->size > 0) {
        memcpy(copy->data, tensor->data, copy->size);
    }
    return copy;
}

static void release_results(void *object)
{
    const Results *results = object;
    for (size_t i = 0; i < results->count; i++) {
        object_release(results->tensors[i]);
    }
}

/* No result shares its buffer with a tensor of the program's, or with another result. */
static Results *collect_results(const Run *run)
{
    const size_t count = run->graph->result_count;
    Results *results =
        object_create("RunGraph", sizeof *results + count * sizeof(HostTensor *), release_results);
    while (results && results->count < count) {
        const Slot *slot = run->graph->results[results->count];
        HostTensor *value = run->values[index_of(run, slot)];
        const bool shared = is_source(slot->vertex) || run->uses_left[index_of(run, slot)]-- > 1;
        HostTensor *result = shared ? copy_of(value) : object_retain(value);
        if (!result) {
            object_release(results);
            return NULL;
        }
        results->tensors[results->count++] = result;
    }
    return results;
}

static Results *run_in_order(const Run *run)
{
    count_uses(run);
    for (size_t i = 0; i < run->order.needed; i++) {
        if (!run_vertex(run, run->order.vertices[i])) {
            return NULL;
        }
    }
    return collect_results(run);
}

Results *graph_run(const Graph *graph, const size_t *feeds, HostTensor *const *inputs)
{
    const size_t slot_count = graph->structure.slot_count;
    Run run = {.graph = graph,
               .feeds = feeds,
               .inputs = inputs,
               .values = allocate_zeros("RunGraph", slot_count, sizeof(HostTensor *)),
               .uses_left = allocate_zeros("RunGraph", slot_count, sizeof(size_t))};
    const bool ready = run.values && run.uses_left && graph_sort("RunGraph", graph, &run.order) &&
                       check_structure(&run);
    Results *results = ready ? run_in_order(&run) : NULL;
    for (size_t i = 0; ready && i < slot_count; i++) {
        object_release(run.values[i]);
    }
    free(run.values);
    free(run.uses_left);
    free(run.order.vertices);
    return results;
}

HostTensor *aclnnLitePrivateResult(const Results *results, size_t index)
{
    return results && index < results->count ? results->tensors[index] : NULL;
}
