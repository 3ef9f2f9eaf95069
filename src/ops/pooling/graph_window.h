/* The window attributes that graph operators share, with four entries in the order of the layout.
 */
#pragma once

#include "compute/pooling/window_tables.h"
#include "ops/pooling/windows.h"

typedef enum { PADDING_CALCULATED, PADDING_SAME, PADDING_VALID } PaddingMode;

typedef struct {
    const Ints *ksize;
    const Ints *strides;
    const char *padding_mode;
    const Ints *pads; /* null for an operator that has only SAME and VALID */
    const char *data_format;
    bool global_pooling;
    bool ceil_mode;

    /* What read_graph_window makes of them. The pads stay 0 unless the mode is CALCULATED. */
    int channel_axis;
    PaddingMode mode;
    WindowRequest request;
} GraphWindow;

/* From the arguments of an operator that has all those attributes. */
#define GRAPH_WINDOW_OF(a)                                \
    ((GraphWindow){.ksize = (a)->ksize,                   \
                   .strides = (a)->strides,               \
                   .padding_mode = (a)->padding_mode,     \
                   .pads = (a)->pads,                     \
                   .data_format = (a)->data_format,       \
                   .global_pooling = (a)->global_pooling, \
                   .ceil_mode = (a)->ceil_mode})

/* Checks the attributes, and that `x` is an image in their layout. */
bool read_graph_window(Call *call, GraphWindow *window, const Operand *x);

/* Fits a window that has been read to `x`, with the padding of its mode. */
bool fit_graph_window(Call *call, const GraphWindow *window, const Operand *x, Pooling *pooling);

/* Its axes are those of `pooling`, and the rest is zero. */
WindowGeometry geometry_of(const Pooling *pooling);

/* The padding in all that lets `count` windows cover `input`. False on overflow. */
bool padding_to_cover(int64_t input, int64_t count, AxisRequest request, int64_t *total);
