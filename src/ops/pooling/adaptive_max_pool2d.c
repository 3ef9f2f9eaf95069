/* The rules of AdaptiveMaxPool2d. CANN has two implementations of it, of which the loose one fills
 * outputs of any shape in row-major order, so long as they have the right number of elements. */
#include "catalog/pooling.h"
#include "compute/pooling/table_pooling.h"
#include "ops/pooling/windows.h"

static bool check_tag(Call *call, const Operand *self, bool strict)
{
    const View *view = &self->view;
    if (strict) {
        return view->rank == 3 || check_format(call, self, FORMAT(NCHW) | FORMAT(NHWC));
    }
    return view->rank == 4 || view->format != ACL_FORMAT_NHWC ||
           call_refuse(call, "self has format NHWC, which needs rank 4, but has shape %s",
                       phrase_shape(view).text);
}

bool infer_adaptive_max_pool2d(Call *call, const AdaptiveMaxPool2dArguments *a)
{
    const View *self = &a->self->view;
    const Ints *size = a->output_size;
    REQUIRE(check_operands(call));
    REQUIRE(check_rank(call, a->self, 3, 4));
    REQUIRE(check_same_shape(call, a->indices_out, a->output_out));
    REQUIRE(check_not_empty(call, a->self, 1));
    REQUIRE(check_entry_count(call, size, SET_OF(2)));
    REQUIRE(check_entries_at_least(call, size, call->shapes_only ? 0 : 1));

    const int channel_axis = channel_axis_of(self);
    const AxisOrder order = layout_of(self, channel_axis).order;
    View out;
    resize_image(&out, a->self, row_axis_of(self, channel_axis), size->values[0], size->values[1]);
    infer_output(a->output_out, self->dtype, out.rank, out.dims, order);
    infer_output(a->indices_out, support_index_dtype(call->support), out.rank, out.dims, order);
    return true;
}

bool plan_adaptive_max_pool2d(Call *call, const AdaptiveMaxPool2dArguments *a)
{
    if (a->self->count == 0) {
        return true;
    }
    const View *self = &a->self->view;
    const bool strict = self->dtype == ACL_DOUBLE || call->family == FAMILY_TRAINING;
    if (strict || a->output_out->count != view_count(a->output_out->inferred)) {
        REQUIRE_LATE(call, check_inferred_shape(call, a->output_out, "self and outputSize give"));
    }
    REQUIRE_LATE(call, check_tag(call, a->self, strict));

    const int channel_axis = channel_axis_of(self);
    Layout layout = layout_of(self, channel_axis);
    REQUIRE(check_index_range(call, a->indices_out, a->self, layout.positions));
    if (!has_inferred_shape(a->output_out)) {
        layout.channels_last = channel_axis == 3;
        layout.order = ROW_MAJOR;
    }
    const WindowGeometry geometry =
        adaptive_geometry(&self->dims[row_axis_of(self, channel_axis)], a->output_size->values);
    return schedule_max_with_indices(call, a->output_out, a->indices_out, a->self, layout,
                                     &geometry);
}
