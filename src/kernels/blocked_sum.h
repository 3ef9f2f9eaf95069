/* Blocked summation in the chains of chains.h, at the speed of float and nearly the accuracy of
 * double. */
#pragma once

#include "kernels/chains.h"

/* What to sum, with d = x - pivot. The kind is a compile-time constant. */
typedef enum {
    /*                 first     second     */
    TERMS_SQUARES,  /* 0         sum(x * x) */
    TERMS_MOMENTS,  /* sum(d)    sum(d * d) */
    TERMS_GRADIENT, /* sum(g)    sum(g * d) */
} TermKind;

typedef struct {
    TermKind kind;
    const Element *x;
    const Element *g;
} Terms;

typedef struct {
    Floats first;
    Floats second;
} Chain;

typedef struct {
    WideFloats first;
    WideFloats second;
} WideSums;

/* `count` runs of `length` elements, `stride` apart, from element `at`. */
typedef struct {
    int64_t at;
    int64_t count;
    int64_t stride;
    int64_t length;
} Block;

/* Loads `count` lanes, and adds those that are in the mask. */
INLINE void add_terms(Chain *chain, Terms terms, int64_t at, int64_t count, Int32s mask,
                      Floats pivot)
{
    const Floats x = load_elements(terms.x + at, count);
    const Floats d = (Floats)((Int32s)(terms.kind == TERMS_SQUARES ? x : x - pivot) & mask);
    const Floats factor = terms.kind == TERMS_GRADIENT
                              ? (Floats)((Int32s)load_elements(terms.g + at, count) & mask)
                              : d;
    if (terms.kind != TERMS_SQUARES) {
        /* On AMD processors the adders are busy converting and subtracting. */
        chain->first = fma_floats(factor, splat_float(1), chain->first);
    }
    chain->second = fma_floats(factor, d, chain->second);
}

#define ALL_LANES (~(Int32s){0})

INLINE void prefetch_terms(Terms terms, int64_t at, int64_t count, int64_t ahead)
{
    for (int64_t line = 0; line < count * ELEMENT_SIZE; line += CACHE_LINE) {
        prefetch(terms.x + at, ahead + line);
        if (terms.kind == TERMS_GRADIENT) {
            prefetch(terms.g + at, ahead + line);
        }
    }
}

/* How far to prefetch. What follows one of several short runs may be another thread's. */
INLINE int64_t runs_ahead(int64_t runs, int64_t length)
{
    return runs == 1 || length * ELEMENT_SIZE >= PAGE_BYTES ? PREFETCH_BYTES : 0;
}

INLINE void add_steps(Chain *chains, Terms terms, int64_t at, uint64_t steps, Floats pivot,
                      int64_t ahead)
{
    for (; steps > 0; steps--, at += STEP) {
        prefetch_terms(terms, at, STEP, ahead);
        for (int64_t i = 0; i < CHAINS; i++) {
            add_terms(&chains[i], terms, at + i * FLOAT_LANES, FLOAT_LANES, ALL_LANES, pivot);
        }
    }
}

INLINE Chain join_chains(const Chain *chains)
{
    return (Chain){(chains[0].first + chains[1].first) + (chains[2].first + chains[3].first),
                   (chains[0].second + chains[1].second) + (chains[2].second + chains[3].second)};
}

INLINE void flush_chain(WideSums *sums, Chain chain)
{
    sums->first = add_wide(sums->first, widen(chain.first));
    sums->second = add_wide(sums->second, widen(chain.second));
}

