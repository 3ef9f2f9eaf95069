/* Sums of FLOAT or 16-bit terms. Along a row, pieces are summed in float, where each term meets at
 * most 13 roundings, and the pieces are added in double. Columns are summed in double throughout.
 */

enum {
    SUM_CHAINS = 4, /* independent sums, to hide the latency of an addition */
    SUM_STEP = SUM_CHAINS * FLOAT_LANES,
    PIECE_TERMS = 4 * SUM_STEP,
    BAND_ROWS = 4, /* rows that share one load and store of the totals */
};

INLINE float sum_piece(const Element *x, int64_t count)
{
    Floats chains[SUM_CHAINS] = {0};
    int64_t at = 0;
    for (; at + SUM_STEP <= count; at += SUM_STEP) {
        for (int i = 0; i < SUM_CHAINS; i++) {
            chains[i] += stream_elements(x + at + i * FLOAT_LANES, FLOAT_LANES);
        }
    }
    Floats sums = at > 0 ? (chains[0] + chains[1]) + (chains[2] + chains[3]) : chains[0];
    for (; at + FLOAT_LANES <= count; at += FLOAT_LANES) {
        sums += stream_elements(x + at, FLOAT_LANES);
    }
    const int64_t rest = (int64_t)((uint64_t)count % FLOAT_LANES);
    return sum_floats(rest > 0 ? sums + stream_elements(x + count - rest, rest) : sums);
}

/* For a piece that may have overflowed in float. */
__attribute__((cold)) static double sum_piece_in_double(const Element *x, int64_t count)
{
    WideFloats sums = {0};
    for (int64_t at = 0; at < count; at += FLOAT_LANES) {
        sums = add_wide(sums, widen(load_elements(x + at, count - at)));
    }
    return sum_wide(sums);
}

INLINE void sum_rows_of(Total *totals, Terms terms)
{
    for (int64_t row = 0; row < terms.rows; row++) {
        const Element *x = terms_row(&terms, row);
        Total total = totals[row];
        for (int64_t at = 0; at < terms.columns; at += PIECE_TERMS) {
            const int64_t count = min64(terms.columns - at, PIECE_TERMS);
            const float sum = sum_piece(x + at, count);
            total += __builtin_expect(isfinite(sum), 1) ? sum : sum_piece_in_double(x + at, count);
        }
        totals[row] = total;
    }
}

static void sum_rows(void *totals, const Terms *terms, double p)
{
    (void)p;
    if (terms->columns >= SUM_STEP) {
        sum_rows_of(totals, *terms);
        return;
    }
    /* Told that the rows are short, the compiler drops all but the tail of a piece. */
    Terms short_rows = *terms;
    short_rows.columns &= SUM_STEP - 1;
    sum_rows_of(totals, short_rows);
}

/* `rows` is a constant. */
INLINE void sum_band(Total *totals, const char *x, int64_t row_step, int64_t rows, int64_t count,
                     int64_t ahead)
{
    WideFloats sums = load_wide(totals);
    for (int64_t row = 0; row < rows; row++) {
        prefetch(x, ahead + row * row_step);
        sums = add_wide(sums, widen(load_elements((const Element *)(x + row * row_step), count)));
    }
    store_wide(totals, sums);
}

INLINE void sum_bands(Total *totals, Terms terms, int64_t first, int64_t rows)
{
    const Element *x = terms_row(&terms, first);
    /* The next band, or else the first of the columns to the right, which are likely to follow. */
    const int64_t ahead = first + rows < terms.rows
                              ? rows * terms.row_step
                              : terms.columns * ELEMENT_SIZE - first * terms.row_step;
    int64_t at = 0;
    for (; at + FLOAT_LANES <= terms.columns; at += FLOAT_LANES) {
        sum_band(totals + at, (const char *)(x + at), terms.row_step, rows, FLOAT_LANES, ahead);
    }
    if (at < terms.columns) {
        sum_band(totals + at, (const char *)(x + at), terms.row_step, rows, terms.columns - at,
                 ahead);
    }
}

static void sum_columns(void *totals, const Terms *terms, double p)
{
    (void)p;
    int64_t row = 0;
    for (; row + BAND_ROWS <= terms->rows; row += BAND_ROWS) {
        sum_bands(totals, *terms, row, BAND_ROWS);
    }
    for (; row < terms->rows; row++) {
        sum_bands(totals, *terms, row, 1);
    }
}
