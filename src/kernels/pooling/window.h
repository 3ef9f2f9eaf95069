/* The geometry of pooling windows along one axis. */
#pragma once

#include "base/span.h"

/* What the attributes ask for along one axis. */
typedef struct {
    int64_t kernel;
    int64_t stride;
    int64_t before;
    int64_t after;
} AxisRequest;

/* Window i starts at i * stride - pad. Each contains at least one input, and input + pad does not
 * overflow. */
typedef struct {
    int64_t input;
    int64_t output;
    int64_t kernel;
    int64_t stride;
    int64_t pad;
} Window;

/* The inputs in window `index`. */
static inline Span window_span(const Window *window, int64_t index)
{
    int64_t start = index * window->stride - window->pad;
    return (Span){max64(start, 0), start + min64(window->kernel, window->input - start)};
}

/* The offsets of a window's up to 3 inputs along one axis. A clipped window repeats one. */
typedef struct {
    int64_t first;
    int64_t middle;
    int64_t last;
} Offsets;

static inline Offsets window_offsets(const Window *window, int64_t index, int64_t step)
{
    Span span = window_span(window, index);
    return (Offsets){span.begin * step, min64(span.begin + 1, span.end - 1) * step,
                     (span.end - 1) * step};
}

/* Equivalent windows, with the kernel and the padding cut down to what affects their spans. */
static inline Window window_trimmed(Window window)
{
    int64_t last_start = (window.output - 1) * window.stride;
    if (window.pad > last_start) {
        window.kernel -= window.pad - last_start;
        window.pad = last_start;
    }
    window.kernel = min64(window.kernel, window.input + window.pad);
    window.stride = window.output == 1 ? window.kernel : window.stride;
    return window;
}

/* The windows that lie wholly in the input. If there are none, `end` may be below `begin`. */
static inline Span window_unclipped(const Window *window)
{
    int64_t last = floor_div(window->input + window->pad - window->kernel, window->stride);
    return (Span){ceil_div(window->pad, window->stride), min64(last + 1, window->output)};
}

/* The most windows that contain any one input. */
static inline int64_t window_overlap(const Window *window)
{
    return ceil_div(window->kernel, window->stride);
}

/* A part of a pooling's output: whole planes or rows of one, and these bytes of each pixel. Only
 * the kernels of window_table.h take a part of each row. */
typedef struct {
    const char *x;
    char *y;
    Span planes;
    Span rows;
    Span columns;
    Span bytes;
} PoolTile;

/* A `room` is how much may be accessed from an address. This one allows whole vectors. */
#define UNLIMITED INT64_MAX
