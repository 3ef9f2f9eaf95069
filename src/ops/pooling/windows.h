/* From the attributes of a pooling operator to its windows, and the shape that they give. */
#pragma once

#include "executor/attributes.h"
#include "executor/inference.h"
#include "kernels/pooling/window.h"
#include "ops/image_format.h"

typedef struct {
    AxisRequest axes[2]; /* H, W */
    bool ceil_mode;
    bool dilated; /* the kernels are then the extents that they span */
} WindowRequest;

/* The windows over one input. */
typedef struct {
    WindowRequest request;
    Window windows[2];
    int row_axis;
    Layout layout;
} Pooling;

/* The entry for H (0) or W (1) of an array in which one entry serves both. */
static inline int64_t entry_for_axis(const Ints *ints, int axis, int64_t if_empty)
{
    return ints->size == 0 ? if_empty : ints->values[ints->size == 1 ? 0 : axis];
}

/* Completes a Pooling that has its request. Refuses a padded extent that overflows, and an axis
 * with no window. */
bool fit_windows(Call *call, const Operand *x, int channel_axis, Pooling *pooling);

/* The shape of `x` with another H and W. */
void resize_image(View *result, const Operand *x, int row_axis, int64_t rows, int64_t columns);

/* `y` has one element for each window over `x`. */
void infer_pooled(Operand *y, aclDataType dtype, const Operand *x, const Pooling *pooling);
bool check_pooled_shape(Call *call, const Operand *y, const Operand *x, const Pooling *pooling);

/* The padding in all that lets `count` windows cover `input`. False on overflow. */
bool padding_to_cover(int64_t input, int64_t count, AxisRequest request, int64_t *total);

/* The attributes that graph operators share. */
typedef enum { PADDING_CALCULATED, PADDING_SAME, PADDING_VALID } PaddingMode;

bool read_padding_mode(Call *call, const char *name, PaddingMode *mode);
/* The pads stay 0 unless the mode is CALCULATED. */
bool read_graph_window(Call *call, const Ints *ksize, const Ints *strides, const Ints *pads,
                       int channel_axis, PaddingMode mode, WindowRequest *request);

/* "[top, bottom, left, right]" */
Phrase phrase_pads(const WindowRequest *request);
Phrase phrase_kernel(const WindowRequest *request);
