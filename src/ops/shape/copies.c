/* The rules of Cast, InplaceCopy and InplaceFillScalar. */
#include "catalog/shape.h"
#include "compute/copying.h"
#include "descriptors/promotion.h"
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

bool infer_inplace_fill_scalar(Call *call, const InplaceFillScalarArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_scalar(call, a->value));
    const aclDataType dtype = a->self_ref->view.dtype;
    if (promote_tensors(dtype, a->value->number.dtype) == ACL_DT_UNDEFINED) {
        return call_refuse(call,
                           "value is %s, which does not promote with %s, the dtype of selfRef",
                           phrase_number(a->value->number).text, dtype_name(dtype));
    }
    return check_plain_operands(call);
}

bool plan_inplace_fill_scalar(Call *call, const InplaceFillScalarArguments *a)
{
    return schedule_fill(call, a->self_ref, a->value->number);
}
