/* Blocked sums down the columns of a matrix, for channels-last layouts. */
#pragma once

#include "kernels/blocked_sum.h"
#include "kernels/norm/normalize.h"

/* Adds up to CHAIN_LENGTH rows, `vectors` wide from column `at`, with `count` lanes in each. The
 * lanes beyond them come out as nonsense. */
INLINE void add_strip(Terms terms, const float *pivots, Span rows, int64_t pitch, int64_t at,
                      int vectors, int64_t count, Moments sums)
{
    const int64_t ahead = strip_ahead(pitch * ELEMENT_SIZE, CHAIN_LENGTH);
    Chain chains[CHAINS] = {0};
    Floats pivot[CHAINS];
    for (int64_t i = 0; i < vectors; i++) {
        pivot[i] = load_floats(pivots + at + i * FLOAT_LANES, FLOAT_LANES);
    }
    for (int64_t row = rows.begin; row < rows.end; row++) {
        prefetch_terms(terms, row * pitch + at, (int64_t)vectors * FLOAT_LANES, ahead);
        for (int64_t i = 0; i < vectors; i++) {
            add_terms(&chains[i], terms, row * pitch + at + i * FLOAT_LANES, count, ALL_LANES,
                      pivot[i]);
        }
    }
    for (int64_t i = 0; i < vectors; i++) {
        const Moments lanes = moments_from(sums, at + i * FLOAT_LANES);
        WideSums total = {widen(chains[i].first), widen(chains[i].second)};
        if (rows.begin > 0) {
            total.first = add_wide(total.first, load_wide(lanes.sum));
            total.second = add_wide(total.second, load_wide(lanes.squares));
        }
        store_wide(lanes.sum, total.first);
        store_wide(lanes.squares, total.second);
    }
}

/* Leaves each column's two sums in `sums`, whose pivots it does not touch. */
INLINE void sum_columns(Terms terms, const float *pivots, Columns columns, Moments sums)
{
    /* Rows that are whole pages apart compete for the same few places in the cache. */
    const int64_t height = CHAIN_LENGTH / (columns.pitch * ELEMENT_SIZE % PAGE_BYTES == 0 ? 2 : 1);
    for (int64_t block = 0; block * height < columns.rows; block++) {
        const Span rows = span_piece(block, height, columns.rows);
        int64_t at = 0;
        for (; at + STEP <= columns.width; at += STEP) {
            add_strip(terms, pivots, rows, columns.pitch, at, CHAINS, FLOAT_LANES, sums);
        }
        for (; at < columns.width; at += FLOAT_LANES) {
            add_strip(terms, pivots, rows, columns.pitch, at, 1, columns.width - at, sums);
        }
    }
}

INLINE Block block_of_set(Runs runs, int64_t set)
{
    return (Block){.at = set * runs.set_stride,
                   .count = runs.count,
                   .stride = runs.stride,
                   .length = runs.length};
}

/* A vector of columns from `at`, as a block whose lanes stay apart. */
INLINE Block block_of_columns(Columns columns, int64_t at)
{
    return (Block){.at = at,
                   .count = columns.rows,
                   .stride = columns.pitch,
                   .length = min64(columns.width - at, FLOAT_LANES)};
}

INLINE double wide_lane(WideFloats value, int lane)
{
    return lane < DOUBLE_LANES ? value.low[lane] : value.high[lane - DOUBLE_LANES];
}
