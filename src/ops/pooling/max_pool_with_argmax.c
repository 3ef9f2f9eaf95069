/* The rules of the graph types MaxPoolWithArgmax and MaxPoolGradWithArgmax. Their indices are
 * offsets in a whole sample, channels included. */
#include "catalog/pooling.h"
#include "compute/pointwise/pointwise.h"
#include "compute/pooling/max_backward.h"
#include "compute/pooling/max_pooling.h"
#include "compute/pooling/table_pooling.h"
#include "compute/shape/positional.h"
#include "executor/steps.h"
#include "ops/pooling/graph_window.h"

#define FIT(call, a, pooling)                            \
    fit(call,                                            \
        (GraphWindow){.ksize = (a)->ksize,               \
                      .strides = (a)->strides,           \
                      .padding_mode = (a)->padding_mode, \
                      .data_format = (a)->data_format},  \
        (a)->x, (a)->include_batch_in_index, pooling)

static bool fit(Call *call, GraphWindow window, const Operand *x, bool include_batch_in_index,
                Pooling *pooling)
{
    REQUIRE(read_graph_window(call, &window, x));
    REQUIRE_TO_RUN(call,
                   !include_batch_in_index ||
                       call_refuse(call, "include_batch_in_index is true, but must be false"));
    return fit_graph_window(call, &window, x, pooling);
}

bool infer_max_pool_with_argmax(Call *call, const MaxPoolWithArgmaxArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_dtype_argument(call, "targmax", a->targmax, INDEX_DTYPES));
    Pooling pooling;
    REQUIRE(FIT(call, a, &pooling));
    infer_pooled(a->y, a->x->view.dtype, a->x, &pooling);
    infer_pooled(a->argmax, a->targmax, a->x, &pooling);
    return call_keep(call, &pooling, sizeof pooling);
}

/* A copy of `x` in which no NaN can win. Null after a refusal. */
static Operand *without_nan(Call *call, Operand *x, AxisOrder order)
{
    const Pointwise replacing = {.formula = FORMULA_NAN_TO_LEAST,
                                 .dtype = x->view.dtype,
                                 .out = call_temporary(call, x, x->view.dtype, order),
                                 .tensors = &x,
                                 .tensor_count = 1};
    return replacing.out && schedule_pointwise(call, &replacing) ? replacing.out : NULL;
}

/* argmax = cell + H * W * channel, or with the channels last, channel + C * cell. */
static bool schedule_offsets(Call *call, Operand *argmax, Operand *cells, const Pooling *pooling)
{
    const Layout *layout = &pooling->layout;
    const bool channels_last = pooling->row_axis == 1;
    Operand vector = {.name = argmax->name, .count = layout->channels};
    view_init(&vector.view, ACL_INT64, channels_last ? 1 : 3, (int64_t[]){layout->channels, 1, 1});
    Operand *channels = call_temporary(call, &vector, ACL_INT64, ROW_MAJOR);
    REQUIRE(channels);
    REQUIRE(schedule_sequence(call, channels, (Sequence){number_of_int64(0), number_of_int64(1)}));

    const Number step = number_of_int64(channels_last ? layout->channels : layout->positions);
    Operand *terms[] = {channels_last ? channels : cells, channels_last ? cells : channels};
    return schedule_pointwise(call, &(Pointwise){.formula = FORMULA_ADD,
                                                 .dtype = ACL_INT64,
                                                 .out = argmax,
                                                 .tensors = terms,
                                                 .tensor_count = 2,
                                                 .scalars = &step,
                                                 .scalar_count = 1});
}

bool plan_max_pool_with_argmax(Call *call, const MaxPoolWithArgmaxArguments *a)
{
    const Pooling *pooling = call->kept;
    const Layout layout = pooling->layout;
    REQUIRE(check_inferred_outputs(call));
    REQUIRE(check_index_range(call, a->argmax, a->x, layout.channels * layout.positions));
    Operand *x = a->nan_prop ? a->x : without_nan(call, a->x, layout.order);
    REQUIRE(x);
    Operand *cells = call_temporary(call, a->argmax, ACL_INT64, layout.order);
    REQUIRE(cells);
    const WindowGeometry geometry = geometry_of(pooling);
    REQUIRE(schedule_max_with_indices(call, a->y, cells, x, layout, &geometry));
    return schedule_offsets(call, a->argmax, cells, pooling);
}

bool infer_max_pool_grad_with_argmax(Call *call, const MaxPoolGradWithArgmaxArguments *a)
{
    REQUIRE(check_operands(call));
    infer_like(a->y, a->x, ROW_MAJOR);
    return true;
}

bool plan_max_pool_grad_with_argmax(Call *call, const MaxPoolGradWithArgmaxArguments *a)
{
    Pooling pooling;
    REQUIRE(FIT(call, a, &pooling));
    REQUIRE(check_pooled_shape(call, a->grad, a->x, &pooling));
    REQUIRE(check_same_shape(call, a->argmax, a->grad));
    REQUIRE(check_inferred_outputs(call));
    if (a->y->count == 0) {
        return true;
    }
    /* The indices need no conversion if a sample counts as one row, which every window spans. */
    const int64_t samples = pooling.layout.samples;
    const int64_t cells = a->y->count / samples;
    const Layout layout = {
        .samples = samples, .channels = 1, .positions = a->grad->count / samples};
    const Window row = {.input = cells, .output = layout.positions, .kernel = cells, .stride = 1};
    const WindowGeometry geometry = {
        .axes = {{.window = window_over_all(1), .dilation = 1}, {.window = row, .dilation = 1}}};
    return schedule_max_backward(call, a->y, a->grad, a->argmax, layout, &geometry);
}
