/* The rules of SwiGlu and GeGluV3, which are formulas over the two halves of one tensor. */
#include "catalog/pointwise.h"
#include "compute/pointwise/pointwise.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"
#include "executor/views.h"

static const char halves_give[] = "half of the input along dim is";

bool infer_gated(Call *call, const GatedArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_rank(call, a->self, 1, MAX_OPERATOR_RANK));
    int axis = 0;
    REQUIRE(read_axis(call, "dim", a->dim, a->self, &axis));
    View half;
    view_copy(&half, &a->self->view);
    if (half.dims[axis] % 2) {
        return call_refuse(call, "%s has shape %s, but must have an even extent on axis %d",
                           a->self->name, phrase_shape(&half).text, axis);
    }
    half.dims[axis] /= 2;
    infer_as(a->out, &half);
    return call_keep(call, &axis, sizeof axis);
}

bool infer_ge_glu(Call *call, const GatedArguments *a)
{
    REQUIRE(infer_gated(call, a));
    REQUIRE(check_between(call, "approximate", a->approximate, 0, 1));
    infer_as(a->out_gelu, a->out->inferred);
    return true;
}

static Operand *half_of(Call *call, const GatedArguments *a, bool first)
{
    const int axis = *(const int *)call->kept;
    const int64_t extent = a->self->view.dims[axis];
    return call_slice(call, a->self, axis, span_piece(!first, extent / 2, extent), READ);
}

static bool check_whole_blocks(Call *call, const Operand *x)
{
    enum { BLOCK_BYTES = 64 };
    REQUIRE(check_not_empty(call, x, 0));
    return dtype_bytes(x->view.dtype, x->count) % BLOCK_BYTES == 0 ||
           call_refuse(call, "%s is %s%s, but its size must be a multiple of %d bytes", x->name,
                       dtype_name(x->view.dtype), phrase_shape(&x->view).text, BLOCK_BYTES);
}

bool plan_swi_glu(Call *call, const GatedArguments *a)
{
    REQUIRE(check_inferred_shape(call, a->out, halves_give));
    REQUIRE(call->family != FAMILY_INFERENCE || check_whole_blocks(call, a->self));
    if (a->out->count == 0) {
        return true;
    }
    Operand *activated = half_of(call, a, true);
    Operand *other = half_of(call, a, false);
    REQUIRE(activated && other);
    return schedule_binary(call, FORMULA_GATED_SILU, a->out->view.dtype, a->out, activated, other);
}

bool plan_ge_glu(Call *call, const GatedArguments *a)
{
    REQUIRE(check_inferred_shape(call, a->out, halves_give));
    REQUIRE(check_inferred_shape(call, a->out_gelu, halves_give));
    if (a->out->count == 0) {
        return true;
    }
    Operand *activated = half_of(call, a, a->activate_left);
    Operand *other = half_of(call, a, !a->activate_left);
    REQUIRE(activated && other);
    const aclDataType dtype = a->out->view.dtype;
    const Pointwise gelu = {.formula = a->approximate ? FORMULA_GELU : FORMULA_GELU_V2,
                            .dtype = dtype,
                            .out = a->out_gelu,
                            .tensors = &activated,
                            .tensor_count = 1};
    REQUIRE(schedule_pointwise(call, &gelu));
    if (dtype == ACL_FLOAT) {
        return schedule_binary(call, FORMULA_MUL, dtype, a->out, a->out_gelu, other);
    }
    /* A product with the 16-bit `outGelu` would round twice. */
    return schedule_binary(call, a->approximate ? FORMULA_GATED_GELU : FORMULA_GATED_GELU_ERF,
                           dtype, a->out, activated, other);
}
