/* NumPy imports every DLPack dtype that the operators take, except bfloat16. */
#pragma once

#include <Python.h>
#include <stdbool.h>

/* If the capsule holds bfloat16, calls it uint16 instead and returns true. */
bool dlpack_relabel_bfloat16(PyObject *capsule);
