/* The rules that the operators modelled on PyTorch's 2-D poolings share. */
#pragma once

#include "compute/layout.h"
#include "compute/pooling/window_tables.h"
#include "ops/pooling/windows.h"

/* Copies of the attributes. An operator without a dilation leaves that one empty. */
typedef struct {
    Ints kernel;
    Ints stride;
    Ints padding;
    Ints dilation;
    bool ceil_mode;
} Pool2d;

bool check_pool2d(Call *call, const Pool2d *pool);

/* Fits the windows to `x`, and checks that `y` has the shape that they give. */
bool fit_pool2d(Call *call, const Pool2d *pool, const Operand *x, Operand *y, int row_axis,
                WindowGeometry *geometry);

/* Rank 4 and tagged NCHW, or rank 3 and NCL. */
bool check_tag_suits_rank(Call *call, const Operand *operand);

/* At rank 3 or 4, only NHWC at rank 4 puts the channels last. */
static inline int channel_axis_of(const View *view)
{
    return view->rank == 4 && view->format == ACL_FORMAT_NHWC ? 3 : view->rank - 3;
}

typedef struct {
    const aclIntArray *kernel_size;
    const aclIntArray *stride;
    const aclIntArray *padding;
    bool ceil_mode;
    bool count_include_pad;
    int64_t divisor_override;
    int8_t cube_math_type;
} AvgPool2dAttributes;

/* What max pooling with indices asks in both directions. */
typedef struct {
    const aclIntArray *kernel_size;
    const aclIntArray *stride;
    const aclIntArray *padding;
    const aclIntArray *dilation;
    bool ceil_mode;
} MaxPool2dAttributes;

bool read_max_pool2d(Call *call, const MaxPool2dAttributes *attributes, Pool2d *pool);
bool check_max_pool2d(Call *call, const Pool2d *pool, const Operand *self, Operand *pooled,
                      Operand *indices, WindowGeometry *geometry);
/* The refusal that CANN makes after all the others, and so not of an empty call. */
bool check_max_pool2d_tag(Call *call, const Operand *self);
