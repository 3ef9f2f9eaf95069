/* Promotion, broadcasting and the output's dtype, for the tensor, scalar and in-place forms alike.
 * The output is the last parameter, or in place the first. */
#include "ops/pointwise/pointwise.h"

#include "descriptors/promotion.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"

/* Every operator has a tensor that promotes, and the first of them is never optional. */
static const Operand *first_to_promote(const Call *call)
{
    const Parameter *parameters = call->op->parameters;
    int i = 0;
    while (parameters[i].kind != KIND_TENSOR || (parameters[i].flags & APART)) {
        i++;
    }
    return call->values[i].operand;
}

static bool add_tensor(Call *call, PointwiseCall *p, Operand *tensor)
{
    if (!tensor->present) {
        return true;
    }
    p->tensors[p->work.tensor_count++] = tensor;
    if (tensor->parameter->flags & APART) {
        return true;
    }
    return promote_with_operand(call, &p->promoted, tensor) || call->shapes_only;
}

static bool promote_scalar(Call *call, PointwiseCall *p, const ScalarArgument *scalar)
{
    aclDataType promoted = promote_with_scalar(p->promoted, scalar->number.dtype);
    if (promoted == ACL_DT_UNDEFINED) {
        return call_refuse(call, "%s is %s, which does not promote with %s", scalar->name,
                           phrase_number(scalar->number).text, dtype_name(p->promoted));
    }
    /* Integers beside a floating scalar give FLOAT, unless the scalar and `out` are DOUBLE. */
    if (!dtype_is_float(p->first->view.dtype) && scalar->number.dtype == ACL_DOUBLE &&
        p->work.out->view.dtype == ACL_DOUBLE) {
        promoted = ACL_DOUBLE;
    }
    p->promoted = promoted;
    return true;
}

/* Any integer may scale BOOL. */
static bool check_scalar_casts(Call *call, const ScalarArgument *scalar, aclDataType promoted)
{
    const aclDataType target = promoted == ACL_BOOL ? ACL_INT64 : promoted;
    return set_has(dtype_cast_targets(scalar->number.dtype) | COMPLEX_DTYPES, target) ||
           call_refuse(call,
                       "%s is %s, but must be an integer or BOOL, as the inputs promote to %s",
                       scalar->name, phrase_number(scalar->number).text, dtype_name(promoted));
}

static bool add_scalar(Call *call, PointwiseCall *p, const ScalarArgument *scalar, unsigned flags)
{
    if (!scalar->present) {
        return true;
    }
    REQUIRE(check_scalar_dtype(call, scalar,
                               flags & ANY_SUPPORTED ? call->support->dtypes : NUMBER_DTYPES));
    REQUIRE(!(flags & PROMOTES) || promote_scalar(call, p, scalar));
    REQUIRE_TO_RUN(call, !(flags & MUST_CAST) || check_scalar_casts(call, scalar, p->promoted));
    p->scalars[p->work.scalar_count++] =
        flags & AS_FLOAT ? number_cast(scalar->number, ACL_FLOAT) : scalar->number;
    return true;
}

static bool add_number(Call *call, PointwiseCall *p, const Parameter *parameter, Value value)
{
    if (parameter->kind == KIND_SCALAR) {
        return add_scalar(call, p, value.scalar, parameter->flags);
    }
    if (parameter->flags & CHOOSES) {
        p->choice = value.integer;
    } else {
        p->scalars[p->work.scalar_count++] = parameter->kind == KIND_DOUBLE
                                                 ? number_of_double(value.real)
                                                 : number_of_int64(value.integer);
    }
    return true;
}

