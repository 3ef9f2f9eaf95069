/* Separable max pooling, for any window. A rectangle's maximum is the maximum of its columns'
 * maxima, so one pass goes down the columns into scratch, as keys, and a second along the rows. */
#include "kernels/pooling/max_keys.h"
#include "kernels/pooling/max_pool.h"

/* Pooling along one axis, at each position of which lie `bytes` contiguous bytes. */
typedef struct {
    const char *from;
    int64_t from_step;
    char *to; /* where the first of the outputs goes */
    int64_t to_step;
    int64_t bytes;
    const Window *window;
    int64_t overlap;
    Span outputs;
} Slide;

/* The first pass converts what it loads into keys, and the second converts back what it stores. */
typedef enum { INTO_KEYS, OUT_OF_KEYS } Direction;

enum { MAX_STRIP = 4, MAX_ROLLED = 5 };

/* Up to MAX_STRIP vectors side by side, which stay in registers while they move along the axis. */
typedef struct {
    int vectors;
    int64_t vector_bytes;
    int64_t ahead; /* for prefetching */
    int64_t offsets[MAX_STRIP];
} Strip;

INLINE Bytes load_keys(const char *from, Strip strip, int vector, Direction direction)
{
    Bytes value = load_within(from + strip.offsets[vector], strip.vector_bytes);
    if (direction == OUT_OF_KEYS) {
        return value;
    }
    if (vector * VECTOR_BYTES % CACHE_LINE == 0) {
        prefetch(from + strip.offsets[vector], strip.ahead);
    }
    return to_keys(value);
}

INLINE void take_position(Bytes *best, const char *from, Strip strip, Direction direction)
{
    for (int i = 0; i < strip.vectors; i++) {
        best[i] = max_keys(load_keys(from, strip, i, direction), best[i]);
    }
}

/* For short windows, a shift register: recent[j] is the maximum of the last j + 1 positions. */
INLINE void roll_strip(const Slide slide, Strip strip, Direction direction, int kernel)
{
    const Window window = *slide.window;
    Bytes recent[MAX_ROLLED][MAX_STRIP];
    for (int j = 0; j < kernel; j++) {
        for (int i = 0; i < strip.vectors; i++) {
            recent[j][i] = lowest_keys();
        }
    }
    char *to = slide.to;
    int64_t at = slide.outputs.begin * window.stride - window.pad;
    for (int64_t left = span_length(slide.outputs), end = at + kernel; left > 0;
         left--, end += window.stride) {
        do {
            for (int i = 0; i < strip.vectors; i++) {
                Bytes keys = (uint64_t)at < (uint64_t)window.input
                                 ? load_keys(slide.from + at * slide.from_step, strip, i, direction)
                                 : lowest_keys();
                for (int j = kernel - 1; j > 0; j--) {
                    recent[j][i] = max_keys(keys, recent[j - 1][i]);
                }
                recent[0][i] = keys;
            }
        } while (++at < end);
        for (int i = 0; i < strip.vectors; i++) {
            Bytes best = recent[kernel - 1][i];
            store_within(to + strip.offsets[i], direction == OUT_OF_KEYS ? from_keys(best) : best,
                         strip.vector_bytes);
        }
        to += slide.to_step;
    }
}

/* The running maximum of van Herk, Gil and Werman, whose cost does not grow with the window. A
 * group of overlapping windows is cut at the end of the first. A scan leftwards from the cut gives
 * the maxima of all their left parts, and one rightwards those of their right parts:
 *
 *                       cut
 *     window 0   a b c d |
 *     window 1     b c d | e
 *     window 2       c d | e f
 *               <------- | --->
 */
INLINE void slide_strip(const Slide slide, Strip strip, Direction direction)
{
    const Window window = *slide.window;
    for (int64_t first = slide.outputs.begin, end = 0; first < slide.outputs.end; first = end) {
        end = first + min64(slide.overlap, slide.outputs.end - first);
        const int64_t cut = window_span(&window, first).end;
        char *to = slide.to + (end - slide.outputs.begin) * slide.to_step;

        Bytes best[MAX_STRIP] = {lowest_keys(), lowest_keys(), lowest_keys(), lowest_keys()};
        for (int64_t output = end - 1, at = cut; output >= first; output--) {
            for (int64_t begin = window_span(&window, output).begin; at > begin;) {
                take_position(best, slide.from + --at * slide.from_step, strip, direction);
            }
            to -= slide.to_step;
            for (int i = 0; i < strip.vectors; i++) {
                bool finished = output == first && direction == OUT_OF_KEYS;
                store_within(to + strip.offsets[i], finished ? from_keys(best[i]) : best[i],
                             strip.vector_bytes);
            }
        }

        Bytes ahead[MAX_STRIP] = {lowest_keys(), lowest_keys(), lowest_keys(), lowest_keys()};
        for (int64_t output = first + 1, at = cut; output < end; output++) {
            for (int64_t stop = window_span(&window, output).end; at < stop;) {
                take_position(ahead, slide.from + at++ * slide.from_step, strip, direction);
            }
            to += slide.to_step;
            for (int i = 0; i < strip.vectors; i++) {
                best[i] =
                    max_keys(load_within(to + strip.offsets[i], strip.vector_bytes), ahead[i]);
            }
            for (int i = 0; i < strip.vectors; i++) {
                store_within(to + strip.offsets[i],
                             direction == OUT_OF_KEYS ? from_keys(best[i]) : best[i],
                             strip.vector_bytes);
            }
        }
    }
}

