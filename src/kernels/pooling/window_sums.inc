/* Average pooling and its gradient, as sums over each output's taps (i, j). With r and c the
 * factors of the two axes, which going backward are the reciprocals of the divisors:
 *
 *     forward    y[row][column] = sum(x[i][j]) / (r[row] * c[column])
 *     backward   y[row][column] = sum(x[i][j] * r[i] * c[j])
 */
#include "kernels/blocked_sum.h"
#include "kernels/pooling/window_table.h"

/* The taps of one output, as a block of the input. Null weights are 1. */
typedef struct {
    const Element *x;
    int64_t rows;
    int64_t row_step;
    const float *row_weights;
    int64_t columns;
    int64_t column_step;
    const float *column_weights;
} TapBlock;

/* Sums `vectors` vectors side by side from `at`, with `count` lanes in each. With `is_long`, the
 * sum is blocked as in blocked_sum.h. */
INLINE void sum_tap_block(Floats *sums, TapBlock block, int64_t at, int vectors, int64_t count,
                          bool is_long)
{
    WideFloats totals[CHAINS] = {0};
    uint64_t terms = 0;
    for (int i = 0; i < vectors; i++) {
        sums[i] = (Floats){0};
    }
    for (int64_t row = 0; row < block.rows; row++) {
        for (int64_t column = 0; column < block.columns; column++) {
            const Element *x = block.x + row * block.row_step + column * block.column_step + at;
            float weight = block.row_weights
                               ? block.row_weights[row] *
                                     (block.column_weights ? block.column_weights[column] : 1)
                               : 1;
            for (int64_t i = 0; i < vectors; i++) {
                sums[i] = fma_floats(load_elements(x + i * FLOAT_LANES, count), splat_float(weight),
                                     sums[i]);
            }
            for (int line = 0; is_long && line < vectors * FLOAT_LANES * ELEMENT_SIZE;
                 line += CACHE_LINE) {
                prefetch(x, STRIP_PREFETCH_BYTES + line);
            }
            if (is_long && ++terms % CHAIN_LENGTH == 0) {
                for (int i = 0; i < vectors; i++) {
                    totals[i] = add_wide(totals[i], widen(sums[i]));
                    sums[i] = (Floats){0};
                }
            }
        }
    }
    for (int i = 0; is_long && i < vectors; i++) {
        totals[i] = add_wide(totals[i], widen(sums[i]));
        sums[i] = floats_from_doubles(totals[i].low, totals[i].high);
    }
}

INLINE void sum_any_block(Floats *sums, TapBlock block, int64_t at, int vectors, int64_t count)
{
    if (block.rows * block.columns > CHAIN_LENGTH) {
        sum_tap_block(sums, block, at, vectors, count, true);
    } else {
        sum_tap_block(sums, block, at, vectors, count, false);
    }
}

INLINE void sum_one_pixel(Element *y, TapBlock block, Span channels, bool backward, float divisor)
{
    Floats sums[CHAINS];
    int64_t at = channels.begin;
    for (; at + STEP <= channels.end; at += STEP) {
        sum_any_block(sums, block, at, CHAINS, FLOAT_LANES);
        for (int64_t i = 0; i < CHAINS; i++) {
            store_elements(y + at + i * FLOAT_LANES, backward ? sums[i] : sums[i] / divisor,
                           FLOAT_LANES);
        }
    }
    for (; at < channels.end; at += FLOAT_LANES) {
        sum_any_block(sums, block, at, 1, channels.end - at);
        store_elements(y + at, backward ? sums[0] : sums[0] / divisor, channels.end - at);
    }
}

INLINE void sum_each_pixel(const WindowTable *pool, const PoolTile *tile, bool backward)
{
    const TableAxis rows = pool->rows;
    const TableAxis columns = pool->columns;
    const int64_t pixel = pool->channels;
    const Span channels = {tile->bytes.begin / ELEMENT_SIZE, tile->bytes.end / ELEMENT_SIZE};
    for (int64_t plane = tile->planes.begin; plane < tile->planes.end; plane++) {
        for (int64_t row = tile->rows.begin; row < tile->rows.end; row++) {
            const Taps down = rows.taps[row];
            const Element *x = (const Element *)tile->x +
                               (plane * rows.input + down.first) * columns.input * pixel;
            Element *y = (Element *)tile->y + (plane * rows.output + row) * columns.output * pixel;
            for (int64_t column = 0; column < columns.output; column++) {
                const Taps across = columns.taps[column];
                TapBlock block = {
                    .x = x + across.first * pixel,
                    .rows = down.count,
                    .row_step = columns.input * pixel,
                    .row_weights = backward ? rows.factors + down.first : NULL,
                    .columns = across.count,
                    .column_step = pixel,
                    .column_weights = backward ? columns.factors + across.first : NULL,
                };
                sum_one_pixel(y + column * pixel, block, channels, backward,
                              backward ? 1 : rows.factors[row] * columns.factors[column]);
            }
        }
    }
}

static void sum_pixels(const WindowTable *pool, const PoolTile *tile, char *scratch)
{
    (void)scratch;
    if (pool->backward) {
        sum_each_pixel(pool, tile, true);
    } else {
        sum_each_pixel(pool, tile, false);
    }
}

