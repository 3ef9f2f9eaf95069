/* Builds the window tables: each output's taps and divisor, and the planar kernels' Picks. */
#include "compute/pooling/window_tables.h"

#include <string.h>

/* From floor(index * input / output) up to ceil((index + 1) * input / output). */
static Taps adaptive_taps(const Window *window, int64_t index)
{
    __extension__ typedef unsigned __int128 Product;
    const uint64_t input = (uint64_t)window->input;
    const uint64_t output = (uint64_t)window->output;
    int64_t first = (int64_t)((Product)input * (uint64_t)index / output);
    int64_t end = (int64_t)(((Product)input * (uint64_t)(index + 1) + output - 1) / output);
    return (Taps){first, end - first};
}

Taps window_taps(const AxisWindows *axis, int64_t index)
{
    const Window *window = &axis->window;
    if (axis->adaptive) {
        return adaptive_taps(window, index);
    }
    if (axis->dilation == 1) {
        Span span = window_span(window, index);
        return (Taps){span.begin, span_length(span)};
    }
    int64_t start = index * window->stride - window->pad;
    int64_t skipped = ceil_div(max64(-start, 0), axis->dilation);
    int64_t first = start + skipped * axis->dilation;
    int64_t count =
        min64(window->kernel - skipped, ceil_div(window->input - first, axis->dilation));
    return count > 0 ? (Taps){first, count} : (Taps){0, 0};
}

double window_divisor(const WindowGeometry *geometry, int axis, int64_t index)
{
    const Window *window = &geometry->axes[axis].window;
    if (geometry->divisor != 0) {
        return axis == 0 ? (double)geometry->divisor : 1;
    }
    if (geometry->counts_padding) {
        const int64_t padded = window->pad + window->input + geometry->axes[axis].pad_after;
        return (double)min64(window->kernel, padded - index * window->stride);
    }
    return (double)window_taps(&geometry->axes[axis], index).count;
}

/* A bump allocator. With a `start` of 0 it only measures. */
typedef struct {
    uintptr_t start;
    int64_t used;
} Arena;

static void *take(Arena *arena, int64_t count, int64_t size)
{
    void *piece = (void *)(arena->start + (uintptr_t)arena->used);
    /* Each piece starts on a cache line, and has a spare one so that vectors may overrun it. */
    int64_t lines = saturating_mul(count, size) / CACHE_LINE + 2;
    arena->used = saturating_add(arena->used, saturating_mul(lines, CACHE_LINE));
    return piece;
}

typedef struct {
    Taps *taps[2];
    float *factors[2];
    Pick *picks;
    int32_t *first_words;
    int32_t *tap_counts;
} Tables;

static int64_t kernel_outputs(const WindowGeometry *geometry, int axis)
{
    const Window *window = &geometry->axes[axis].window;
    return geometry->backward ? window->input : window->output;
}

static Tables lay_out(const WindowGeometry *geometry, Arena *arena)
{
    Tables tables = {0};
    for (int axis = 0; axis < 2; axis++) {
        tables.taps[axis] = take(arena, kernel_outputs(geometry, axis), sizeof(Taps));
        tables.factors[axis] = take(arena, geometry->axes[axis].window.output, sizeof(float));
    }
    if (geometry->lanes > 0) {
        const int64_t lane_size = geometry->words_per_lane * (int64_t)sizeof(int32_t);
        tables.picks = take(arena, kernel_outputs(geometry, 1), sizeof(Pick));
        tables.first_words = take(arena, kernel_outputs(geometry, 1), lane_size);
        tables.tap_counts = take(arena, kernel_outputs(geometry, 1), lane_size);
    }
    return tables;
}

int64_t window_tables_size(const WindowGeometry *geometry)
{
    Arena arena = {0};
    lay_out(geometry, &arena);
    return arena.used;
}

/* Transposes the table, for the backward pass. Both ends of the windows ascend, so those that
 * contain an input are consecutive. */
