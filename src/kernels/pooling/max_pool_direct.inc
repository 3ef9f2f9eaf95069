/* Max pooling in one pass with no scratch, for windows up to 3 by 3. MaxPoolKernels in max_pool.h
 * says what each kernel takes. */
#include "kernels/pooling/max_keys.h"
#include "kernels/pooling/max_pool.h"

enum { SHARED_BYTES = 4096 }; /* the widest pixel whose last column is kept for the next window */

/* The maximum of `count` vectors, 2 or 3, at these offsets. `room` counts from the last. */
INLINE Bytes max_of_taps(const char *x, Offsets taps, int count, int64_t room)
{
    Bytes best = max_keys(to_keys(load_within(x + taps.first, room)),
                          to_keys(load_within(x + taps.last, room)));
    return count == 3 ? max_keys(to_keys(load_within(x + taps.middle, room)), best) : best;
}

/* The prefetch distance: along a long row, or else to the same column of a later row. */
INLINE int64_t rows_ahead(const Window *rows, int64_t pitch)
{
    return pitch > PREFETCH_BYTES
               ? PREFETCH_BYTES / 2
               : round_up(PREFETCH_BYTES, min64(rows->stride, rows->input) * pitch);
}

/* At stride 2, the last two taps are the ones that no earlier window has read. */
INLINE void prefetch_taps(const char *x, Offsets taps, int count, int64_t ahead)
{
    prefetch(x, (count == 3 ? taps.middle : taps.first) + ahead);
    prefetch(x, taps.last + ahead);
}

INLINE Bytes max_of_pairs(Bytes low, Bytes high, int width, Bytes *previous_odd)
{
    Pairs pairs = split_pairs(low, high, ELEMENT_SIZE);
    Bytes best = max_keys(pairs.even, pairs.odd);
    if (width == 3) {
        best = max_keys(shift_in(*previous_odd, pairs.odd, ELEMENT_SIZE), best);
        *previous_odd = pairs.odd;
    }
    return from_keys(best);
}

/* One output row at stride 2. Two vectors of column maxima are split into their even and odd lanes,
 * so that y[i] = max(x[2i - 1], x[2i], x[2i + 1]) is a maximum of vectors:
 *
 *     even          x0  x2  x4  x6
 *     odd           x1  x3  x5  x7
 *     odd, shifted  p   x1  x3  x5     only if windows are 3 wide
 *
 * Here p is the last odd lane of the step before, and at first the padding. Unpadded windows of 3
 * take the row's first column as p, and count x from the second (`skips_first`). */
typedef struct {
    int height; /* these two are compile-time constants */
    int width;
    bool skips_first;
    int64_t ahead; /* for prefetching */
    int64_t whole; /* bytes of output before the last vector */
    int64_t rest;  /* bytes of input for that one */
    Bytes low_mask;
    Bytes high_mask;
} PairRow;

/* `x_room` counts from the start of the last tap's row, and `y_room` from `y`. */
INLINE void pool_pair_row(PairRow row, const char *x, Offsets taps, char *y, int64_t x_room,
                          int64_t y_room)
{
    Bytes odd = lowest_keys();
    if (row.width == 3 && row.skips_first) {
        odd = (Bytes)(((Elements)max_of_taps(x, taps, row.height, x_room))[0] - (Elements){0});
        x += ELEMENT_SIZE;
        x_room -= ELEMENT_SIZE;
    }
    for (const char *end = y + row.whole; y < end; x += 2 * VECTOR_BYTES, y += VECTOR_BYTES) {
        for (int line = 0; line < 2 * VECTOR_BYTES; line += CACHE_LINE) {
            prefetch_taps(x, taps, row.height, row.ahead + line);
        }
        Bytes low = max_of_taps(x, taps, row.height, VECTOR_BYTES);
        Bytes high = max_of_taps(x + VECTOR_BYTES, taps, row.height, VECTOR_BYTES);
        store_bytes(y, max_of_pairs(low, high, row.width, &odd));
    }
    Bytes low = lowest_keys();
    Bytes high = lowest_keys();
    if (y_room != UNLIMITED) {
        x_room -= 2 * row.whole;
        y_room -= row.whole;
    }
    if (row.rest > 0) {
        prefetch_taps(x, taps, row.height, row.ahead);
        low = select_bytes(row.low_mask, max_of_taps(x, taps, row.height, x_room), low);
    }
    if (row.rest > VECTOR_BYTES) {
        prefetch_taps(x, taps, row.height, row.ahead + VECTOR_BYTES);
        high = select_bytes(row.high_mask,
                            max_of_taps(x + VECTOR_BYTES, taps, row.height, x_room - VECTOR_BYTES),
                            high);
    }
    store_within(y, max_of_pairs(low, high, row.width, &odd), y_room);
}

