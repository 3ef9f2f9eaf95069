/* The rules that the operators modelled on PyTorch's 2-D poolings share. */
#pragma once

#include "compute/pooling/window_tables.h"
#include "ops/pooling/windows.h"

/* The attributes. An operator without a dilation leaves that one null. */
typedef struct {
    const Ints *kernel;
    const Ints *stride;
    const Ints *padding;
    const Ints *dilation;
    bool ceil_mode;
} Pool2d;

typedef struct {
    Pooling pooling;
    WindowGeometry geometry;
} FittedPool2d;

bool check_pool2d(Call *call, const Pool2d *pool);

/* Fits the windows to `x`. Of the geometry, it sets the axes and leaves the rest. */
bool fit_pool2d(Call *call, const Pool2d *pool, const Operand *x, int channel_axis,
                FittedPool2d *fitted);

/* Rank 4 and tagged NCHW, or rank 3 and NCL. */
bool check_tag_suits_rank(Call *call, const Operand *operand);