/* The column sums of a tile's output rows. */
typedef struct {
    float *sums;
    int64_t pitch;
    float *divisors; /* for each row, going forward */
    int64_t count;
} SummedRows;

/* `height` equals block.rows, but is a compile-time constant for the commonest windows. */
INLINE void sum_one_row(float *to, TapBlock block, int64_t height, const float *weights)
{
    const int64_t width = block.row_step;
    block.rows = height;
    for (int64_t at = 0; at < width;) {
        Floats sums[CHAINS];
        const int vectors = height > 3 && at + STEP <= width ? CHAINS : 1;
        if (vectors == CHAINS) {
            sum_any_block(sums, block, at, CHAINS, FLOAT_LANES);
        } else {
            sum_any_block(sums, block, at, 1, width - at);
        }
        prefetch(block.x + (height - 1) * width + at, PREFETCH_BYTES);
        for (int i = 0; i < vectors; i++, at += FLOAT_LANES) {
            store_floats(to + at,
                         weights ? sums[i] * load_floats(weights + at, width - at) : sums[i],
                         FLOAT_LANES);
        }
    }
}

INLINE void sum_down(const WindowTable *pool, const PoolTile *tile, SummedRows summed,
                     bool backward)
{
    const TableAxis rows = pool->rows;
    const int64_t width = pool->columns.input;
    const float *weights = backward ? pool->columns.factors : NULL;
    for (int64_t plane = tile->planes.begin; plane < tile->planes.end; plane++) {
        for (int64_t row = tile->rows.begin; row < tile->rows.end; row++) {
            const Taps down = rows.taps[row];
            const TapBlock block = {
                .x = (const Element *)tile->x + (plane * rows.input + down.first) * width,
                .rows = down.count,
                .row_step = width,
                .row_weights = backward ? rows.factors + down.first : NULL,
                .columns = 1,
            };
            if (down.count == (backward ? 1 : 2)) {
                sum_one_row(summed.sums, block, backward ? 1 : 2, weights);
            } else if (down.count == 3) {
                sum_one_row(summed.sums, block, 3, weights);
            } else {
                sum_one_row(summed.sums, block, down.count, weights);
            }
            summed.sums += summed.pitch;
            *summed.divisors++ = backward ? 1 : rows.factors[row];
        }
    }
}

INLINE void sum_picked(const WindowTable *pool, SummedRows summed, Element *y, int64_t column,
                       Pick pick, int taps)
{
    const Int32s first = (Int32s)load_bytes(pool->first_words + column);
    const Int32s counts = (Int32s)load_bytes(pool->tap_counts + column);
    const bool backward = pool->backward;
    const int64_t width = pool->columns.output;
    const Floats divisors =
        backward ? (Floats){0} : load_floats(pool->columns.factors + column, pick.outputs);
    for (int64_t row = 0; row < summed.count; row++) {
        const float *from = summed.sums + row * summed.pitch + pick.input;
        const Bytes low = load_bytes(from);
        const Bytes high = load_bytes(from + FLOAT_LANES);
        Floats sum = (Floats)(pick_words(low, high, first) & (Bytes)(counts > 0));
        for (int tap = 1; tap < taps; tap++) {
            sum += (Floats)(pick_words(low, high, first + tap) & (Bytes)(counts > tap));
        }
        store_elements(y + row * width + column,
                       backward ? sum : sum / (divisors * summed.divisors[row]), pick.outputs);
    }
}

static void sum_long_window(const WindowTable *pool, SummedRows summed, Element *y, int64_t column)
{
    const Taps taps = pool->columns.taps[column];
    for (int64_t row = 0; row < summed.count; row++) {
        WideFloats sum = {0};
        for (int64_t at = 0; at < taps.count; at += FLOAT_LANES) {
            sum =
                add_wide(sum, widen(load_floats(summed.sums + row * summed.pitch + taps.first + at,
                                                taps.count - at)));
        }
        double divisor =
            pool->backward ? 1 : (double)summed.divisors[row] * pool->columns.factors[column];
        write_element(y, row * pool->columns.output + column, (float)(sum_wide(sum) / divisor));
    }
}

static void sum_planar(const WindowTable *pool, const PoolTile *tile, char *scratch)
{
    SummedRows summed = {.sums = (float *)scratch,
                         .pitch = round_up(pool->columns.input, FLOAT_LANES),
                         .count = span_length(tile->planes) * span_length(tile->rows)};
    summed.divisors = summed.sums + summed.count * summed.pitch;
    if (pool->backward) {
        sum_down(pool, tile, summed, true);
    } else {
        sum_down(pool, tile, summed, false);
    }

    Element *y = (Element *)tile->y +
                 (tile->planes.begin * pool->rows.output + tile->rows.begin) * pool->columns.output;
    const Pick *pick = pool->picks;
    for (int64_t column = 0; column < pool->columns.output; column += pick++->outputs) {
        if (pick->taps == LONG_WINDOW) {
            sum_long_window(pool, summed, y, column);
        } else if (pick->taps <= 2) {
            sum_picked(pool, summed, y, column, *pick, 2);
        } else if (pick->taps == 3) {
            sum_picked(pool, summed, y, column, *pick, 3);
        } else {
            sum_picked(pool, summed, y, column, *pick, pick->taps);
        }
    }
}
