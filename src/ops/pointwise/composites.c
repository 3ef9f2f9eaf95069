/* The rules of the graph types that need more than a row and a formula: AddN, BiasAdd and Exp. */
#include <math.h>

#include "catalog/pointwise.h"
#include "compute/copying.h"
#include "compute/pointwise/pointwise.h"
#include "executor/inference.h"
#include "executor/steps.h"
#include "ops/image_format.h"

bool infer_add_n(Call *call, const AddNArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    const Operand *first = &a->x->members[0];
    View shape;
    view_copy(&shape, &first->view);
    for (int64_t i = 1; i < a->x->count; i++) {
        REQUIRE_TO_RUN(call, check_same_dtype(call, &a->x->members[i], first));
        REQUIRE(broadcast_with_operand(call, &shape, &a->x->members[i], "those before it"));
    }
    infer_packed(a->y, first->view.dtype, shape.rank, shape.dims);
    return true;
}

bool plan_add_n(Call *call, const AddNArguments *a)
{
    REQUIRE(check_inferred_outputs(call));
    Operand *members = a->x->members;
    const int64_t last = a->x->count - 1;
    if (last == 0) {
        return schedule_copy(call, a->y, members);
    }
    /* Partial sums of 16-bit floats stay in FLOAT, so that the result is rounded once. */
    const aclDataType dtype = a->y->view.dtype;
    const bool widens = last > 1 && (dtype == ACL_FLOAT16 || dtype == ACL_BF16);
    Operand *partial = widens ? call_temporary(call, a->y, ACL_FLOAT, ROW_MAJOR) : a->y;
    REQUIRE(partial);
    for (int64_t i = 1; i <= last; i++) {
        REQUIRE(schedule_binary(call, FORMULA_ADD, dtype, i == last ? a->y : partial,
                                i == 1 ? members : partial, &members[i]));
    }
    return true;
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
    Operand *bias = call_view(call, a->bias, READ);
    REQUIRE(bias);
    const int64_t dims[MAX_OPERATOR_RANK] = {x->dims[axis], 1, 1, 1, 1, 1, 1, 1};
    view_init(&bias->view, x->dtype, x->rank - axis, dims);
    view_make_dense(&bias->view, ROW_MAJOR);
    return schedule_binary(call, FORMULA_ADD, x->dtype, a->y, a->x, bias);
}

bool infer_scaled_exp(Call *call, const ScaledExpArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    const View *x = &a->x->view;
    const bool becomes_float = !set_has(FLOAT_DTYPES | COMPLEX_DTYPES, x->dtype);
    infer_packed(a->y, becomes_float ? ACL_FLOAT : x->dtype, x->rank, x->dims);
    return true;
}

/* y = base ^ (scale * x + shift) */
bool plan_scaled_exp(Call *call, const ScaledExpArguments *a)
{
    if (!(a->base > 0) && a->base != -1) {
        return call_refuse(call, "base is %g, but must be positive, or -1 for e", a->base);
    }
    REQUIRE(check_inferred_outputs(call));
    const double exponent = a->base == -1 ? 1 : log(a->base);
    const Number scalars[] = {number_of_double(a->scale * exponent),
                              number_of_double(a->shift * exponent)};
    Pointwise work = {.formula = FORMULA_EXP,
                      .dtype = a->y->view.dtype,
                      .out = a->y,
                      .tensors = &a->x,
                      .tensor_count = 1};
    if (scalars[0].as_double != 1 || scalars[1].as_double != 0) {
        /* exp magnifies the rounding of its argument. */
        work.dtype = set_has(COMPLEX_DTYPES, work.dtype) ? work.dtype : ACL_DOUBLE;
        work.formula = FORMULA_SCALED_EXP;
        work.scalars = scalars;
        work.scalar_count = 2;
    }
    return schedule_pointwise(call, &work);
}
