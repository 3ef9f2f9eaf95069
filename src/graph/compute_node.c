/* Runs one node as a call of its operator. Ports are matched with parameters by name, as a
 * program's own prototype may order them otherwise, or lack some. */
#include "graph/compute_node.h"

#include <stdlib.h>
#include <string.h>

#include "graph/binding.h"

typedef struct {
    const Vertex *vertex;
    Binding binding;
    Operator op;         /* the type's, under a name that tells the node in messages and logs */
    DenseTensor *inputs; /* one for each edge */
    bool has_empty_input;
    const HostTensor *data; /* the first input that is a tensor to the operator */

    /* In the order of the type's outputs. */
    View inferred[MAX_OUTPUTS];
    int output_parameters[MAX_OUTPUTS];
    HostTensor *outputs[MAX_OUTPUTS];
    int output_count;
} Computation;

#define refuse_node(computation, ...) refuse((computation)->op.name, __VA_ARGS__)

Phrase phrase_running(const Node *node)
{
    return phrase("RunGraph: %s", phrase_node(node).text);
}

static void describe(const GraphType *type, const HostTensor *tensor, DenseTensor *dense)
{
    host_tensor_view(tensor, &dense->view);
    dense->view.format = type->tags == TAGS_IGNORED ? ACL_FORMAT_ND : dense->view.format;
    dense->data = tensor->data;
}

static bool check_known_inputs(const Computation *computation)
{
    const GraphType *type = computation->binding.type;
    for (int64_t i = 0; i < computation->vertex->input_count; i++) {
        const Edge *edge = &computation->vertex->inputs[i];
        const int parameter = graph_type_parameter(type, ROLE_INPUT, edge->port->name);
        const bool dynamic = edge->port->member != NOT_DYNAMIC;
        if (edge->source && (parameter < 0 || dynamic != (type->op->parameters[parameter].kind ==
                                                          KIND_TENSOR_LIST))) {
            return refuse_node(computation, "input %s is connected, but this type has %s",
                               phrase_port(edge->port).text,
                               phrase_parameters(type, ROLE_INPUT).text);
        }
    }
    return true;
}

/* The edges under this name, which are none if the node has no such port. */
static Span find_edges(const Vertex *vertex, const char *name)
{
    for (int64_t i = 0; i < vertex->input_count; i += vertex->inputs[i].port->members) {
        if (strcmp(vertex->inputs[i].port->name, name) == 0) {
            return (Span){i, i + vertex->inputs[i].port->members};
        }
    }
    return (Span){0, 0};
}

static bool bind_input(Computation *computation, int index, const Slot *slots,
                       HostTensor *const *values)
{
    const Parameter *parameter = &computation->op.parameters[index];
    const Edge *edges = computation->vertex->inputs;
    const Span span = find_edges(computation->vertex, parameter->name);
    if ((parameter->flags & OPTIONAL) && (span.end == 0 || !edges[span.begin].source)) {
        return true;
    }
    if (span.end == 0) {
        return refuse_node(computation, "input %s is required, but the node has no %s",
                           parameter->name,
                           parameter->kind == KIND_TENSOR_LIST ? "member of it" : "such port");
    }
    const bool is_tensor = parameter->kind == KIND_TENSOR || parameter->kind == KIND_TENSOR_LIST;
    for (int64_t i = span.begin; i < span.end; i++) {
        if (!edges[i].source) {
            return refuse_node(computation, "input %s is required, but is not connected",
                               phrase_port(edges[i].port).text);
        }
        const HostTensor *value = values[edges[i].source - slots];
        describe(computation->binding.type, value, &computation->inputs[i]);
        computation->has_empty_input |= is_tensor && view_count(&computation->inputs[i].view) == 0;
        computation->data = is_tensor && !computation->data ? value : computation->data;
    }
    return !binding_set_port(&computation->binding, index, &computation->inputs[span.begin],
                             (size_t)span_length(span));
}

