/* The rules of AdaptiveAvgPool2d and of its backward pass, which in a graph is given only the shape
 * of the input. */
#include "catalog/pooling.h"
#include "compute/pooling/table_pooling.h"
#include "ops/pooling/pool2d.h"

enum { SHORT_ROW = 1024 };

bool infer_adaptive_avg_pool2d(Call *call, const AdaptiveAvgPool2dArguments *a)
{
    const View *self = &a->self->view;
    const Ints *size = a->output_size;
    REQUIRE(check_operands(call));
    REQUIRE(check_tag_suits_rank(call, a->self));
    REQUIRE(check_same_format(call, a->out, a->self));
    REQUIRE(check_entry_count(call, size, SET_OF(2)));
    REQUIRE(check_entries_at_least(call, size, family_like_950(call->family) ? 0 : 1));
    View out;
    resize_image(&out, a->self, self->rank - 2, size->values[0], size->values[1]);
    infer_output(a->out, self->dtype, out.rank, out.dims, layout_of(self, self->rank - 3).order);
    return true;
}

bool plan_adaptive_avg_pool2d(Call *call, const AdaptiveAvgPool2dArguments *a)
{
    const View *self = &a->self->view;
    const int64_t *plane = &self->dims[self->rank - 2];
    REQUIRE(check_inferred_shape(call, a->out, "self and outputSize give"));
    if (family_like_950(call->family) && (plane[0] == 0 || plane[1] == 0)) {
        return call_refuse(call, "%s has shape %s, but H and W must not be 0", a->self->name,
                           phrase_shape(self).text);
    }
    if (a->self->count == 0) {
        return true;
    }
    const WindowGeometry geometry = adaptive_geometry(plane, a->output_size->values);
    return schedule_averaging(call, a->out, a->self, layout_of(self, self->rank - 3), &geometry);
}

static bool check_leading_extents(Call *call, const Operand *operand, const Operand *self)
{
    REQUIRE(check_same_rank(call, operand, self));
    const int row_axis = self->view.rank - 2;
    const int64_t *plane = &operand->view.dims[row_axis];
    View wanted;
    resize_image(&wanted, self, row_axis, plane[0], plane[1]);
    return view_has_shape(&operand->view, wanted.rank, wanted.dims) ||
           check_shape(call, operand, wanted.rank, wanted.dims,
                       phrase("must have the leading extents of %s, as in", self->name).text);
}

static Layout gradient_layout(const AdaptiveAvgPool2dBackwardArguments *a)
{
    return layout_of_gradient(&a->grad_output->view, &a->self->view, a->self->view.rank - 3);
}

bool infer_adaptive_avg_pool2d_backward(Call *call, const AdaptiveAvgPool2dBackwardArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_rank(call, a->self, 3, 4));
    REQUIRE(check_not_private(call, a->grad_output));
    REQUIRE(check_same_format(call, a->self, a->grad_output));
    REQUIRE(check_leading_extents(call, a->grad_output, a->self));
    infer_like(a->out, a->self, gradient_layout(a).order);
    return true;
}

bool plan_adaptive_avg_pool2d_backward(Call *call, const AdaptiveAvgPool2dBackwardArguments *a)
{
    REQUIRE(check_leading_extents(call, a->out, a->self));
    if (a->grad_output->count == 0 || a->self->count == 0) {
        return true;
    }
    const Layout layout = gradient_layout(a);
    const bool one_window = layout.positions == 1;
    /* A quirk of CANN's: it takes another path for a single window, which converts its result. */
    REQUIRE_LATE(call, one_window ? check_dtype(call, a->out, call->support->dtypes)
                                  : check_same_dtype(call, a->out, a->grad_output));
    REQUIRE_LATE(call, check_same_shape(call, a->out, a->self));

    /* A single window does not care where rows end, and one long row is quicker to fill. */
    const int row_axis = a->self->view.rank - 2;
    const int64_t *plane = &a->self->view.dims[row_axis];
    const int64_t one_row[] = {1, plane[0] * plane[1]};
    WindowGeometry geometry =
        adaptive_geometry(one_window && one_row[1] <= SHORT_ROW ? one_row : plane,
                          &a->grad_output->view.dims[row_axis]);
    geometry.backward = true;
    return schedule_averaging(call, a->out, a->grad_output, layout, &geometry);
}

bool infer_graph_adaptive_avg_pool2d_grad(Call *call, const AdaptiveAvgPool2dBackwardArguments *a)
{
    AdaptiveAvgPool2dBackwardArguments with_self = *a;
    with_self.self = read_shape(call, a->orig_input_shape, a->grad_output);
    REQUIRE(with_self.self);
    REQUIRE(infer_adaptive_avg_pool2d_backward(call, &with_self));
    return call_keep(call, &with_self, sizeof with_self);
}

bool plan_graph_adaptive_avg_pool2d_grad(Call *call, const AdaptiveAvgPool2dBackwardArguments *a)
{
    (void)a;
    REQUIRE(check_inferred_outputs(call));
    return plan_adaptive_avg_pool2d_backward(call, call->kept);
}
