/* The plain reductions. Each fold is finish(combine of term(x) over all x), starting from an
 * identity. The loops are plain, and the compiler vectorizes them. */

INLINE Total plus(Total a, Total b)
{
    return a + b;
}
INLINE Total times(Total a, Total b)
{
    return a * b;
}
INLINE Total greater(Total a, Total b)
{
    return is_nan(a) ? a : a > b ? a : b;
}
INLINE Total lesser(Total a, Total b)
{
    return is_nan(a) ? a : a < b ? a : b;
}

INLINE const Element *terms_row(const Terms *terms, int64_t row)
{
    return (const Element *)(terms->data + row * terms->row_step);
}

/* Independent totals, to fill the vectors and to hide the latency of an operation. */
enum { PARTIALS = 32 };

/* Defines NAME_run. `term` is an expression of the Total x and the parameter p. */
#define FOLD_RUN(name, identity, combine, term)                                                   \
    static void name##_run(void *total, const void *terms, int64_t count, double p)               \
    {                                                                                             \
        const Element *from = terms;                                                              \
        Total rest = (identity);                                                                  \
        int64_t at = 0;                                                                           \
        if (count >= PARTIALS) {                                                                  \
            Total partials[PARTIALS];                                                             \
            name##_start(partials, PARTIALS);                                                     \
            for (; at + PARTIALS <= count; at += PARTIALS) {                                      \
                name##_each(partials, from + at, PARTIALS, p);                                    \
            }                                                                                     \
            name##_merge(partials, partials + 16, 16);                                            \
            name##_merge(partials, partials + 8, 8);                                              \
            name##_merge(partials, partials + 4, 4);                                              \
            rest = combine(combine(partials[0], partials[1]), combine(partials[2], partials[3])); \
        }                                                                                         \
        for (; at < count; at++) {                                                                \
            const Total x = from[at];                                                             \
            rest = combine(rest, term);                                                           \
        }                                                                                         \
        *(Total *)total = combine(*(Total *)total, rest);                                         \
    }

/* Defines the kernels that see only totals. `result` is an expression of the final Total x and p.
 */
#define FOLD_TOTALS(name, identity, combine, result)                                         \
    INLINE void name##_start(void *totals, int64_t count)                                    \
    {                                                                                        \
        for (int64_t i = 0; i < count; i++) {                                                \
            ((Total *)totals)[i] = (identity);                                               \
        }                                                                                    \
    }                                                                                        \
    INLINE void name##_merge(void *restrict totals, const void *later, int64_t count)        \
    {                                                                                        \
        for (int64_t i = 0; i < count; i++) {                                                \
            ((Total *)totals)[i] = combine(((Total *)totals)[i], ((const Total *)later)[i]); \
        }                                                                                    \
    }                                                                                        \
    static void name##_finish(void *totals, int64_t count, double p)                         \
    {                                                                                        \
        (void)p;                                                                             \
        for (int64_t i = 0; i < count; i++) {                                                \
            const Total x = ((Total *)totals)[i];                                            \
            ((Total *)totals)[i] = (result);                                                 \
        }                                                                                    \
    }

/* Defines NAME_each, and the loops over a matrix. NAME_run may follow. */
#define FOLD_TERMS(name, combine, term)                                                        \
    INLINE void name##_each(void *restrict totals, const void *terms, int64_t count, double p) \
    {                                                                                          \
        (void)p;                                                                               \
        for (int64_t i = 0; i < count; i++) {                                                  \
            const Total x = ((const Element *)terms)[i];                                       \
            ((Total *)totals)[i] = combine(((Total *)totals)[i], term);                        \
        }                                                                                      \
    }                                                                                          \
    static void name##_columns(void *totals, const Terms *terms, double p)                     \
    {                                                                                          \
        for (int64_t row = 0; row < terms->rows; row++) {                                      \
            name##_each(totals, terms_row(terms, row), terms->columns, p);                     \
        }                                                                                      \
    }                                                                                          \
    static void name##_run(void *total, const void *terms, int64_t count, double p);           \
    static void name##_rows(void *totals, const Terms *terms, double p)                        \
    {                                                                                          \
        for (int64_t row = 0; row < terms->rows; row++) {                                      \
            name##_run((Total *)totals + row, terms_row(terms, row), terms->columns, p);       \
        }                                                                                      \
    }

#define FOLD(name, identity, combine, term, result) \
    FOLD_TOTALS(name, identity, combine, result)    \
    FOLD_TERMS(name, combine, term)                 \
    FOLD_RUN(name, identity, combine, term)

#ifdef ELEMENT_WIDENS_TO_FLOAT
FOLD_TOTALS(sum, 0, plus, x)
#include "kernels/reduce/sums.inc"
#else
FOLD(sum, 0, plus, x, x)
#endif

static void mean_finish(void *totals, int64_t count, double terms)
{
    for (int64_t i = 0; i < count; i++) {
        ((Total *)totals)[i] /= (Total)terms;
    }
}

#ifndef ONLY_SUMS

FOLD(product, 1, times, x, x)
FOLD(nansum, 0, plus, is_nan(x) ? 0 : x, x)
FOLD_TOTALS(max, LEAST_TOTAL, greater, x)
FOLD_TERMS(max, greater, x)
FOLD_TOTALS(min, GREATEST_TOTAL, lesser, x)
FOLD_TERMS(min, lesser, x)

static void max_run(void *total, const void *terms, int64_t count, double p)
{
    (void)p;
    *(Total *)total = greater(*(Total *)total, greatest_of(terms, count));
}

static void min_run(void *total, const void *terms, int64_t count, double p)
{
    (void)p;
    *(Total *)total = lesser(*(Total *)total, least_of(terms, count));
}

#endif

#ifdef ELEMENT_FLOAT

/* log(exp(a) + exp(b)) */
static Total log_plus(Total a, Total b)
{
    return greater(a, b) + (a == b ? M_LN2 : log1p(exp(-fabs(a - b))));
}

FOLD(norm_0, 0, plus, x != 0 ? 1.0 : 0.0, x)
FOLD(norm_1, 0, plus, fabs(x), x)
FOLD(norm_2, 0, plus, (x * x), sqrt(x))
/* The total is a logarithm, because |x|^p may leave even the range of double. */
FOLD(norm_p, -INFINITY, log_plus, (p * log(fabs(x))), exp(x / p))
FOLD(greatest_size, 0, greater, fabs(x), x)
FOLD(least_size, INFINITY, lesser, fabs(x), x)

#endif
