/* Table pooling in one pass with no scratch: each output visits all of its taps. */
#include "kernels/pooling/reduction.h"

/* One pixel of the output, and its window. */
typedef struct {
    int64_t out;
    int64_t in;
    Run down;
    Run across;
    Reals divisor;
} Pixel;

INLINE void reduce_channels(const WindowTable *pool, Source source, Element *y, Pixel pixel,
                            Span channels)
{
    Partial results[CHAINS];
    int64_t at = channels.begin;
    for (; at + STEP <= channels.end; at += STEP) {
        scan_window(results, source, pixel.in + at, pixel.down, pixel.across, CHAINS, REAL_LANES,
                    false);
        for (int64_t i = 0; i < CHAINS; i++) {
            store_result(source.reduction, pool, y, pixel.out + at + i * REAL_LANES, results[i],
                         pixel.divisor, REAL_LANES);
        }
    }
    for (; at < channels.end; at += REAL_LANES) {
        scan_window(results, source, pixel.in + at, pixel.down, pixel.across, 1, channels.end - at,
                    false);
        store_result(source.reduction, pool, y, pixel.out + at, results[0], pixel.divisor,
                     channels.end - at);
    }
}

INLINE Pixel with_side(Pixel pixel, int64_t side)
{
    pixel.down.count = pixel.across.count = side;
    return pixel;
}

/* Makes the commonest windows' sides compile-time constants. */
INLINE void reduce_pixel(const WindowTable *pool, Source source, Element *y, Pixel pixel,
                         Span channels)
{
    const int64_t side = pixel.down.count == pixel.across.count ? pixel.down.count : 0;
    if (side == 1 && source.reduction == WEIGHTED_SUM) {
        reduce_channels(pool, source, y, with_side(pixel, 1), channels);
    } else if (side == 2 && source.reduction != WEIGHTED_SUM) {
        reduce_channels(pool, source, y, with_side(pixel, 2), channels);
    } else {
        reduce_channels(pool, source, y, pixel, channels);
    }
}

INLINE Run part_of_run(Reduction reduction, Run run, int64_t first, int64_t count)
{
    run.count = min64(count, run.count - first);
    run.weights = reduction == WEIGHTED_SUM ? run.weights + first : NULL;
    return run;
}

INLINE void add_taps(WideFloats *sums, Source source, Pixel taps, int64_t width)
{
    Partial results[CHAINS];
    int64_t at = 0;
    for (; at + STEP <= width; at += STEP) {
        scan_window(results, source, taps.in + at, taps.down, taps.across, CHAINS, REAL_LANES,
                    false);
        for (int i = 0; i < CHAINS; i++, sums++) {
            *sums = add_wide(*sums, widen((Floats)results[i].value));
        }
    }
    for (; at < width; at += REAL_LANES, sums++) {
        scan_window(results, source, taps.in + at, taps.down, taps.across, 1, width - at, false);
        *sums = add_wide(*sums, widen((Floats)results[0].value));
    }
}

/* Adds a few taps at a time to sums in double. The processor can prefetch only so many of them. */
INLINE void sum_large_window(const WindowTable *pool, Source source, Element *y, Pixel pixel,
                             Span channels)
{
    enum { TAPS = 12, CHANNELS = 2048 };
    const int64_t width = even_piece(pixel.across.count, TAPS);
    const int64_t height = TAPS / width;
    for (int64_t first = channels.begin; first < channels.end; first += CHANNELS) {
        const int64_t count = min64(CHANNELS, channels.end - first);
        WideFloats sums[CHANNELS / REAL_LANES];
        memset(sums, 0, (size_t)ceil_div(count, REAL_LANES) * sizeof *sums);
        for (int64_t row = 0; row < pixel.down.count; row += height) {
            for (int64_t column = 0; column < pixel.across.count; column += width) {
                const Pixel taps = {
                    .in = pixel.in + first + row * pixel.down.step + column * pixel.across.step,
                    .down = part_of_run(source.reduction, pixel.down, row, height),
                    .across = part_of_run(source.reduction, pixel.across, column, width)};
                add_taps(sums, source, taps, count);
            }
        }
        for (int64_t at = 0; at < count; at += REAL_LANES) {
            store_result(source.reduction, pool, y, pixel.out + first + at,
                         (Partial){.value = (Reals)narrow(sums[at / REAL_LANES])}, pixel.divisor,
                         count - at);
        }
    }
}

