/* From Python's built-in values to the arguments that are not tensors. */
#pragma once

#include "python/outcome.h"

/* Text is borrowed from `value`. Only after DONE is there something to release. */
Outcome attribute_read(ParameterKind kind, PyObject *value, Argument *argument);

/* Destroys the handle of any kind of argument that has one. */
void argument_release(ParameterKind kind, Argument argument);
