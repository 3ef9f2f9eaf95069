/* The module _aclnn_native.calls, which calls.pyi documents. It does each call's work on its
 * arguments, because through cffi that would take several times as long as a small operator. */
#include "python/dlpack.h"
#include "python/invocation.h"

#include <string.h>

static void free_signature(PyObject *capsule)
{
    PyMem_Free(PyCapsule_GetPointer(capsule, "signature"));
}

static void free_invocation(PyObject *capsule)
{
    Invocation *invocation = PyCapsule_GetPointer(capsule, "invocation");
    invocation_release(invocation);
    PyMem_Free(invocation);
}

/* A capsule that owns `size` zeroed bytes. */
static PyObject *new_capsule(const char *name, size_t size, PyCapsule_Destructor destroy)
{
    void *content = PyMem_Calloc(1, size);
    PyObject *capsule = content ? PyCapsule_New(content, name, destroy) : PyErr_NoMemory();
    if (!capsule) {
        PyMem_Free(content);
    }
    return capsule;
}

static PyObject *configure(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *dtype_codes = NULL;
    PyObject *dtypes = NULL;
    PyObject *check = NULL;
    if (!PyArg_ParseTuple(arguments, "OOO", &dtype_codes, &dtypes, &check) ||
        !arrays_configure(dtype_codes, dtypes)) {
        return NULL;
    }
    outcome_configure(check);
    Py_RETURN_NONE;
}

static PyObject *list_parameters(const Signature *signature)
{
    const EntryPoint *entry = signature->entry;
    PyObject *list = PyList_New(entry->count);
    for (int i = 0; list && i < entry->count; i++) {
        PyObject *item = Py_BuildValue("ssii", entry->parameters[i].name, entry->parameters[i].type,
                                       signature->output[i], signature->written[i]);
        if (!item || PyList_SetItem(list, i, item) < 0) {
            Py_CLEAR(list);
        }
    }
    return list;
}

static PyObject *bind(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    int op = 0;
    if (!PyArg_ParseTuple(arguments, "i", &op)) {
        return NULL;
    }
    const char *name = aclnnLitePrivateOperatorName(op);
    const EntryPoint *entry = entry_points;
    while (entry->name && strcmp(entry->name, name) != 0) {
        entry++;
    }
    if (!entry->name) {
        return PyErr_Format(PyExc_LookupError, "aclnn_ops_nn.h does not declare %s", name);
    }
    PyObject *capsule = new_capsule("signature", sizeof(Signature), free_signature);
    if (!capsule) {
        return NULL;
    }
    Signature *signature = PyCapsule_GetPointer(capsule, "signature");
    signature->entry = entry;
    signature->op = op;
    for (int i = 0, tensor = 0; i < entry->count; i++) {
        if (entry->parameters[i].kind == KIND_TENSOR) {
            signature->output[i] = aclnnLitePrivateIsOutput(op, tensor);
            signature->written[i] = aclnnLitePrivateIsWritten(op, tensor);
            signature->output_count += signature->output[i];
            tensor++;
        }
    }
    return Py_BuildValue("NN", capsule, list_parameters(signature));
}

static PyObject *run(PyObject *Py_UNUSED(module), PyObject *const *arguments, Py_ssize_t count)
{
    if (count != 3) {
        return PyErr_Format(PyExc_TypeError, "run takes 3 arguments");
    }
    const Signature *signature = PyCapsule_GetPointer(arguments[0], "signature");
    if (!signature) {
        return NULL;
    }
    Invocation invocation;
    Outcome outcome = invocation_plan(&invocation, signature, arguments[1], arguments[2], NULL);
    if (outcome == DONE) {
        outcome = invocation_launch(&invocation, NULL, NULL);
    }
    PyObject *result =
        outcome == RAISED ? NULL : Py_NewRef(outcome == DONE ? invocation.outputs : Py_None);
    invocation_release(&invocation);
    return result;
}

static Outcome plan_repeatable(Invocation *invocation, const Signature *signature, PyObject *inputs,
                               PyObject *out, PyObject *tags)
{
    aclFormat formats[MAX_ARGUMENTS] = {0};
    for (int i = 0; i < signature->entry->count; i++) {
        PyObject *tag = PyList_GetItem(tags, i);
        formats[i] = tag ? (aclFormat)PyLong_AsLong(tag) : ACL_FORMAT_UNDEFINED;
    }
    Outcome outcome =
        PyErr_Occurred() ? RAISED : invocation_plan(invocation, signature, inputs, out, formats);
    if (outcome == UNUSUAL) {
        PyErr_Format(PyExc_TypeError, "%s: an argument was not converted", signature->entry->name);
    }
    invocation->repeatable = true;
    return outcome == DONE ? outcome_of_status(aclSetAclOpExecutorRepeatable(invocation->executor))
                           : RAISED;
}

static PyObject *plan(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *bound = NULL;
    PyObject *inputs = NULL;
    PyObject *out = NULL;
    PyObject *tags = NULL;
    if (!PyArg_ParseTuple(arguments, "OOOO", &bound, &inputs, &out, &tags)) {
        return NULL;
    }
    const Signature *signature = PyCapsule_GetPointer(bound, "signature");
    PyObject *capsule =
        signature ? new_capsule("invocation", sizeof(Invocation), free_invocation) : NULL;
    if (!capsule) {
        return NULL;
    }
    Invocation *invocation = PyCapsule_GetPointer(capsule, "invocation");
    if (plan_repeatable(invocation, signature, inputs, out, tags) != DONE) {
        Py_DECREF(capsule);
        return NULL;
    }
    return Py_BuildValue("NKO", capsule, (unsigned long long)invocation->workspace_size,
                         invocation->outputs);
}

static PyObject *launch(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *planned = NULL;
    unsigned long long stream = 0;
    Py_buffer buffer = {0};
    if (!PyArg_ParseTuple(arguments, "OK|w*", &planned, &stream, &buffer)) {
        return NULL;
    }
    Invocation *invocation = PyCapsule_GetPointer(planned, "invocation");
    Span workspace = {buffer.buf, (size_t)buffer.len};
    bool done = invocation && invocation_launch(invocation, buffer.obj ? &workspace : NULL,
                                                (aclrtStream)(uintptr_t)stream) == DONE;
    PyBuffer_Release(&buffer);
    return done ? Py_NewRef(Py_None) : NULL;
}

static PyObject *relabel_bfloat16(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    return PyBool_FromLong(dlpack_relabel_bfloat16(capsule));
}

PyMODINIT_FUNC PyInit_calls(void);

PyMODINIT_FUNC PyInit_calls(void)
{
    static PyMethodDef methods[] = {
        {"configure", configure, METH_VARARGS, NULL},
        {"bind", bind, METH_VARARGS, NULL},
        {"run", (PyCFunction)(void (*)(void))run, METH_FASTCALL, NULL},
        {"plan", plan, METH_VARARGS, NULL},
        {"launch", launch, METH_VARARGS, NULL},
        {"relabel_bfloat16", relabel_bfloat16, METH_O, NULL},
        {0},
    };
    static PyModuleDef definition = {
        .m_base = PyModuleDef_HEAD_INIT,
        .m_name = "_aclnn_native.calls",
        .m_size = -1,
        .m_methods = methods,
    };
    return PyModule_Create(&definition);
}
