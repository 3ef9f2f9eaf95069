/* A call by name: make aclnn's descriptors from the arguments, and run both phases. */
#include <stdlib.h>
#include <string.h>

#include "acl/acl_op_compiler.h"
#include "aclnn_lite.h"
#include "aclop/attr.h"
#include "aclop/data_buffer.h"
#include "aclop/graph_types.h"
#include "aclop/tensor_desc.h"
#include "base/error.h"

/* The inputs or the outputs, as the caller gives them. */
typedef struct {
    bool outputs;
    const char *noun;
    int count;
    const aclTensorDesc *const *descs;
    const aclDataBuffer *const *buffers;
} Side;

typedef struct {
    const char *function;
    const GraphType *type;
    Argument arguments[MAX_PARAMETERS]; /* owns its tensors and int arrays */
} GraphCall;

#define refuse(call, format, ...) \
    fail(ACL_ERROR_INVALID_PARAM, (call)->function, "%s: " format, (call)->type->name, __VA_ARGS__)

static aclError make_tensor(const GraphCall *call, Side side, int index, bool optional,
                            const void **tensor)
{
    if (optional && (!side.descs[index] || !side.buffers[index])) {
        return ACL_SUCCESS;
    }
    TensorDesc desc;
    DataBuffer buffer = {0};
    aclError status = tensor_desc_read(call->function, phrase("%sDesc[%d]", side.noun, index).text,
                                       side.descs[index], &desc);
    if (!status && side.buffers[index]) {
        status = data_buffer_read(call->function, phrase("%ss[%d]", side.noun, index).text,
                                  side.buffers[index], &buffer);
    }
    const View *view = &desc.view;
    if (status || (optional && (view->dtype == ACL_DT_UNDEFINED || !buffer.data))) {
        return status;
    }
    /* Whether null data will do is for the operator to say. */
    if (buffer.data && buffer.size < tensor_desc_size(&desc)) {
        return refuse(call, "%s %d%s is %s%s, which takes %zu bytes, but its buffer has %zu",
                      side.noun, index, *desc.name ? phrase(" (%s)", desc.name).text : "",
                      phrase_dtype(view->dtype).text, phrase_shape(view).text,
                      tensor_desc_size(&desc), buffer.size);
    }
    uint64_t rank = (uint64_t)view->rank;
    *tensor = aclCreateTensor(view->dims, rank, view->dtype, NULL, 0, view->format, view->dims,
                              rank, buffer.data);
    return *tensor ? ACL_SUCCESS : ACL_ERROR_BAD_ALLOC;
}

static bool is_on_side(const Parameter *parameter, Side side)
{
    return parameter->kind == KIND_TENSOR && parameter_is_output(parameter) == side.outputs;
}

/* Optional tensors come last, and may be left out. */
static aclError check_count(const GraphCall *call, Side side)
{
    const Operator *op = call->type->op;
    int least = 0;
    int most = 0;
    for (int i = 0; i < op->parameter_count; i++) {
        if (is_on_side(&op->parameters[i], side)) {
            least += !(op->parameters[i].flags & OPTIONAL);
            most++;
        }
    }
    if (side.count < least || side.count > most) {
        return refuse(call, "%d %ss are given, but it takes %s", side.count, side.noun,
                      (least == most ? phrase("%d", most) : phrase("%d to %d", least, most)).text);
    }
    if (!side.descs || !side.buffers) {
        return refuse(call, "%s%s is null", side.noun, side.descs ? "s" : "Desc");
    }
    return ACL_SUCCESS;
}

static aclError make_tensors(GraphCall *call, Side side)
{
    const Parameter *parameters = call->type->op->parameters;
    aclError status = check_count(call, side);
    for (int i = 0, made = 0; made < side.count && !status; i++) {
        if (is_on_side(&parameters[i], side)) {
            status = make_tensor(call, side, made++, parameters[i].flags & OPTIONAL,
                                 &call->arguments[i].handle);
        }
    }
    return status;
}

static AttrType attr_type_of(ParameterKind kind)
{
    switch (kind) {
    case KIND_INTS:
        return ATTR_LIST_INT;
    case KIND_STRING:
        return ATTR_STRING;
    case KIND_BOOL:
        return ATTR_BOOL;
    default:
        return ATTR_FLOAT;
    }
}

static aclError convert(const Attr *attr, Argument *argument)
{
    const void *bytes = attr->value;
    if (attr->type == ATTR_LIST_INT) {
        argument->handle = aclCreateIntArray(bytes, attr->size / sizeof(int64_t));
        return argument->handle ? ACL_SUCCESS : ACL_ERROR_BAD_ALLOC;
    }
    if (attr->type == ATTR_FLOAT) {
        argument->real = *(const float *)bytes;
    } else if (attr->type == ATTR_BOOL) {
        argument->integer = attr->value[0] != 0;
    } else {
        argument->string = bytes;
    }
    return ACL_SUCCESS;
}

static aclError take_attribute(GraphCall *call, const Attr *attr)
{
    const char *names[MAX_PARAMETERS];
    size_t count = 0;
    for (const GraphAttribute *known = call->type->attributes; known->name; known++) {
        names[count++] = known->name;
        if (strcmp(attr->name, known->name) != 0) {
            continue;
        }
        const AttrType type = attr_type_of(call->type->op->parameters[known->parameter].kind);
        return attr->type == type
                   ? convert(attr, &call->arguments[known->parameter])
                   : refuse(call, "attribute %s was set with %s, but needs %s", attr->name,
                            attr_setter_name(attr->type), attr_setter_name(type));
    }
    return refuse(call, "attribute \"%.100s\" is unknown; it has %s", attr->name,
                  phrase_list(names, count, "and").text);
}

