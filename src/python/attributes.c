#include "python/attributes.h"

#include <string.h>

enum { USUAL_ENTRIES = 8 };

static Outcome read_integer(PyObject *value, int64_t least, int64_t most, int64_t *integer)
{
    if (!PyLong_Check(value)) {
        return UNUSUAL;
    }
    int overflow = 0;
    *integer = PyLong_AsLongLongAndOverflow(value, &overflow);
    return !overflow && *integer >= least && *integer <= most ? DONE : UNUSUAL;
}

static Outcome read_real(PyObject *value, double *real)
{
    if (!PyFloat_Check(value)) {
        return UNUSUAL;
    }
    *real = PyFloat_AsDouble(value);
    return DONE;
}

static Outcome read_text(PyObject *value, const char **text)
{
    if (!PyUnicode_Check(value)) {
        return UNUSUAL;
    }
    Py_ssize_t length = 0;
    *text = PyUnicode_AsUTF8AndSize(value, &length);
    if (!*text) {
        return RAISED;
    }
    return strlen(*text) == (size_t)length ? DONE : UNUSUAL;
}

/* An int stands for a sequence of one. */
static Py_ssize_t entry_count(PyObject *value)
{
    return PyTuple_Check(value)  ? PyTuple_Size(value)
           : PyList_Check(value) ? PyList_Size(value)
                                 : 1;
}

static PyObject *entry_at(PyObject *value, Py_ssize_t index)
{
    return PyTuple_Check(value)  ? PyTuple_GetItem(value, index)
           : PyList_Check(value) ? PyList_GetItem(value, index)
                                 : value;
}

static Outcome create_array(ArgumentKind kind, PyObject *value, Py_ssize_t count, void *entries,
                            Argument *argument)
{
    for (Py_ssize_t i = 0; i < count; i++) {
        int64_t entry = 0;
        if (read_integer(entry_at(value, i), INT64_MIN, INT64_MAX, &entry) != DONE) {
            return UNUSUAL;
        }
        if (kind == KIND_INTS) {
            ((int64_t *)entries)[i] = entry;
        } else {
            ((bool *)entries)[i] = entry != 0;
        }
    }
    if (kind == KIND_INTS) {
        argument->ints = aclCreateIntArray(entries, (uint64_t)count);
        return outcome_of_creation(argument->ints);
    }
    argument->bools = aclCreateBoolArray(entries, (uint64_t)count);
    return outcome_of_creation(argument->bools);
}

static Outcome read_array(ArgumentKind kind, PyObject *value, Argument *argument)
{
    union {
        int64_t ints[USUAL_ENTRIES];
        bool bools[USUAL_ENTRIES];
    } few = {0};
    Py_ssize_t count = entry_count(value);
    if (count <= USUAL_ENTRIES) {
        return create_array(kind, value, count, &few, argument);
    }
    void *many = PyMem_Calloc((size_t)count, sizeof(int64_t));
    if (!many) {
        PyErr_NoMemory();
        return RAISED;
    }
    Outcome outcome = create_array(kind, value, count, many, argument);
    PyMem_Free(many);
    return outcome;
}

Outcome attribute_read(ArgumentKind kind, PyObject *value, Argument *argument)
{
    *argument = (Argument){0};
    switch (kind) {
    case KIND_INTS:
    case KIND_BOOLS:
        return value == Py_None ? DONE : read_array(kind, value, argument);
    case KIND_TEXT:
        return value == Py_None ? DONE : read_text(value, &argument->text);
    case KIND_INT8:
        return read_integer(value, INT8_MIN, INT8_MAX, &argument->integer);
    case KIND_INT32:
        return read_integer(value, INT32_MIN, INT32_MAX, &argument->integer);
    case KIND_REAL:
        return read_real(value, &argument->real);
    default:
        return read_integer(value, INT64_MIN, INT64_MAX, &argument->integer);
    }
}

void attribute_release(ArgumentKind kind, Argument argument)
{
    if (kind == KIND_INTS) {
        aclDestroyIntArray(argument.ints);
    } else if (kind == KIND_BOOLS) {
        aclDestroyBoolArray(argument.bools);
    }
}
