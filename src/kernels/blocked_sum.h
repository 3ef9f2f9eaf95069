/* Blocked summation, at the speed of float and nearly the accuracy of double. A float accumulator,
 * called a chain, takes only CHAIN_LENGTH terms before it is flushed into a double. */
#pragma once

#include "kernels/common.h"
#include "kernels/element.h"

enum {
    CHAIN_LENGTH = 16,
    CHAINS = 4, /* independent accumulators, to hide the latency of an addition */
    STEP = CHAINS * FLOAT_LANES,
};

/* What to sum. With d = x - pivot, where the pivot and the scale come from a Centring:
 *
 *                        first     second
 *     without gradient   sum(d)    sum(d * d)
 *     with gradient g    sum(g)    sum(g * d * scale)
 */
typedef struct {
    const Element *x;
    const Element *gradient;
    bool has_gradient; /* a compile-time constant */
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

INLINE void flush_chains(Chains *chains, WideSums *sums)
{
    sums->first = add_wide(sums->first, widen(sum_chains(chains->first)));
    sums->second = add_wide(sums->second, widen(sum_chains(chains->second)));
    for (int i = 0; i < CHAINS; i++) {
        chains->first[i] = chains->second[i] = (Floats){0};
    }
}

/* Sums `runs` runs of `length` elements, `stride` apart. The caller adds up the lanes. */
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
                flush_chains(&chains, &sums);
            }
        }
        for (int64_t i = 0; i < CHAINS; i++) {
            if (i * FLOAT_LANES < rest) {
                add_terms(&chains, i, terms, at + i * FLOAT_LANES, rest - i * FLOAT_LANES,
                          centring);
            }
        }
        if (rest > 0 && ++steps % CHAIN_LENGTH == 0) {
            flush_chains(&chains, &sums);
        }
    }
    flush_chains(&chains, &sums);
    return sums;
}
