/* The rules of MaxPool2dWithIndices and of its backward pass. In graphs they are
 * MaxPoolWithArgmaxV3 and MaxPoolGradWithArgmaxV3. */
#include "catalog/pooling.h"
#include "compute/pooling/max_backward.h"
#include "compute/pooling/table_pooling.h"
#include "ops/pooling/pool2d.h"

static bool check_dilation(Call *call, const Ints *dilation)
{
    const bool dilated = entry_for_axis(dilation, 0, 1) != 1 || entry_for_axis(dilation, 1, 1) != 1;
    return !dilated || family_like_950(call->family) ||
           call_refuse(call, "dilation is %s, but each entry must be 1",
                       phrase_entries(dilation).text);
}

/* What both directions ask of the input and the attributes. */
static bool fit(Call *call, const Pool2d *pool, const Operand *self, const Operand *pooled,
                FittedPool2d *fitted)
{
    const View *view = &self->view;
    REQUIRE(check_not_private(call, self));
    REQUIRE(check_same_format(call, pooled, self));
    REQUIRE(check_rank(call, self, 3, 4));
    REQUIRE(channel_axis_of(view) != 3 || check_format(call, self, call->support->formats));
    REQUIRE(check_pool2d(call, pool));
    REQUIRE(check_dilation(call, pool->dilation));
    REQUIRE(check_not_empty(call, self, view->rank - 3));
    *fitted = (FittedPool2d){0};
    return fit_pool2d(call, pool, self, channel_axis_of(view), fitted);
}

/* CANN refuses these tags after all its other checks, and so not in an empty call. */
static bool check_tag(Call *call, const Operand *self)
{
    const View *view = &self->view;
    if (self->count == 0) {
        return true;
    }
    if (view->rank == 3 && set_has(FORMAT(NCHW) | FORMAT(NHWC), view->format)) {
        return call_refuse(call, "%s has format %s at rank 3, but must then be ND or NCL",
                           self->name, format_name(view->format));
    }
    return view->rank == 3 || view->format != ACL_FORMAT_NCL || family_like_950(call->family) ||
           call_refuse(call, "self has format NCL at rank 4, but must then be ND or NCHW");
}

static bool check_plane_size(Call *call, const MaxPool2dWithIndicesArguments *a, Layout layout)
{
    if (a->self->count == 0 || layout.positions <= INT32_MAX) {
        return true;
    }
    if (!family_like_950(call->family)) {
        return call_refuse_with(call, ACLNN_ERR_INNER_NULLPTR,
                                "%s has shape %s, but H * W must be below 2^31", a->self->name,
                                phrase_shape(&a->self->view).text);
    }
    return check_index_range(call, a->indices, a->self, layout.positions);
}

bool infer_max_pool2d_with_indices(Call *call, const MaxPool2dWithIndicesArguments *a)
{
    REQUIRE(check_operands(call));
    const Pool2d pool = {a->kernel_size, a->stride, a->padding, a->dilation, a->ceil_mode};
    FittedPool2d fitted;
    REQUIRE(fit(call, &pool, a->self, a->out, &fitted));
    infer_pooled(a->out, a->self->view.dtype, a->self, &fitted.pooling);
    infer_pooled(a->indices, support_index_dtype(call->support), a->self, &fitted.pooling);
    return call_keep(call, &fitted, sizeof fitted);
}

bool plan_max_pool2d_with_indices(Call *call, const MaxPool2dWithIndicesArguments *a)
{
    const FittedPool2d *fitted = call->kept;
    const Layout layout = fitted->pooling.layout;
    REQUIRE(check_pooled_shape(call, a->out, a->self, &fitted->pooling));
    REQUIRE(check_same_shape(call, a->indices, a->out));
    REQUIRE_LATE(call, check_tag(call, a->self));
    REQUIRE(check_plane_size(call, a, layout));
    return schedule_max_with_indices(call, a->out, a->indices, a->self, layout, &fitted->geometry);
}

bool infer_max_pool2d_with_indices_backward(Call *call,
                                            const MaxPool2dWithIndicesBackwardArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_same_format(call, a->grad_input, a->self));
    REQUIRE(check_not_private(call, a->indices));
    const Pool2d pool = {a->kernel_size, a->stride, a->padding, a->dilation, a->ceil_mode};
    FittedPool2d fitted;
    REQUIRE(fit(call, &pool, a->self, a->grad_output, &fitted));
    REQUIRE(check_pooled_shape(call, a->grad_output, a->self, &fitted.pooling));
    REQUIRE(check_same_shape(call, a->indices, a->grad_output));

    const View *self = &a->self->view;
    fitted.pooling.layout = layout_of_gradient(&a->grad_output->view, self, channel_axis_of(self));
    infer_like(a->grad_input, a->self, fitted.pooling.layout.order);
    return call_keep(call, &fitted, sizeof fitted);
}

bool plan_max_pool2d_with_indices_backward(Call *call,
                                           const MaxPool2dWithIndicesBackwardArguments *a)
{
    const FittedPool2d *fitted = call->kept;
    REQUIRE(check_same_shape(call, a->grad_input, a->self));
    REQUIRE_LATE(call, check_tag(call, a->self));
    return schedule_max_backward(call, a->grad_input, a->grad_output, a->indices,
                                 fitted->pooling.layout, &fitted->geometry);
}

/* The rules above read the layout from the tags, and graphs give it as an attribute. */
static bool tag_as_data_format(Call *call, const char *data_format)
{
    int channel_axis = 0;
    REQUIRE(read_data_format(call, data_format, &channel_axis));
    for (Operand *operand = call->executor->operands; operand; operand = operand->next) {
        REQUIRE(check_not_private(call, operand));
        operand->view.format = channel_axis == 1 ? ACL_FORMAT_ND : ACL_FORMAT_NHWC;
    }
    return true;
}

bool infer_graph_max_pool_with_argmax_v3(Call *call, const MaxPool2dWithIndicesArguments *a)
{
    REQUIRE(tag_as_data_format(call, a->data_format));
    REQUIRE(infer_max_pool2d_with_indices(call, a));
    REQUIRE(check_dtype_argument(call, "dtype", a->dtype, INDEX_DTYPES));
    a->indices->inferred->dtype = a->dtype;
    return true;
}

bool infer_graph_max_pool_grad_with_argmax_v3(Call *call,
                                              const MaxPool2dWithIndicesBackwardArguments *a)
{
    if (call->shapes_only) {
        infer_like(a->grad_input, a->self, ROW_MAJOR);
        return true;
    }
    REQUIRE(tag_as_data_format(call, a->data_format));
    return infer_max_pool2d_with_indices_backward(call, a);
}
