/* Table pooling of one channel in one pass, where the columns have one of the Stencils. Each step
 * reduces a vector or two of columns, and shuffles them into a vector for each tap:
 *
 *                3 wide, stride 1         3 wide, stride 2
 *     columns    a b c d                  a b c d e f g h
 *     tap 2      a b c d                  b d f h
 *     tap 1      q a b c                  a c e g
 *     tap 0      p q a b                  q b d f
 *
 * Here p and q are carried over from the step before. */
#include "kernels/pooling/reduction.h"

/* What all rows of a tile share. Columns count from the first that the tile reads anew. */
typedef struct {
    Reduction reduction; /* these two are compile-time constants */
    Stencil stencil;
    int64_t first;
    int64_t outputs;
    int64_t unclipped; /* those in the vectors before the first that the row's end clips */
    int64_t inputs;    /* from there to the end of the row */
    const float *factors;
    Element *y;
} RowShape;

typedef struct {
    const Element *x;
    Run down;
    int64_t out;
    float divisor;
    int64_t x_room; /* how far vectors may run on, from `x` in the last tap's row and from `out` */
    int64_t y_room;
    bool is_clipped; /* a compile-time constant */
} Row;

/* A vector of columns from `at`. If the row is clipped, those beyond it count for nothing. */
INLINE Partial reduce_columns(RowShape shape, Row row, int64_t at)
{
    const Source source = {.reduction = shape.reduction, .is_input = true, .x = row.x};
    prefetch(row.x + at, (row.down.count - 1) * row.down.step * ELEMENT_SIZE + PREFETCH_BYTES);
    const Partial none = no_taps(shape.reduction);
    Partial columns = none;
    if (row.x_room == UNLIMITED || at < row.x_room) {
        scan_window(&columns, source, at, row.down, SINGLE_TAP, 1,
                    row.x_room == UNLIMITED ? REAL_LANES : row.x_room - at, false);
    }
    if (shape.reduction == WEIGHTED_SUM) {
        columns.value *= (Reals)load_bytes(shape.factors + at);
    }
    if (row.is_clipped) {
        const Bytes inside =
            first_bytes(clamp64(shape.inputs - at, 0, REAL_LANES) * (int64_t)sizeof(Real));
        columns.value = shape.reduction == MAXIMUM ? select_partial(inside, columns, none).value
                                                   : (Reals)(inside & (Bytes)columns.value);
    }
    columns.place += (Place)(shape.first + at) + (Places)lane_numbers(sizeof(Place));
    return columns;
}

/* Column `at`, in every lane. */
INLINE Partial carried_column(RowShape shape, Row row, int64_t at)
{
    if (shape.first + at < 0) {
        return no_taps(shape.reduction);
    }
    const Partial columns = reduce_columns(shape, row, at);
    return (Partial){columns.value[0] - (Reals){0}, columns.place[0] + (Places){0}};
}

INLINE Partial shift_partial(Partial *carried, Partial next)
{
    const Partial shifted = {
        (Reals)shift_in((Bytes)carried->value, (Bytes)next.value, sizeof(Real)),
        (Places)shift_in((Bytes)carried->place, (Bytes)next.place, sizeof(Real))};
    *carried = next;
    return shifted;
}

/* A vector of outputs from `output`. */
INLINE Partial apply_stencil(RowShape shape, Row row, int64_t output, Partial carried[2])
{
    const Reduction reduction = shape.reduction;
    if (shape.stencil == EACH_TWICE) {
        const Partial columns = reduce_columns(shape, row, output >> 1);
        return (Partial){.value =
                             (Reals)interleave((Floats)columns.value, (Floats)columns.value).low};
    }
    if (shape.stencil == TRIPLES_BY_ONE) {
        const Partial last = reduce_columns(shape, row, output);
        const Partial middle = shift_partial(&carried[0], last);
        return merge(reduction, merge(reduction, shift_partial(&carried[1], middle), middle), last);
    }
    Partial even;
    Partial odd;
    split_partials(reduce_columns(shape, row, 2 * output),
                   reduce_columns(shape, row, 2 * output + REAL_LANES), &even, &odd);
    if (shape.stencil == TRIPLES_BY_TWO) {
        even = merge(reduction, shift_partial(&carried[0], odd), even);
    }
    return merge(reduction, even, odd);
}

INLINE int64_t carried_columns(Stencil stencil)
{
    return stencil == TRIPLES_BY_ONE ? 2 : stencil == TRIPLES_BY_TWO ? 1 : 0;
}

INLINE void pool_vector(const WindowTable *pool, RowShape shape, Row row, int64_t output,
                        Partial carried[2])
{
    const int64_t at = row.out + output;
    prefetch(shape.y + at, PREFETCH_BYTES);
    if (shape.reduction == MAXIMUM) {
        prefetch(pool->indices, at * pool->index_size + PREFETCH_BYTES);
    }
    const Reals divisors =
        shape.reduction == SUM ? (Reals)load_bytes(shape.factors + output) : (Reals){0};
    store_result(shape.reduction, pool, shape.y, at, apply_stencil(shape, row, output, carried),
                 divisors * row.divisor,
                 row.y_room == UNLIMITED ? REAL_LANES : row.y_room - output);
}