static void find_windows_of_inputs(const AxisWindows *axis, Taps *taps)
{
    Span windows = {0, 0};
    for (int64_t input = 0; input < axis->window.input; input++) {
        while (windows.end < axis->window.output && window_taps(axis, windows.end).first <= input) {
            windows.end++;
        }
        for (; windows.begin < windows.end; windows.begin++) {
            const Taps oldest = window_taps(axis, windows.begin);
            if (oldest.first + oldest.count > input) {
                break;
            }
        }
        taps[input] =
            span_length(windows) > 0 ? (Taps){windows.begin, span_length(windows)} : (Taps){0, 0};
    }
}

static TableAxis build_axis(const WindowGeometry *geometry, int which, Taps *taps, float *factors)
{
    const AxisWindows *axis = &geometry->axes[which];
    const Window *window = &axis->window;
    for (int64_t index = 0; index < window->output; index++) {
        double divisor = window_divisor(geometry, which, index);
        factors[index] = (float)(geometry->backward ? 1 / divisor : divisor);
        if (!geometry->backward) {
            taps[index] = window_taps(axis, index);
        }
    }
    if (geometry->backward) {
        find_windows_of_inputs(axis, taps);
        return (TableAxis){.input = window->output,
                           .output = window->input,
                           .step = 1,
                           .taps = taps,
                           .factors = factors};
    }
    return (TableAxis){.input = window->input,
                       .output = window->output,
                       .step = min64(axis->dilation, window->input),
                       .taps = taps,
                       .factors = factors};
}

/* As many outputs from `first` on as have their taps within two vectors. */
static Pick longest_pick(const TableAxis *columns, int64_t first, int64_t lanes)
{
    Pick pick = {0};
    Span inputs = {INT64_MAX, 0};
    for (; pick.outputs < min64(lanes, columns->output - first); pick.outputs++) {
        const Taps taps = columns->taps[first + pick.outputs];
        if (taps.count == 0) {
            continue;
        }
        inputs = (Span){min64(inputs.begin, taps.first),
                        max64(inputs.end, taps.first + (taps.count - 1) * columns->step + 1)};
        if (span_length(inputs) > 2 * lanes || taps.count > MAX_PICKED_TAPS) {
            break;
        }
        pick.input = inputs.begin;
        pick.taps = (int32_t)max64(pick.taps, taps.count);
    }
    return pick.outputs > 0 ? pick : (Pick){.outputs = 1, .taps = LONG_WINDOW};
}

static void build_picks(const WindowGeometry *geometry, const TableAxis *columns, Tables tables)
{
    const int64_t words = geometry->words_per_lane;
    for (int64_t column = 0; column < columns->output;) {
        const Pick pick = *tables.picks++ = longest_pick(columns, column, geometry->lanes);
        for (int64_t end = column + pick.outputs; column < end; column++) {
            const Taps taps = pick.taps == LONG_WINDOW ? (Taps){0, 0} : columns->taps[column];
            for (int64_t word = 0; word < words; word++) {
                *tables.first_words++ =
                    (int32_t)(taps.count ? (taps.first - pick.input) * words + word : 0);
                *tables.tap_counts++ = (int32_t)taps.count;
            }
        }
    }
    memset(tables.first_words, 0, CACHE_LINE);
    memset(tables.tap_counts, 0, CACHE_LINE);
}

void window_tables_build(const WindowGeometry *geometry, void *memory, WindowTable *pool)
{
    const Tables tables = lay_out(geometry, &(Arena){(uintptr_t)memory, 0});
    pool->backward = geometry->backward;
    pool->rows = build_axis(geometry, 0, tables.taps[0], tables.factors[0]);
    pool->columns = build_axis(geometry, 1, tables.taps[1], tables.factors[1]);
    pool->picks = tables.picks;
    pool->first_words = tables.first_words;
    pool->tap_counts = tables.tap_counts;
    if (tables.first_words) {
        build_picks(geometry, &pool->columns, tables);
    }
}
