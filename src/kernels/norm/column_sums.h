/* Blocked sums down the columns of a matrix, for channels-last layouts. */
#pragma once

#include "kernels/blocked_sum.h"
#include "kernels/norm/normalize.h"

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
    for (int64_t block = 0; block * CHAIN_LENGTH < columns.rows; block++) {
        const Span rows = span_piece(block, CHAIN_LENGTH, columns.rows);
        int64_t at = 0;
        for (; at + STEP <= columns.width; at += STEP) {
            add_strip(terms, pivots, scales, rows, columns.pitch, at, CHAINS, FLOAT_LANES, sums);
        }
        for (; at < columns.width; at += FLOAT_LANES) {
            add_strip(terms, pivots, scales, rows, columns.pitch, at, 1, columns.width - at, sums);
        }
    }
}
