/* The passes of a softmax in float, over lines that are the rows of a tile or its columns:
 *
 *     peak = max(x)      sum = sum(exp(x - peak))      y = exp(x - peak) / sum
 *                                                   or y = (x - peak) - log(sum)
 *
 * Short pieces of a line are summed in float, and the pieces in double. A sum close to 1 would lose
 * its small logarithm, so there the terms that equal the peak are counted apart. A NaN, or the
 * difference of two infinities, spreads to the whole line through the sum. */
#include "kernels/softmax/kernels.h"

#include "kernels/element.h"
#include "kernels/exponential.h"

enum {
    UNROLLED = 4, /* vectors side by side, as an exponential is a long chain */
    UNROLLED_TERMS = UNROLLED * FLOAT_LANES,
    ROW_PIECE = 16 * UNROLLED_TERMS,
    COLUMN_PIECE = 16,
};

/* For a logarithm, terms too small for a float may still add up to one, so all are 2^64 times too
 * large. */
enum { LOG_TERM_SHIFT = 64 };

INLINE const Element *x_row(const SoftmaxTile *tile, int64_t row)
{
    return (const Element *)(tile->x + row * tile->x_step);
}

INLINE Element *y_row(const SoftmaxTile *tile, int64_t row)
{
    return (Element *)(tile->y + row * tile->y_step);
}

/* The lanes from `count` on are -inf, which adds nothing to a line. */
INLINE Floats load_terms(const Element *x, int64_t count)
{
    if (count >= FLOAT_LANES) {
        return load_floats(x, FLOAT_LANES);
    }
    return select_floats(first_words(count), load_floats(x, count), splat_float(-INFINITY));
}

static void start_lines(SoftmaxTotals *totals, int64_t lines)
{
    for (int64_t at = 0; at < lines; at += FLOAT_LANES) {
        store_floats(totals->peaks + at, splat_float(-INFINITY), FLOAT_LANES);
        store_wide(totals->sums + at, (WideFloats){0});
        store_wide(totals->ties + at, (WideFloats){0});
    }
}

INLINE float greatest_lane(Floats lanes)
{
    for (int left = FLOAT_LANES; left > 1; left /= 2) {
        const Pairs pairs = split_pairs((Bytes)lanes, (Bytes)lanes, sizeof(float));
        lanes = greater_floats((Floats)pairs.even, (Floats)pairs.odd);
    }
    return lanes[0];
}

static void row_peaks(SoftmaxTotals *totals, const SoftmaxTile *tile)
{
    const int64_t length = tile->columns;
    for (int64_t row = 0; row < tile->rows; row++) {
        const Element *x = x_row(tile, row);
        Floats peaks = splat_float(totals->peaks[row]);
        int64_t at = 0;
        for (; at + UNROLLED_TERMS <= length; at += UNROLLED_TERMS) {
            Floats terms[UNROLLED];
            for (int i = 0; i < UNROLLED; i++) {
                terms[i] = stream_elements(x + at + i * FLOAT_LANES, FLOAT_LANES);
            }
            peaks = greater_floats(greater_floats(greater_floats(terms[0], terms[1]),
                                                  greater_floats(terms[2], terms[3])),
                                   peaks);
        }
        for (; at < length; at += FLOAT_LANES) {
            peaks = greater_floats(load_terms(x + at, length - at), peaks);
        }
        totals->peaks[row] = greatest_lane(peaks);
    }
}

static void column_peaks(SoftmaxTotals *totals, const SoftmaxTile *shared)
{
    const SoftmaxTile tile = *shared;
    for (int64_t row = 0; row < tile.rows; row++) {
        const Element *x = x_row(&tile, row);
        for (int64_t at = 0; at < tile.columns; at += FLOAT_LANES) {
            prefetch(x + at, UNROLLED * tile.x_step);
            const Floats peaks = load_floats(totals->peaks + at, FLOAT_LANES);
            store_floats(totals->peaks + at,
                         greater_floats(load_floats(x + at, tile.columns - at), peaks),
                         FLOAT_LANES);
        }
    }
}

typedef struct {
    Floats terms;
    Floats ties;
} Partial;

