#include "aclnnop/aclnn_max_pool_v3.h"

#include "compute/pooling/max_pooling.h"
#include "executor/validate.h"
#include "ops/pooling/windows.h"

enum { X, Y };
enum { MAX_WINDOW_CELLS = 255 };

typedef struct {
    GraphWindow window;
    bool global_pooling;
} Attributes;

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

static bool plan(Call *call, const void *arguments)
{
    const Attributes *attributes = arguments;
    const GraphWindow *window = &attributes->window;
    const bool global = attributes->global_pooling;
    Operand *x = &call->operands[X];
    Operand *y = &call->operands[Y];
    int channel_axis = 0;
    PaddingMode mode = PADDING_CALCULATED;
    WindowRequest request = {0};
    if (!((global || (check_not_null(call, "ksize", window->ksize) &&
                      check_not_null(call, "strides", window->strides))) &&
          check_not_null(call, "paddingMode", window->padding_mode) &&
          check_not_null(call, "dataFormat", window->data_format) && check_operands(call) &&
          read_data_format(call, window->data_format, &channel_axis) &&
          check_graph_image(call, x, channel_axis) && check_graph_image(call, y, channel_axis) &&
          read_padding_mode(call, window->padding_mode, &mode) &&
          (global || (read_graph_window(call, window, channel_axis, mode, &request) &&
                      check_request(call, &request, mode))) &&
          check_not_empty(call, x, 1))) {
        return false;
    }

    const int row_axis = row_axis_of(&x->view, channel_axis);
    for (int axis = 0; axis < 2; axis++) {
        int64_t input = x->view.dims[row_axis + axis];
        if (global) {
            request.axes[axis] = (AxisRequest){.kernel = input, .stride = 1};
        } else if (mode == PADDING_SAME) {
            pad_to_same(&request.axes[axis], input);
        }
    }
    Window windows[2];
    return fit_windows(call, x, row_axis, &request, windows) &&
           check_pooled_shape(call, y, x, row_axis, &request, windows) &&
           schedule_max_pooling(call, layout_of(&x->view, channel_axis), windows);
}

const Operator max_pool_v3_operator = {
    .name = "aclnnMaxPoolV3",
    .parameters =
        {
            [X] = {"x", READ | ANY_SUPPORTED, 0},
            [Y] = {"y", WRITTEN | LIKE_DATA, 0},
        },
    .support =
        {
            ON_RECENT(MAX_POOL_DTYPES, GRAPH_FORMATS, 0),
            ON_OLDER(MAX_POOL_DTYPES, GRAPH_FORMATS, 0),
        },
    .plan = plan,
};

aclnnStatus aclnnMaxPoolV3GetWorkspaceSize(const aclTensor *x, const aclIntArray *ksize,
                                           const aclIntArray *strides, const char *paddingMode,
                                           const aclIntArray *pads, const char *dataFormat,
                                           bool globalPooling, bool ceilMode, aclTensor *y,
                                           uint64_t *workspaceSize, aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {x, y};
    Attributes attributes = {{ksize, strides, paddingMode, pads, dataFormat, ceilMode},
                             globalPooling};
    return operator_plan(&max_pool_v3_operator, tensors, &attributes, workspaceSize, executor);
}

aclnnStatus aclnnMaxPoolV3(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor,
                           aclrtStream stream)
{
    return operator_launch(&max_pool_v3_operator, workspace, workspaceSize, executor, stream);
}
