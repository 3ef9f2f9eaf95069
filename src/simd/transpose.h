/* Transposes a square of elements whose rows take 16 bytes, the width of every instruction set. */
#pragma once

#include "simd/vector.h"

enum { SQUARE_ROW_BYTES = 16 };

#ifdef __x86_64__
typedef __m128i SquareRow;
#define ZIP(bits, a, b, high) ((high) ? _mm_unpackhi_epi##bits(a, b) : _mm_unpacklo_epi##bits(a, b))
#else
typedef Bytes SquareRow;
#define ZIP(bits, a, b, high)                                                 \
    (SquareRow)((high) ? vzip2q_s##bits((Zipped##bits)(a), (Zipped##bits)(b)) \
                       : vzip1q_s##bits((Zipped##bits)(a), (Zipped##bits)(b)))
typedef int8x16_t Zipped8;
typedef int16x8_t Zipped16;
typedef int32x4_t Zipped32;
typedef int64x2_t Zipped64;
#endif

/* The elements of the low or high halves of two rows, taken in turns. */
INLINE SquareRow zip_halves(SquareRow a, SquareRow b, bool high, int64_t size)
{
    switch (size) {
    case 1:
        return ZIP(8, a, b, high);
    case 2:
        return ZIP(16, a, b, high);
    case 4:
        return ZIP(32, a, b, high);
    default:
        return ZIP(64, a, b, high);
    }
}

/* `size` is a constant. Each round rotates the bits of an element's number, row and column, by one
 * place, until the two have changed places. */
INLINE void transpose_square(char *to, int64_t to_step, const char *from, int64_t from_step,
                             int64_t size)
{
    const int64_t side = SQUARE_ROW_BYTES / size;
    SquareRow rows[SQUARE_ROW_BYTES];
    for (int64_t i = 0; i < side; i++) {
        memcpy(&rows[i], from + i * from_step, SQUARE_ROW_BYTES);
    }
#pragma GCC unroll 4
    for (int64_t round = 1; round < side; round *= 2) {
        SquareRow zipped[SQUARE_ROW_BYTES];
        for (int64_t i = 0; i < side; i++) {
            zipped[i] = zip_halves(rows[i / 2], rows[(side + i) / 2], i % 2, size);
        }
        for (int64_t i = 0; i < side; i++) {
            rows[i] = zipped[i];
        }
    }
    for (int64_t i = 0; i < side; i++) {
        memcpy(to + i * to_step, &rows[i], SQUARE_ROW_BYTES);
    }
}

/* A whole vector holds a row of each of several squares, which are zipped all at once. */
#if VECTOR_BYTES == 64
#define ZIP_SQUARES(bits, a, b, high)                                      \
    (Bytes)((high) ? _mm512_unpackhi_epi##bits((__m512i)(a), (__m512i)(b)) \
                   : _mm512_unpacklo_epi##bits((__m512i)(a), (__m512i)(b)))
#elif VECTOR_BYTES == 32
#define ZIP_SQUARES(bits, a, b, high)                                      \
    (Bytes)((high) ? _mm256_unpackhi_epi##bits((__m256i)(a), (__m256i)(b)) \
                   : _mm256_unpacklo_epi##bits((__m256i)(a), (__m256i)(b)))
#else
#define ZIP_SQUARES(bits, a, b, high) (Bytes) ZIP(bits, (SquareRow)(a), (SquareRow)(b), high)
#endif

INLINE Bytes load_square_rows(const char *from, int64_t step)
{
#if VECTOR_BYTES == 64
    __m512i rows = _mm512_castsi128_si512(_mm_loadu_si128((const void *)from));
    rows = _mm512_inserti32x4(rows, _mm_loadu_si128((const void *)(from + step)), 1);
    rows = _mm512_inserti32x4(rows, _mm_loadu_si128((const void *)(from + 2 * step)), 2);
    return (Bytes)_mm512_inserti32x4(rows, _mm_loadu_si128((const void *)(from + 3 * step)), 3);
#elif VECTOR_BYTES == 32
    return (Bytes)_mm256_loadu2_m128i((const void *)(from + step), (const void *)from);
#else
    (void)step;
    return load_bytes(from);
#endif
}

/* The first columns of a matrix, as many as a square has, each as high as a vector. The rows are
 * `step` bytes apart, and `size` is 4 or 8. */
INLINE void load_columns(Bytes *columns, const void *from, int64_t step, int64_t size)
{
    const int64_t side = SQUARE_ROW_BYTES / size;
    Bytes rows[4];
    for (int64_t i = 0; i < side; i++) {
        rows[i] = load_square_rows((const char *)from + i * step, side * step);
    }
    for (int64_t i = 0; i < side; i++) {
        columns[i] = size == 8 ? ZIP_SQUARES(64, rows[0], rows[1], i)
                               : ZIP_SQUARES(64, ZIP_SQUARES(32, rows[0], rows[1], i / 2),
                                             ZIP_SQUARES(32, rows[2], rows[3], i / 2), i % 2);
    }
}