/* Each lane takes every REAL_LANES-th column of the window, and then the lanes are merged. */
INLINE void reduce_along_rows(const WindowTable *pool, Source source, Element *y, Pixel pixel)
{
    const Reduction reduction = source.reduction;
    const int64_t rest = pixel.across.count & (REAL_LANES - 1);
    const int64_t whole = pixel.across.count - rest;
    Partial all;
    reduce_window(&all, source, pixel.in, pixel.down,
                  (Run){whole / REAL_LANES, REAL_LANES, pixel.across.place, REAL_LANES, NULL}, 1,
                  REAL_LANES);
    if (rest > 0) {
        Partial last;
        reduce_window(&last, source, pixel.in + whole, pixel.down,
                      (Run){.count = 1, .place = pixel.across.place + whole}, 1, rest);
        const Bytes present = (Bytes)((Places)lane_numbers(sizeof(Place)) < (Place)rest);
        all = select_partial(present, merge(reduction, all, last), all);
    }
    all.place += (Places)lane_numbers(sizeof(Place));
    for (int lanes = REAL_LANES; lanes > 1; lanes /= 2) {
        Partial even;
        Partial odd;
        split_partials(all, all, &even, &odd);
        all = merge(reduction, even, odd);
    }
    store_result(reduction, pool, y, pixel.out, all, pixel.divisor, 1);
}

INLINE void pool_directly(Reduction reduction, const WindowTable *shared, const PoolTile *tile,
                          bool along_rows)
{
    const WindowTable pool = *shared;
    const TableAxis *rows = &pool.rows;
    const TableAxis *columns = &pool.columns;
    const Span channels = {tile->bytes.begin / ELEMENT_SIZE, tile->bytes.end / ELEMENT_SIZE};
    const Source source = {.reduction = reduction,
                           .is_input = true,
                           .x = (const Element *)tile->x,
                           .ahead = along_rows ? PREFETCH_BYTES : 0};
    Element *y = (Element *)tile->y;
    for (int64_t plane = tile->planes.begin; plane < tile->planes.end; plane++) {
        for (int64_t row = tile->rows.begin; row < tile->rows.end; row++) {
            const Taps down = axis_taps(rows, row);
            const int64_t in = (plane * rows->input + down.first) * columns->input;
            const int64_t out = (plane * rows->output + row) * columns->output;
            for (int64_t column = tile->columns.begin; column < tile->columns.end; column++) {
                const Taps across = axis_taps(columns, column);
                const Pixel pixel = {
                    .out = (out + column) * pool.channels,
                    .in = (in + across.first) * pool.channels,
                    .down = run_of(reduction, rows, down, columns->input * pool.channels,
                                   columns->input),
                    .across = run_of(reduction, columns, across, pool.channels, 1),
                    .divisor =
                        divisor_of(reduction, rows, row) * divisor_of(reduction, columns, column) -
                        (Reals){0},
                };
                if (along_rows) {
                    reduce_along_rows(&pool, source, y, pixel);
                } else if (reduction != MAXIMUM && down.count * across.count > CHAIN_LENGTH) {
                    sum_large_window(&pool, source, y, pixel, channels);
                } else {
                    reduce_pixel(&pool, source, y, pixel, channels);
                }
            }
        }
    }
}

static int64_t search_one_window(const WindowTable *pool, const Element *x, Taps down, Taps across)
{
    int64_t best = -1;
    Real best_value = 0;
    for (int64_t row = 0; row < down.count; row++) {
        for (int64_t column = 0; column < across.count; column++) {
            int64_t place = (down.first + row * pool->rows.step) * pool->columns.input +
                            across.first + column * pool->columns.step;
            Real value = load_elements(x + place * pool->channels, 1)[0];
            if (best < 0 || value > best_value || isnan(value)) {
                best = place;
                best_value = value;
            }
        }
    }
    return best;
}

/* The scalar fallback, for planes whose indices do not fit 32-bit lanes. */
static void max_with_indices_any_size(const WindowTable *pool, const PoolTile *tile, char *scratch)
{
    (void)scratch;
    const int64_t width = span_length(tile->columns);
    for (int64_t plane = tile->planes.begin; plane < tile->planes.end; plane++) {
        for (int64_t pixel = 0; pixel < span_length(tile->rows) * width; pixel++) {
            const int64_t row = tile->rows.begin + pixel / width;
            const int64_t column = tile->columns.begin + pixel % width;
            for (int64_t channel = tile->bytes.begin / ELEMENT_SIZE;
                 channel < tile->bytes.end / ELEMENT_SIZE; channel++) {
                const Element *x = (const Element *)tile->x +
                                   plane * pool->rows.input * pool->columns.input * pool->channels +
                                   channel;
                const int64_t out =
                    ((plane * pool->rows.output + row) * pool->columns.output + column) *
                        pool->channels +
                    channel;
                const int64_t best = search_one_window(pool, x, axis_taps(&pool->rows, row),
                                                       axis_taps(&pool->columns, column));
                store_elements((Element *)tile->y + out,
                               best < 0 ? no_taps(MAXIMUM).value
                                        : load_elements(x + best * pool->channels, 1),
                               1);
                memcpy((char *)pool->indices + out * (int64_t)sizeof best, &best, sizeof best);
            }
        }
    }
}
