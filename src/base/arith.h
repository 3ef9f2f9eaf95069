/* Arithmetic on sizes, which are signed and 64 bits wide throughout. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { CACHE_LINE = 64, PAGE_BYTES = 4096 };

static inline int64_t min64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t clamp64(int64_t value, int64_t low, int64_t high)
{
    return min64(max64(value, low), high);
}

/* Unsigned, so that INT64_MIN has one too. */
static inline uint64_t abs64(int64_t a)
{
    return a < 0 ? -(uint64_t)a : (uint64_t)a;
}

/* Both take a positive divisor, and round mathematically for a negative quotient too. */
static inline int64_t floor_div(int64_t a, int64_t divisor)
{
    return a / divisor - (a % divisor < 0);
}

static inline int64_t ceil_div(int64_t a, int64_t divisor)
{
    return a / divisor + (a % divisor > 0);
}

static inline int64_t round_up(int64_t a, int64_t multiple)
{
    return ceil_div(a, multiple) * multiple;
}

static inline int64_t gcd(int64_t a, int64_t b)
{
    return b == 0 ? a : gcd(b, a % b);
}

/* The length that cuts `extent` into pieces of about equal length, of at most `longest`. */
static inline int64_t even_piece(int64_t extent, int64_t longest)
{
    return extent <= longest ? extent : ceil_div(extent, ceil_div(extent, longest));
}

/* The size of one item of work, out of `total` bytes: large enough to hide the overhead of an item,
 * and small enough to balance the threads. */
static inline int64_t item_bytes(int64_t total)
{
    return clamp64(total / 32, 32 * 1024, 128 * 1024);
}

/* False on overflow. */
static inline bool checked_add(int64_t a, int64_t b, int64_t *sum)
{
    return !__builtin_add_overflow(a, b, sum);
}

static inline bool checked_mul(int64_t a, int64_t b, int64_t *product)
{
    return !__builtin_mul_overflow(a, b, product);
}

/* For sizes, which are not negative. Overflow gives INT64_MAX, which then sticks, so that a long
 * calculation needs one test at its end. */
static inline int64_t saturating_add(int64_t a, int64_t b)
{
    int64_t sum = 0;
    return checked_add(a, b, &sum) ? sum : INT64_MAX;
}

static inline int64_t saturating_mul(int64_t a, int64_t b)
{
    int64_t product = 0;
    return checked_mul(a, b, &product) ? product : INT64_MAX;
}
