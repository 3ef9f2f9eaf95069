/* Small graphs of any types, with drawn edges, attributes and feeds. A run either gives results of
 * the sizes that they declare, or fails with a message. Each node is mostly valid, as its tensors
 * and attributes are drawn by the names of its parameters. */
#include <stdlib.h>
#include <string.h>

#include "../c/expect.h"
#include "fuzz.h"
#include "graph/node.h"
#include "graph/type_table.h"

enum { MOST_OPERATORS = 3, MOST_NODES = 64, MOST_BYTES = 1 << 14 };

typedef struct {
    NodeHolder *nodes[MOST_NODES];
    int node_count;
    HostTensor *feeds[MOST_NODES];
    size_t feed_count;
    int64_t side; /* most extents are this, so that any layout fits */
    aclDataType dtype;
} Drawn;

static bool is_among(const char *name, const char *names)
{
    return strstr(names, phrase(" %s ", name).text);
}

/* An extreme value could ask for an output as large as memory. */
static int draw_list(const char *name, int64_t side, int64_t values[4])
{
    const bool is_shape = is_among(name, " shape orig_input_shape output_size ");
    const bool is_window = is_among(name, " ksize strides ");
    for (int i = 0; i < 4; i++) {
        if (is_shape) {
            values[i] = draw_below(8) ? side : draw_below(6) - 1;
        } else if (is_among(name, " axes axis perm order concat_dim ")) {
            values[i] = draw_below(8) ? 3 - i : draw_mostly_below(-5, 5);
        } else {
            values[i] = is_window && i != 2 && !draw_rarely() ? 1 : draw_mostly_below(is_window, 3);
        }
    }
    const int usual = is_among(name, " output_size dilation ")   ? 2
                      : is_among(name, " axes axis concat_dim ") ? 1
                                                                 : 4;
    return draw_below(4) ? usual : draw_below(5);
}

static HostTensor *draw_tensor(const Drawn *drawn, const Parameter *port)
{
    Desc desc = {.dtype = drawn->dtype, .format = draw_below(4) ? ACL_FORMAT_ND : draw_below(32)};
    if (port->kind == KIND_INTS || port->kind == KIND_INT64) {
        int64_t values[4];
        desc.dtype = draw_rarely() ? ACL_DOUBLE : ACL_INT64;
        desc.shape = (aclnnLitePrivateShape){1, {draw_list(port->name, drawn->side, values)}};
        HostTensor *tensor = aclnnLitePrivateTensorCreate(&desc);
        EXPECT(aclnnLitePrivateTensorSetData(tensor, (const uint8_t *)values,
                                             (size_t)desc.shape.dims[0] * sizeof *values));
        return tensor;
    }
    const bool is_image =
        port->name[0] == 'x' ||
        is_among(port->name, " input_x orig_input orig_output grad input_grad argmax dy ");
    desc.shape.rank = draw_below(8) ? (is_image ? 4 : 1) : (size_t)draw_below(7);
    for (size_t axis = 0; axis < desc.shape.rank; axis++) {
        desc.shape.dims[axis] = draw_below(16) ? drawn->side : draw_mostly_below(0, 4);
    }
    desc.dtype = draw_rarely()                      ? draw_below(44) - 1
                 : is_among(port->name, " argmax ") ? ACL_INT32
                                                    : desc.dtype;
    HostTensor *tensor = aclnnLitePrivateTensorCreate(&desc);
    View view;
    host_tensor_view(tensor, &view);
    /* Beside a 0, a huge extent could ask for a huge statistic. */
    for (int axis = 0; axis < view.rank && view_count(&view) == 0; axis++) {
        tensor->desc.shape.dims[axis] = min64(view.dims[axis], 4);
    }
    uint8_t bytes[MOST_BYTES];
    const int64_t size = clamp64(
        dtype_bytes(view.dtype, max64(view_count(&view), 0)) - draw_rarely(), 0, MOST_BYTES);
    memset(bytes, draw_below(3) ? 0 : draw_below(256), (size_t)size);
    EXPECT(aclnnLitePrivateTensorSetData(tensor, bytes, (size_t)size));
    return tensor;
}

static NodeHolder *add_node(Drawn *drawn, const char *type)
{
    return drawn->nodes[drawn->node_count++] =
               aclnnLitePrivateNodeCreate(draw_rarely() && draw_rarely() ? "twin" : NULL, type);
}

static NodeHolder *draw_source(Drawn *drawn, const Parameter *port)
{
    if (port->kind != KIND_INTS && draw_below(8) == 7) {
        return drawn->nodes[draw_below(drawn->node_count)];
    }
    const bool is_fed = draw_below(4);
    NodeHolder *source = add_node(drawn, is_fed ? "Data" : "Const");
    aclnnLitePrivateNodeAddPort(source, ACLNN_LITE_OUTPUTS, "y", NOT_DYNAMIC, true);
    HostTensor *tensor = draw_tensor(drawn, port);
    if (is_fed) {
        drawn->feeds[drawn->feed_count++] = tensor;
    } else {
        aclnnLitePrivateNodeSetAttr(source, "value", ATTR_TENSOR, &tensor, sizeof(HostTensor *));
        object_release(tensor);
    }
    return source;
}

