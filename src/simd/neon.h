/* The helpers that simd/vector.h lists, for baseline AArch64. */
#pragma once

#include <arm_neon.h>

#include "simd/width16.h"

INLINE unsigned set_words(Bytes mask)
{
    return vaddvq_u32((uint32x4_t)mask & (uint32x4_t){1, 2, 4, 8});
}

INLINE Floats greater_floats(Floats a, Floats b)
{
    return vmaxq_f32(a, b);
}

INLINE Floats at_least(Floats value, float bound)
{
    return (Floats)vmaxq_f32((float32x4_t)value, vdupq_n_f32(bound));
}

INLINE Floats at_most(Floats value, float bound)
{
    return (Floats)vminq_f32((float32x4_t)value, vdupq_n_f32(bound));
}

INLINE Floats fma_floats(Floats a, Floats b, Floats c)
{
    return (Floats)vfmaq_f32((float32x4_t)c, (float32x4_t)a, (float32x4_t)b);
}

INLINE Doubles fma_doubles(Doubles a, Doubles b, Doubles c)
{
    return (Doubles)vfmaq_f64((float64x2_t)c, (float64x2_t)a, (float64x2_t)b);
}

INLINE Doubles low_doubles(Floats value)
{
    return (Doubles)vcvt_f64_f32(vget_low_f32((float32x4_t)value));
}

INLINE Doubles high_doubles(Floats value)
{
    return (Doubles)vcvt_high_f64_f32((float32x4_t)value);
}

INLINE Floats floats_from_doubles(Doubles low, Doubles high)
{
    return (Floats)vcvt_high_f32_f64(vcvt_f32_f64((float64x2_t)low), (float64x2_t)high);
}

INLINE Int64s low_int64s(Int32s value)
{
    return (Int64s)vmovl_s32(vget_low_s32((int32x4_t)value));
}

INLINE Int64s high_int64s(Int32s value)
{
    return (Int64s)vmovl_high_s32((int32x4_t)value);
}

INLINE Uint32s widen_halves(Halves value)
{
    return (Uint32s)vmovl_u16((uint16x4_t)value);
}

INLINE Halves top_halves(Uint32s value)
{
    return (Halves)vshrn_n_u32((uint32x4_t)value, 16);
}

INLINE Floats floats_from_f16(Halves value)
{
    return (Floats)vcvt_f32_f16((float16x4_t)value);
}

INLINE Halves f16_from_floats(Floats value)
{
    return (Halves)vcvt_f16_f32((float32x4_t)value);
}

INLINE Floats max_floats(Floats a, Floats b)
{
    return (Floats)vmaxq_f32((float32x4_t)a, (float32x4_t)b);
}

INLINE Doubles max_doubles(Doubles a, Doubles b)
{
    return (Doubles)vmaxq_f64((float64x2_t)a, (float64x2_t)b);
}

INLINE Bytes max_integers(Bytes a, Bytes b, int size, bool is_signed)
{
    switch (size) {
    case 1:
        return is_signed ? (Bytes)vmaxq_s8((int8x16_t)a, (int8x16_t)b)
                         : (Bytes)vmaxq_u8((uint8x16_t)a, (uint8x16_t)b);
    case 2:
        return is_signed ? (Bytes)vmaxq_s16((int16x8_t)a, (int16x8_t)b)
                         : (Bytes)vmaxq_u16((uint16x8_t)a, (uint16x8_t)b);
    case 4:
        return (Bytes)vmaxq_s32((int32x4_t)a, (int32x4_t)b);
    default:
        return select_bytes((Bytes)((Int64s)a > (Int64s)b), a, b);
    }
}

INLINE Pairs split_pairs(Bytes low, Bytes high, int size)
{
    switch (size) {
    case 1:
        return (Pairs){(Bytes)vuzp1q_s8((int8x16_t)low, (int8x16_t)high),
                       (Bytes)vuzp2q_s8((int8x16_t)low, (int8x16_t)high)};
    case 2:
        return (Pairs){(Bytes)vuzp1q_s16((int16x8_t)low, (int16x8_t)high),
                       (Bytes)vuzp2q_s16((int16x8_t)low, (int16x8_t)high)};
    case 4:
        return (Pairs){(Bytes)vuzp1q_s32((int32x4_t)low, (int32x4_t)high),
                       (Bytes)vuzp2q_s32((int32x4_t)low, (int32x4_t)high)};
    default:
        return (Pairs){(Bytes)vuzp1q_s64((int64x2_t)low, (int64x2_t)high),
                       (Bytes)vuzp2q_s64((int64x2_t)low, (int64x2_t)high)};
    }
}

INLINE Bytes shift_in(Bytes previous, Bytes value, int size)
{
    switch (size) {
    case 1:
        return (Bytes)vextq_s8((int8x16_t)previous, (int8x16_t)value, 15);
    case 2:
        return (Bytes)vextq_s8((int8x16_t)previous, (int8x16_t)value, 14);
    case 4:
        return (Bytes)vextq_s8((int8x16_t)previous, (int8x16_t)value, 12);
    default:
        return (Bytes)vextq_s8((int8x16_t)previous, (int8x16_t)value, 8);
    }
}

INLINE TwoFloats interleave(Floats even, Floats odd)
{
    return (TwoFloats){(Floats)vzip1q_f32((float32x4_t)even, (float32x4_t)odd),
                       (Floats)vzip2q_f32((float32x4_t)even, (float32x4_t)odd)};
}