static bool collect_inputs(Call *call, PointwiseCall *p)
{
    const Operator *op = call->op;
    const PointwiseRules *rules = op->details;
    const bool in_place = op->parameters[0].flags & WRITTEN;
    const int input_count = in_place ? op->parameter_count : op->parameter_count - 1;
    p->first = first_to_promote(call);
    p->promoted = p->first->view.dtype;
    p->out_rule = rules->out[call->family];
    p->work = (Pointwise){.formula = rules->formula,
                          .converts_inputs = rules->converts_inputs,
                          .out = call->values[in_place ? 0 : input_count].operand,
                          .tensors = p->tensors,
                          .scalars = p->scalars};
    for (int i = 0; i < input_count; i++) {
        const bool is_tensor = op->parameters[i].kind == KIND_TENSOR;
        REQUIRE(!is_tensor || add_tensor(call, p, call->values[i].operand));
    }
    for (int i = 0; i < input_count; i++) {
        const bool is_tensor = op->parameters[i].kind == KIND_TENSOR;
        REQUIRE(is_tensor || add_number(call, p, &op->parameters[i], call->values[i]));
    }
    return true;
}

static void choose_dtypes(const PointwiseRules *rules, PointwiseCall *p)
{
    const bool becomes_float =
        rules->result == RESULT_FLOATING && !set_has(FLOAT_DTYPES | COMPLEX_DTYPES, p->promoted);
    p->work.dtype = becomes_float ? ACL_FLOAT : p->promoted;
    if (rules->result == RESULT_FIRST || p->out_rule == OUT_SAME) {
        p->result = p->first->view.dtype;
    } else {
        p->result = rules->result == RESULT_MASK ? ACL_BOOL : p->work.dtype;
    }
}

static bool check_out_dtype(Call *call, const PointwiseCall *p)
{
    const Operand *out = p->work.out;
    const EnumSet set = call->support->dtypes;
    const EnumSet any = family_dtypes(call->family);
    switch (p->out_rule) {
    case OUT_INFERRED:
        return check_dtype_is(call, out, p->result);
    case OUT_SAME:
        return check_same_dtype(call, out, p->first);
    case OUT_CAST:
        return check_castable(call, out, p->work.dtype, any);
    case OUT_CAST_IN_SET:
        return check_castable(call, out, p->work.dtype, set);
    case OUT_SAME_LATE:
    case OUT_ANY_IN_SET:
        return check_dtype(call, out, set);
    case OUT_CAST_FROM_PROMOTED:
        return check_castable(call, out, p->promoted, any);
    case OUT_CAST_FROM_FIRST:
        return check_castable(call, out, p->first->view.dtype, any);
    case OUT_ANY:
        return check_dtype(call, out, any);
    }
    return true;
}

static bool infer_broadcast(Call *call, const Pointwise *work, aclDataType result)
{
    const Operand *first = work->tensors[0];
    View shape;
    view_copy(&shape, &first->view);
    for (int i = 1; i < work->tensor_count; i++) {
        REQUIRE(broadcast_with_operand(call, &shape, work->tensors[i],
                                       i == 1 ? first->name : "the others"));
    }
    infer_elementwise(work->out, result, &shape, work->tensors, work->tensor_count);
    return true;
}

bool infer_pointwise(Call *call)
{
    const PointwiseRules *rules = call->op->details;
    REQUIRE(check_operands(call));
    PointwiseCall *p = call_allocate(call, sizeof *p);
    REQUIRE(p);
    call->kept = p;
    REQUIRE(collect_inputs(call, p));
    choose_dtypes(rules, p);
    REQUIRE_TO_RUN(call, !rules->refine || rules->refine(call, p));
    REQUIRE_TO_RUN(call, check_out_dtype(call, p));
    REQUIRE_TO_RUN(call, check_plain_operands(call));

    const Pointwise *work = &p->work;
    if (work->out != work->tensors[0]) {
        return infer_broadcast(call, work, p->result);
    }
    for (int i = 1; i < work->tensor_count; i++) {
        REQUIRE(check_broadcasts_to(call, work->tensors[i], work->out));
    }
    return true;
}

bool plan_pointwise(Call *call)
{
    const PointwiseCall *p = call->kept;
    const Pointwise *work = &p->work;
    if (work->out != work->tensors[0]) {
        const bool alone = work->tensor_count == 1;
        REQUIRE(check_inferred_shape(
            call, work->out, alone ? "must have the input's shape," : "the inputs broadcast to"));
    }
    if (p->out_rule == OUT_SAME_LATE && work->out->count > 0) {
        REQUIRE_LATE(call, check_same_dtype(call, work->out, p->first));
    }
    return schedule_pointwise(call, work);
}
