/* The rules of MaxPoolV3, which serve the graph types MaxPool and MaxPoolV2 too, and of its
 * gradient. */
#include "catalog/pooling.h"
#include "compute/pooling/max_backward.h"
#include "compute/pooling/max_pooling.h"
#include "compute/pooling/table_pooling.h"
#include "executor/steps.h"
#include "ops/pooling/graph_window.h"

enum { MAX_WINDOW_CELLS = 255 };

static bool check_window_size(Call *call, const WindowRequest *request)
{
    const AxisRequest *axes = request->axes;
    return saturating_mul(axes[0].kernel, axes[1].kernel) <= MAX_WINDOW_CELLS ||
           call_refuse(call,
                       "ksize gives a window of %s, but a window has at most %d cells; "
                       "aclnnMaxPool has no such limit",
                       phrase_kernel(request).text, MAX_WINDOW_CELLS);
}

static bool check_ceil_mode(Call *call, const GraphWindow *window)
{
    return !window->request.ceil_mode || window->mode == PADDING_CALCULATED ||
           call_refuse(call, "%s is true, but needs %s CALCULATED, not %s",
                       parameter_name(call, "ceil_mode"), parameter_name(call, "padding_mode"),
                       window->padding_mode);
}

bool infer_max_pool_v3(Call *call, const MaxPoolV3Arguments *a)
{
    if (!a->global_pooling) {
        REQUIRE(check_array_given(call, a->ksize));
        REQUIRE(check_array_given(call, a->strides));
    }
    REQUIRE(check_operands(call));
    GraphWindow window = GRAPH_WINDOW_OF(a);
    REQUIRE(read_graph_window(call, &window, a->x));
    REQUIRE(check_graph_image(call, a->y, window.channel_axis));
    REQUIRE_TO_RUN(call, check_window_size(call, &window.request));
    REQUIRE_TO_RUN(call, check_ceil_mode(call, &window));
    Pooling pooling;
    REQUIRE(fit_graph_window(call, &window, a->x, &pooling));
    infer_pooled(a->y, a->x->view.dtype, a->x, &pooling);
    return call_keep(call, &pooling, sizeof pooling);
}

bool plan_max_pool_v3(Call *call, const MaxPoolV3Arguments *a)
{
    const Pooling *pooling = call->kept;
    REQUIRE(check_pooled_shape(call, a->y, a->x, pooling));
    return schedule_max_pooling(call, a->y, a->x, pooling->layout, pooling->windows);
}

bool infer_max_pool_v3_grad(Call *call, const MaxPoolV3GradArguments *a)
{
    REQUIRE(check_operands(call));
    infer_like(a->out_grad, a->orig_input, ROW_MAJOR);
    return true;
}

/* The maxima are found again, as `orig_output` does not say which of two equal ones was first. */
bool plan_max_pool_v3_grad(Call *call, const MaxPoolV3GradArguments *a)
{
    GraphWindow window = GRAPH_WINDOW_OF(a);
    REQUIRE(read_graph_window(call, &window, a->orig_input));
    REQUIRE(check_ceil_mode(call, &window));
    Pooling pooling;
    REQUIRE(fit_graph_window(call, &window, a->orig_input, &pooling));
    REQUIRE(check_pooled_shape(call, a->orig_output, a->orig_input, &pooling));
    REQUIRE(check_pooled_shape(call, a->grad, a->orig_input, &pooling));
    REQUIRE(check_inferred_outputs(call));

    const Layout layout = pooling.layout;
    const WindowGeometry geometry = geometry_of(&pooling);
    Operand *maxima = call_temporary(call, a->grad, a->grad->view.dtype, layout.order);
    REQUIRE(maxima);
    Operand *indices = call_temporary(call, a->grad, ACL_INT64, layout.order);
    REQUIRE(indices);
    REQUIRE(schedule_max_with_indices(call, maxima, indices, a->orig_input, layout, &geometry));
    return schedule_max_backward(call, a->out_grad, a->grad, indices, layout, &geometry);
}
