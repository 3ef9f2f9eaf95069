/* Vector conversions between FLOAT and the other common dtypes. The dtype table has the rest. */
#pragma once

#include "kernels/common.h"

typedef struct {
    Converter *to_float;
    /* The same, as the first of two casts: DOUBLE rounds to odd, so that 16 bits round once. */
    Converter *toward_float;
    /* Returns how many it did. It may leave those from some unusual value on to the dtype table. */
    int64_t (*from_float)(void *to, const void *from, int64_t count);
} CastKernels;

extern const CastKernels *const cast_kernels[ISA_COUNT][ENUM_SET_LIMIT];
