/* Between NumPy arrays and descriptors. */
#pragma once

#include "python/outcome.h"

/* All the bytes that an array's elements lie in. */
typedef struct {
    char *begin;
    size_t size;
} Span;

/* Two dicts: from NumPy's dtypes to aclDataType, and back. False after an exception. */
bool arrays_configure(PyObject *dtype_codes, PyObject *dtypes);

/* With an undefined `format`, the array `object` gets the tag that is usual for the operator `op`.
 */
Outcome array_describe(PyObject *object, bool written, int op, aclFormat format, aclTensor **tensor,
                       Span *span);

/* A new array for a blank that phase 1 has described, or None for one that it ignored. */
PyObject *array_for_blank(aclTensor *blank, Span *span);
