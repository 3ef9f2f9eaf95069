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
    if (last < 0) {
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

bool padding_to_cover(int64_t input, int64_t count, AxisRequest request, int64_t *total)
{
    int64_t covered = 0;
    if (!checked_mul(count - 1, request.stride, &covered) ||
        !checked_add(covered, request.kernel, &covered)) {
        return false;
    }
    *total = max64(covered - input, 0);
    return true;
}

bool read_padding_mode(Call *call, const char *name, PaddingMode *mode)
{
    static const char *const names[] = {"CALCULATED", "SAME", "VALID"};
    int choice = 0;
    bool known = read_choice(call, "paddingMode", name, names, COUNT_OF(names), &choice);
    *mode = (PaddingMode)choice;
    return known;
}

static bool check_four_axes(Call *call, const Ints *ints, int channel_axis)
{
    REQUIRE(check_entry_count(call, ints, SET_OF(4)));
    REQUIRE(check_entries_at_least(call, ints, 1));
    return (ints->values[0] == 1 && ints->values[channel_axis] == 1) ||
           call_refuse(
               call,
               "%s is %s, but its entries for N and C (0 and %d with this dataFormat) must be 1",
               ints->name, phrase_entries(ints).text, channel_axis);
}

bool read_graph_window(Call *call, const Ints *ksize, const Ints *strides, const Ints *pads,
                       int channel_axis, PaddingMode mode, WindowRequest *request)
{
    REQUIRE(check_four_axes(call, ksize, channel_axis));
    REQUIRE(check_four_axes(call, strides, channel_axis));
    const bool padded = mode == PADDING_CALCULATED && pads->handle;
    if (padded) {
        REQUIRE(check_array_given(call, pads));
        REQUIRE(check_entry_count(call, pads, SET_OF(4)));
        REQUIRE(check_entries_at_least(call, pads, 0));
    }
    const size_t row_axis = channel_axis == 1 ? 2 : 1;
    for (size_t axis = 0; axis < 2; axis++) {
        request->axes[axis] = (AxisRequest){.kernel = ksize->values[row_axis + axis],
                                            .stride = strides->values[row_axis + axis],
                                            .before = padded ? pads->values[2 * axis] : 0,
                                            .after = padded ? pads->values[2 * axis + 1] : 0};
    }
    return true;
}
