/* Separable max pooling of narrow pixels, where a window 3 or 5 wide is centred on each. Masks take
 * the place of padding. */
#include "kernels/pooling/max_separable.h"

/* The rows lie end to end, unpadded. Each window is gathered from both of its ends towards its
 * centre, and what has been gathered is dropped on crossing the start of a row. `starts` is a mask
 * of the rows' first pixels, from the same place in a row as `from`. */
INLINE Bytes max_about_centre(const char *from, const char *starts, int64_t pixel, int64_t radius)
{
    Bytes left = lowest_keys();
    Bytes right = lowest_keys();
    for (int64_t i = radius; i > 0; i--) {
        const Bytes before = load_bytes(from - i * pixel);
        const Bytes after = load_bytes(from + i * pixel);
        left = select_bytes(load_bytes(starts - (i - 1) * pixel), lowest_keys(),
                            i == radius ? before : max_keys(before, left));
        right = select_bytes(load_bytes(starts + i * pixel), lowest_keys(),
                             i == radius ? after : max_keys(after, right));
    }
    return from_keys(max_keys(left, max_keys(load_bytes(from), right)));
}

INLINE void pool_about_centres(const Rows rows, const char *starts, int64_t pixel, int64_t radius)
{
    const int64_t bytes = rows.rows * rows.row_bytes;
    const int64_t advance = VECTOR_BYTES % rows.row_bytes;
    for (int64_t at = 0, place = 0; at < bytes; at += VECTOR_BYTES) {
        prefetch(rows.to + at, PREFETCH_BYTES);
        store_within(rows.to + at, max_about_centre(rows.from + at, starts + place, pixel, radius),
                     bytes - at);
        place += place + advance < rows.row_bytes ? advance : advance - rows.row_bytes;
    }
}

static void max_pool_centred(const MaxPool *pool, const PoolTile *tile, char *scratch)
{
    const int64_t pixel = pool->pixel_bytes;
    const int64_t radius = pool->columns.pad;
    const int64_t row_bytes = pool->columns.input * pixel;
    char *maxima = scratch + round_up(radius * pixel, CACHE_LINE);
    const Rows rows = {
        .from = maxima,
        .to = tile->y + (tile->planes.begin * pool->rows.output + tile->rows.begin) * row_bytes,
        .row_bytes = row_bytes,
        .rows = span_length(tile->planes) * span_length(tile->rows),
    };
    char *starts = maxima + rows.rows * row_bytes + radius * pixel;
    const int64_t reach = row_bytes + radius * pixel + VECTOR_BYTES;
    memset(starts - radius * pixel, 0, (size_t)(radius * pixel + reach));
    for (int64_t at = 0; at < reach; at += row_bytes) {
        memset(starts + at, 0xFF, (size_t)pixel);
    }

    slide_down(pool, tile, maxima, row_bytes);
    if (radius == 1) {
        pool_about_centres(rows, starts, pixel, 1);
    } else {
        pool_about_centres(rows, starts, pixel, 2);
    }
}