INLINE void pool_pairs(const MaxPool *pool, const PoolTile *tile, int height, int width)
{
    const Window rows = pool->rows;
    const int64_t pitch = pool->columns.input * ELEMENT_SIZE;
    const int64_t out_bytes = pool->columns.output * ELEMENT_SIZE;
    PairRow shape = {
        .height = height,
        .width = width,
        .skips_first = width == 3 && pool->columns.pad == 0,
        .ahead = rows_ahead(&rows, pitch),
        .whole = (out_bytes - 1) / VECTOR_BYTES * VECTOR_BYTES,
    };
    shape.rest =
        min64(pitch - (shape.skips_first ? ELEMENT_SIZE : 0), 2 * out_bytes) - 2 * shape.whole;
    shape.low_mask = first_bytes(clamp64(shape.rest, 0, VECTOR_BYTES));
    shape.high_mask = first_bytes(clamp64(shape.rest - VECTOR_BYTES, 0, VECTOR_BYTES));

    const Span inside = window_unclipped(&rows);
    const Offsets inside_taps = {
        .first = 0, .middle = rows.kernel > 1 ? pitch : 0, .last = (rows.kernel - 1) * pitch};
    /* The tile's last `risky_rows` rows take the bounded path. The others overrun their input and
     * output rows by less than a vector, which is safe if k = ceil(VECTOR_BYTES / out_bytes) more
     * rows of each follow, as an input row is no shorter than an output row. After an unclipped
     * window, each output row implies one more input row, with two exceptions. Up to 2 clipped
     * windows at the bottom of its plane add none. And where padding gives a plane more output rows
     * than input rows, it has up to 3 for each. Hence k + 2, or 3k + 2. */
    const int64_t risky_rows =
        ceil_div(VECTOR_BYTES, out_bytes) * (rows.output > rows.input ? 3 : 1) + 2;
    const char *x_end = tile->x + pool->planes * rows.input * pitch;
    char *y = tile->y + (tile->planes.begin * rows.output + tile->rows.begin) * out_bytes;
    int64_t rows_left = span_length(tile->planes) * span_length(tile->rows);
    for (int64_t plane = tile->planes.begin; plane < tile->planes.end; plane++) {
        const char *x = tile->x + plane * rows.input * pitch;
        for (int64_t row = tile->rows.begin, count = 0; row < tile->rows.end; row += count) {
            count = min64(min64(inside.end, tile->rows.end) - row, rows_left - risky_rows);
            if (row >= inside.begin && count > 0) {
                const char *top = x + (row * rows.stride - rows.pad) * pitch;
                for (int64_t i = 0; i < count; i++) {
                    pool_pair_row(shape, top + i * rows.stride * pitch, inside_taps,
                                  y + i * out_bytes, UNLIMITED, UNLIMITED);
                }
            } else {
                const Offsets taps = window_offsets(&rows, row, pitch);
                pool_pair_row(shape, x, taps, y, x_end - (x + taps.last), rows_left * out_bytes);
                count = 1;
            }
            y += count * out_bytes;
            rows_left -= count;
        }
    }
}

static void max_pool_pairs(const MaxPool *pool, const PoolTile *tile, char *scratch)
{
    (void)scratch;
    if (pool->columns.kernel == 3) {
        pool_pairs(pool, tile, 3, 3);
    } else if (pool->rows.kernel == 3) {
        pool_pairs(pool, tile, 3, 2);
    } else {
        pool_pairs(pool, tile, 2, 2);
    }
}

INLINE Bytes max_of_window(const char *x, Offsets down, Offsets across, int side, int64_t room)
{
    Bytes best = max_keys(max_of_taps(x + across.first, down, side, room),
                          max_of_taps(x + across.last, down, side, room));
    return from_keys(side == 3 ? max_keys(max_of_taps(x + across.middle, down, side, room), best)
                               : best);
}