/* `below` is x - peak. Returns its exponential. */
INLINE Floats add_term(Partial *partial, Floats below, bool logarithm)
{
    Floats term = shifted_exp(below, logarithm ? LOG_TERM_SHIFT : 0);
    if (logarithm) {
        const Int32s tied = below == 0;
        partial->ties += (Floats)(tied & (Int32s)splat_float(1));
        term = (Floats)(~tied & (Int32s)term);
    }
    partial->terms += term;
    return term;
}

/* This pass has time to spare for memory, so it fetches what lies `ahead` for the others. */
INLINE Partial add_row_piece(const Element *x, Element *y, int64_t length, float peak,
                             int64_t ahead, bool logarithm)
{
    Partial partial = {0};
    int64_t at = 0;
    for (; at + UNROLLED_TERMS <= length; at += UNROLLED_TERMS) {
        Floats terms[UNROLLED];
#pragma GCC unroll 4
        for (int i = 0; i < UNROLLED; i++) {
            const Floats below = load_floats(x + at + i * FLOAT_LANES, FLOAT_LANES) - peak;
            terms[i] = add_term(&partial, below, logarithm);
        }
        for (int i = 0; i < UNROLLED && !logarithm; i++) {
            store_floats(y + at + i * FLOAT_LANES, terms[i], FLOAT_LANES);
        }
        for (int i = 0; i < UNROLLED_TERMS; i += LINE_ELEMENTS) {
            prefetch(x + at + i, ahead);
            prefetch(y + at + i, ahead);
        }
    }
    for (; at < length; at += FLOAT_LANES) {
        prefetch(x + at, ahead);
        prefetch(y + at, ahead);
        const Floats term = add_term(&partial, load_terms(x + at, length - at) - peak, logarithm);
        if (!logarithm) {
            store_floats(y + at, term, length - at);
        }
    }
    return partial;
}

INLINE void add_row_terms(SoftmaxTotals *totals, SoftmaxTile tile, bool logarithm)
{
    const int64_t next_tile = tile.rows * tile.columns * ELEMENT_SIZE;
    for (int64_t row = 0; row < tile.rows; row++) {
        for (int64_t at = 0; at < tile.columns; at += ROW_PIECE) {
            const Partial partial = add_row_piece(x_row(&tile, row) + at, y_row(&tile, row) + at,
                                                  min64(tile.columns - at, ROW_PIECE),
                                                  totals->peaks[row], next_tile, logarithm);
            totals->sums[row] += sum_floats(partial.terms);
            if (logarithm) {
                totals->ties[row] += sum_floats(partial.ties);
            }
        }
    }
}

/* Takes `count` columns from `at` on, or a vector of them. */
INLINE void add_column_piece(SoftmaxTotals *totals, const SoftmaxTile *tile, Span rows, int64_t at,
                             int64_t count, bool logarithm)
{
    const Floats peaks = load_floats(totals->peaks + at, FLOAT_LANES);
    Partial partial = {0};
    for (int64_t row = rows.begin; row < rows.end; row++) {
        const Element *x = x_row(tile, row) + at;
        prefetch(x, 2 * CACHE_LINE);
        const Floats term = add_term(&partial, load_floats(x, count) - peaks, logarithm);
        if (!logarithm) {
            prefetch(y_row(tile, row) + at, 2 * CACHE_LINE);
            store_floats(y_row(tile, row) + at, term, count);
        }
    }
    store_wide(totals->sums + at, add_wide(load_wide(totals->sums + at), widen(partial.terms)));
    if (logarithm) {
        store_wide(totals->ties + at, add_wide(load_wide(totals->ties + at), widen(partial.ties)));
    }
}

INLINE void add_column_terms(SoftmaxTotals *totals, SoftmaxTile tile, bool logarithm)
{
    for (int64_t first = 0; first < tile.rows; first += COLUMN_PIECE) {
        const Span rows = {first, min64(first + COLUMN_PIECE, tile.rows)};
        for (int64_t at = 0; at < tile.columns; at += FLOAT_LANES) {
            add_column_piece(totals, &tile, rows, at, tile.columns - at, logarithm);
        }
    }
}

static void row_exponentials(SoftmaxTotals *totals, const SoftmaxTile *tile)
{
    add_row_terms(totals, *tile, false);
}

