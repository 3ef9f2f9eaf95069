/* The tables of kernels/pooling/window_table.h, which each launch builds in its scratch. */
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

/* From here on, inputs and outputs are the kernel's: going backward, they have changed places. */
int64_t axis_inputs(const WindowGeometry *geometry, int axis);
int64_t axis_outputs(const WindowGeometry *geometry, int axis);

/* Bounds on the taps of one output, and on the inputs that those of some consecutive ones span. */
int64_t axis_most_taps(const WindowGeometry *geometry, int axis);
int64_t axis_most_inputs(const WindowGeometry *geometry, int axis, int64_t outputs);

/* Outputs whose taps and factors are untouched by either end of the axis. Not for adaptive ones. */
Span axis_regular_outputs(const WindowGeometry *geometry, int axis);

/* As in TableAxis. */
int64_t axis_period(const WindowGeometry *geometry, int axis);

/* The table of some consecutive outputs. A divisor stands in it `repeats` times. */
int64_t axis_table_size(const WindowGeometry *geometry, int axis, int64_t outputs, int64_t repeats);
TableAxis axis_table(const WindowGeometry *geometry, int axis, Span outputs, int64_t repeats,
                     void *memory);

/* The divisor of an average if one window holds the whole plane, and otherwise 0. */
double whole_plane_divisor(const WindowGeometry *geometry);