/* For a block of up to CHAIN_LENGTH steps. The caller adds up the lanes. */
INLINE Chain sum_short_block(Terms terms, Floats pivot, Block block)
{
    /* The last vector of a run overlaps the one before, whose lanes it masks off. */
    const uint64_t whole = (uint64_t)(block.length - 1) / FLOAT_LANES;
    const int64_t rest = (int64_t)(whole / CHAINS) * STEP;
    const int64_t last = max64(block.length - FLOAT_LANES, 0);
    const Int32s mask = first_words(min64(block.length, FLOAT_LANES)) &
                        ~first_words((int64_t)whole * FLOAT_LANES - last);

    Chain chains[CHAINS] = {0};
    if (whole <= 1) {
        /* The general loop's tests would cost more than these two vectors. */
        for (int64_t run = 0, at = block.at; run < block.count; run++, at += block.stride) {
            if (whole == 1) {
                add_terms(&chains[0], terms, at, FLOAT_LANES, ALL_LANES, pivot);
            }
            add_terms(&chains[1], terms, at + last, block.length, mask, pivot);
        }
        return (Chain){chains[0].first + chains[1].first, chains[0].second + chains[1].second};
    }
    for (int64_t run = 0, at = block.at; run < block.count; run++, at += block.stride) {
        add_steps(chains, terms, at, whole / CHAINS, pivot, runs_ahead(block.count, block.length));
        prefetch_terms(terms, at + rest, STEP, runs_ahead(block.count, block.length));
#pragma GCC unroll 4
        for (int i = 0; i < CHAINS - 1; i++) {
            if (i < (int)(whole % CHAINS)) {
                add_terms(&chains[i], terms, at + rest + i * FLOAT_LANES, FLOAT_LANES, ALL_LANES,
                          pivot);
            }
        }
        add_terms(&chains[CHAINS - 1], terms, at + last, FLOAT_LANES, mask, pivot);
    }
    return join_chains(chains);
}

INLINE WideSums sum_block(Terms terms, Floats pivot, Block block)
{
    enum { PIECE = CHAIN_LENGTH * STEP };
    WideSums sums = {0};
    const int64_t rest = (int64_t)((uint64_t)block.length % PIECE);
    for (int64_t run = 0; block.length >= PIECE && run < block.count; run++) {
        for (int64_t at = 0; at < block.length - rest; at += PIECE) {
            Chain chains[CHAINS] = {0};
            add_steps(chains, terms, block.at + run * block.stride + at, CHAIN_LENGTH, pivot,
                      runs_ahead(block.count, block.length));
            flush_chain(&sums, join_chains(chains));
        }
    }
    if (rest > 0) {
        const int64_t runs = block.count > 1 ? CHAIN_LENGTH / (int)ceil_div(rest, STEP) : 1;
        Block rests = {
            .at = block.at + block.length - rest, .stride = block.stride, .length = rest};
        for (int64_t run = 0; run < block.count; run += runs, rests.at += runs * block.stride) {
            rests.count = min64(runs, block.count - run);
            flush_chain(&sums, sum_short_block(terms, pivot, rests));
        }
    }
    return sums;
}

/* Lane i has the sums of a block that starts i * `step` after `block`, about pivots[i]. There are
 * up to FLOAT_LANES blocks. The lanes of each are rounded to float before they are added up. */
INLINE Chain sum_blocks(Terms terms, Floats pivots, Block block, int64_t step, int64_t blocks)
{
    Floats first[FLOAT_LANES];
    Floats second[FLOAT_LANES];
    for (int64_t i = blocks; i < FLOAT_LANES; i++) {
        first[i] = second[i] = (Floats){0};
    }
    if (block.count == 1 && block.length <= CHAIN_LENGTH * STEP) {
        for (int64_t i = 0; i < blocks; i++, block.at += step) {
            const Chain sums = sum_short_block(terms, splat_float(pivots[i]), block);
            first[i] = sums.first;
            second[i] = sums.second;
        }
    } else {
        for (int64_t i = 0; i < blocks; i++, block.at += step) {
            const WideSums sums = sum_block(terms, splat_float(pivots[i]), block);
            first[i] = narrow(sums.first);
            second[i] = narrow(sums.second);
        }
    }
    return (Chain){sum_each_vector(first), sum_each_vector(second)};
}

/* For terms whose products are out of float's range. */
INLINE WideSums sum_block_in_double(Terms terms, Floats pivot, Block block)
{
    WideSums sums = {0};
    for (int64_t run = 0; run < block.count; run++) {
        for (int64_t done = 0; done < block.length; done += FLOAT_LANES) {
            const int64_t at = block.at + run * block.stride + done;
            const int64_t count = block.length - done;
            const WideFloats d = add_wide(widen(load_elements(terms.x + at, count)),
                                          widen(first_floats(-pivot, count)));
            const WideFloats factor =
                terms.kind == TERMS_GRADIENT ? widen(load_elements(terms.g + at, count)) : d;
            sums.first = add_wide(sums.first, factor);
            sums.second = fma_wide(factor, d, sums.second);
        }
    }
    return sums;
}
