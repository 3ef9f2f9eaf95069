/* What the interfaces of all kernel families share. Kernels take pointers and sizes, none of which
 * is zero, and know nothing of tensors or threads.
 *
 * A family's variant.c is compiled for each instruction set and dtype in meson.build, and defines
 * one struct of functions. The build collects these in the table FAMILY_kernels[isa][dtype]. */
#pragma once

#include <string.h>

#include "base/dtype.h"
#include "base/settings.h"
#include "base/span.h"

/* Callers' tensors may lie at any address. */
typedef float LooseFloat __attribute__((aligned(1)));

/* The dtype whose kernels serve `dtype`: FLOAT, DOUBLE or INT64. */
static inline aclDataType widened_dtype(aclDataType dtype)
{
    return dtype == ACL_DOUBLE ? ACL_DOUBLE : dtype_is_float(dtype) ? ACL_FLOAT : ACL_INT64;
}

/* The floats in the widest vector. Kernels access their scratch arrays in whole vectors, so each
 * has room for a multiple of this many entries. */
enum { MAX_FLOAT_LANES = 16 };

/* Repeats the first `period` values until there are `count`. */
static inline void repeat_floats(float *values, int64_t period, int64_t count)
{
    for (int64_t at = period; at < count; at *= 2) {
        memcpy(values + at, values, (size_t)min64(at, count - at) * sizeof *values);
    }
}
