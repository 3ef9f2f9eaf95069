#include "aclnnop/aclnn_avg_pool_update.h"

#include <inttypes.h>

#include "compute/pooling/divide_by_count.h"
#include "executor/validate.h"
#include "ops/pooling/windows.h"

enum { X1, X2, Y };

typedef struct {
    GraphWindow window;
    bool exclusive;
} Attributes;

static bool check_divisor_varies(Call *call, const Attributes *attributes, PaddingMode mode)
{
    if (!attributes->exclusive) {
        return call_refuse(call, "exclusive is false, but must be true; otherwise the divisor is a "
                                 "constant, and no update is needed");
    }
    return mode != PADDING_VALID || attributes->window.ceil_mode ||
           call_refuse(call, "paddingMode is VALID and ceilMode is false, so the divisor is a "
                             "constant; VALID needs ceilMode");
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

static bool plan(Call *call, const void *arguments)
{
    const Attributes *attributes = arguments;
    const GraphWindow *window = &attributes->window;
    Operand *x1 = &call->operands[X1];
    Operand *x2 = &call->operands[X2];
    Operand *y = &call->operands[Y];
    int channel_axis = 0;
    PaddingMode mode = PADDING_CALCULATED;
    WindowRequest request;
    if (!(check_not_null(call, "ksize", window->ksize) &&
          check_not_null(call, "strides", window->strides) &&
          check_not_null(call, "paddingMode", window->padding_mode) &&
          check_not_null(call, "dataFormat", window->data_format) && check_operands(call) &&
          read_data_format(call, window->data_format, &channel_axis) &&
          check_graph_image(call, x1, channel_axis) && check_graph_image(call, x2, channel_axis) &&
          check_graph_image(call, y, channel_axis) &&
          read_padding_mode(call, window->padding_mode, &mode) &&
          read_graph_window(call, window, channel_axis, mode, &request) &&
          check_divisor_varies(call, attributes, mode) && check_not_empty(call, x1, 0) &&
          check_not_empty(call, x2, 0) && check_same_shape(call, y, x1))) {
        return false;
    }

    const int row_axis = row_axis_of(&x1->view, channel_axis);
    CountedAxis axes[2];
    for (int axis = 0; axis < 2; axis++) {
        axes[axis] = (CountedAxis){x2->view.dims[row_axis + axis], x1->view.dims[row_axis + axis],
                                   request.axes[axis]};
    }
    return derive_pads(call, &axes[0], mode) && derive_pads(call, &axes[1], mode) &&
           schedule_division_by_counts(call, Y, layout_of(&x1->view, channel_axis), axes);
}

const Operator avg_pool_update_operator = {
    .name = "aclnnAvgPoolUpdate",
    .parameters =
        {
            [X1] = {"x1", READ | ANY_SUPPORTED, 0},
            [X2] = {"x2", SHAPE_ONLY, DTYPE(INT4) | DTYPE(INT8) | FLOAT_OR_FLOAT16},
            [Y] = {"y", WRITTEN | LIKE_DATA, 0},
        },
    .support = {ON_EVERY_PRODUCT(FLOAT_OR_FLOAT16, GRAPH_FORMATS, 0)},
    .plan = plan,
};

aclnnStatus aclnnAvgPoolUpdateGetWorkspaceSize(const aclTensor *x1, const aclTensor *x2,
                                               const aclIntArray *ksize, const aclIntArray *strides,
                                               const char *paddingMode, const aclIntArray *pads,
                                               const char *dataFormat, bool ceilMode,
                                               bool exclusive, aclTensor *y,
                                               uint64_t *workspaceSize, aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {x1, x2, y};
    Attributes attributes = {{ksize, strides, paddingMode, pads, dataFormat, ceilMode}, exclusive};
    return operator_plan(&avg_pool_update_operator, tensors, &attributes, workspaceSize, executor);
}

aclnnStatus aclnnAvgPoolUpdate(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor,
                               aclrtStream stream)
{
    return operator_launch(&avg_pool_update_operator, workspace, workspaceSize, executor, stream);
}