INLINE void pool_row(const WindowTable *pool, RowShape shape, Row row)
{
    Partial carried[2];
    for (int i = 0; i < carried_columns(shape.stencil); i++) {
        carried[i] = carried_column(shape, row, -1 - i);
    }
    int64_t output = 0;
    for (; !row.is_clipped && output < shape.unclipped; output += REAL_LANES) {
        pool_vector(pool, shape, row, output, carried);
    }
    row.is_clipped = true;
    for (; output < shape.outputs; output += REAL_LANES) {
        pool_vector(pool, shape, row, output, carried);
    }
}

INLINE RowShape shape_of_rows(Reduction reduction, Stencil stencil, const WindowTable *pool,
                              const PoolTile *tile)
{
    const TableAxis *columns = &pool->columns;
    const int64_t begin = tile->columns.begin;
    const int64_t start = stencil == EACH_TWICE       ? begin / 2
                          : stencil == TRIPLES_BY_ONE ? begin
                                                      : 2 * begin;
    const int64_t first = start + carried_columns(stencil) - pool->stencil_pad;
    const int64_t inputs = columns->input - first;
    const int64_t fitting = stencil == EACH_TWICE       ? 2 * inputs
                            : stencil == TRIPLES_BY_ONE ? inputs
                                                        : inputs / 2;
    const int64_t outputs = span_length(tile->columns);
    return (RowShape){
        .reduction = reduction,
        .stencil = stencil,
        .first = first,
        .inputs = inputs,
        .outputs = outputs,
        .unclipped = fitting >= outputs ? outputs : fitting / REAL_LANES * REAL_LANES,
        .factors = columns->factors + (reduction == WEIGHTED_SUM ? first - columns->inputs.begin
                                                                 : begin - columns->outputs.begin),
        .y = (Element *)tile->y,
    };
}

INLINE void pool_with_stencil(Reduction reduction, Stencil stencil, const WindowTable pool,
                              const PoolTile tile)
{
    const RowShape shape = shape_of_rows(reduction, stencil, &pool, &tile);
    const int64_t width = pool.columns.input;
    const int64_t usual_taps = stencil == EACH_TWICE ? 1 : stencil == PAIRS ? 2 : 3;
    const int64_t x_end = pool.planes * pool.rows.input * width;
    const bool whole_rows = shape.outputs == pool.columns.output;
    int64_t out = (tile.planes.begin * pool.rows.output + tile.rows.begin) * pool.columns.output +
                  tile.columns.begin;
    const int64_t y_end =
        out + span_length(tile.planes) * span_length(tile.rows) * pool.columns.output;
    /* From rows that start up to here, whole vectors stay within the input and the tile. */
    const int64_t last_in =
        x_end - (usual_taps - 1) * pool.rows.step * width - 2 * (shape.outputs + REAL_LANES);
    const int64_t last_out = whole_rows                        ? y_end - shape.outputs - REAL_LANES
                             : shape.outputs % REAL_LANES == 0 ? y_end
                                                               : -1;

    for (int64_t plane = tile.planes.begin; plane < tile.planes.end; plane++) {
        const int64_t top = plane * pool.rows.input * width + shape.first;
        for (int64_t output = tile.rows.begin; output < tile.rows.end; output++) {
            const Taps taps = axis_taps(&pool.rows, output);
            const int64_t in = top + taps.first * width;
            Row row = {.x = (const Element *)tile.x + in,
                       .down = run_of(reduction, &pool.rows, taps, width, width),
                       .out = out,
                       .divisor = divisor_of(reduction, &pool.rows, output),
                       .x_room = UNLIMITED,
                       .y_room = UNLIMITED};
            if (__builtin_expect(taps.count == usual_taps && in <= last_in && out <= last_out, 1)) {
                row.down.count = usual_taps;
                pool_row(&pool, shape, row);
            } else {
                row.x_room = x_end - in - (taps.count - 1) * row.down.step;
                row.y_room = whole_rows ? y_end - out : shape.outputs;
                row.is_clipped = true;
                pool_row(&pool, shape, row);
            }
            out += pool.columns.output;
        }
    }
}

INLINE void pool_stencil(Reduction reduction, const WindowTable *pool, const PoolTile *tile)
{
    if (pool->stencil == TRIPLES_BY_ONE) {
        pool_with_stencil(reduction, TRIPLES_BY_ONE, *pool, *tile);
    } else if (reduction == WEIGHTED_SUM) {
        pool_with_stencil(reduction, EACH_TWICE, *pool, *tile);
    } else if (pool->stencil == PAIRS) {
        pool_with_stencil(reduction, PAIRS, *pool, *tile);
    } else {
        pool_with_stencil(reduction, TRIPLES_BY_TWO, *pool, *tile);
    }
}
