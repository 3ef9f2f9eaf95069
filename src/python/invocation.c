#include "python/invocation.h"

#include <string.h>

#include "python/attributes.h"
#include "python/blocks.h"
#include "python/checked.h"

static PyObject *output_at(PyObject *out, int index)
{
    return PyTuple_Check(out) ? PyTuple_GetItem(out, index) : out;
}

static bool has_entry_for_each_output(const Signature *signature, PyObject *out)
{
    return out == Py_None ||
           (PyTuple_Check(out) ? PyTuple_Size(out) : 1) == signature->output_count;
}

static Outcome add_argument(Invocation *invocation, PyObject *value, aclFormat format)
{
    const Signature *signature = invocation->signature;
    int index = invocation->argument_count;
    ArgumentKind kind = signature->entry->parameters[index].kind;
    Argument *argument = &invocation->arguments[index];
    Span *span = &invocation->spans[index];
    *span = (Span){0};
    if (kind != KIND_TENSOR) {
        return attribute_read(kind, value, argument);
    }
    if (value != Py_None) {
        return array_describe(value, signature->written[index], signature->op, format,
                              &argument->tensor, span);
    }
    if (signature->output[index]) {
        argument->tensor = aclnnLitePrivateCreateBlank();
        return outcome_of_creation(argument->tensor);
    }
    argument->tensor = NULL;
    return DONE;
}

static Outcome add_arguments(Invocation *invocation, PyObject *inputs, PyObject *out,
                             const aclFormat *formats)
{
    const Signature *signature = invocation->signature;
    for (int i = 0, outputs = 0; i < signature->entry->count; i++) {
        PyObject *value =
            signature->output[i] ? output_at(out, outputs++) : PyTuple_GetItem(inputs, i - outputs);
        if (!value) {
            return RAISED;
        }
        Outcome outcome =
            add_argument(invocation, value, formats ? formats[i] : ACL_FORMAT_UNDEFINED);
        if (outcome != DONE) {
            return outcome;
        }
        invocation->argument_count++;
    }
    return DONE;
}

static bool has_empty_array(const Invocation *invocation)
{
    for (int i = 0; i < invocation->argument_count; i++) {
        if (invocation->spans[i].begin && invocation->spans[i].size == 0) {
            return true;
        }
    }
    return false;
}

static Outcome collect_outputs(Invocation *invocation, PyObject *out)
{
    const Signature *signature = invocation->signature;
    invocation->outputs = PyTuple_New(signature->output_count);
    if (!invocation->outputs) {
        return RAISED;
    }
    /* An operator may write nothing when one of its tensors is empty. */
    bool unwritten = has_empty_array(invocation);
    for (int i = 0, outputs = 0; i < signature->entry->count; i++) {
        if (!signature->output[i]) {
            continue;
        }
        PyObject *given = output_at(out, outputs);
        Span *span = &invocation->spans[i];
        PyObject *array = given == Py_None ? array_for_blank(invocation->arguments[i].tensor, span)
                                           : Py_NewRef(given);
        if (!array) {
            return RAISED;
        }
        if (unwritten && array != given && span->size > 0) {
            memset(span->begin, 0, span->size);
        }
        PyTuple_SetItem(invocation->outputs, outputs++, array);
    }
    return DONE;
}

Outcome invocation_plan(Invocation *invocation, const Signature *signature, PyObject *inputs,
                        PyObject *out, const aclFormat *formats)
{
    *invocation = (Invocation){.signature = signature};
    Outcome outcome = has_entry_for_each_output(signature, out)
                          ? add_arguments(invocation, inputs, out, formats)
                          : UNUSUAL;
    if (outcome == DONE) {
        outcome = outcome_of_status(signature->entry->plan(
            invocation->arguments, &invocation->workspace_size, &invocation->executor));
    }
    return outcome == DONE ? collect_outputs(invocation, out) : outcome;
}

/* Every launch from Python passes here, and touches no memory but `spans` and the workspace. */
static Outcome launch(Invocation *invocation, Span workspace, aclrtStream stream)
{
    PyThreadState *thread = PyEval_SaveThread();
    aclnnStatus status = aclnnLitePrivateChecking()
                             ? checked_launch(invocation, workspace, stream)
                             : invocation->signature->entry->launch(workspace.begin, workspace.size,
                                                                    invocation->executor, stream);
    PyEval_RestoreThread(thread);
    if (status == ACLNN_SUCCESS && !invocation->repeatable) {
        invocation->executor = NULL;
    }
    return outcome_of_status(status);
}

Outcome invocation_launch(Invocation *invocation, const Span *workspace, aclrtStream stream)
{
    if (workspace || invocation->workspace_size == 0) {
        return launch(invocation, workspace ? *workspace : (Span){0}, stream);
    }
    Span own = {block_allocate(invocation->workspace_size), invocation->workspace_size};
    if (!own.begin) {
        PyErr_Format(PyExc_MemoryError, "%s: no memory for a workspace of %zu bytes",
                     invocation->signature->entry->name, own.size);
        return RAISED;
    }
    Outcome outcome = launch(invocation, own, stream);
    block_free(own.begin);
    return outcome;
}

void invocation_release(Invocation *invocation)
{
    if (invocation->executor) {
        aclDestroyAclOpExecutor(invocation->executor);
    }
    for (int i = 0; i < invocation->argument_count; i++) {
        ArgumentKind kind = invocation->signature->entry->parameters[i].kind;
        if (kind == KIND_TENSOR) {
            aclDestroyTensor(invocation->arguments[i].tensor);
        } else {
            attribute_release(kind, invocation->arguments[i]);
        }
    }
    Py_XDECREF(invocation->outputs);
}