static bool bind_inputs(Computation *computation, const Slot *slots, HostTensor *const *values)
{
    for (int i = 0; i < computation->op.parameter_count; i++) {
        const Role role = computation->binding.type->origins[i].role;
        if (role == ROLE_INPUT && !bind_input(computation, i, slots, values)) {
            return false;
        }
        if (role == ROLE_OUTPUT) {
            computation->output_parameters[computation->output_count++] = i;
        }
    }
    return true;
}

/* Null if the node's prototype lacks it. */
static const Slot *find_slot(const Computation *computation, int output)
{
    const Vertex *vertex = computation->vertex;
    const char *name = computation->op.parameters[computation->output_parameters[output]].name;
    for (const Slot *slot = vertex->outputs; slot < vertex->outputs + vertex->output_count;
         slot++) {
        if (strcmp(slot->port->name, name) == 0) {
            return slot;
        }
    }
    return NULL;
}

static bool create_output(Computation *computation, int output)
{
    const int parameter = computation->output_parameters[output];
    View *view = &computation->inferred[output];
    const Desc *data = &computation->data->desc;
    view->format = (size_t)view->rank == data->shape.rank ? (aclFormat)data->format : ACL_FORMAT_ND;

    /* Only where the rules take any dtype for indices does the declared one count. */
    const Slot *slot = find_slot(computation, output);
    if (slot && (computation->op.parameters[parameter].flags & ANY_INDEX) &&
        set_has(INDEX_DTYPES, slot->port->declared.dtype)) {
        view->dtype = (aclDataType)slot->port->declared.dtype;
    }
    HostTensor *tensor = computation->outputs[output] =
        host_tensor_create(computation->op.name, view);
    if (!tensor) {
        return false;
    }
    /* Some operators write nothing if an input is empty. */
    if (computation->has_empty_input && tensor->data) {
        memset(tensor->data, 0, tensor->size);
    }
    DenseTensor dense;
    describe(computation->binding.type, tensor, &dense);
    return !binding_set_port(&computation->binding, parameter, &dense, 1);
}

/* The operator's checks apply only if there is something to compute. */
static bool infer_and_run(Computation *computation)
{
    const Operator *op = &computation->op;
    const Argument *arguments = computation->binding.arguments;
    if (operator_infer_shapes(op, arguments, computation->inferred)) {
        return false;
    }
    bool all_empty = true;
    for (int i = 0; i < computation->output_count; i++) {
        all_empty &= view_count(&computation->inferred[i]) == 0;
    }
    if (!all_empty && operator_infer(op, arguments, computation->inferred)) {
        return false;
    }
    for (int i = 0; i < computation->output_count; i++) {
        if (!create_output(computation, i)) {
            return false;
        }
    }
    return all_empty || !operator_run(op, arguments);
}

bool compute_node(const GraphType *type, const Vertex *vertex, const Slot *slots,
                  HostTensor **values)
{
    Computation computation = {.vertex = vertex,
                               .binding = {.type = type, .label = phrase_running(vertex->node)},
                               .op = *type->op};
    computation.op.name = computation.binding.label.text;
    computation.op.in_graph = true;
    computation.inputs =
        allocate_zeros(computation.op.name, (size_t)vertex->input_count, sizeof(DenseTensor));
    const bool computed =
        computation.inputs && check_known_inputs(&computation) &&
        bind_inputs(&computation, slots, values) &&
        !binding_set_attributes(&computation.binding, vertex->node->attributes, "kind ") &&
        infer_and_run(&computation);
    for (int i = 0; i < computation.output_count; i++) {
        const Slot *slot = computed ? find_slot(&computation, i) : NULL;
        if (slot) {
            values[slot - slots] = object_retain(computation.outputs[i]);
        }
        object_release(computation.outputs[i]);
    }
    binding_release(&computation.binding);
    free(computation.inputs);
    return computed;
}
