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

/* The dtype of `indices` can count `cells` elements of `x`. */
bool check_index_range(Call *call, const Operand *indices, const Operand *x, int64_t cells);

/* "[top, bottom, left, right]" */
Phrase phrase_pads(const WindowRequest *request);
Phrase phrase_kernel(const WindowRequest *request);