static void draw_input(Drawn *drawn, NodeHolder *node, const Parameter *port)
{
    const bool dynamic = (port->kind == KIND_TENSOR_LIST) != (draw_rarely() && draw_rarely());
    const int members = dynamic ? draw_below(4) : 1;
    aclnnLitePrivateNodeAddPort(node, ACLNN_LITE_INPUTS, port->name,
                                dynamic ? members : NOT_DYNAMIC, draw_below(2));
    for (int i = 0; i < members && !draw_rarely(); i++) {
        aclnnLitePrivateNodeConnect(node, (PortChoice){port->name, dynamic ? i : -1},
                                    draw_source(drawn, port), (PortChoice){NULL, draw_rarely()});
    }
}

static void draw_attribute(const Drawn *drawn, NodeHolder *node, const Parameter *parameter)
{
    static const char *const layouts[] = {"NCHW", "NHWC", "NCHW", "NHWC", "NDHWC", ""};
    static const char *const modes[] = {"SAME", "VALID", "CALCULATED"};
    static const float reals[] = {0.5F, 0, -1, 1e30F};
    static const int64_t dtypes[] = {ACL_INT32, ACL_INT64, ACL_FLOAT16, -1, INT64_MAX};
    const char *name = parameter->name;
    int64_t values[4] = {draw_mostly_below(-2, 4)};
    switch (draw_rarely() ? (ParameterKind)draw_below(KIND_DTYPE) : parameter->kind) {
    case KIND_INTS: {
        const size_t size = (size_t)draw_list(name, drawn->side, values) * sizeof *values;
        aclnnLitePrivateNodeSetAttr(node, name, ATTR_LIST + ATTR_INT, values, size);
        break;
    }
    case KIND_STRING: {
        const char *text = is_among(name, " data_format ") ? DRAW_FROM(layouts) : DRAW_FROM(modes);
        aclnnLitePrivateNodeSetAttr(node, name, ATTR_STRING, text, strlen(text) + 1);
        break;
    }
    case KIND_BOOL:
        aclnnLitePrivateNodeSetAttr(node, name, ATTR_BOOL, &(uint8_t){(uint8_t)draw_below(2)}, 1);
        break;
    case KIND_DOUBLE:
        aclnnLitePrivateNodeSetAttr(node, name, ATTR_FLOAT, &DRAW_FROM(reals), sizeof(float));
        break;
    default:
        aclnnLitePrivateNodeSetAttr(node, name, ATTR_INT,
                                    parameter->kind == KIND_DTYPE ? &DRAW_FROM(dtypes) : values,
                                    sizeof *values);
    }
}

static void draw_operator(Drawn *drawn)
{
    const GraphType *type = &graph_types[draw_below((int)graph_type_count)];
    NodeHolder *node = add_node(drawn, draw_rarely() ? "Unknown" : type->op->name);
    for (int i = 0; i < type->op->parameter_count; i++) {
        const Parameter *parameter = &type->op->parameters[i];
        const Origin *origin = &type->origins[i];
        if (origin->role == ROLE_INPUT) {
            draw_input(drawn, node, parameter);
        } else if (origin->role == ROLE_OUTPUT) {
            aclnnLitePrivateNodeAddPort(node, ACLNN_LITE_OUTPUTS,
                                        draw_rarely() ? "other" : parameter->name, NOT_DYNAMIC,
                                        true);
        } else if (origin->has_default ? draw_below(2) : !draw_rarely()) {
            draw_attribute(drawn, node, parameter);
        }
    }
}

static void run(const Drawn *drawn, aclnnLitePrivateGraph *graph)
{
    EXPECT_OK(aclnnLitePrivateInitialize(false));
    aclnnLitePrivateSession *session = aclnnLitePrivateSessionCreate();
    aclnnLitePrivateResults *results = NULL;
    aclnnLitePrivateTakeErrors();
    const bool failed =
        aclnnLitePrivateSessionAdd(session, 0, graph) ||
        aclnnLitePrivateSessionRun(session, 0, drawn->feeds, drawn->feed_count, &results);
    EXPECT(failed == (aclnnLitePrivateTakeErrors() != NULL));
    for (size_t i = 0; aclnnLitePrivateResult(results, i); i++) {
        EXPECT(host_tensor_check(__func__, "a result", aclnnLitePrivateResult(results, i), true));
    }
    object_release(results);
    object_release(session);
}

void fuzz_graph(void)
{
    static const aclDataType dtypes[] = {ACL_FLOAT,  ACL_FLOAT, ACL_FLOAT,     ACL_FLOAT16,
                                         ACL_DOUBLE, ACL_INT8,  ACL_COMPLEX128};
    Drawn drawn = {.side = 1 + draw_below(4)};
    drawn.dtype = DRAW_FROM(dtypes);
    for (int count = draw_below(4) ? 1 : MOST_OPERATORS; count > 0; count--) {
        draw_operator(&drawn);
    }
    aclnnLitePrivateGraph *graph = aclnnLitePrivateGraphCreate("graph");
    aclnnLitePrivateGraphSetInputs(graph, drawn.nodes, (size_t)drawn.node_count);
    const aclnnLitePrivateOutput chosen = {drawn.nodes[draw_below(drawn.node_count)],
                                           {NULL, draw_below(3) - 1}};
    aclnnLitePrivateGraphSetOutputs(graph, &chosen, draw_below(4) == 3);
    for (int i = 0; i < drawn.node_count; i++) {
        object_release(drawn.nodes[i]);
    }
    run(&drawn, graph);
    object_release(graph);
    for (size_t i = 0; i < drawn.feed_count; i++) {
        object_release(drawn.feeds[i]);
    }
}
