/* The rules of Ger and of the graph types BiasAdd, Exp and Log, which need more than a row and a
 * formula. */
#include <math.h>

#include "catalog/pointwise.h"
#include "compute/pointwise/pointwise.h"
#include "executor/inference.h"
#include "executor/views.h"
#include "ops/image_format.h"

bool infer_ger(Call *call, const GerArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    aclDataType dtype = a->self->view.dtype;
    REQUIRE(promote_with_operand(call, &dtype, a->vec2));
    /* As in Mul, Ascend 950 lets a result be truncated. */
    const bool truncates = family_like_950(call->family);
    REQUIRE(truncates || check_castable(call, a->out, dtype, call->support->dtypes));
    REQUIRE(check_rank(call, a->self, 1, 1));
    REQUIRE(check_rank(call, a->vec2, 1, 1));
    infer_packed(a->out, dtype, 2, (int64_t[]){a->self->view.dims[0], a->vec2->view.dims[0]});
    return true;
}

bool plan_ger(Call *call, const GerArguments *a)
{
    REQUIRE(check_inferred_shape(call, a->out, "the lengths of self and vec2 give"));
    if (a->out->count == 0) {
        return true;
    }
    Operand *column = call_along_axis(call, a->self, 0, 2);
    return column &&
           schedule_binary(call, FORMULA_MUL, a->out->inferred->dtype, a->out, column, a->vec2);
}

bool infer_bias_add(Call *call, const BiasAddArguments *a)
{
    REQUIRE(check_operands(call));
    infer_like(a->y, a->x, ROW_MAJOR);
    return true;
}

static bool find_channel_axis(Call *call, const BiasAddArguments *a, int *axis)
{
    const View *x = &a->x->view;
    bool last = set_has(CHANNELS_LAST_FORMATS, x->format);
    if (!last && !set_has(FORMAT(NCHW) | FORMAT(NCDHW), x->format)) {
        REQUIRE(read_data_format_of_rank_5_too(call, a->data_format, &last));
    }
    *axis = last ? x->rank - 1 : 1;
    return check_rank(call, a->x, last ? 1 : 2, MAX_OPERATOR_RANK);
}

bool plan_bias_add(Call *call, const BiasAddArguments *a)
{
    const View *x = &a->x->view;
    int axis = 0;
    REQUIRE(find_channel_axis(call, a, &axis));
    REQUIRE(check_same_dtype(call, a->bias, a->x));
    REQUIRE(check_per_channel(call, a->bias, x->dims[axis]));
    REQUIRE(check_inferred_outputs(call));
    if (a->y->count == 0) {
        return true;
    }
    Operand *bias = call_along_axis(call, a->bias, axis, x->rank);
    return bias && schedule_binary(call, FORMULA_ADD, x->dtype, a->y, a->x, bias);
}

bool infer_scaled(Call *call, const ScaledArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    const View *x = &a->x->view;
    const bool becomes_float = !set_has(FLOAT_DTYPES | COMPLEX_DTYPES, x->dtype);
    infer_packed(a->y, becomes_float ? ACL_FLOAT : x->dtype, x->rank, x->dims);
    return true;
}

static bool read_log_of_base(Call *call, const ScaledArguments *a, double *log_of_base)
{
    if (!(a->base > 0) && a->base != -1) {
        return call_refuse(call, "base is %g, but must be positive, or -1 for e", a->base);
    }
    *log_of_base = a->base == -1 ? 1 : log(a->base);
    return check_inferred_outputs(call);
}

/* `plain` serves the default attributes. Both functions magnify the rounding of their argument,
 * so `scaled` is computed in double. */
static bool schedule_scaled(Call *call, const ScaledArguments *a, Formula plain, Formula scaled,
                            const Number *scalars, int scalar_count)
{
    Pointwise work = {.formula = plain,
                      .dtype = a->y->view.dtype,
                      .out = a->y,
                      .tensors = &a->x,
                      .tensor_count = 1};
    if (a->base != -1 || a->scale != 1 || a->shift != 0) {
        work.dtype = set_has(COMPLEX_DTYPES, work.dtype) ? work.dtype : ACL_DOUBLE;
        work.formula = scaled;
        work.scalars = scalars;
        work.scalar_count = scalar_count;
    }
    return schedule_pointwise(call, &work);
}

/* y = base ^ (scale * x + shift) */
bool plan_scaled_exp(Call *call, const ScaledArguments *a)
{
    double log_of_base = 1;
    REQUIRE(read_log_of_base(call, a, &log_of_base));
    const Number scalars[] = {number_of_double(a->scale * log_of_base),
                              number_of_double(a->shift * log_of_base)};
    return schedule_scaled(call, a, FORMULA_EXP, FORMULA_SCALED_EXP, scalars, COUNT_OF(scalars));
}

/* y = log(scale * x + shift) / log(base) */
bool plan_scaled_log(Call *call, const ScaledArguments *a)
{
    double log_of_base = 1;
    REQUIRE(read_log_of_base(call, a, &log_of_base));
    const Number scalars[] = {number_of_double(a->scale), number_of_double(a->shift),
                              number_of_double(log_of_base)};
    return schedule_scaled(call, a, FORMULA_LOG, FORMULA_SCALED_LOG, scalars, COUNT_OF(scalars));
}