/* A vector that would pass the end moves back instead, and recomputes some bytes. */
INLINE Strip strip_at(int64_t at, int vectors, int64_t bytes)
{
    /* Prefetch along the row if it is long, and otherwise into the next rows. */
    Strip strip = {
        .vectors = vectors,
        .vector_bytes = VECTOR_BYTES,
        .ahead = bytes > STRIP_PREFETCH_BYTES ? STRIP_PREFETCH_BYTES : PREFETCH_BYTES,
    };
    for (int64_t i = 0; i < vectors; i++) {
        strip.offsets[i] = min64(at + i * VECTOR_BYTES, bytes - VECTOR_BYTES);
    }
    return strip;
}

INLINE void slide_narrow_strip(const Slide *slide, Strip strip, Direction direction, int rolled)
{
    if (rolled == 3) {
        roll_strip(*slide, strip, direction, 3);
    } else if (rolled == MAX_ROLLED) {
        roll_strip(*slide, strip, direction, MAX_ROLLED);
    } else {
        slide_strip(*slide, strip, direction);
    }
}

INLINE void slide_strips(const Slide *slide, Direction direction)
{
    const int64_t kernel = slide->window->kernel;
    const int rolled =
        (kernel == 3 || kernel == MAX_ROLLED) && slide->window->stride <= kernel ? (int)kernel : 0;
    int64_t at = 0;
    for (; !rolled && slide->bytes - at > 3 * VECTOR_BYTES; at += MAX_STRIP * VECTOR_BYTES) {
        slide_strip(*slide, strip_at(at, MAX_STRIP, slide->bytes), direction);
    }
    for (; slide->bytes - at > VECTOR_BYTES; at += 2 * VECTOR_BYTES) {
        slide_narrow_strip(slide, strip_at(at, 2, slide->bytes), direction, rolled);
    }
    if (at < slide->bytes) {
        const int64_t last = min64(slide->bytes, VECTOR_BYTES);
        const Strip strip = {.vectors = 1,
                             .vector_bytes = last,
                             .ahead = PREFETCH_BYTES,
                             .offsets = {slide->bytes - last}};
        slide_narrow_strip(slide, strip, direction, rolled);
    }
}

static void slide_into_keys(const Slide *slide)
{
    slide_strips(slide, INTO_KEYS);
}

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

/* With narrow pixels a vector holds many columns, so the rows are padded and treated as one long
 * row. If m[i] is the maximum of the c pixels from i on, one pass makes that RADIX times as many:
 *
 *     m[i] = max(m[i], m[i + c], m[i + 2c], m[i + 3c])
 *
 * The last pass overlaps its terms to get the window's exact width. A stride is applied after
 * it. */
enum { RADIX = 4 };

typedef struct {
    int count;
    int64_t offsets[RADIX];
} Reach;

/* Extends maxima of `covered` pixels to `wanted` pixels. */
INLINE Reach reach_of(int64_t covered, int64_t wanted, int64_t pixel)
{
    Reach reach = {.count = (int)ceil_div(wanted, covered)};
    for (int i = 0; i < RADIX; i++) {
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

typedef struct {
    const char *from;
    int64_t from_pitch;
    char *to;
    int64_t row_bytes;
    int64_t rows;
    const char *to_end;
} Rows;

INLINE void finish_rows(const Rows rows, Reach reach, int count)
{
    for (int64_t row = 0; row < rows.rows; row++) {
        const char *from = rows.from + row * rows.from_pitch;
        char *to = rows.to + row * rows.row_bytes;
        for (int64_t at = 0; at < rows.row_bytes; at += VECTOR_BYTES) {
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
    } else {
        finish_rows(*rows, *reach, RADIX);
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
    for (; covered * RADIX < columns->kernel; covered *= RADIX) {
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

    Slide down = {.from_step = columns->input * pixel,
                  .to = scratch + columns->pad * pixel,
                  .to_step = pitch,
                  .bytes = window_span(columns, columns->output - 1).end * pixel,
                  .window = &pool->rows,
                  .overlap = window_overlap(&pool->rows),
                  .outputs = tile->rows};
    for (int64_t plane = tile->planes.begin; plane < tile->planes.end; plane++) {
        down.from = tile->x + plane * pool->rows.input * down.from_step;
        slide_into_keys(&down);
        down.to += span_length(tile->rows) * pitch;
    }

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
