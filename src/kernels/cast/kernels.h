/* Vector conversions between FLOAT and the other common dtypes. The dtype table has the rest. */
#pragma once

#include "kernels/common.h"

typedef struct {
    Converter *to_float;
    /* False, with nothing written, if it leaves these values to the dtype table. */
    bool (*from_float)(void *to, const void *from, int64_t count);
} CastKernels;

extern const CastKernels *const cast_kernels[ISA_COUNT][ENUM_SET_LIMIT];
