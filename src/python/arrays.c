/* All use of NumPy's C API. */
#include "python/arrays.h"

#define NPY_NO_DEPRECATED_API NPY_1_22_API_VERSION
#define NPY_TARGET_VERSION NPY_1_22_API_VERSION
#include <numpy/arrayobject.h>

#include "python/blocks.h"

static PyObject *code_of_dtype;
static PyObject *dtype_of_code;
static PyObject *block_handler;

static void *handler_malloc(void *context, size_t size)
{
    (void)context;
    return block_allocate(size);
}

static void *handler_calloc(void *context, size_t count, size_t size)
{
    (void)context;
    return calloc(count, size);
}

static void *handler_realloc(void *context, void *block, size_t size)
{
    (void)context;
    return realloc(block, size);
}

static void handler_free(void *context, void *block, size_t size)
{
    (void)context;
    (void)size;
    block_free(block);
}

bool arrays_configure(PyObject *dtype_codes, PyObject *dtypes)
{
    static PyDataMem_Handler handler = {
        "aclnn_py", 1, {NULL, handler_malloc, handler_calloc, handler_realloc, handler_free}};
    if (PyArray_ImportNumPyAPI() < 0) {
        return false;
    }
    code_of_dtype = Py_NewRef(dtype_codes);
    dtype_of_code = Py_NewRef(dtypes);
    block_handler = PyCapsule_New(&handler, "mem_handler", NULL);
    return block_handler != NULL;
}

static bool is_usable(PyArrayObject *array, bool written)
{
    return PyArray_ISALIGNED(array) && (!written || PyArray_ISWRITEABLE(array));
}

Outcome array_describe(PyObject *object, bool written, int op, aclFormat format,
                       const void **tensor)
{
    PyArrayObject *array = (PyArrayObject *)object;
    if (!PyArray_CheckExact(object) || !is_usable(array, written)) {
        return UNUSUAL;
    }
    /* A swapped dtype equals none of the keys. */
    PyObject *code = PyDict_GetItem(code_of_dtype, (PyObject *)PyArray_DESCR(array));
    if (!code) {
        return UNUSUAL;
    }

    /* NumPy points at the first element, and a descriptor at the lowest. */
    int rank = PyArray_NDIM(array);
    int64_t item_size = PyArray_ITEMSIZE(array);
    int64_t dims[NPY_MAXDIMS];
    int64_t strides[NPY_MAXDIMS];
    int64_t offset = 0;
    int64_t storage = 1;
    bool empty = false;
    for (int axis = 0; axis < rank; axis++) {
        dims[axis] = PyArray_DIM(array, axis);
        strides[axis] = PyArray_STRIDE(array, axis) / item_size;
        int64_t reach = (dims[axis] - 1) * strides[axis];
        offset -= reach < 0 ? reach : 0;
        storage += reach < 0 ? -reach : reach;
        empty |= dims[axis] == 0;
    }
    if (empty) {
        offset = storage = 0;
    }
    format = format == ACL_FORMAT_UNDEFINED ? aclnnLitePrivateUsualFormat(op, rank) : format;
    *tensor =
        aclCreateTensor(dims, (uint64_t)rank, (aclDataType)PyLong_AsLong(code), strides, offset,
                        format, &storage, 1, PyArray_BYTES(array) - offset * item_size);
    return outcome_of_creation(*tensor);
}

bool array_is_empty(PyObject *object)
{
    return PyArray_Check(object) && PyArray_SIZE((PyArrayObject *)object) == 0;
}

Outcome dtype_read(PyObject *dtype, int64_t *code)
{
    PyObject *found = PyArray_DescrCheck(dtype) ? PyDict_GetItem(code_of_dtype, dtype) : NULL;
    *code = found ? PyLong_AsLong(found) : ACL_DT_UNDEFINED;
    return found ? DONE : UNUSUAL;
}

static PyObject *new_array(PyArray_Descr *dtype, const OutputLayout *layout)
{
    npy_intp dims[NPY_MAXDIMS];
    npy_intp strides[NPY_MAXDIMS];
    for (int axis = 0; axis < layout->rank; axis++) {
        dims[axis] = layout->dims[axis];
        strides[axis] = layout->strides[axis] * PyDataType_ELSIZE(dtype);
    }
    Py_INCREF((PyObject *)dtype);
    return PyArray_NewFromDescr(&PyArray_Type, dtype, layout->rank, dims, strides, NULL, 0, NULL);
}

/* Through a handler, so that the array owns its data as any other does. */
static PyObject *new_large_array(PyArray_Descr *dtype, const OutputLayout *layout)
{
    PyObject *usual_handler = PyDataMem_SetHandler(block_handler);
    if (!usual_handler) {
        return NULL;
    }
    PyObject *array = new_array(dtype, layout);
    PyObject *error[3];
    PyErr_Fetch(&error[0], &error[1], &error[2]);
    Py_XDECREF(PyDataMem_SetHandler(usual_handler));
    PyErr_Restore(error[0], error[1], error[2]);
    Py_DECREF(usual_handler);
    return array;
}

PyObject *array_for_layout(const OutputLayout *layout)
{
    PyObject *code = PyLong_FromLong(layout->dtype); /* small, so it is not allocated */
    PyArray_Descr *dtype = (PyArray_Descr *)PyDict_GetItem(dtype_of_code, code);
    Py_DECREF(code);

    size_t size = (size_t)PyDataType_ELSIZE(dtype);
    for (int axis = 0; axis < layout->rank; axis++) {
        size *= (size_t)layout->dims[axis];
    }
    return size < LARGE_BLOCK ? new_array(dtype, layout) : new_large_array(dtype, layout);
}
