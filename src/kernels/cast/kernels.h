/* Vector conversions between FLOAT and one of the 16-bit floats. The dtype table has the rest. */
#pragma once

#include "kernels/common.h"

typedef struct {
    Converter *to_float;
    Converter *from_float;
} CastKernels;

extern const CastKernels *const cast_kernels[ISA_COUNT][ENUM_SET_LIMIT];
