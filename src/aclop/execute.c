/* A call by name: bind the arguments to a graph type, and run both phases. */
#include <stdlib.h>

#include "acl/acl_op_compiler.h"
#include "aclop/attr.h"
#include "aclop/data_buffer.h"
#include "aclop/tensor_desc.h"
#include "base/error.h"
#include "checker/checker.h"
#include "graph/binding.h"
#include "runtime/capture.h"
#include "runtime/stream.h"

/* The inputs or the outputs, as the caller gives them. */
typedef struct {
    Role role;
    const char *noun;
    int count;
    const aclTensorDesc *const *descs;
    const aclDataBuffer *const *buffers;
} Side;

typedef struct {
    const char *function;
    aclrtStream stream;
    Binding binding;
} NamedCall;

#define fail_invalid(call, ...) \
    fail(ACL_ERROR_INVALID_PARAM, (call)->binding.label.text, __VA_ARGS__)

/* An absent optional tensor gets an undefined dtype. */
static aclError read_tensor(const NamedCall *call, Side side, int index, bool optional,
                            DenseTensor *tensor)
{
    tensor->view.dtype = ACL_DT_UNDEFINED;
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
        return fail_invalid(call, "%s %d%s is %s%s, which takes %zu bytes, but its buffer has %zu",
                            side.noun, index, *desc.name ? phrase(" (%s)", desc.name).text : "",
                            phrase_dtype(view->dtype).text, phrase_shape(view).text,
                            tensor_desc_size(&desc), buffer.size);
    }
    *tensor = (DenseTensor){*view, buffer.data};
    return ACL_SUCCESS;
}

/* Operands that decide a shape are read before phase 1. To checking mode that is a read on the
 * stream, which also gives an address that the host may use. */
static aclError check_early_read(const NamedCall *call, const char *name, DenseTensor *tensor)
{
    const int64_t count = view_count(&tensor->view);
    if (!tensor->data || count <= 0) {
        return ACL_SUCCESS;
    }
    if (capturing(call->stream)) {
        return fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, call->binding.label.text,
                    "stream is being captured, but input %s is read when the call is planned, so a "
                    "replay would miss its changes; capture the aclnn operator instead",
                    name);
    }
    if (!checking()) {
        return ACL_SUCCESS;
    }
    Queue queue;
    const aclError status =
        stream_for_launch(ACL_ERROR_RT_FAILURE, call->function, call->stream, &queue);
    if (status) {
        return status;
    }
    const Region bytes = region_at(tensor->data, (size_t)dtype_bytes(tensor->view.dtype, count));
    Access access = {.argument = name,
                     .base = tensor->data,
                     .claimed = bytes,
                     .used = footprint_dense(bytes),
                     .reads = true};
    Operation read = {.function = call->function,
                      .kind = OPERATION_READ,
                      .takes_host_memory = true,
                      .queue = &queue,
                      .accesses = &access,
                      .access_count = 1};
    const aclError finding = checker_begin(ACL_ERROR_RT_FAILURE, &read);
    if (!finding) {
        tensor->data = access.base;
        checker_end(&read, true);
    }
    return finding;
}

/* Binds `count` of the caller's tensors, from `first` on. */
static aclError bind_port(NamedCall *call, int index, Side side, int first, int count)
{
    const Parameter *parameter = &call->binding.type->op->parameters[index];
    const bool optional = parameter->flags & OPTIONAL;
    DenseTensor *tensors = calloc((size_t)count, sizeof *tensors);
    if (!tensors) {
        return fail(ACL_ERROR_BAD_ALLOC, call->function, "out of memory");
    }
    aclError status = ACL_SUCCESS;
    for (int i = 0; i < count && !status; i++) {
        status = read_tensor(call, side, first + i, optional, &tensors[i]);
    }
    if (!status && parameter->kind != KIND_TENSOR && parameter->kind != KIND_TENSOR_LIST) {
        status = check_early_read(call, parameter->name, tensors);
    }
    if (!status && !(optional && tensors->view.dtype == ACL_DT_UNDEFINED)) {
        status = binding_set_port(&call->binding, index, tensors, (size_t)count);
    }
    free(tensors);
    return status;
}

/* Optional tensors come last, and may be left out. A dynamic port takes what the others leave, and
 * `*members` is that number. */
