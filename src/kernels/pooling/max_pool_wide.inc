/* Separable max pooling of pixels that fill a vector. The second pass slides along each row as the
 * first does down the columns. */
#include "kernels/pooling/max_separable.h"

static void max_pool_wide_pixels(const MaxPool *pool, const PoolTile *tile, char *scratch)
{
    const int64_t pixel = pool->pixel_bytes;
    const int64_t part = span_length(tile->bytes);
    const int64_t width = pool->columns.input;
    /* Whole pixels make one contiguous row. */
    const int64_t pieces = part == pixel ? 1 : width;
    Slide down = {.from_step = width * pixel,
                  .to_step = width * part,
                  .bytes = width * part / pieces,
                  .window = &pool->rows,
                  .overlap = window_overlap(&pool->rows),
                  .outputs = tile->rows};
    Slide across = {.from_step = part,
                    .to_step = pixel,
                    .bytes = part,
                    .window = &pool->columns,
                    .overlap = window_overlap(&pool->columns),
                    .outputs = {0, pool->columns.output}};

    for (int64_t plane = tile->planes.begin; plane < tile->planes.end; plane++) {
        for (int64_t piece = 0; piece < pieces; piece++) {
            down.from =
                tile->x + (plane * pool->rows.input * width + piece) * pixel + tile->bytes.begin;
            down.to = scratch + piece * part;
            slide_into_keys(&down);
        }
        for (int64_t row = tile->rows.begin; row < tile->rows.end; row++) {
            across.from = scratch + (row - tile->rows.begin) * down.to_step;
            across.to = tile->y + (plane * pool->rows.output + row) * pool->columns.output * pixel +
                        tile->bytes.begin;
            slide_strips(&across, OUT_OF_KEYS);
        }
    }
}
