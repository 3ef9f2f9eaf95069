/* The rules of Im2col and UpsampleNearest2d. */
#include "compute/shape/images.h"

#include "catalog/shape.h"
#include "executor/views.h"
#include "ops/pooling/pool2d.h"

static bool check_pair(Call *call, const Ints *ints, int64_t least)
{
    REQUIRE(check_entry_count(call, ints, SET_OF(2)));
    return check_entries_at_least(call, ints, least);
}

bool infer_im2col(Call *call, const Im2colArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_rank(call, a->self, 3, 4));
    const int channel_axis = a->self->view.rank - 3;
    REQUIRE(check_not_empty(call, a->self, channel_axis));
    REQUIRE(check_pair(call, a->kernel_size, 1));
    REQUIRE(check_pair(call, a->dilation, 1));
    REQUIRE(check_pair(call, a->padding, 0));
    REQUIRE(check_pair(call, a->stride, 1));
    const Pool2d windows = {.kernel = a->kernel_size,
                            .stride = a->stride,
                            .padding = a->padding,
                            .dilation = a->dilation};
    FittedPool2d fitted;
    REQUIRE(fit_pool2d(call, &windows, a->self, channel_axis, &fitted));

    const AxisWindows *axes = fitted.geometry.axes;
    View shape;
    view_copy(&shape, &a->self->view);
    shape.rank--;
    int64_t *matrix = &shape.dims[channel_axis];
    matrix[0] =
        saturating_mul(saturating_mul(matrix[0], axes[0].window.kernel), axes[1].window.kernel);
    matrix[1] = saturating_mul(axes[0].window.output, axes[1].window.output);
    if (matrix[0] == INT64_MAX || matrix[1] == INT64_MAX || view_count(&shape) < 0) {
        return call_refuse(
            call, "kernelSize is %s and padding %s, so the result's size overflows 64 bits",
            phrase_entries(a->kernel_size).text, phrase_entries(a->padding).text);
    }
    infer_as(a->out, &shape);
    return call_keep(call, axes, sizeof fitted.geometry.axes);
}

bool plan_im2col(Call *call, const Im2colArguments *a)
{
    REQUIRE(check_inferred_shape(call, a->out, "self and the windows give"));
    if (a->out->count == 0) {
        return true;
    }
    Operand *x = call_view(call, a->self, READ);
    Operand *out = call_view(call, a->out, WRITTEN);
    REQUIRE(x && out);
    if (x->view.rank == 3) {
        view_insert_axis(&x->view, 0, 1);
        view_insert_axis(&out->view, 0, 1);
    }
    const AxisWindows *axes = call->kept;
    view_split_axis(&out->view, 2, 2, (int64_t[]){axes[0].window.output, axes[1].window.output});
    view_split_axis(&out->view, 1, 3,
                    (int64_t[]){x->view.dims[1], axes[0].window.kernel, axes[1].window.kernel});
    return schedule_unfolding(call, out, x, axes);
}

bool infer_upsample_nearest2d(Call *call, const UpsampleNearest2dArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_rank(call, a->self, 4, 4));
    REQUIRE(check_format(call, a->self, call->support->formats));
    REQUIRE(check_not_empty(call, a->self, 1));
    REQUIRE(check_pair(call, a->output_size, 1));
    const View *self = &a->self->view;
    const int channel_axis = channel_axis_of(self);
    View shape;
    resize_image(&shape, a->self, row_axis_of(self, channel_axis), a->output_size->values[0],
                 a->output_size->values[1]);
    REQUIRE(check_size(call, "the result for outputSize", &shape));
    infer_output(a->out, shape.dtype, shape.rank, shape.dims, layout_of(self, channel_axis).order);
    return true;
}

static Operand *channels_first(Call *call, Operand *image, unsigned access)
{
    Operand *nchw = call_view(call, image, access);
    if (nchw) {
        move_channels_first(&nchw->view);
    }
    return nchw;
}

bool plan_upsample_nearest2d(Call *call, const UpsampleNearest2dArguments *a)
{
    REQUIRE(check_inferred_shape(call, a->out, "self and outputSize give"));
    if (a->out->count == 0) {
        return true;
    }
    Operand *x = channels_first(call, a->self, READ);
    Operand *out = channels_first(call, a->out, WRITTEN);
    return x && out && schedule_resizing(call, out, x);
}