static aclError take_attributes(GraphCall *call, const AttrSet *set)
{
    const GraphAttribute *attributes = call->type->attributes;
    for (const GraphAttribute *known = attributes; known->name; known++) {
        call->arguments[known->parameter] = known->fallback;
    }
    aclError status = ACL_SUCCESS;
    for (const Attr *attr = set ? set->first : NULL; attr && !status; attr = attr->next) {
        status = take_attribute(call, attr);
    }
    /* Only lists are ever required. */
    for (const GraphAttribute *known = attributes; known->name && !status; known++) {
        if (known->required && !call->arguments[known->parameter].handle) {
            status = refuse(call, "attribute %s is required", known->name);
        }
    }
    return status;
}

static void release_arguments(const GraphCall *call)
{
    const Operator *op = call->type->op;
    for (int i = 0; i < op->parameter_count; i++) {
        if (op->parameters[i].kind == KIND_TENSOR) {
            aclDestroyTensor(call->arguments[i].handle);
        } else if (op->parameters[i].kind == KIND_INTS) {
            aclDestroyIntArray(call->arguments[i].handle);
        }
    }
}

/* The phase has left its own message. */
static aclError translate(aclnnStatus status)
{
    switch (status) {
    case ACLNN_SUCCESS:
        return ACL_SUCCESS;
    case ACLNN_ERR_INNER_CREATE_EXECUTOR:
        return ACL_ERROR_BAD_ALLOC;
    case ACLNN_ERR_RUNTIME_ERROR:
        return ACL_ERROR_RT_FAILURE;
    default:
        return ACL_ERROR_INVALID_PARAM;
    }
}

/* The work is over when the launch returns, so the workspace need not outlast it. */
static aclError launch(const GraphCall *call, uint64_t workspace_size, aclOpExecutor *executor,
                       aclrtStream stream)
{
    void *workspace = malloc(workspace_size + 1);
    if (!workspace || aclnnLiteRegisterHostMemory(workspace, workspace_size) != ACLNN_SUCCESS) {
        free(workspace);
        return fail(ACL_ERROR_BAD_ALLOC, call->function, "out of memory for the workspace");
    }
    aclError status =
        translate(operator_launch(call->type->op, workspace, workspace_size, executor, stream));
    aclnnLiteUnregisterHostMemory(workspace);
    free(workspace);
    return status;
}

static aclError run(const GraphCall *call, aclrtStream stream)
{
    uint64_t workspace_size = 0;
    aclOpExecutor *executor = NULL;
    aclError status =
        translate(operator_plan(call->type->op, call->arguments, &workspace_size, &executor));
    if (!status) {
        status = launch(call, workspace_size, executor, stream);
    }
    if (status && executor) {
        aclDestroyAclOpExecutor(executor);
    }
    return status;
}

static aclError execute(const char *function, const char *name, Side inputs, Side outputs,
                        const aclopAttr *attr, aclrtStream stream)
{
    if (!name) {
        return fail_null(ACL_ERROR_INVALID_PARAM, function, "opType");
    }
    const GraphType *type = graph_type_find(function, name);
    if (!type) {
        return ACL_ERROR_OP_NOT_FOUND;
    }
    AttrSet *set = handle_acquire(HANDLE_OP_ATTR, attr);
    if (attr && !set) {
        return handle_fail(ACL_ERROR_INVALID_PARAM, function, "attr", HANDLE_OP_ATTR, attr);
    }
    GraphCall call = {.function = function, .type = type};
    aclError status = take_attributes(&call, set);
    if (!status) {
        status = make_tensors(&call, inputs);
    }
    if (!status) {
        status = make_tensors(&call, outputs);
    }
    if (!status) {
        status = run(&call, stream);
    }
    release_arguments(&call);
    object_release(set);
    return status;
}

/* The two entry points put const in different places. */
static Side side_of(bool outputs, int count, const void *descs, const void *buffers)
{
    return (Side){outputs, outputs ? "output" : "input", count, descs, buffers};
}

aclError aclopExecuteV2(const char *opType, int numInputs, aclTensorDesc *inputDesc[],
                        aclDataBuffer *inputs[], int numOutputs, aclTensorDesc *outputDesc[],
                        aclDataBuffer *outputs[], aclopAttr *attr, aclrtStream stream)
{
    return execute(__func__, opType, side_of(false, numInputs, inputDesc, inputs),
                   side_of(true, numOutputs, outputDesc, outputs), attr, stream);
}

aclError aclopCompileAndExecute(const char *opType, int numInputs,
                                const aclTensorDesc *const inputDesc[],
                                const aclDataBuffer *const inputs[], int numOutputs,
                                const aclTensorDesc *const outputDesc[],
                                aclDataBuffer *const outputs[], const aclopAttr *attr,
                                aclopEngineType engineType, aclopCompileType compileFlag,
                                const char *opPath, aclrtStream stream)
{
    (void)opPath; /* where an unregistered operator's source would be */
    if ((unsigned)engineType > ACL_ENGINE_VECTOR) {
        return fail(ACL_ERROR_INVALID_PARAM, __func__, "engineType is %d, but must be 0, 1 or 2",
                    engineType);
    }
    if (compileFlag != ACL_COMPILE_SYS) {
        return fail(ACL_ERROR_INVALID_PARAM, __func__,
                    "compileFlag is %d, but only built-in operators exist, with ACL_COMPILE_SYS",
                    compileFlag);
    }
    return execute(__func__, opType, side_of(false, numInputs, inputDesc, inputs),
                   side_of(true, numOutputs, outputDesc, outputs), attr, stream);
}
