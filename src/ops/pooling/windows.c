/* Counting windows, with the messages that explain a count. */
#include "ops/pooling/windows.h"

#include <inttypes.h>

static const char *const axis_names[2] = {"H", "W"};

static bool fit_window(Call *call, const Operand *x, int axis, int64_t input, AxisRequest request,
                       bool ceil_mode, Window *window)
{
    int64_t padded = 0;
    if (!checked_add(input, request.before, &padded) ||
        !checked_add(padded, request.after, &padded)) {
        return call_refuse(call,
                           "%s of %s is %" PRId64 ", which overflows 64 bits with pads %" PRId64
                           " and %" PRId64,
                           axis_names[axis], x->name, input, request.before, request.after);
    }
    int64_t last = (ceil_mode ? ceil_div : floor_div)(padded - request.kernel, request.stride);
    if (ceil_mode && last > 0 && saturating_mul(last, request.stride) >= input + request.before) {
        last--;
    }
    if (input == 0) {
        last = max64(last, -1); /* only a call that will not run gets here */
    } else if (last < 0) {
        return call_refuse(call,
                           "%s has shape %s, whose %s is %" PRId64
                           " with its pads, but the kernel spans %" PRId64 ", so no window fits",
                           x->name, phrase_shape(&x->view).text, axis_names[axis], padded,
                           request.kernel);
    }
    *window = (Window){.input = input,
                       .output = last + 1,
                       .kernel = request.kernel,
                       .stride = request.stride,
                       .pad = request.before};
    return true;
}

bool fit_windows(Call *call, const Operand *x, int channel_axis, Pooling *pooling)
{
    const WindowRequest *request = &pooling->request;
    pooling->layout = layout_of(&x->view, channel_axis);
    pooling->row_axis = row_axis_of(&x->view, channel_axis);
    for (int axis = 0; axis < 2; axis++) {
        REQUIRE(fit_window(call, x, axis, x->view.dims[pooling->row_axis + axis],
                           request->axes[axis], request->ceil_mode, &pooling->windows[axis]));
    }
    return true;
}

Phrase phrase_kernel(const WindowRequest *request)
{
    return phrase_ints((int64_t[]){request->axes[0].kernel, request->axes[1].kernel}, 2);
}

Phrase phrase_pads(const WindowRequest *request)
{
    const AxisRequest *axes = request->axes;
    return phrase_ints((int64_t[]){axes[0].before, axes[0].after, axes[1].before, axes[1].after},
                       4);
}

static Phrase phrase_request(const WindowRequest *request)
{
    const AxisRequest *axes = request->axes;
    bool padded = axes[0].before || axes[0].after || axes[1].before || axes[1].after;
    return phrase("%skernel %s, strides %s and pads %s%s%s give",
                  request->dilated ? "dilated " : "", phrase_kernel(request).text,
                  phrase_ints((int64_t[]){axes[0].stride, axes[1].stride}, 2).text,
                  phrase_pads(request).text, padded ? " (top, bottom, left, right)" : "",
                  request->ceil_mode ? " in ceil mode" : "");
}

void resize_image(View *result, const Operand *x, int row_axis, int64_t rows, int64_t columns)
{
    view_copy(result, &x->view);
    result->dims[row_axis] = rows;
    result->dims[row_axis + 1] = columns;
}

static void pooled_shape(View *shape, const Operand *x, const Pooling *pooling)
{
    const Window *windows = pooling->windows;
    resize_image(shape, x, pooling->row_axis, windows[0].output, windows[1].output);
}

void infer_pooled(Operand *y, aclDataType dtype, const Operand *x, const Pooling *pooling)
{
    View shape;
    pooled_shape(&shape, x, pooling);
    infer_output(y, dtype, shape.rank, shape.dims, pooling->layout.order);
}

bool check_pooled_shape(Call *call, const Operand *y, const Operand *x, const Pooling *pooling)
{
    View shape;
    pooled_shape(&shape, x, pooling);
    return view_has_shape(&y->view, shape.rank, shape.dims) ||
           check_shape(call, y, shape.rank, shape.dims, phrase_request(&pooling->request).text);
}

bool check_index_range(Call *call, const Operand *indices, const Operand *x, int64_t cells)
{
    return cells <= INT32_MAX || indices->view.dtype == ACL_INT64 ||
           call_refuse(call,
                       "%s has dtype INT32, but must be INT64 to count the cells of %s, which has "
                       "shape %s",
                       indices->name, x->name, phrase_shape(&x->view).text);
}
