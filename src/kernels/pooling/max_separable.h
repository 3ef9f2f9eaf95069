/* What the separable kernels of max pooling share: the maxima of windows along one axis. A
 * rectangle's maximum is the maximum of its columns' maxima, so each kernel first goes down the
 * columns into scratch, as keys. They differ in how they then go along the rows. */
#pragma once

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
    /* With contiguous positions and a stride of 1, the unclipped windows are one long one. */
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

/* Rows of those maxima, and the rows of the output that they become. */
typedef struct {
    const char *from;
    int64_t from_pitch;
    char *to;
    int64_t row_bytes;
    int64_t rows;
    const char *to_end;
} Rows;
