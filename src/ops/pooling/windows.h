/* From the attributes of a pooling operator to its windows. */
#pragma once

#include "executor/attribute.h"
#include "kernels/pooling/window.h"

typedef struct {
    AxisRequest axes[2]; /* H, W */
    bool ceil_mode;
    bool dilated; /* the kernels are then the extents that they span */
} WindowRequest;

/* The entry for H (0) or W (1) of an array in which one entry serves both. */
static inline int64_t entry_for_axis(const Ints *ints, int axis, int64_t if_empty)
{
    return ints->size == 0 ? if_empty : ints->values[ints->size == 1 ? 0 : axis];
}

/* Counts the windows over H and W of `x`. Refuses a padded extent that overflows, and an axis with
 * no window. */
bool fit_windows(Call *call, const Operand *x, int row_axis, const WindowRequest *request,
                 Window windows[2]);

/* `y` has the shape of `x`, but for H and W. */
bool check_pooled_shape(Call *call, Operand *y, const Operand *x, int row_axis,
                        const WindowRequest *request, const Window windows[2]);

/* The same, with any H and W. */
bool check_resized_shape(Call *call, Operand *y, const Operand *x, int row_axis, int64_t rows,
                         int64_t columns, const char *reason);

/* The padding in all that lets `count` windows cover `input`. False on overflow. */
bool padding_to_cover(int64_t input, int64_t count, AxisRequest request, int64_t *total);

/* The attributes that graph operators share. */
typedef enum { PADDING_CALCULATED, PADDING_SAME, PADDING_VALID } PaddingMode;

typedef struct {
    const aclIntArray *ksize;
    const aclIntArray *strides;
    const char *padding_mode;
    const aclIntArray *pads;
    const char *data_format;
    bool ceil_mode;
} GraphWindow;

bool read_padding_mode(Call *call, const char *name, PaddingMode *mode);
/* The pads stay 0 unless the mode is CALCULATED. */
bool read_graph_window(Call *call, const GraphWindow *attributes, int channel_axis,
                       PaddingMode mode, WindowRequest *request);

/* "[top, bottom, left, right]" */
Phrase phrase_pads(const WindowRequest *request);
Phrase phrase_kernel(const WindowRequest *request);
