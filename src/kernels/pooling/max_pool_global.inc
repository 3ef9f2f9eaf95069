/* Max pooling with one window over each whole plane. */
#include "kernels/pooling/max_keys.h"
#include "kernels/pooling/max_pool.h"

enum { LINE_VECTORS = CACHE_LINE / VECTOR_BYTES };

static void max_pool_whole_planes(const MaxPool *pool, const PoolTile *tile, char *scratch)
{
    (void)scratch;
    enum { UNROLL = 4 };
    const int64_t bytes = pool->rows.input * pool->columns.input * ELEMENT_SIZE;
    for (int64_t plane = tile->planes.begin; plane < tile->planes.end; plane++) {
        const char *x = tile->x + plane * bytes;
        Bytes best = bytes >= VECTOR_BYTES ? to_keys(load_bytes(x + bytes - VECTOR_BYTES))
                                           : first_keys(to_keys(load_part(x, bytes)), bytes);
        int64_t at = 0;
        for (; at + UNROLL * VECTOR_BYTES < bytes; at += UNROLL * VECTOR_BYTES) {
            Bytes keys[UNROLL];
            for (int64_t i = 0; i < UNROLL; i++) {
                prefetch(x + at + i * VECTOR_BYTES, PREFETCH_BYTES);
                keys[i] = to_keys(load_bytes(x + at + i * VECTOR_BYTES));
            }
            best = max_keys(max_keys(max_keys(keys[0], keys[1]), max_keys(keys[2], keys[3])), best);
        }
        for (; at + VECTOR_BYTES < bytes; at += VECTOR_BYTES) {
            best = max_keys(to_keys(load_bytes(x + at)), best);
        }
        for (int lanes = ELEMENT_LANES; lanes > 1; lanes /= 2) {
            Pairs pairs = split_pairs(best, best, ELEMENT_SIZE);
            best = max_keys(pairs.even, pairs.odd);
        }
        ((Element *)tile->y)[plane] = ((Elements)from_keys(best))[0];
    }
}

/* Folds MAX_POOL_GROUP pixels into `y`: `vectors` vectors of each, with `room` bytes in each. */
INLINE void pool_group(const char *x, int64_t pixel, char *y, bool is_first, int64_t vectors,
                       int64_t room)
{
    Bytes best[LINE_VECTORS];
    for (int64_t i = 0; i < vectors; i++) {
        best[i] = is_first ? lowest_keys() : to_keys(load_within(y + i * VECTOR_BYTES, room));
    }
    for (int member = 0; member < MAX_POOL_GROUP; member++, x += pixel) {
        /* Pixels that are whole pages apart would push each other out of the cache. */
        if (pixel % PAGE_BYTES != 0) {
            prefetch(x, max64(MAX_POOL_GROUP * pixel, PREFETCH_BYTES));
        }
        for (int64_t i = 0; i < vectors; i++) {
            best[i] = max_keys(to_keys(load_within(x + i * VECTOR_BYTES, room)), best[i]);
        }
    }
    for (int64_t i = 0; i < vectors; i++) {
        store_within(y + i * VECTOR_BYTES, from_keys(best[i]), room);
    }
}

/* The running maxima are kept in the output, so that the input is read in order. The last group may
 * overlap the one before, which does not change a maximum. */
static void max_pool_whole_images(const MaxPool *pool, const PoolTile *tile, char *scratch)
{
    (void)scratch;
    const int64_t pixel = pool->pixel_bytes;
    const int64_t count = pool->rows.input * pool->columns.input;
    const Span part = tile->bytes;
    for (int64_t plane = tile->planes.begin; plane < tile->planes.end; plane++) {
        char *y = tile->y + plane * pixel;
        for (int64_t first = 0; first < count; first += MAX_POOL_GROUP) {
            const char *x =
                tile->x + (plane * count + min64(first, count - MAX_POOL_GROUP)) * pixel;
            int64_t at = part.begin;
            for (; at + CACHE_LINE <= part.end; at += CACHE_LINE) {
                pool_group(x + at, pixel, y + at, first == 0, LINE_VECTORS, VECTOR_BYTES);
            }
            for (; at < part.end; at += VECTOR_BYTES) {
                pool_group(x + at, pixel, y + at, first == 0, 1, part.end - at);
            }
        }
    }
}