static aclError check_count(const NamedCall *call, Side side, int *members)
{
    const GraphType *type = call->binding.type;
    int least = 0;
    int most = 0;
    bool dynamic = false;
    for (int i = 0; i < type->op->parameter_count; i++) {
        if (type->origins[i].role == side.role) {
            least += !(type->op->parameters[i].flags & OPTIONAL);
            most++;
            dynamic |= type->op->parameters[i].kind == KIND_TENSOR_LIST;
        }
    }
    if (side.count < least || (side.count > most && !dynamic)) {
        const Phrase wanted = least == most ? phrase("%d%s", most, dynamic ? " or more" : "")
                                            : phrase("%d to %d", least, most);
        return fail_invalid(call, "%d %ss are given, but it takes %s", side.count, side.noun,
                            wanted.text);
    }
    if (!side.descs || !side.buffers) {
        return fail_invalid(call, "%s%s is null", side.noun, side.descs ? "s" : "Desc");
    }
    *members = side.count > most ? side.count - most + 1 : 1;
    return ACL_SUCCESS;
}

static aclError bind_side(NamedCall *call, Side side)
{
    const GraphType *type = call->binding.type;
    int members = 1;
    aclError status = check_count(call, side, &members);
    for (int i = 0, bound = 0; bound < side.count && !status; i++) {
        if (type->origins[i].role == side.role) {
            const int count = type->op->parameters[i].kind == KIND_TENSOR_LIST ? members : 1;
            status = bind_port(call, i, side, bound, count);
            bound += count;
        }
    }
    return status;
}

/* Unlike a node, which has every attribute of its prototype, a call has only those that the program
 * set, so an unknown one is a mistake. */
static aclError bind_attributes(NamedCall *call, const Attr *list)
{
    const GraphType *type = call->binding.type;
    for (const Attr *attr = list; attr; attr = attr->next) {
        if (graph_type_parameter(type, ROLE_ATTRIBUTE, attr->name) < 0) {
            return fail_invalid(call, "attribute \"%.100s\" is unknown; it has %s", attr->name,
                                phrase_parameters(type, ROLE_ATTRIBUTE).text);
        }
    }
    return binding_set_attributes(&call->binding, list, "aclopSetAttr");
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

static aclError execute(const char *function, const char *name, Side inputs, Side outputs,
                        const aclopAttr *attr, aclrtStream stream)
{
    if (!name) {
        return fail_null(ACL_ERROR_INVALID_PARAM, function, "opType");
    }
    const GraphType *type = graph_type_find(name);
    if (!type) {
        return fail(ACL_ERROR_OP_NOT_FOUND, function,
                    "opType is \"%.100s\", which aclnn_lite does not implement; `aclnn-lite ops "
                    "--graph` lists the types that it has, such as MaxPoolV3",
                    name);
    }
    AttrSet *set = handle_acquire(HANDLE_OP_ATTR, attr);
    if (attr && !set) {
        return handle_fail(ACL_ERROR_INVALID_PARAM, function, "attr", HANDLE_OP_ATTR, attr);
    }
    NamedCall call = {function, stream, {.type = type, .label = phrase("%s: %s", function, name)}};
    aclError status = bind_attributes(&call, set ? set->first : NULL);
    if (!status) {
        status = bind_side(&call, inputs);
    }
    if (!status) {
        status = bind_side(&call, outputs);
    }
    if (!status) {
        status = translate(operator_submit(type->op, call.binding.arguments, stream));
    }
    binding_release(&call.binding);
    object_release(set);
    return status;
}

/* The two entry points put const in different places. */
static Side side_of(Role role, int count, const void *descs, const void *buffers)
{
    return (Side){role, role == ROLE_OUTPUT ? "output" : "input", count, descs, buffers};
}

aclError aclopExecuteV2(const char *opType, int numInputs, aclTensorDesc *inputDesc[],
                        aclDataBuffer *inputs[], int numOutputs, aclTensorDesc *outputDesc[],
                        aclDataBuffer *outputs[], aclopAttr *attr, aclrtStream stream)
{
    return execute(__func__, opType, side_of(ROLE_INPUT, numInputs, inputDesc, inputs),
                   side_of(ROLE_OUTPUT, numOutputs, outputDesc, outputs), attr, stream);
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
    return execute(__func__, opType, side_of(ROLE_INPUT, numInputs, inputDesc, inputs),
                   side_of(ROLE_OUTPUT, numOutputs, outputDesc, outputs), attr, stream);
}
