/* Turns the library's statuses into exceptions. */
#include "python/outcome.h"

static PyObject *raise_failure;

void outcome_configure(PyObject *check)
{
    raise_failure = Py_NewRef(check);
}

Outcome outcome_of_status(aclnnStatus status)
{
    if (status == ACLNN_SUCCESS) {
        return DONE;
    }
    Py_XDECREF(PyObject_CallFunction(raise_failure, "i", status));
    return RAISED;
}
