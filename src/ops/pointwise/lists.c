/* The rules of the pointwise operators over lists: Sum, whose graph type is AddN, and
 * ForeachMulScalar. */
#include <inttypes.h>

#include "catalog/pointwise.h"
#include "compute/copying.h"
#include "executor/inference.h"
#include "executor/validate.h"

bool infer_sum(Call *call, const SumArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_has_members(call, a->tensors));
    const Operand *first = a->tensors->members;
    View shape;
    view_copy(&shape, &first->view);
    REQUIRE(check_plain_operands(call));
    for (int64_t i = 1; i < a->tensors->count; i++) {
        REQUIRE_TO_RUN(call, check_same_dtype(call, &first[i], first));
        REQUIRE(broadcast_with_operand(call, &shape, &first[i], "those before it"));
    }
    infer_as(a->out, &shape);
    return true;
}

bool plan_sum(Call *call, const SumArguments *a)
{
    enum { MOST_FLOAT_TERMS = 16 }; /* whose sum in float has the promised accuracy */
    REQUIRE(check_same_dtype(call, a->out, a->tensors->members));
    REQUIRE(check_inferred_shape(call, a->out, "the tensors broadcast to"));
    const int64_t count = a->tensors->count;
    if (count == 1) {
        return schedule_copy(call, a->out, a->tensors->members);
    }
    Operand **members = call_allocate(call, (size_t)count * sizeof(Operand *));
    REQUIRE(members);
    for (int64_t i = 0; i < count; i++) {
        members[i] = &a->tensors->members[i];
    }
    const aclDataType dtype = a->out->view.dtype;
    const Number alpha = number_of_double(1);
    const Pointwise work = {
        .formula = FORMULA_ADD,
        .dtype = dtype_is_float(dtype) && count > MOST_FLOAT_TERMS ? ACL_DOUBLE : dtype,
        .chains = true,
        .out = a->out,
        .tensors = members,
        .tensor_count = (int)count,
        .scalars = &alpha,
        .scalar_count = 1,
    };
    return schedule_pointwise(call, &work);
}

bool plan_graph_add_n(Call *call, const SumArguments *a)
{
    REQUIRE(check_inferred_outputs(call));
    return plan_sum(call, a);
}

/* What CANN finds only when it cuts the work into tiles. */
static bool check_foreach_tiling(Call *call, const ForeachMulScalarArguments *a)
{
    if (a->out->count != a->x->count) {
        return call_refuse(call, "out has %" PRId64 " tensors, but must have %" PRId64 ", like x",
                           a->out->count, a->x->count);
    }
    REQUIRE(check_rank(call, a->scalar, 0, MAX_OPERATOR_RANK));
    if (a->scalar->count != 1) {
        return call_refuse(call, "scalar has shape %s, but must have one element",
                           phrase_shape(&a->scalar->view).text);
    }
    for (int64_t i = 0; i < a->x->count; i++) {
        REQUIRE(check_same_dtype(call, &a->x->members[i], a->x->members));
        REQUIRE(check_same_dtype(call, &a->out->members[i], a->out->members));
        REQUIRE(check_rank(call, &a->x->members[i], 0, MAX_OPERATOR_RANK));
        REQUIRE(check_same_shape(call, &a->out->members[i], &a->x->members[i]));
    }
    return true;
}

bool infer_foreach_mul_scalar(Call *call, const ForeachMulScalarArguments *a)
{
    enum { MOST_TENSORS_ON_950 = 50 };
    REQUIRE(check_operands(call));
    REQUIRE(check_has_members(call, a->x));
    REQUIRE(check_foreach_tiling(call, a) || call_restate(call, ACLNN_ERR_INNER_TILING_ERROR));
    const aclDataType dtype = a->x->members[0].view.dtype;
    EnumSet scalar_dtypes = dtype == ACL_BF16 ? DTYPE(FLOAT) : SET_OF(dtype);
    scalar_dtypes |= dtype == ACL_FLOAT16 && family_like_950(call->family) ? DTYPE(FLOAT) : 0;
    REQUIRE(check_dtype(call, a->scalar, scalar_dtypes));
    REQUIRE(check_same_dtype(call, a->out->members, a->x->members));
    if (call->family == FAMILY_950 && a->x->count > MOST_TENSORS_ON_950) {
        return call_refuse(call, "x has %" PRId64 " tensors, but must have at most %d", a->x->count,
                           MOST_TENSORS_ON_950);
    }
    return check_plain_operands(call);
}

bool plan_foreach_mul_scalar(Call *call, const ForeachMulScalarArguments *a)
{
    for (int64_t i = 0; i < a->x->count; i++) {
        Operand *x = &a->x->members[i];
        REQUIRE(
            schedule_binary(call, FORMULA_MUL, x->view.dtype, &a->out->members[i], x, a->scalar));
    }
    return true;
}
