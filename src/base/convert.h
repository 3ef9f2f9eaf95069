/* Conversions among the 13 dtypes that hold plain numbers. Each dtype widens exactly to one of
 * three 64-bit types and narrows from all three, so any cast takes two loops and rounds once.
 *
 * Floats round to nearest even, and integers wrap. A float becomes an integer by truncating,
 * saturating to 64 bits and then wrapping; NaN gives 0. Anything but zero is a true BOOL. */
#pragma once

#include "acl/acl_base_rt.h"

/* Converts `count` packed elements at any alignment. `to` may equal `from` if the sizes agree. */
typedef void Converter(void *to, const void *from, int64_t count);

typedef enum { WIDE_INT64, WIDE_UINT64, WIDE_DOUBLE, WIDE_COUNT } WideType;

typedef struct {
    WideType wide;
    Converter *widen; /* null if the dtype is its own wide type */
    Converter *narrow[WIDE_COUNT];
} Converters;

extern const Converters converters_bool, converters_int8, converters_int16, converters_int32,
    converters_int64, converters_uint8, converters_uint16, converters_uint32, converters_uint64,
    converters_float16, converters_bf16, converters_float, converters_double;
