/* The rules of AvgPoolUpdate. */
#include <inttypes.h>

#include "catalog/pooling.h"
#include "compute/pooling/divide_by_count.h"
#include "ops/pooling/graph_window.h"

typedef struct {
    Layout layout;
    CountedAxis axes[2];
} Division;

static bool check_divisor_varies(Call *call, const AvgPoolUpdateArguments *a, PaddingMode mode)
{
    if (!a->exclusive) {
        return call_refuse(call, "exclusive is false, but must be true; otherwise the divisor is a "
                                 "constant, and no update is needed");
    }
    return mode != PADDING_VALID || a->ceil_mode ||
           call_refuse(call,
                       "%s is VALID and %s is false, so the divisor is a "
                       "constant; VALID needs ceil mode",
                       parameter_name(call, "padding_mode"), parameter_name(call, "ceil_mode"));
}

/* The trailing pad follows from the number of windows, whatever the caller gave. */
static bool derive_pads(Call *call, CountedAxis *axis, PaddingMode mode)
{
    AxisRequest *request = &axis->request;
    int64_t padded = 0;
    int64_t total = 0;
    if (!checked_add(axis->input, request->before, &padded) ||
        !checked_add(padded, request->after, &padded) ||
        !padding_to_cover(axis->input, axis->output, *request, &total)) {
        return call_refuse(
            call,
            "ksize %" PRId64 ", strides %" PRId64 " and pads %" PRId64 " and %" PRId64
            " give %" PRId64 " windows a padded extent that overflows 64 bits",
            request->kernel, request->stride, request->before, request->after, axis->output);
    }
    request->before = mode == PADDING_SAME ? total / 2 : request->before;
    request->after = max64(total - request->before, 0);
    return true;
}

bool infer_avg_pool_update(Call *call, const AvgPoolUpdateArguments *a)
{
    REQUIRE(check_operands(call));
    if (call->shapes_only) {
        infer_like(a->y, a->x1, ROW_MAJOR);
        return true;
    }
    GraphWindow window = {.ksize = a->ksize,
                          .strides = a->strides,
                          .padding_mode = a->padding_mode,
                          .pads = a->pads,
                          .data_format = a->data_format};
    REQUIRE(read_graph_window(call, &window, a->x1));
    const int channel_axis = window.channel_axis;
    REQUIRE(check_graph_image(call, a->x2, channel_axis));
    REQUIRE(check_graph_image(call, a->y, channel_axis));
    REQUIRE(check_divisor_varies(call, a, window.mode));
    REQUIRE(check_not_empty(call, a->x1, 0));
    REQUIRE(check_not_empty(call, a->x2, 0));

    Division division = {.layout = layout_of(&a->x1->view, channel_axis)};
    const int row_axis = row_axis_of(&a->x1->view, channel_axis);
    for (int axis = 0; axis < 2; axis++) {
        division.axes[axis] = (CountedAxis){.input = a->x2->view.dims[row_axis + axis],
                                            .output = a->x1->view.dims[row_axis + axis],
                                            .request = window.request.axes[axis]};
        REQUIRE(derive_pads(call, &division.axes[axis], window.mode));
    }
    infer_like(a->y, a->x1, division.layout.order);
    return call_keep(call, &division, sizeof division);
}

bool plan_avg_pool_update(Call *call, const AvgPoolUpdateArguments *a)
{
    const Division *division = call->kept;
    REQUIRE(check_same_shape(call, a->y, a->x1));
    return schedule_division_by_counts(call, a->y, a->x1, division->layout, division->axes);
}
