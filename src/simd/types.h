/* Vector types of exactly the native width, VECTOR_BYTES; compilers do badly with wider ones. A
 * cast between two of them keeps the bits. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* For functions whose constant arguments must fold away. Instrumenting every copy of them would
 * take a sanitized build ten times as long. */
#ifdef SANITIZED
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif

/* Lets a plain loop over many arrays vectorize without testing whether they overlap. */
#ifdef __clang__
#define INDEPENDENT_ITERATIONS
#else
#define INDEPENDENT_ITERATIONS _Pragma("GCC ivdep")
#endif

#define VECTOR __attribute__((vector_size(VECTOR_BYTES)))
typedef int8_t Bytes VECTOR;
typedef int16_t Int16s VECTOR;
typedef uint16_t Uint16s VECTOR;
typedef int32_t Int32s VECTOR;
typedef uint32_t Uint32s VECTOR;
typedef int64_t Int64s VECTOR;
typedef uint64_t Uint64s VECTOR;
typedef float Floats VECTOR;
typedef double Doubles VECTOR;

/* As many 16-bit values as Floats has lanes. */
typedef uint16_t Halves __attribute__((vector_size(VECTOR_BYTES / 2)));

enum { FLOAT_LANES = VECTOR_BYTES / sizeof(float), DOUBLE_LANES = VECTOR_BYTES / sizeof(double) };

typedef struct {
    Bytes even;
    Bytes odd;
} Pairs;

typedef struct {
    Floats low;
    Floats high;
} TwoFloats;

INLINE Bytes load_bytes(const void *from)
{
    Bytes value;
    memcpy(&value, from, sizeof value);
    return value;
}

INLINE void store_bytes(void *to, Bytes value)
{
    memcpy(to, &value, sizeof value);
}

/* How far ahead a plain stream is prefetched. The processor's own prefetcher stops at each page,
 * and loses track of kernels that read several rows at once. */
enum { PREFETCH_BYTES = 2048 };

/* The distance for a kernel that takes a few vectors from each of `rows` rows in turn: along the
 * row if it is long, and otherwise into the next rows. */
INLINE int64_t strip_ahead(int64_t row_bytes, int64_t rows)
{
    enum { LONG_ROW = 512 };
    return row_bytes > LONG_ROW                ? LONG_ROW / 2
           : rows * row_bytes > PREFETCH_BYTES ? rows * row_bytes
                                               : PREFETCH_BYTES;
}

/* The address may be past the end of the tensor, so it is computed as an integer. */
INLINE void prefetch(const void *base, int64_t bytes)
{
    __builtin_prefetch((const void *)((uintptr_t)base + (uintptr_t)bytes), 0, 3);
}
