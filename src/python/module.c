/* The module _aclnn_native.calls (see calls.pyi): what cffi cannot do, or not quickly. */
#include "python/accelerator.h"
#include "python/arrays.h"
#include "python/blocks.h"
#include "python/dlpack.h"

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

static PyObject *run(PyObject *Py_UNUSED(module), PyObject *const *arguments, Py_ssize_t count)
{
    if (count != 3) {
        return PyErr_Format(PyExc_TypeError, "run takes 3 arguments");
    }
    const long op = PyLong_AsLong(arguments[0]);
    return op < 0 ? NULL : accelerator_run((int)op, arguments[1], arguments[2]);
}

static PyObject *empty(PyObject *Py_UNUSED(module), PyObject *address)
{
    const OutputLayout *layout = PyLong_AsVoidPtr(address);
    return layout ? array_for_layout(layout) : NULL;
}

static PyObject *scratch(PyObject *Py_UNUSED(module), PyObject *size)
{
    const OutputLayout layout = {
        .dtype = ACL_UINT8, .rank = 1, .dims = {PyLong_AsLongLong(size)}, .strides = {1}};
    return PyErr_Occurred() ? NULL : array_for_layout(&layout);
}

static PyObject *keep_blocks(PyObject *Py_UNUSED(module), PyObject *enabled)
{
    blocks_keep(enabled == Py_True);
    Py_RETURN_NONE;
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
        {"run", (PyCFunction)(void (*)(void))run, METH_FASTCALL, NULL},
        {"empty", empty, METH_O, NULL},
        {"scratch", scratch, METH_O, NULL},
        {"keep_blocks", keep_blocks, METH_O, NULL},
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
