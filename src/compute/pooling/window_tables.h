/* The tables of kernels/pooling/window_table.h, which each launch builds in its shared scratch. */
#pragma once

#include "kernels/pooling/window_table.h"

/* The windows of one axis. With a dilation, `window.kernel` counts taps, and some windows may miss
 * the input. Adaptive ones use only the input and output extents. */
typedef struct {
    Window window;
    int64_t pad_after;
    int64_t dilation;
    bool adaptive;
} AxisWindows;

typedef struct {
    AxisWindows axes[2];
    bool backward;
    /* An average's divisor, or 0 to divide by the size of each window. */
    int64_t divisor;
    bool counts_padding;
    /* The lanes of the planar kernel's vectors; 0 if the kernel needs no Picks. */
    int64_t lanes;
    int64_t words_per_lane;
} WindowGeometry;

/* `input` and `output` are each {H, W}. */
static inline WindowGeometry adaptive_geometry(const int64_t *input, const int64_t *output)
{
    return (WindowGeometry){
        .axes = {
            {.window = {.input = input[0], .output = output[0]}, .dilation = 1, .adaptive = true},
            {.window = {.input = input[1], .output = output[1]}, .dilation = 1, .adaptive = true},
        }};
}

int64_t window_tables_size(const WindowGeometry *geometry);

/* Fills in the axes and picks of `pool`. */
void window_tables_build(const WindowGeometry *geometry, void *memory, WindowTable *pool);

/* The taps of window `index`, and this axis's factor of its divisor. */
Taps window_taps(const AxisWindows *axis, int64_t index);
double window_divisor(const WindowGeometry *geometry, int axis, int64_t index);
