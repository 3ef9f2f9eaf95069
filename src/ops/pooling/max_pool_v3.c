/* The rules of MaxPoolV3. */
#include "catalog/pooling.h"
#include "compute/pooling/max_pooling.h"
#include "ops/pooling/windows.h"

enum { MAX_WINDOW_CELLS = 255 };

static bool check_request(Call *call, const WindowRequest *request, PaddingMode mode)
{
    const AxisRequest *axes = request->axes;
    if (saturating_mul(axes[0].kernel, axes[1].kernel) > MAX_WINDOW_CELLS) {
        return call_refuse(call,
                           "ksize gives a window of %s, but a window has at most %d cells; "
                           "aclnnMaxPool has no such limit",
                           phrase_kernel(request).text, MAX_WINDOW_CELLS);
    }
    for (int axis = 0; axis < 2; axis++) {
        if (max64(axes[axis].before, axes[axis].after) >= axes[axis].kernel) {
            return call_refuse(
                call, "pads is %s, but each must be below its axis's extent in the window %s",
                phrase_pads(request).text, phrase_kernel(request).text);
        }
    }
    return !request->ceil_mode || mode == PADDING_CALCULATED ||
           call_refuse(call, "ceilMode is true, but needs paddingMode CALCULATED, not %s",
                       mode == PADDING_SAME ? "SAME" : "VALID");
}

static void pad_to_same(AxisRequest *axis, int64_t input)
{
    /* On overflow the pads stay huge, and the padded extent is refused. */
    int64_t total = INT64_MAX;
    padding_to_cover(input, ceil_div(input, axis->stride), *axis, &total);
    axis->before = total / 2;
    axis->after = total - axis->before;
}

bool infer_max_pool_v3(Call *call, const MaxPoolV3Arguments *a)
{
    if (!a->global_pooling) {
        REQUIRE(check_array_given(call, a->ksize));
        REQUIRE(check_array_given(call, a->strides));
    }
    REQUIRE(check_operands(call));
    int channel_axis = 0;
    REQUIRE(read_data_format(call, a->data_format, &channel_axis));
    REQUIRE(check_graph_image(call, a->x, channel_axis));
    REQUIRE(check_graph_image(call, a->y, channel_axis));
    PaddingMode mode = PADDING_CALCULATED;
    REQUIRE(read_padding_mode(call, a->padding_mode, &mode));
    Pooling pooling = {.request.ceil_mode = a->ceil_mode && !a->global_pooling};
    WindowRequest *request = &pooling.request;
    if (!a->global_pooling) {
        REQUIRE(
            read_graph_window(call, a->ksize, a->strides, a->pads, channel_axis, mode, request));
        REQUIRE(check_request(call, request, mode));
    }
    REQUIRE(check_not_empty(call, a->x, 1));

    const int64_t *plane = &a->x->view.dims[row_axis_of(&a->x->view, channel_axis)];
    for (int axis = 0; axis < 2; axis++) {
        if (a->global_pooling) {
            request->axes[axis] = (AxisRequest){.kernel = plane[axis], .stride = 1};
        } else if (mode == PADDING_SAME) {
            pad_to_same(&request->axes[axis], plane[axis]);
        }
    }
    REQUIRE(fit_windows(call, a->x, channel_axis, &pooling));
    infer_pooled(a->y, a->x->view.dtype, a->x, &pooling);
    return call_keep(call, &pooling, sizeof pooling);
}

bool plan_max_pool_v3(Call *call, const MaxPoolV3Arguments *a)
{
    const Pooling *pooling = call->kept;
    REQUIRE(check_pooled_shape(call, a->y, a->x, pooling));
    return schedule_max_pooling(call, a->y, a->x, pooling->layout, pooling->windows);
}
