/* The converters that the dtype table points to. */
#include "base/convert.h"

#include <math.h>
#include <string.h>

#include "base/half.h"

/* The bits of the truncated value. Only UINT64 has room for those from 2^63 to 2^64. */
static inline uint64_t saturate_signed(double x)
{
    if (fabs(x) < 0x1p63) {
        return (uint64_t)(int64_t)x;
    }
    return isnan(x) ? 0 : (uint64_t)(x > 0 ? INT64_MAX : INT64_MIN);
}

static inline uint64_t saturate_unsigned(double x)
{
    if (x >= 0x1p64) {
        return UINT64_MAX;
    }
    return x >= 0x1p63 ? (uint64_t)x : saturate_signed(x);
}

static inline float odd_from_uint64(uint64_t x)
{
    const uint64_t beyond_double = x >> 53 ? 0x7FF : 0;
    const uint64_t sticky = x & beyond_double ? 0x800 : 0;
    return odd_from_double((double)((x & ~beyond_double) | sticky));
}

static inline float odd_from_int64(int64_t x)
{
    return x < 0 ? -odd_from_uint64(-(uint64_t)x) : odd_from_uint64((uint64_t)x);
}

/* A Converter that stores `result`, an expression of the element x. */
#define CONVERTER(name, To, From, result)                            \
    static void name(void *to, const void *from, int64_t count)      \
    {                                                                \
        for (int64_t i = 0; i < count; i++) {                        \
            From x;                                                  \
            memcpy(&x, (const char *)from + i * sizeof x, sizeof x); \
            const To y = (To)(result);                               \
            memcpy((char *)to + i * sizeof y, &y, sizeof y);         \
        }                                                            \
    }

CONVERTER(widen_bool, int64_t, uint8_t, x != 0)
CONVERTER(widen_int8, int64_t, int8_t, x)
CONVERTER(widen_int16, int64_t, int16_t, x)
CONVERTER(widen_int32, int64_t, int32_t, x)
CONVERTER(widen_uint8, int64_t, uint8_t, x)
CONVERTER(widen_uint16, int64_t, uint16_t, x)
CONVERTER(widen_uint32, int64_t, uint32_t, x)
CONVERTER(widen_float16, double, uint16_t, f16_to_float(x))
CONVERTER(widen_bf16, double, uint16_t, bf16_to_float(x))
CONVERTER(widen_float, double, float, x)

/* Wrapping keeps the low bits, so signed and unsigned integers share their converters. */
CONVERTER(wrap_8, uint8_t, uint64_t, x)
CONVERTER(wrap_16, uint16_t, uint64_t, x)
CONVERTER(wrap_32, uint32_t, uint64_t, x)
CONVERTER(wrap_64, uint64_t, uint64_t, x)
CONVERTER(truncate_8, uint8_t, double, saturate_signed(x))
CONVERTER(truncate_16, uint16_t, double, saturate_signed(x))
CONVERTER(truncate_32, uint32_t, double, saturate_signed(x))
CONVERTER(truncate_int64, uint64_t, double, saturate_signed(x))
CONVERTER(truncate_uint64, uint64_t, double, saturate_unsigned(x))

CONVERTER(bool_of_integer, uint8_t, uint64_t, x != 0)
CONVERTER(bool_of_double, uint8_t, double, x != 0)
CONVERTER(float16_of_int64, uint16_t, int64_t, f16_from_float(odd_from_int64(x)))
CONVERTER(float16_of_uint64, uint16_t, uint64_t, f16_from_float(odd_from_uint64(x)))
CONVERTER(float16_of_double, uint16_t, double, f16_from_float(odd_from_double(x)))
CONVERTER(bf16_of_int64, uint16_t, int64_t, bf16_from_float(odd_from_int64(x)))
CONVERTER(bf16_of_uint64, uint16_t, uint64_t, bf16_from_float(odd_from_uint64(x)))
CONVERTER(bf16_of_double, uint16_t, double, bf16_from_float(odd_from_double(x)))
CONVERTER(float_of_int64, float, int64_t, x)
CONVERTER(float_of_uint64, float, uint64_t, x)
CONVERTER(float_of_double, float, double, x)
CONVERTER(double_of_int64, double, int64_t, x)
CONVERTER(double_of_uint64, double, uint64_t, x)

const Converters converters_bool = {
    WIDE_INT64, widen_bool, {bool_of_integer, bool_of_integer, bool_of_double}};
const Converters converters_int8 = {WIDE_INT64, widen_int8, {wrap_8, wrap_8, truncate_8}};
const Converters converters_int16 = {WIDE_INT64, widen_int16, {wrap_16, wrap_16, truncate_16}};
const Converters converters_int32 = {WIDE_INT64, widen_int32, {wrap_32, wrap_32, truncate_32}};
const Converters converters_int64 = {WIDE_INT64, NULL, {wrap_64, wrap_64, truncate_int64}};
const Converters converters_uint8 = {WIDE_INT64, widen_uint8, {wrap_8, wrap_8, truncate_8}};
const Converters converters_uint16 = {WIDE_INT64, widen_uint16, {wrap_16, wrap_16, truncate_16}};
const Converters converters_uint32 = {WIDE_INT64, widen_uint32, {wrap_32, wrap_32, truncate_32}};
const Converters converters_uint64 = {WIDE_UINT64, NULL, {wrap_64, wrap_64, truncate_uint64}};
const Converters converters_float16 = {
    WIDE_DOUBLE, widen_float16, {float16_of_int64, float16_of_uint64, float16_of_double}};
const Converters converters_bf16 = {
    WIDE_DOUBLE, widen_bf16, {bf16_of_int64, bf16_of_uint64, bf16_of_double}};
const Converters converters_float = {
    WIDE_DOUBLE, widen_float, {float_of_int64, float_of_uint64, float_of_double}};
const Converters converters_double = {
    WIDE_DOUBLE, NULL, {double_of_int64, double_of_uint64, wrap_64}};
