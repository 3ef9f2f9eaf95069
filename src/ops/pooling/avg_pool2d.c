/* The rules of AvgPool2d and of its backward pass. */
#include "catalog/pooling.h"
#include "compute/pooling/table_pooling.h"
#include "ops/pooling/pool2d.h"

enum { OLDER_LARGEST_DIVISOR = 255 };

static bool check_cube_math_type(Call *call, const AvgPool2dArguments *a)
{
    const bool needs_float16 = family_is_older(call->family) && a->self->view.dtype == ACL_FLOAT;
    return check_between(call, "cubeMathType", a->cube_math_type, needs_float16 ? 1 : 0,
                         needs_float16 ? 2 : 4);
}

/* A quirk of CANN's: these are the shapes for which A2 and A3 take a path that has fewer modes. */
static bool takes_cube_path(const AvgPool2dArguments *a, const Pool2d *pool)
{
    const View *self = &a->self->view;
    const int64_t *image = &self->dims[self->rank - 3]; /* C, H, W */
    const int64_t rows = entry_for_axis(pool->kernel, 0, 0);
    const int64_t columns = entry_for_axis(pool->kernel, 1, 0);
    const bool padded = entry_for_axis(pool->padding, 0, 0) || entry_for_axis(pool->padding, 1, 0);
    if (rows == image[1] && columns == image[2] && !padded) {
        return true;
    }
    const bool squarish = max64(image[1], image[2]) / 2 < min64(image[1], image[2]);
    const bool small_kernel = saturating_mul(rows, columns) <= 255 || max64(rows, columns) <= 20;
    return !a->ceil_mode && squarish && small_kernel && image[0] < 65536 &&
           abs64(a->divisor_override) <= 255;
}

static bool check_cube_path(Call *call, const AvgPool2dArguments *a, const Pool2d *pool)
{
    const bool limited = family_is_a2_or_a3(call->family) && a->self->view.dtype == ACL_FLOAT &&
                         takes_cube_path(a, pool);
    if (limited && a->cube_math_type != 0 && a->cube_math_type != 2) {
        return call_refuse(call,
                           "cubeMathType is %d, but must be 0 or 2 for FLOAT of shape %s with "
                           "these windows",
                           (int)a->cube_math_type, phrase_shape(&a->self->view).text);
    }
    return true;
}

bool infer_avg_pool2d(Call *call, const AvgPool2dArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_tag_suits_rank(call, a->self));
    REQUIRE(check_same_format(call, a->out, a->self));
    REQUIRE(check_entries_at_least(call, a->kernel_size, 1));
    /* A quirk of CANN's: further entries are ignored. */
    Ints kernel = *a->kernel_size;
    kernel.size = kernel.size > 2 ? 2 : kernel.size;
    const Pool2d pool = {
        .kernel = &kernel, .stride = a->strides, .padding = a->paddings, .ceil_mode = a->ceil_mode};
    REQUIRE(check_pool2d(call, &pool));
    REQUIRE(check_cube_math_type(call, a));

    const int channel_axis = a->self->view.rank - 3;
    REQUIRE(check_not_empty(call, a->self, channel_axis));
    REQUIRE(a->self->count == 0 || check_cube_path(call, a, &pool));
    FittedPool2d fitted = {
        .geometry = {.divisor = a->divisor_override, .counts_padding = a->count_include_pad}};
    REQUIRE(fit_pool2d(call, &pool, a->self, channel_axis, &fitted));
    infer_pooled(a->out, a->self->view.dtype, a->self, &fitted.pooling);
    return call_keep(call, &fitted, sizeof fitted);
}

bool plan_avg_pool2d(Call *call, const AvgPool2dArguments *a)
{
    const FittedPool2d *fitted = call->kept;
    REQUIRE(check_pooled_shape(call, a->out, a->self, &fitted->pooling));
    return schedule_averaging(call, a->out, a->self, fitted->pooling.layout, &fitted->geometry);
}

static bool check_gradient_format(Call *call, const Operand *gradient, const Operand *self)
{
    REQUIRE(check_same_rank(call, gradient, self));
    return check_format(call, gradient,
                        gradient->view.rank == 4 ? FORMAT(NCHW) : call->support->formats);
}

static Pool2d pool_of(const AvgPool2dBackwardArguments *a)
{
    return (Pool2d){.kernel = a->kernel_size,
                    .stride = a->stride,
                    .padding = a->padding,
                    .ceil_mode = a->ceil_mode};
}

static Layout gradient_layout(const AvgPool2dBackwardArguments *a)
{
    return layout_of_gradient(&a->grad_output->view, &a->self->view, a->self->view.rank - 3);
}

bool infer_avg_pool2d_backward(Call *call, const AvgPool2dBackwardArguments *a)
{
    REQUIRE(!a->stride->handle || check_array_given(call, a->stride));
    REQUIRE(check_operands(call));
    REQUIRE(check_rank(call, a->self, 3, 4));
    REQUIRE(check_format(call, a->self, call->support->formats));
    REQUIRE(check_gradient_format(call, a->grad_output, a->self));
    REQUIRE(check_gradient_format(call, a->grad_input, a->self));
    const Pool2d pool = pool_of(a);
    REQUIRE(check_pool2d(call, &pool));
    REQUIRE(check_between(call, "cubeMathType", a->cube_math_type, 0, 3));
    const View *self = &a->self->view;
    infer_output(a->grad_input, a->grad_output->view.dtype, self->rank, self->dims,
                 gradient_layout(a).order);
    return true;
}

bool plan_avg_pool2d_backward(Call *call, const AvgPool2dBackwardArguments *a)
{
    REQUIRE(check_same_shape(call, a->grad_input, a->self));
    if (a->grad_output->count == 0 || a->self->count == 0) {
        return true;
    }
    const Pool2d pool = pool_of(a);
    FittedPool2d fitted = {.geometry = {.backward = true,
                                        .divisor = a->divisor_override,
                                        .counts_padding = a->count_include_pad}};
    REQUIRE(fit_pool2d(call, &pool, a->self, a->self->view.rank - 3, &fitted));
    REQUIRE(check_pooled_shape(call, a->grad_output, a->self, &fitted.pooling));
    if (family_is_older(call->family)) {
        REQUIRE(check_between(call, "divisorOverride", a->divisor_override, -OLDER_LARGEST_DIVISOR,
                              OLDER_LARGEST_DIVISOR));
    }
    return schedule_averaging(call, a->grad_input, a->grad_output, gradient_layout(a),
                              &fitted.geometry);
}