/* A row of `count` windows that are all like the first, in whole vectors. Where `shares` is set,
 * each starts with the last column of the one before. */
INLINE void pool_alike_windows(const char *x, Offsets down, Offsets across, char *y, int64_t count,
                               const MaxPool *pool, int side, bool shares)
{
    const int64_t pixel = pool->pixel_bytes;
    const int64_t step = pool->columns.stride * pixel;
    const int64_t ahead = rows_ahead(&pool->rows, pool->columns.input * pixel);
    Bytes shared[SHARED_BYTES / VECTOR_BYTES];
    for (int64_t at = 0; shares && at < pixel; at += VECTOR_BYTES) {
        shared[at / VECTOR_BYTES] = max_of_taps(x + across.first + at, down, side, VECTOR_BYTES);
    }
    for (; count > 0; count--, x += step, y += pixel) {
        Bytes *column = shared;
        for (int64_t at = 0; at < pixel; at += VECTOR_BYTES) {
            if (at % CACHE_LINE == 0) {
                prefetch_taps(x + at, down, side,
                              ahead + (side == 3 ? across.middle : across.first));
                prefetch_taps(x + at, down, side, ahead + across.last);
            }
            if (!shares) {
                store_bytes(y + at, max_of_window(x + at, down, across, side, VECTOR_BYTES));
                continue;
            }
            const Bytes last = max_of_taps(x + across.last + at, down, side, VECTOR_BYTES);
            const Bytes middle = max_of_taps(x + across.middle + at, down, side, VECTOR_BYTES);
            store_bytes(y + at, from_keys(max_keys(max_keys(middle, *column), last)));
            *column++ = last;
        }
    }
}

INLINE void pool_small_windows(const MaxPool *shared, const PoolTile *tile, int side, bool shares)
{
    const MaxPool pool = *shared;
    const int64_t pixel = pool.pixel_bytes;
    const int64_t pitch = pool.columns.input * pixel;
    /* Whole vectors overrun a pixel by up to `spare` others, so the last ones go singly. */
    const int64_t spare = ceil_div(round_up(pixel, VECTOR_BYTES) - pixel, pixel);
    const Span inside = window_unclipped(&pool.columns);
    const char *x_end = tile->x + pool.planes * pool.rows.input * pitch;
    const Span planes = tile->planes;
    const Span rows = tile->rows;

    const char *x = tile->x + planes.begin * pool.rows.input * pitch;
    char *y =
        tile->y + (planes.begin * pool.rows.output + rows.begin) * pool.columns.output * pixel;
    int64_t left = span_length(planes) * span_length(rows) * pool.columns.output;
    for (int64_t plane = planes.begin; plane < planes.end; plane++, x += pool.rows.input * pitch) {
        for (int64_t row = rows.begin; row < rows.end; row++) {
            const Offsets down = window_offsets(&pool.rows, row, pitch);
            const bool is_last = x_end - (x + down.last + pitch) < spare * pixel;
            for (int64_t column = 0, count = 0; column < pool.columns.output; column += count) {
                const Offsets across = window_offsets(&pool.columns, column, pixel);
                count = min64(inside.end - column - (is_last ? spare : 0), left - spare);
                if (column >= inside.begin && count > 0) {
                    pool_alike_windows(x, down, across, y, count, &pool, side, shares);
                } else {
                    count = 1;
                    for (int64_t at = 0; at < pixel; at += VECTOR_BYTES) {
                        store_within(y + at, max_of_window(x + at, down, across, side, pixel - at),
                                     pixel - at);
                    }
                }
                y += count * pixel;
                left -= count;
            }
        }
    }
}

static void max_pool_small_windows(const MaxPool *pool, const PoolTile *tile, char *scratch)
{
    (void)scratch;
    if (pool->columns.kernel == 3 && pool->columns.stride == 2 &&
        pool->pixel_bytes <= SHARED_BYTES) {
        pool_small_windows(pool, tile, 3, true);
    } else if (pool->rows.kernel == 3 || pool->columns.kernel == 3) {
        pool_small_windows(pool, tile, 3, false);
    } else {
        pool_small_windows(pool, tile, 2, false);
    }
}
