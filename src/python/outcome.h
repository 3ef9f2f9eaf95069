/* How a step of a call ends. */
#pragma once

#include <Python.h>

#include "aclnn/opdev/op_errno.h"
#include "introspect/introspect.h"

typedef enum {
    DONE,
    UNUSUAL, /* an argument is left for Python to convert or to refuse */
    RAISED,
} Outcome;

/* `check` is a Python function that raises the library's failure, given its status. */
void outcome_configure(PyObject *check);

Outcome outcome_of_status(aclnnStatus status);

static inline Outcome outcome_of_creation(const void *handle)
{
    return handle ? DONE : outcome_of_status(ACLNN_ERR_INNER_NULLPTR);
}
