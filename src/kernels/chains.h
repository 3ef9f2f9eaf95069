/* Long sums at the speed of float and nearly the accuracy of double: a float sum takes only
 * CHAIN_LENGTH terms before it is added to a double one. */
#pragma once

#include "kernels/element.h"
#include "kernels/normalize.h"

enum {
    CHAIN_LENGTH = 16,
    CHAINS = 4, /* side by side, to hide the latency of an addition */
    STEP = CHAINS * FLOAT_LANES,
};

/* With d = x - pivot, the two sums are those of d and d * d. With a gradient g, they are those of g
 * and g * d * scale. */
typedef struct {
    const Element *x;
    const Element *gradient;
    bool has_gradient; /* a constant */
} Terms;

typedef struct {
    Floats pivot;
    Floats scale;
} Centring;

typedef struct {
    Floats first[CHAINS];
    Floats second[CHAINS];
} Chains;

typedef struct {
    WideFloats first;
    WideFloats second;
} WideSums;

INLINE void add_terms(Chains *chains, int64_t chain, Terms terms, int64_t at, int64_t count,
                      Centring centring)
{
    Floats d = load_elements(terms.x + at, count) - centring.pivot;
    d = first_floats(terms.has_gradient ? d * centring.scale : d, count);
    Floats factor = terms.has_gradient ? load_elements(terms.gradient + at, count) : d;
    chains->first[chain] += factor;
    chains->second[chain] = fma_floats(factor, d, chains->second[chain]);
}

INLINE Floats sum_chains(const Floats *chains)
{
    return (chains[0] + chains[1]) + (chains[2] + chains[3]);
}

INLINE void empty_chains(Chains *chains, WideSums *sums)
{
    sums->first = add_wide(sums->first, widen(sum_chains(chains->first)));
    sums->second = add_wide(sums->second, widen(sum_chains(chains->second)));
    for (int i = 0; i < CHAINS; i++) {
        chains->first[i] = chains->second[i] = (Floats){0};
    }
}

/* The lanes of the result are still to be added up. */
INLINE WideSums sum_runs(Terms terms, Centring centring, int64_t runs, int64_t stride,
                         int64_t length)
{
    const int64_t rest = length % STEP;

    WideSums sums = {0};
    Chains chains = {0};
    uint64_t steps = 0;
    for (int64_t run = 0; run < runs; run++) {
        int64_t at = run * stride;
        for (const int64_t end = at + length - rest; at < end; at += STEP) {
            for (int line = 0; line < STEP * ELEMENT_SIZE; line += CACHE_LINE) {
                prefetch(terms.x + at, PREFETCH_BYTES + line);
            }
            for (int64_t i = 0; i < CHAINS; i++) {
                add_terms(&chains, i, terms, at + i * FLOAT_LANES, FLOAT_LANES, centring);
            }
            if (++steps % CHAIN_LENGTH == 0) {
                empty_chains(&chains, &sums);
            }
        }
        for (int64_t i = 0; i < CHAINS; i++) {
            if (i * FLOAT_LANES < rest) {
                add_terms(&chains, i, terms, at + i * FLOAT_LANES, rest - i * FLOAT_LANES,
                          centring);
            }
        }
        if (rest > 0 && ++steps % CHAIN_LENGTH == 0) {
            empty_chains(&chains, &sums);
        }
    }
    empty_chains(&chains, &sums);
    return sums;
}

/* Adds up to CHAIN_LENGTH rows, `vectors` wide from column `at`, with `count` lanes in each. */
INLINE void add_strip(Terms terms, const float *pivots, const float *scales, Span rows,
                      int64_t pitch, int64_t at, int vectors, int64_t count, Moments sums)
{
    Chains chains = {0};
    Centring centring[CHAINS] = {0};
    for (int64_t i = 0; i < vectors; i++) {
        centring[i].pivot = load_floats(pivots + at + i * FLOAT_LANES, FLOAT_LANES);
        if (terms.has_gradient) {
            centring[i].scale = load_floats(scales + at + i * FLOAT_LANES, FLOAT_LANES);
        }
    }
    for (int64_t row = rows.begin; row < rows.end; row++) {
        for (int64_t i = 0; i < vectors; i++) {
            add_terms(&chains, i, terms, row * pitch + at + i * FLOAT_LANES, count, centring[i]);
        }
    }
    for (int64_t i = 0; i < vectors; i++) {
        Moments lanes = moments_from(sums, at + i * FLOAT_LANES);
        store_wide(lanes.sum, add_wide(load_wide(lanes.sum), widen(chains.first[i])));
        store_wide(lanes.squares, add_wide(load_wide(lanes.squares), widen(chains.second[i])));
    }
}

/* Leaves each column's two sums in `sums`, whose pivots become 0. */
INLINE void sum_columns(Terms terms, const float *pivots, const float *scales, Columns columns,
                        Moments sums)
{
    for (int64_t at = 0; at < columns.width; at += FLOAT_LANES) {
        store_wide(sums.pivot + at, (WideFloats){0});
        store_wide(sums.sum + at, (WideFloats){0});
        store_wide(sums.squares + at, (WideFloats){0});
    }
    for (int64_t chain = 0; chain * CHAIN_LENGTH < columns.rows; chain++) {
        const Span rows = span_piece(chain, CHAIN_LENGTH, columns.rows);
        int64_t at = 0;
        for (; at + STEP <= columns.width; at += STEP) {
            add_strip(terms, pivots, scales, rows, columns.pitch, at, CHAINS, FLOAT_LANES, sums);
        }
        for (; at < columns.width; at += FLOAT_LANES) {
            add_strip(terms, pivots, scales, rows, columns.pitch, at, 1, columns.width - at, sums);
        }
    }
}
