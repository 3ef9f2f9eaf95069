/* From Python's built-in values to the arguments that are not tensors. */
#pragma once

#include "python/outcome.h"

#include "python/entry_point.h"

/* Text is borrowed from `value`. Only after DONE is there something to release. */
Outcome attribute_read(ArgumentKind kind, PyObject *value, Argument *argument);
void attribute_release(ArgumentKind kind, Argument argument);
