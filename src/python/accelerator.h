/* Runs a plain eager call without cffi, which takes many times as long as a small operator. It is
 * only a short cut: aclnn_py gives the same results without it. */
#pragma once

#include "python/outcome.h"

/* Both phases on the default stream. `inputs` is a tuple of the arguments that are not outputs.
 * `out` is None, a tuple with an array or None for each output, or the only output.
 *
 * Returns a tuple of the results. Returns None, having done nothing, unless every argument is in
 * its plainest form. */
PyObject *accelerator_run(int op, PyObject *inputs, PyObject *out);
