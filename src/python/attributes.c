/* Reads only the plainest forms: int, float, bool, str, and short tuples or lists of ints. */
#include "python/attributes.h"

#include <string.h>

#include "python/arrays.h"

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
    int64_t integer = 0;
    if (PyFloat_Check(value)) {
        *real = PyFloat_AsDouble(value);
        return DONE;
    }
    const Outcome outcome = read_integer(value, INT64_MIN, INT64_MAX, &integer);
    *real = (double)integer;
    return outcome;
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

static Outcome read_array(ParameterKind kind, PyObject *value, Argument *argument)
{
    int64_t ints[USUAL_ENTRIES] = {0};
    bool bools[USUAL_ENTRIES] = {0};
    const Py_ssize_t count = entry_count(value);
    for (Py_ssize_t i = 0; i < count; i++) {
        if (i == USUAL_ENTRIES ||
            read_integer(entry_at(value, i), INT64_MIN, INT64_MAX, &ints[i]) != DONE) {
            return UNUSUAL;
        }
        bools[i] = ints[i] != 0;
    }
    argument->handle = kind == KIND_INTS ? (void *)aclCreateIntArray(ints, (uint64_t)count)
                                         : (void *)aclCreateBoolArray(bools, (uint64_t)count);
    return outcome_of_creation(argument->handle);
}

static Outcome read_scalar(PyObject *value, Argument *argument)
{
    bool flag = value == Py_True;
    int64_t integer = 0;
    double real = 0;
    if (PyBool_Check(value)) {
        argument->handle = aclCreateScalar(&flag, ACL_BOOL);
    } else if (read_integer(value, INT64_MIN, INT64_MAX, &integer) == DONE) {
        argument->handle = aclCreateScalar(&integer, ACL_INT64);
    } else if (read_real(value, &real) == DONE) {
        argument->handle = aclCreateScalar(&real, ACL_DOUBLE);
    } else {
        return UNUSUAL;
    }
    return outcome_of_creation(argument->handle);
}

Outcome attribute_read(ParameterKind kind, PyObject *value, Argument *argument)
{
    switch (kind) {
    case KIND_SCALAR:
        return read_scalar(value, argument);
    case KIND_INTS:
    case KIND_BOOLS:
        return value == Py_None ? DONE : read_array(kind, value, argument);
    case KIND_STRING:
        return read_text(value, &argument->string);
    case KIND_BOOL:
        return read_integer(value, 0, 1, &argument->integer);
    case KIND_INT8:
        return read_integer(value, INT8_MIN, INT8_MAX, &argument->integer);
    case KIND_INT32:
        return read_integer(value, INT32_MIN, INT32_MAX, &argument->integer);
    case KIND_INT64:
        return read_integer(value, INT64_MIN, INT64_MAX, &argument->integer);
    case KIND_DOUBLE:
        return read_real(value, &argument->real);
    case KIND_DTYPE:
        return dtype_read(value, &argument->integer);
    default:
        return UNUSUAL;
    }
}

void argument_release(ParameterKind kind, Argument argument)
{
    if (kind == KIND_TENSOR) {
        aclDestroyTensor(argument.handle);
    } else if (kind == KIND_TENSOR_LIST) {
        aclDestroyTensorList(argument.handle);
    } else if (kind == KIND_SCALAR) {
        aclDestroyScalar(argument.handle);
    } else if (kind == KIND_INTS) {
        aclDestroyIntArray(argument.handle);
    } else if (kind == KIND_BOOLS) {
        aclDestroyBoolArray(argument.handle);
    }
}
