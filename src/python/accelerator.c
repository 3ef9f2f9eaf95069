/* The steps of aclnn_py's Arguments and Plan, for built-in values and ordinary arrays. */
#include "python/accelerator.h"

#include "python/arrays.h"
#include "python/attributes.h"
#include "python/blocks.h"

typedef struct {
    int op;
    int count; /* of the arguments made so far */
    const Parameter *parameters[MAX_PARAMETERS];
    Argument arguments[MAX_PARAMETERS];
    int output_count;
    int output_positions[MAX_OUTPUTS];
    PyObject *given[MAX_OUTPUTS]; /* borrowed; None for an output to allocate */
    /* Tuples that keep the lists' arrays alive, should another thread change the lists. */
    int list_count;
    PyObject *lists[MAX_PARAMETERS];
} Invocation;

/* With an empty array, an operator may skip an output, which aclnn_py then fills. */
static Outcome describe_given(const Invocation *call, PyObject *value, bool written,
                              const void **tensor)
{
    return array_is_empty(value)
               ? UNUSUAL
               : array_describe(value, written, call->op, ACL_FORMAT_UNDEFINED, tensor);
}

/* A short list or tuple of arrays. */
static Outcome read_tensor_list(Invocation *call, PyObject *value, Argument *argument)
{
    enum { USUAL_MEMBERS = 64 };
    if (!PyList_CheckExact(value) && !PyTuple_CheckExact(value)) {
        return UNUSUAL;
    }
    PyObject *arrays = PySequence_Tuple(value);
    if (!arrays) {
        return RAISED;
    }
    call->lists[call->list_count++] = arrays;
    const Py_ssize_t size = PyTuple_Size(arrays);
    const void *members[USUAL_MEMBERS];
    Py_ssize_t count = 0;
    Outcome outcome = size > 0 && size <= USUAL_MEMBERS ? DONE : UNUSUAL;
    while (outcome == DONE && count < size) {
        PyObject *member = PyTuple_GetItem(arrays, count);
        outcome = describe_given(call, member, false, &members[count]);
        count += outcome == DONE;
    }
    if (outcome == DONE) {
        argument->handle = aclCreateTensorList((const aclTensor *const *)members, (uint64_t)count);
        outcome = outcome_of_creation(argument->handle);
    }
    while (outcome != DONE && count > 0) {
        aclDestroyTensor(members[--count]);
    }
    return outcome;
}

static Outcome add_argument(Invocation *call, const Parameter *parameter, PyObject *value)
{
    Argument *argument = &call->arguments[call->count];
    *argument = (Argument){0};
    Outcome outcome = DONE;
    if (parameter->kind == KIND_SCALAR && value == Py_None) {
        outcome = parameter->flags & OPTIONAL ? DONE : UNUSUAL;
    } else if (parameter->kind == KIND_TENSOR_LIST && !(parameter->flags & WRITTEN)) {
        outcome = read_tensor_list(call, value, argument);
    } else if (parameter->kind != KIND_TENSOR) {
        outcome = attribute_read(parameter->kind, value, argument);
    } else if (value != Py_None) {
        outcome = describe_given(call, value, parameter->flags & WRITTEN, &argument->handle);
    }
    if (outcome == DONE) {
        call->parameters[call->count++] = parameter;
    }
    return outcome;
}

static Outcome add_arguments(Invocation *call, PyObject *inputs, PyObject *out)
{
    const bool is_tuple = PyTuple_Check(out);
    const Py_ssize_t given = is_tuple ? PyTuple_Size(out) : 1;
    const Parameter *parameter = aclnnLitePrivateParameter(call->op, 0);
    for (; parameter; parameter = aclnnLitePrivateParameter(call->op, call->count)) {
        PyObject *value = NULL;
        if ((parameter->flags & (READ | WRITTEN)) != WRITTEN) {
            value = PyTuple_GetItem(inputs, call->count - call->output_count);
        } else if (out == Py_None || call->output_count < given) {
            value = is_tuple ? PyTuple_GetItem(out, call->output_count) : out;
            call->given[call->output_count] = value;
            call->output_positions[call->output_count++] = call->count;
        } else {
            return UNUSUAL;
        }
        const Outcome outcome = value ? add_argument(call, parameter, value) : RAISED;
        if (outcome != DONE) {
            return outcome;
        }
    }
    return out == Py_None || call->output_count == given ? DONE : UNUSUAL;
}

static bool lacks_an_output(const Invocation *call)
{
    for (int i = 0; i < call->output_count; i++) {
        if (call->given[i] == Py_None) {
            return true;
        }
    }
    return false;
}

/* Fills the tuple `outputs` with the given ones and with new ones. */
static Outcome collect_outputs(Invocation *call, PyObject *outputs)
{
    OutputLayout layouts[MAX_OUTPUTS];
    const bool infers = lacks_an_output(call);
    Outcome outcome =
        infers ? outcome_of_status(aclnnLitePrivateInfer(call->op, call->arguments, layouts))
               : DONE;
    for (int i = 0; i < call->output_count && outcome == DONE; i++) {
        if (!infers || layouts[i].dtype == ACL_DT_UNDEFINED) {
            PyTuple_SetItem(outputs, i, Py_NewRef(call->given[i]));
            continue;
        }
        PyObject *array = array_for_layout(&layouts[i]);
        if (!array) {
            return RAISED;
        }
        PyTuple_SetItem(outputs, i, array);
        outcome = array_describe(array, true, call->op, layouts[i].format,
                                 &call->arguments[call->output_positions[i]].handle);
    }
    return outcome;
}

static Outcome plan_and_launch(const Invocation *call)
{
    uint64_t size = 0;
    aclOpExecutor *executor = NULL;
    if (outcome_of_status(aclnnLitePrivatePlan(call->op, call->arguments, &size, &executor))) {
        return RAISED;
    }
    void *workspace = size ? block_allocate(size) : NULL;
    if (size && !workspace) {
        aclDestroyAclOpExecutor(executor);
        PyErr_Format(PyExc_MemoryError, "%s: no memory for a workspace of %zu bytes",
                     aclnnLitePrivateOperatorName(call->op), (size_t)size);
        return RAISED;
    }
    PyThreadState *thread = PyEval_SaveThread();
    const aclnnStatus status = aclnnLitePrivateLaunch(call->op, workspace, size, executor, NULL);
    PyEval_RestoreThread(thread);
    block_free(workspace);
    if (status) {
        aclDestroyAclOpExecutor(executor);
    }
    return outcome_of_status(status);
}

static PyObject *run(Invocation *call, PyObject *inputs)
{
    /* An operator without outputs works in place, and gives its first argument. */
    PyObject *results =
        call->output_count ? PyTuple_New(call->output_count) : PyTuple_GetSlice(inputs, 0, 1);
    if (results && (collect_outputs(call, results) != DONE || plan_and_launch(call) != DONE)) {
        Py_CLEAR(results);
    }
    return results;
}

PyObject *accelerator_run(int op, PyObject *inputs, PyObject *out)
{
    Invocation call; /* not zeroed: most of it is unused room */
    call.op = op;
    call.count = call.output_count = call.list_count = 0;
    const Outcome outcome = add_arguments(&call, inputs, out);
    PyObject *results = outcome == DONE ? run(&call, inputs) : NULL;
    for (int i = 0; i < call.count; i++) {
        argument_release(call.parameters[i]->kind, call.arguments[i]);
    }
    for (int i = 0; i < call.list_count; i++) {
        Py_DECREF(call.lists[i]);
    }
    return outcome == UNUSUAL ? Py_NewRef(Py_None) : results;
}
