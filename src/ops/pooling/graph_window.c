/* From ksize, strides, a padding mode and a layout to the windows over an image. */
#include "ops/pooling/graph_window.h"

static bool read_padding_mode(Call *call, GraphWindow *window)
{
    static const char *const names[] = {"CALCULATED", "SAME", "VALID"};
    const int first = window->pads ? PADDING_CALCULATED : PADDING_SAME;
    int choice = 0;
    REQUIRE(read_choice(call, "padding_mode", window->padding_mode, names + first,
                        (int)COUNT_OF(names) - first, &choice));
    window->mode = (PaddingMode)(first + choice);
    return true;
}

static bool check_four_axes(Call *call, const Ints *ints, int channel_axis)
{
    REQUIRE(check_entry_count(call, ints, SET_OF(4)));
    REQUIRE(check_entries_at_least(call, ints, 1));
    return (ints->values[0] == 1 && ints->values[channel_axis] == 1) ||
           call_refuse(call,
                       "%s is %s, but its entries for N and C (0 and %d with this %s) must be 1",
                       ints->name, phrase_entries(ints).text, channel_axis,
                       parameter_name(call, "data_format"));
}

static bool read_request(Call *call, GraphWindow *window)
{
    REQUIRE(check_four_axes(call, window->ksize, window->channel_axis));
    REQUIRE(check_four_axes(call, window->strides, window->channel_axis));
    const Ints *pads = window->pads;
    const bool padded = window->mode == PADDING_CALCULATED && pads && pads->handle;
    if (padded) {
        REQUIRE(check_array_given(call, pads));
        REQUIRE(check_entry_count(call, pads, SET_OF(4)));
        REQUIRE(check_entries_at_least(call, pads, 0));
    }
    const size_t row_axis = window->channel_axis == 1 ? 2 : 1;
    for (size_t axis = 0; axis < 2; axis++) {
        window->request.axes[axis] =
            (AxisRequest){.kernel = window->ksize->values[row_axis + axis],
                          .stride = window->strides->values[row_axis + axis],
                          .before = padded ? pads->values[2 * axis] : 0,
                          .after = padded ? pads->values[2 * axis + 1] : 0};
    }
    window->request.ceil_mode = window->ceil_mode;
    return true;
}

bool read_graph_window(Call *call, GraphWindow *window, const Operand *x)
{
    REQUIRE(read_data_format(call, window->data_format, &window->channel_axis));
    REQUIRE(check_graph_image(call, x, window->channel_axis));
    REQUIRE(read_padding_mode(call, window));
    return window->global_pooling || read_request(call, window);
}

/* So that no window holds padding alone. */
static bool check_pads(Call *call, const WindowRequest *request)
{
    for (const AxisRequest *axis = request->axes; axis < request->axes + 2; axis++) {
        if (max64(axis->before, axis->after) >= axis->kernel) {
            return call_refuse(
                call, "pads is %s, but each must be below its axis's extent in the window %s",
                phrase_pads(request).text, phrase_kernel(request).text);
        }
    }
    return true;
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

static void pad_to_same(AxisRequest *axis, int64_t input)
{
    /* On overflow the pads stay huge, and the padded extent is refused. */
    int64_t total = INT64_MAX;
    padding_to_cover(input, ceil_div(input, axis->stride), *axis, &total);
    axis->before = total / 2;
    axis->after = total - axis->before;
}

bool fit_graph_window(Call *call, const GraphWindow *window, const Operand *x, Pooling *pooling)
{
    REQUIRE_TO_RUN(call, window->global_pooling || check_pads(call, &window->request));
    REQUIRE(check_not_empty(call, x, 1));
    pooling->request = window->request;
    const int64_t *plane = &x->view.dims[row_axis_of(&x->view, window->channel_axis)];
    for (int axis = 0; axis < 2; axis++) {
        AxisRequest *request = &pooling->request.axes[axis];
        if (window->global_pooling) {
            *request = (AxisRequest){.kernel = plane[axis], .stride = 1};
        } else if (window->mode == PADDING_SAME) {
            pad_to_same(request, plane[axis]);
        }
    }
    return fit_windows(call, x, window->channel_axis, pooling);
}

WindowGeometry geometry_of(const Pooling *pooling)
{
    WindowGeometry geometry = {0};
    for (int axis = 0; axis < 2; axis++) {
        geometry.axes[axis] = (AxisWindows){.window = pooling->windows[axis],
                                            .pad_after = pooling->request.axes[axis].after,
                                            .dilation = 1};
    }
    return geometry;
}
