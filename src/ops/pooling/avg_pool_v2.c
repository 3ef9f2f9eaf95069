/* The rules of the graph types AvgPool, AvgPoolV2 and AvgPoolV2Grad. */
#include "catalog/pooling.h"
#include "compute/pooling/table_pooling.h"
#include "ops/pooling/graph_window.h"

static WindowGeometry averaging(const Pooling *pooling, bool exclusive, int64_t divisor)
{
    WindowGeometry geometry = geometry_of(pooling);
    geometry.counts_padding = !exclusive;
    geometry.divisor = divisor;
    return geometry;
}

bool infer_avg_pool_v2(Call *call, const AvgPoolV2Arguments *a)
{
    REQUIRE(check_operands(call));
    GraphWindow window = GRAPH_WINDOW_OF(a);
    REQUIRE(read_graph_window(call, &window, a->x));
    Pooling pooling;
    REQUIRE(fit_graph_window(call, &window, a->x, &pooling));
    infer_pooled(a->y, a->x->view.dtype, a->x, &pooling);
    return call_keep(call, &pooling, sizeof pooling);
}

bool plan_avg_pool_v2(Call *call, const AvgPoolV2Arguments *a)
{
    const Pooling *pooling = call->kept;
    REQUIRE(check_pooled_shape(call, a->y, a->x, pooling));
    const WindowGeometry geometry = averaging(pooling, a->exclusive, a->divisor_override);
    return schedule_averaging(call, a->y, a->x, pooling->layout, &geometry);
}

bool infer_avg_pool_v2_grad(Call *call, const AvgPoolV2GradArguments *a)
{
    REQUIRE(check_operands(call));
    const Operand *x = read_shape(call, a->orig_input_shape, a->input_grad);
    REQUIRE(x);
    infer_like(a->out_grad, x, ROW_MAJOR);
    call->kept = x;
    return true;
}

bool plan_avg_pool_v2_grad(Call *call, const AvgPoolV2GradArguments *a)
{
    const Operand *x = call->kept;
    GraphWindow window = GRAPH_WINDOW_OF(a);
    REQUIRE(read_graph_window(call, &window, x));
    Pooling pooling;
    REQUIRE(fit_graph_window(call, &window, x, &pooling));
    REQUIRE(check_pooled_shape(call, a->input_grad, x, &pooling));
    REQUIRE(check_inferred_outputs(call));

    WindowGeometry geometry = averaging(&pooling, a->exclusive, a->divisor_override);
    geometry.backward = true;
    const Layout layout = layout_of_gradient(&a->input_grad->view, &x->view, window.channel_axis);
    return schedule_averaging(call, a->out_grad, a->input_grad, layout, &geometry);
}
