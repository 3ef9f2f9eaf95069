/* Element types, loads and stores for the ELEMENT_* dtype that a variant.c is compiled for. */
#pragma once

#include <math.h>

#include "base/arith.h"
#include "simd/vector.h"

/* LOWEST_KEY is the least comparison key of kernels/pooling/max_keys.h. */
#if defined(ELEMENT_FLOAT)
typedef float Scalar;
#define LOWEST_KEY (-INFINITY)
#elif defined(ELEMENT_DOUBLE)
typedef double Scalar;
#define LOWEST_KEY (-INFINITY)
#elif defined(ELEMENT_FLOAT16) || defined(ELEMENT_BF16) || defined(ELEMENT_INT16)
typedef int16_t Scalar;
#define LOWEST_KEY INT16_MIN
#elif defined(ELEMENT_INT8)
typedef int8_t Scalar;
#define LOWEST_KEY INT8_MIN
#elif defined(ELEMENT_UINT8) || defined(ELEMENT_BOOL)
typedef uint8_t Scalar;
#define LOWEST_KEY 0
#elif defined(ELEMENT_UINT16)
typedef uint16_t Scalar;
#define LOWEST_KEY 0
#elif defined(ELEMENT_INT32)
typedef int32_t Scalar;
#define LOWEST_KEY INT32_MIN
#elif defined(ELEMENT_INT64)
typedef int64_t Scalar;
#define LOWEST_KEY INT64_MIN
#elif defined(ELEMENT_UINT64)
typedef uint64_t Scalar;
#define LOWEST_KEY 0
#elif defined(ELEMENT_COMPLEX64)
typedef float _Complex Scalar;
#define ELEMENT_IS_COMPLEX
#elif defined(ELEMENT_COMPLEX128)
typedef double _Complex Scalar;
#define ELEMENT_IS_COMPLEX
#endif

/* Callers' tensors may lie at any address. */
typedef Scalar Element __attribute__((aligned(1)));
#ifndef ELEMENT_IS_COMPLEX
typedef Scalar Elements VECTOR;
#endif
enum {
    ELEMENT_SIZE = sizeof(Element),
    ELEMENT_LANES = VECTOR_BYTES / ELEMENT_SIZE,
    LINE_ELEMENTS = CACHE_LINE / ELEMENT_SIZE,
};

#if defined(ELEMENT_FLOAT)
#define ELEMENT_WIDENS_TO_FLOAT

/* These two move FLOAT_LANES elements, or `count` if that is fewer. */
INLINE Floats load_elements(const Element *from, int64_t count)
{
    return load_floats(from, count);
}

INLINE void store_elements(Element *to, Floats value, int64_t count)
{
    store_floats(to, value, count);
}

#elif defined(ELEMENT_FLOAT16) || defined(ELEMENT_BF16)
#define ELEMENT_WIDENS_TO_FLOAT

INLINE Floats load_elements(const Element *from, int64_t count)
{
    Halves halves;
    if (count >= FLOAT_LANES) {
        memcpy(&halves, from, sizeof halves);
    } else {
        halves = load_halves_part(from, count);
    }
#ifdef ELEMENT_FLOAT16
    return floats_from_f16(halves);
#else
    return floats_from_bf16(halves);
#endif
}

INLINE void store_elements(Element *to, Floats value, int64_t count)
{
#ifdef ELEMENT_FLOAT16
    Halves halves = f16_from_floats(value);
#else
    Halves halves = bf16_from_floats(value);
#endif
    if (count >= FLOAT_LANES) {
        memcpy(to, &halves, sizeof halves);
    } else {
        store_halves_part(to, halves, count);
    }
}
#endif

#ifdef ELEMENT_WIDENS_TO_FLOAT
/* For an array that is read once, in order. */
INLINE Floats stream_elements(const Element *from, int64_t count)
{
    prefetch(from, PREFETCH_BYTES);
    return load_elements(from, count);
}

static inline float read_element(const void *x, int64_t index)
{
    return load_elements((const Element *)x + index, 1)[0];
}

static inline void write_element(void *y, int64_t index, float value)
{
    store_elements((Element *)y + index, splat_float(value), 1);
}
#endif

/* For kernels that take DOUBLE too. Real holds any element exactly, and Place is an index of the
 * same width, so that one comparison mask selects both. */
#if defined(ELEMENT_WIDENS_TO_FLOAT)
#define ELEMENT_IS_REAL
typedef float Real;
typedef uint32_t Place;
#elif defined(ELEMENT_DOUBLE)
#define ELEMENT_IS_REAL
typedef double Real;
typedef uint64_t Place;

INLINE Doubles load_elements(const Element *from, int64_t count)
{
    return (Doubles)load_within(from, count * ELEMENT_SIZE);
}

INLINE void store_elements(Element *to, Doubles value, int64_t count)
{
    store_within(to, (Bytes)value, count * ELEMENT_SIZE);
}
#endif

#ifdef ELEMENT_IS_REAL
typedef Real Reals VECTOR;
typedef Place Places VECTOR;
enum { REAL_LANES = VECTOR_BYTES / sizeof(Real) };
#define is_nan(x) ((x) != (x))
#else
#define is_nan(x) false
#endif
