/* Separable max pooling of narrow pixels. A vector holds many columns, so the rows are padded and
 * treated as one long row. If m[i] is the maximum of the c pixels from i on, one pass makes that
 * RADIX times as many:
 *
 *     m[i] = max(m[i], m[i + c], m[i + 2c], m[i + 3c])
 *
 * The last pass overlaps its terms to get the window's exact width. A stride is applied after
 * it. */
#include "kernels/pooling/max_separable.h"

enum { RADIX = 4, LAST_RADIX = 5 };

typedef struct {
    int count;
    int64_t offsets[LAST_RADIX];
} Reach;

/* Extends maxima of `covered` pixels to `wanted` pixels. */
INLINE Reach reach_of(int64_t covered, int64_t wanted, int64_t pixel)
{
    Reach reach = {.count = (int)ceil_div(wanted, covered)};
    for (int i = 0; i < LAST_RADIX; i++) {
        reach.offsets[i] = min64(i * covered, wanted - covered) * pixel;
    }
    return reach;
}

INLINE Bytes max_in_reach(const char *from, Reach reach, int count)
{
    Bytes best = load_bytes(from);
    for (int i = 1; i < count; i++) {
        best = max_keys(load_bytes(from + reach.offsets[i]), best);
    }
    return best;
}

INLINE void finish_rows(const Rows rows, Reach reach, int count)
{
    for (int64_t row = 0; row < rows.rows; row++) {
        const char *from = rows.from + row * rows.from_pitch;
        char *to = rows.to + row * rows.row_bytes;
        for (int64_t at = 0; at < rows.row_bytes; at += VECTOR_BYTES) {
            prefetch(to + at, PREFETCH_BYTES);
            store_within(to + at, from_keys(max_in_reach(from + at, reach, count)),
                         rows.to_end - (to + at));
        }
    }
}

static void last_pass(const Rows *rows, const Reach *reach)
{
    if (reach->count <= 2) {
        finish_rows(*rows, *reach, 2);
    } else if (reach->count == 3) {
        finish_rows(*rows, *reach, 3);
    } else if (reach->count == RADIX) {
        finish_rows(*rows, *reach, RADIX);
    } else {
        finish_rows(*rows, *reach, LAST_RADIX);
    }
}

/* Keeps every stride-th pixel of each row. */
static void subsample(const Rows rows, int64_t stride, int64_t pixel)
{
    for (int64_t row = 0; row < rows.rows; row++) {
        const char *from = rows.from + row * rows.from_pitch;
        char *to = rows.to + row * rows.row_bytes;
        if (pixel != ELEMENT_SIZE) {
            for (int64_t at = 0; at < rows.row_bytes; at += pixel) {
                store_within(to + at, load_bytes(from + at * stride), rows.to_end - (to + at));
            }
        } else if (stride == 2) {
            for (int64_t at = 0; at < rows.row_bytes; at += VECTOR_BYTES) {
                Pairs pairs = split_pairs(load_bytes(from + 2 * at),
                                          load_bytes(from + 2 * at + VECTOR_BYTES), ELEMENT_SIZE);
                store_within(to + at, pairs.even, rows.to_end - (to + at));
            }
        } else {
            for (int64_t at = 0; at < rows.row_bytes; at += ELEMENT_SIZE) {
                memcpy(to + at, from + at * stride, ELEMENT_SIZE);
            }
        }
    }
}

static void pool_padded_rows(const MaxPool *pool, Rows rows, char *spare)
{
    const Window *columns = &pool->columns;
    const int64_t pixel = pool->pixel_bytes;
    const int64_t last_start =
        (rows.rows - 1) * rows.from_pitch + (columns->output - 1) * columns->stride * pixel;
    int64_t covered = 1;
    for (; covered * LAST_RADIX < columns->kernel; covered *= RADIX) {
        const Reach reach = reach_of(covered, covered * RADIX, pixel);
        const int64_t bytes = last_start + (columns->kernel - covered * RADIX + 1) * pixel;
        for (int64_t at = 0; at < bytes; at += VECTOR_BYTES) {
            store_bytes(spare + at, max_in_reach(rows.from + at, reach, RADIX));
        }
        rows.from = spare;
    }
    const Reach reach = reach_of(covered, columns->kernel, pixel);
    if (columns->stride == 1) {
        last_pass(&rows, &reach);
        return;
    }
    last_pass(&(Rows){.from = rows.from,
                      .to = spare,
                      .row_bytes = last_start + pixel,
                      .rows = 1,
                      .to_end = spare + last_start + pixel + VECTOR_BYTES},
              &reach);
    rows.from = spare;
    subsample(rows, columns->stride, pixel);
}

static void max_pool_narrow_pixels(const MaxPool *pool, const PoolTile *tile, char *scratch)
{
    const Window *columns = &pool->columns;
    const int64_t pixel = pool->pixel_bytes;
    const int64_t pitch = max_pool_pitch(columns) * pixel;
    const int64_t row_count = span_length(tile->planes) * span_length(tile->rows);
    const int64_t padded_bytes = round_up(row_count * pitch, CACHE_LINE) + max_pool_slack(pool);
    if (pitch > window_span(columns, columns->output - 1).end * pixel) {
        for (int64_t at = 0; at < padded_bytes; at += VECTOR_BYTES) {
            store_bytes(scratch + at, lowest_keys());
        }
    }
    slide_down(pool, tile, scratch + columns->pad * pixel, pitch);

    const int64_t row_bytes = columns->output * pixel;
    char *y = tile->y + (tile->planes.begin * pool->rows.output + tile->rows.begin) * row_bytes;
    const int64_t batch = ceil_div(MAX_POOL_PASS_BYTES, pitch);
    for (int64_t row = 0; row < row_count; row += batch) {
        Rows rows = {
            .from = scratch + row * pitch,
            .from_pitch = pitch,
            .to = y + row * row_bytes,
            .row_bytes = row_bytes,
            .rows = min64(batch, row_count - row),
            .to_end = y + row_count * row_bytes,
        };
        pool_padded_rows(pool, rows, scratch + padded_bytes);
    }
}
