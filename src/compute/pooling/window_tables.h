/* The tables of kernels/taps.h, which each launch builds in its shared scratch. */
#pragma once

#include "kernels/pooling/window_table.h"

/* The windows of one axis. With a dilation, `window.kernel` counts taps, and some windows may miss
 * the input. Adaptive ones use only the input and output extents. */
typedef struct {
    Window window;
    int64_t dilation;
    bool adaptive;
} AxisWindows;

typedef struct {
    AxisWindows axes[2];
    bool backward;
    /* What an average divides by: this unless it is 0, or else the cells of its window. */
    int64_t divisor;
    bool counts_padding;
    /* Of the planar kernel's vectors; 0 if the kernel needs no picks. */
    int64_t lanes;
    int64_t words_per_lane;
} WindowGeometry;

/* Each argument is H and W. */
static inline WindowGeometry adaptive_geometry(const int64_t *input, const int64_t *output)
{
    return (WindowGeometry){.axes = {{{.input = input[0], .output = output[0]}, 1, true},
                                     {{.input = input[1], .output = output[1]}, 1, true}}};
}

int64_t window_tables_size(const WindowGeometry *geometry);

/* Fills in the axes and picks of `pool`. */
void window_tables_build(const WindowGeometry *geometry, void *memory, WindowTable *pool);

/* The taps of window `index`, and this axis's factor of its divisor. */
Taps window_taps(const AxisWindows *axis, int64_t index);
double window_divisor(const WindowGeometry *geometry, int axis, int64_t index);
