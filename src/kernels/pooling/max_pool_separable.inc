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

enum { MAX_STRIP = 4, SHORT_WINDOW = 5 };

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

INLINE void pool_short_window(const char *const *taps, int count, char *to, int64_t at,
                              int64_t room, Direction direction)
{
    Bytes best = {0};
#pragma GCC unroll 5
    for (int i = 0; i < count; i++) {
        const Bytes value = load_within(taps[i] + at, room);
        const Bytes keys = direction == INTO_KEYS ? to_keys(value) : value;
        best = i == 0 ? keys : max_keys(keys, best);
    }
    prefetch(direction == INTO_KEYS ? taps[count - 1] + at : to + at, PREFETCH_BYTES);
    store_within(to + at, direction == OUT_OF_KEYS ? from_keys(best) : best, room);
}

/* Windows of up to `count` read all their positions. A shorter one repeats its last. */
INLINE void pool_short_windows(const Slide slide, Direction direction, int count)
{
    const Window window = *slide.window;
    /* Where positions are contiguous and the stride is 1, the unclipped windows are one long one.
     */
    const bool joins =
        window.stride == 1 && slide.bytes == slide.from_step && slide.bytes == slide.to_step;
    const int64_t end = min64(window.input + window.pad - window.kernel + 1, slide.outputs.end);
    char *to = slide.to;
    for (int64_t output = slide.outputs.begin, joined = 1; output < slide.outputs.end;
         output += joined) {
        joined = joins && output >= window.pad && output < end ? end - output : 1;
        const Span span = window_span(&window, output);
        const char *taps[SHORT_WINDOW] = {slide.from + span.begin * slide.from_step};
        for (int i = 1; i < count; i++) {
            taps[i] = taps[i - 1] + (i < span_length(span) ? slide.from_step : 0);
        }
        const int64_t bytes = joined * slide.bytes;
        for (int64_t at = 0; at < bytes - VECTOR_BYTES; at += VECTOR_BYTES) {
            pool_short_window(taps, count, to, at, VECTOR_BYTES, direction);
        }
        if (bytes >= VECTOR_BYTES) {
            pool_short_window(taps, count, to, bytes - VECTOR_BYTES, VECTOR_BYTES, direction);
        } else {
            pool_short_window(taps, count, to, 0, bytes, direction);
        }
        to += joined * slide.to_step;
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
    Strip strip = {
        .vectors = vectors,
        .vector_bytes = VECTOR_BYTES,
        .ahead = strip_ahead(bytes, 1),
    };
    for (int64_t i = 0; i < vectors; i++) {
        strip.offsets[i] = min64(at + i * VECTOR_BYTES, bytes - VECTOR_BYTES);
    }
    return strip;
}

INLINE void slide_strips(const Slide *slide, Direction direction)
{
    if (slide->window->kernel <= 3) {
        pool_short_windows(*slide, direction, 3);
        return;
    }
    if (slide->window->kernel <= SHORT_WINDOW) {
        pool_short_windows(*slide, direction, SHORT_WINDOW);
        return;
    }
    int64_t at = 0;
    for (; slide->bytes - at > 2 * VECTOR_BYTES; at += MAX_STRIP * VECTOR_BYTES) {
        slide_strip(*slide, strip_at(at, MAX_STRIP, slide->bytes), direction);
    }
    if (at < slide->bytes && slide->bytes >= VECTOR_BYTES) {
        slide_strip(*slide, strip_at(at, 2, slide->bytes), direction);
    } else if (at < slide->bytes) {
        slide_strip(*slide, (Strip){1, slide->bytes, .ahead = PREFETCH_BYTES}, direction);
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

/* Puts the column maxima of the tile's rows `pitch` apart. */
static void slide_down(const MaxPool *pool, const PoolTile *tile, char *to, int64_t pitch)
{
    const Window *columns = &pool->columns;
    Slide down = {.from_step = columns->input * pool->pixel_bytes,
                  .to = to,
                  .to_step = pitch,
                  .bytes = window_span(columns, columns->output - 1).end * pool->pixel_bytes,
                  .window = &pool->rows,
                  .overlap = window_overlap(&pool->rows),
                  .outputs = tile->rows};
    for (int64_t plane = tile->planes.begin; plane < tile->planes.end; plane++) {
        down.from = tile->x + plane * pool->rows.input * down.from_step;
        slide_into_keys(&down);
        down.to += span_length(tile->rows) * pitch;
    }
}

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
