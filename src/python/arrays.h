/* Between NumPy arrays and descriptors. */
#pragma once

#include "python/outcome.h"

/* Two dicts: from NumPy's dtypes to aclDataType, and back. False after an exception. */
bool arrays_configure(PyObject *dtype_codes, PyObject *dtypes);

/* With an undefined `format`, the array gets the tag that is usual for the operator `op`. */
Outcome array_describe(PyObject *object, bool written, int op, aclFormat format,
                       const void **tensor);

/* False for what is no array. */
bool array_is_empty(PyObject *object);

/* The aclDataType of a numpy.dtype. */
Outcome dtype_read(PyObject *dtype, int64_t *code);

/* A new array, in memory from python/blocks.h. */
PyObject *array_for_layout(const OutputLayout *layout);
