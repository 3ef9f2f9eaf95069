/* Table pooling in two sweeps: down the columns into scratch, and then along its rows. */
#include "kernels/pooling/sweep.h"
#include "simd/transpose.h"

static Span columns_read(const TableAxis *axis, Span outputs)
{
    const bool is_whole_table = span_length(outputs) == span_length(axis->outputs);
    return is_whole_table ? axis->inputs : inputs_read(axis, outputs);
}

/* Array `index` of the two in scratch, each of `count` partial results. */
INLINE Partials scratch_array(Reduction reduction, char *scratch, int64_t count, int64_t index)
{
    Real *values = (Real *)scratch + index * count * (reduction == MAXIMUM ? 2 : 1);
    return (Partials){values, (Place *)(values + (reduction == MAXIMUM ? count : 0))};
}

/* Reduces `width` elements from `at` in each row of a plane. The caller says where they go, and for
 * how many matrices, of which the last lies in `last_plane`. */
INLINE Sweep sweep_down(Reduction reduction, const WindowTable *pool, const PoolTile *tile,
                        int64_t at, int64_t width, int64_t last_plane)
{
    const int64_t pitch = pool->columns.input * pool->channels;
    /* Reading on into the next plane is cheaper than a partial load. */
    const bool has_room = (pool->planes - 1 - last_plane) * pool->rows.input * pitch >= REAL_LANES;
    return (Sweep){
        .source = {.reduction = reduction, .x = (const Element *)tile->x},
        .origin = at,
        .pitch = pitch,
        .place_pitch = pool->columns.input,
        .width = has_room ? round_up(width, REAL_LANES) : width,
        .axis = &pool->rows,
        .outputs = tile->rows,
    };
}

/* Each of the columns that were read is `width` partial results, and so is each output. */
static void sweep_across(Reduction reduction, const WindowTable *pool, const PoolTile *tile,
                         Span read, int64_t width, Partials from, Partials to)
{
    sweep_partials(&(Sweep){
        .source = {.reduction = reduction, .partials = from},
        .origin = -read.begin * width,
        .pitch = width,
        .place_pitch = 1,
        .width = width,
        .axis = &pool->columns,
        .outputs = tile->columns,
        .to = to,
        .to_pitch = width,
        .matrices = 1,
    });
}

INLINE void store_pixels(Reduction reduction, const WindowTable pool, const PoolTile tile,
                         int64_t out, float row_divisor, Partials from)
{
    const int64_t count = span_length(tile.bytes) / ELEMENT_SIZE;
    for (int64_t column = tile.columns.begin; column < tile.columns.end; column++) {
        const Reals divisor =
            row_divisor * divisor_of(reduction, &pool.columns, column) - (Reals){0};
        for (int64_t at = 0; at < count; at += REAL_LANES) {
            store_result(reduction, &pool, (Element *)tile.y, out + column * pool.channels + at,
                         load_partial(reduction, from, at), divisor, count - at);
        }
        from = partials_from(from, round_up(count, REAL_LANES));
    }
}

INLINE void pool_separably(Reduction reduction, const WindowTable *pool, const PoolTile *tile,
                           char *scratch)
{
    const Span read = columns_read(&pool->columns, tile->columns);
    const int64_t first = tile->bytes.begin / ELEMENT_SIZE;
    const int64_t count = span_length(tile->bytes) / ELEMENT_SIZE;
    const int64_t part = round_up(count, REAL_LANES);
    const int64_t pitch = span_length(read) * part;
    const int64_t size = max64(span_length(tile->rows) * pitch, span_length(tile->columns) * part);
    const Partials reduced = scratch_array(reduction, scratch, size, 0);
    const Partials pooled = scratch_array(reduction, scratch, size, 1);
    /* Whole pixels of whole vectors make one contiguous row. */
    const bool is_one_row = count == pool->channels && count == part;

    for (int64_t plane = tile->planes.begin; plane < tile->planes.end; plane++) {
        const int64_t in = plane * pool->rows.input * pool->columns.input + read.begin;
        Sweep down = sweep_down(reduction, pool, tile, in * pool->channels + first,
                                is_one_row ? pitch : count, plane);
        down.to = reduced;
        down.to_pitch = pitch;
        down.matrices = is_one_row ? 1 : span_length(read);
        down.from_step = pool->channels;
        down.to_step = part;
        sweep_input(&down);
        for (int64_t row = tile->rows.begin; row < tile->rows.end; row++) {
            sweep_across(reduction, pool, tile, read, part,
                         partials_from(reduced, (row - tile->rows.begin) * pitch), pooled);
            const int64_t pixel = (plane * pool->rows.output + row) * pool->columns.output;
            store_pixels(reduction, *pool, *tile, pixel * pool->channels + first,
                         divisor_of(reduction, &pool->rows, row), pooled);
        }
    }
}

enum { SQUARE_SIDE = SQUARE_ROW_BYTES / sizeof(Real) };