static void row_log_terms(SoftmaxTotals *totals, const SoftmaxTile *tile)
{
    add_row_terms(totals, *tile, true);
}

static void column_exponentials(SoftmaxTotals *totals, const SoftmaxTile *tile)
{
    add_column_terms(totals, *tile, false);
}

static void column_log_terms(SoftmaxTotals *totals, const SoftmaxTile *tile)
{
    add_column_terms(totals, *tile, true);
}

static void find_reciprocals(SoftmaxTotals *totals, int64_t lines)
{
    for (int64_t i = 0; i < lines; i++) {
        totals->divisors[i] = 1 / (float)totals->sums[i];
    }
}

static void find_logarithms(SoftmaxTotals *totals, int64_t lines)
{
    for (int64_t i = 0; i < lines; i++) {
        const double rest = totals->sums[i] * ldexp(1, -LOG_TERM_SHIFT);
        totals->divisors[i] = log1pf((float)(totals->ties[i] - 1 + rest));
    }
}

INLINE void finish_vector(const Element *x, Element *y, int64_t count, Floats peaks,
                          Floats divisors, bool logarithm)
{
    store_floats(
        y, logarithm ? load_floats(x, count) - peaks - divisors : load_floats(y, count) * divisors,
        count);
}

/* The partial vectors come last. Each reaches into the next row, whose loads would have to wait for
 * its masked store. */
INLINE void finish_rows(const SoftmaxTotals *totals, SoftmaxTile tile, bool logarithm)
{
    const int64_t whole = tile.columns - tile.columns % FLOAT_LANES;
    for (int64_t row = 0; row < tile.rows; row++) {
        const Floats peak = splat_float(totals->peaks[row]);
        const Floats divisor = splat_float(totals->divisors[row]);
#pragma GCC unroll 4
        for (int64_t at = 0; at < whole; at += FLOAT_LANES) {
            finish_vector(x_row(&tile, row) + at, y_row(&tile, row) + at, FLOAT_LANES, peak,
                          divisor, logarithm);
        }
    }
    for (int64_t row = 0; row < tile.rows && whole < tile.columns; row++) {
        finish_vector(x_row(&tile, row) + whole, y_row(&tile, row) + whole, tile.columns - whole,
                      splat_float(totals->peaks[row]), splat_float(totals->divisors[row]),
                      logarithm);
    }
}

INLINE void finish_columns(const SoftmaxTotals *totals, SoftmaxTile tile, bool logarithm)
{
    for (int64_t row = 0; row < tile.rows; row++) {
        const Element *x = x_row(&tile, row);
        Element *y = y_row(&tile, row);
        for (int64_t at = 0; at < tile.columns; at += FLOAT_LANES) {
            prefetch(y + at, UNROLLED * tile.y_step);
            if (logarithm) {
                prefetch(x + at, UNROLLED * tile.x_step);
            }
            finish_vector(x + at, y + at, tile.columns - at,
                          load_floats(totals->peaks + at, FLOAT_LANES),
                          load_floats(totals->divisors + at, FLOAT_LANES), logarithm);
        }
    }
}

static void scale_rows(SoftmaxTotals *totals, const SoftmaxTile *tile)
{
    finish_rows(totals, *tile, false);
}

static void shift_rows(SoftmaxTotals *totals, const SoftmaxTile *tile)
{
    finish_rows(totals, *tile, true);
}

static void scale_columns(SoftmaxTotals *totals, const SoftmaxTile *tile)
{
    finish_columns(totals, *tile, false);
}

static void shift_columns(SoftmaxTotals *totals, const SoftmaxTile *tile)
{
    finish_columns(totals, *tile, true);
}

extern const SoftmaxKernels VARIANT;

const SoftmaxKernels VARIANT = {{
    {{start_lines, row_peaks, row_exponentials, find_reciprocals, scale_rows},
     {start_lines, column_peaks, column_exponentials, find_reciprocals, scale_columns}},
    {{start_lines, row_peaks, row_log_terms, find_logarithms, shift_rows},
     {start_lines, column_peaks, column_log_terms, find_logarithms, shift_columns}},
}};
