/* The rules of Cast, InplaceCopy, Tril and Triu. */
#include "catalog/shape.h"
#include "compute/copying.h"
#include "compute/shape/positional.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"

bool infer_cast(Call *call, const CastArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_dtype_argument(call, "dtype", a->dtype, call->support->dtypes));
    REQUIRE(check_plain_operands(call));
    infer_elementwise(a->out, a->dtype, &a->self->view, &a->self, 1);
    return true;
}

bool plan_cast(Call *call, const CastArguments *a)
{
    REQUIRE(check_same_shape(call, a->out, a->self));
    if (a->self->count > 0) {
        REQUIRE_LATE(call, check_inferred_dtype(call, a->out, "dtype"));
    }
    return schedule_copy(call, a->out, a->self);
}

bool infer_inplace_copy(Call *call, const InplaceCopyArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    return check_broadcasts_to(call, a->src, a->self_ref);
}

bool plan_inplace_copy(Call *call, const InplaceCopyArguments *a)
{
    return schedule_copy(call, a->self_ref, a->src);
}

bool infer_triangle(Call *call, const TriangleArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    infer_like(a->out, a->self, ROW_MAJOR);
    return true;
}

bool plan_tril(Call *call, const TriangleArguments *a)
{
    REQUIRE(check_rank(call, a->self, 2, MAX_OPERATOR_RANK));
    REQUIRE(check_same_shape(call, a->out, a->self));
    return schedule_triangle(call, a->out, a->self, a->diagonal, false);
}

bool plan_triu(Call *call, const TriangleArguments *a)
{
    REQUIRE(a->self->count == 0 || check_rank(call, a->self, 2, MAX_OPERATOR_RANK));
    REQUIRE(check_same_shape(call, a->out, a->self));
    return schedule_triangle(call, a->out, a->self, a->diagonal, true);
}