/* The first SQUARE_SIDE columns of the REAL_LANES rows from `at`. */
INLINE void load_partial_columns(Reduction reduction, Partial *columns, Partials from, int64_t at,
                                 int64_t pitch)
{
    Bytes values[SQUARE_SIDE];
    Bytes places[SQUARE_SIDE] = {0};
    load_columns(values, from.values + at, pitch * (int64_t)sizeof(Real), sizeof(Real));
    if (reduction == MAXIMUM) {
        load_columns(places, from.places + at, pitch * (int64_t)sizeof(Real), sizeof(Real));
    }
    for (int i = 0; i < SQUARE_SIDE; i++) {
        columns[i] = (Partial){(Reals)values[i], (Places)places[i]};
    }
}

INLINE void transpose_partials(Reduction reduction, Partials to, Partials from, int64_t height,
                               int64_t width, int64_t pitch)
{
    for (int64_t row = 0; row < height; row += REAL_LANES) {
        for (int64_t at = 0; at < width; at += SQUARE_SIDE) {
            Partial columns[SQUARE_SIDE];
            load_partial_columns(reduction, columns, from, row * pitch + at, pitch);
            for (int64_t i = 0; i < SQUARE_SIDE; i++) {
                store_partial(reduction, to, (at + i) * height + row, columns[i]);
            }
        }
    }
}

/* Writes the first `rows` of SQUARE_SIDE rows of the tile, which are columns in `from`. Whole rows
 * are written from their ends, so that the last vector may run on into the next row. It can go as
 * far as `room`, which is otherwise 0. */
INLINE void store_rows(Reduction reduction, const WindowTable pool, Element *y, int64_t out,
                       Span elements, Partials from, int64_t height, const float *row_divisors,
                       int64_t rows, int64_t room)
{
    const int64_t width = span_length(elements);
    const int64_t pitch = pool.columns.output * pool.channels;
    const float *factors =
        pool.columns.factors + (elements.begin - pool.columns.outputs.begin * pool.channels);
    for (int64_t at = (width - 1) / REAL_LANES * REAL_LANES; at >= 0; at -= REAL_LANES) {
        Partial results[SQUARE_SIDE];
        load_partial_columns(reduction, results, from, at * height, height);
        const Reals divisors = reduction == SUM ? (Reals)load_bytes(factors + at) : (Reals){0};
#pragma GCC unroll 4
        for (int64_t i = 0; i < SQUARE_SIDE; i++) {
            if (i < rows) {
                const int64_t to = out + i * pitch + elements.begin + at;
                prefetch(y + to, PREFETCH_BYTES);
                store_result(reduction, &pool, y, to, results[i], divisors * row_divisors[i],
                             room > 0 ? room - to : width - at);
            }
        }
    }
}

/* With narrow pixels, the reduced rows are transposed, so that each lane holds one of them. */
INLINE void pool_transposed(Reduction reduction, const WindowTable *pool, const PoolTile *tile,
                            char *scratch)
{
    const int64_t channels = pool->channels;
    const Span read = columns_read(&pool->columns, tile->columns);
    const int64_t width = span_length(read) * channels;
    const int64_t pitch = round_up(width, REAL_LANES);
    const Span written = {tile->columns.begin * channels, tile->columns.end * channels};
    const int64_t rows = span_length(tile->planes) * span_length(tile->rows);
    const int64_t height = round_up(rows, REAL_LANES);
    const int64_t size = height * max64(pitch, round_up(span_length(written), REAL_LANES));
    const Partials first = scratch_array(reduction, scratch, size, 0);
    const Partials second = scratch_array(reduction, scratch, size, 1);

    const int64_t plane_size = pool->rows.input * pool->columns.input * channels;
    Sweep down =
        sweep_down(reduction, pool, tile, tile->planes.begin * plane_size + read.begin * channels,
                   width, tile->planes.end - 1);
    down.to = first;
    down.to_pitch = pitch;
    down.matrices = span_length(tile->planes);
    down.from_step = plane_size;
    down.to_step = span_length(tile->rows) * pitch;
    sweep_input(&down);
    /* The idle lanes could hold subnormals, which are slow. */
    memset(first.values + rows * pitch, 0, (size_t)((height - rows) * pitch) * sizeof(Real));
    transpose_partials(reduction, second, first, height, width, pitch);
    sweep_across(reduction, pool, tile, read, channels * height, second, first);

    const int64_t out_pitch = pool->columns.output * channels;
    const int64_t out = (tile->planes.begin * pool->rows.output + tile->rows.begin) * out_pitch;
    const int64_t room =
        span_length(written) == out_pitch ? out + written.begin + rows * out_pitch : 0;
    for (int64_t done = 0, row = tile->rows.begin; done < rows; done += SQUARE_SIDE) {
        float divisors[SQUARE_SIDE];
        for (int i = 0; i < SQUARE_SIDE; i++) {
            divisors[i] = divisor_of(reduction, &pool->rows, row);
            row = row + 1 < tile->rows.end ? row + 1 : tile->rows.begin;
        }
        store_rows(reduction, *pool, (Element *)tile->y, out + done * out_pitch, written,
                   partials_from(first, done), height, divisors, rows - done, room);
    }
}
