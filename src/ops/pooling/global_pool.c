/* The rules of GlobalAveragePool and GlobalMaxPool. */
#include <math.h>

#include "catalog/pooling.h"
#include "compute/copying.h"
#include "compute/pooling/max_pooling.h"
#include "compute/pooling/table_pooling.h"
#include "executor/inference.h"
#include "executor/validate.h"

static const char one_for_each[] = "must have one entry for each sample and channel,";

/* Keeps the layout. */
static bool infer_global_pool(Call *call, const Operand *self, Operand *out, bool planar_only)
{
    const View *view = &self->view;
    REQUIRE(check_operands(call));
    REQUIRE(check_format(call, self, call->support->formats));
    REQUIRE(check_same_format(call, out, self));
    REQUIRE(check_rank(call, self, 4, MAX_OPERATOR_RANK));
    const Layout layout = planar_only ? layout_planar(view, 1) : layout_of(view, 1);
    const int64_t dims[MAX_OPERATOR_RANK] = {view->dims[0], view->dims[1], 1, 1, 1, 1, 1, 1};
    infer_output(out, view->dtype, view->rank, dims, layout.order);
    return call_keep(call, &layout, sizeof layout);
}

bool infer_global_average_pool(Call *call, const GlobalAveragePoolArguments *a)
{
    return infer_global_pool(call, a->self, a->out, a->self->view.dtype == ACL_DOUBLE);
}

bool plan_global_average_pool(Call *call, const GlobalAveragePoolArguments *a)
{
    const Layout *layout = call->kept;
    REQUIRE(check_inferred_shape(call, a->out, one_for_each));
    if (layout->positions == 0) {
        return schedule_fill(call, a->out, number_of_double(NAN));
    }
    const WindowGeometry geometry =
        adaptive_geometry((int64_t[]){1, layout->positions}, (int64_t[]){1, 1});
    return schedule_averaging(call, a->out, a->self, *layout, &geometry);
}

bool infer_global_max_pool(Call *call, const GlobalMaxPoolArguments *a)
{
    return infer_global_pool(call, a->self, a->out, false);
}

bool plan_global_max_pool(Call *call, const GlobalMaxPoolArguments *a)
{
    const Layout *layout = call->kept;
    REQUIRE(check_inferred_shape(call, a->out, one_for_each));
    if (layout->positions == 0) {
        return schedule_fill(call, a->out, number_of_double(-INFINITY));
    }
    const int64_t width = a->self->view.dims[a->self->view.rank - 1];
    const Window windows[] = {window_over_all(layout->positions / width), window_over_all(width)};
    return schedule_max_pooling(call, a->out, a->self, *layout, windows);
}
