/* Promotion, broadcasting and the output's dtype, for the tensor, scalar and in-place forms alike.
 * The first parameter is a tensor. The output is the last, or in place the first. */
#include "ops/pointwise/pointwise.h"

#include "compute/pointwise/pointwise.h"
#include "descriptors/promotion.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"

/* The arguments, sorted by kind. */
typedef struct {
    Operand *tensors[MOST_FORMULA_INPUTS];
    Number scalars[MOST_FORMULA_INPUTS];
    aclDataType promoted;
    aclDataType result;
    Pointwise work;
} Inputs;

static bool add_tensor(Call *call, Inputs *inputs, Operand *tensor)
{
    REQUIRE(promote_with_operand(call, &inputs->promoted, tensor) || call->shapes_only);
    inputs->tensors[inputs->work.tensor_count++] = tensor;
    return true;
}

static bool promote_scalar(Call *call, Inputs *inputs, const ScalarArgument *scalar)
{
    aclDataType promoted = promote_with_scalar(inputs->promoted, scalar->number.dtype);
    if (promoted == ACL_DT_UNDEFINED) {
        return call_refuse(call, "%s is %s, which does not promote with %s", scalar->name,
                           phrase_number(scalar->number).text, dtype_name(inputs->promoted));
    }
    /* Integers beside a floating scalar give FLOAT, unless the scalar and `out` are DOUBLE. */
    const Operand *out = inputs->work.out;
    if (promoted != inputs->promoted && scalar->number.dtype == ACL_DOUBLE &&
        out->view.dtype == ACL_DOUBLE) {
        promoted = ACL_DOUBLE;
    }
    inputs->promoted = promoted;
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

static bool add_scalar(Call *call, Inputs *inputs, const ScalarArgument *scalar, unsigned flags)
{
    REQUIRE(check_scalar(call, scalar));
    REQUIRE(!(flags & PROMOTES) || promote_scalar(call, inputs, scalar));
    REQUIRE_TO_RUN(call,
                   !(flags & MUST_CAST) || check_scalar_casts(call, scalar, inputs->promoted));
    inputs->scalars[inputs->work.scalar_count++] = scalar->number;
    return true;
}

static bool collect_inputs(Call *call, Inputs *inputs)
{
    const Operator *op = call->op;
    const PointwiseRules *rules = op->details;
    const bool in_place = op->parameters[0].flags & WRITTEN;
    const int input_count = in_place ? op->parameter_count : op->parameter_count - 1;
    inputs->promoted = call->values[0].operand->view.dtype;
    inputs->work = (Pointwise){.formula = rules->formula,
                               .out = call->values[in_place ? 0 : input_count].operand,
                               .tensors = inputs->tensors,
                               .scalars = inputs->scalars};
    for (int i = 0; i < input_count; i++) {
        const Parameter *parameter = &op->parameters[i];
        REQUIRE(parameter->kind == KIND_TENSOR
                    ? add_tensor(call, inputs, call->values[i].operand)
                    : add_scalar(call, inputs, call->values[i].scalar, parameter->flags));
    }
    const bool becomes_float =
        rules->result == RESULT_FLOATING && dtype_class(inputs->promoted) != CLASS_FLOAT;
    inputs->work.dtype = becomes_float ? ACL_FLOAT : inputs->promoted;
    inputs->result =
        rules->result == RESULT_FIRST ? inputs->tensors[0]->view.dtype : inputs->work.dtype;
    return true;
}

static bool check_out_dtype(Call *call, const Inputs *inputs)
{
    const PointwiseRules *rules = call->op->details;
    const Operand *out = inputs->work.out;
    const EnumSet set = call->support->dtypes;
    /* The older products lack BF16 everywhere. */
    const EnumSet any = set_has(set, ACL_BF16) ? NUMBER_DTYPES : NUMBER_DTYPES & ~DTYPE(BF16);
    switch (rules->out[call->family]) {
    case OUT_INFERRED:
        return check_dtype_is(call, out, inputs->result);
    case OUT_SAME:
        return check_same_dtype(call, out, inputs->tensors[0]);
    case OUT_CAST:
        return check_castable(call, out, inputs->work.dtype, any);
    case OUT_CAST_IN_SET:
        return check_castable(call, out, inputs->work.dtype, set);
    case OUT_ANY_IN_SET:
        return check_dtype(call, out, set);
    case OUT_CAST_FROM_PROMOTED:
        return check_castable(call, out, inputs->promoted, any);
    case OUT_CAST_FROM_FIRST:
        return check_castable(call, out, inputs->tensors[0]->view.dtype, any);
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
    REQUIRE(check_operands(call));
    Inputs *inputs = call_allocate(call, sizeof *inputs);
    REQUIRE(inputs);
    call->kept = inputs;
    REQUIRE(collect_inputs(call, inputs));
    REQUIRE_TO_RUN(call, check_out_dtype(call, inputs));
    REQUIRE_TO_RUN(call, check_plain_operands(call));

    const Pointwise *work = &inputs->work;
    if (work->out != work->tensors[0]) {
        return infer_broadcast(call, work, inputs->result);
    }
    for (int i = 1; i < work->tensor_count; i++) {
        REQUIRE(check_broadcasts_to(call, work->tensors[i], work->out));
    }
    return true;
}

bool plan_pointwise(Call *call)
{
    const Pointwise *work = &((const Inputs *)call->kept)->work;
    if (work->out != work->tensors[0]) {
        const bool alone = work->tensor_count == 1;
        REQUIRE(check_inferred_shape(
            call, work->out, alone ? "must have the input's shape," : "the inputs broadcast to"));
    }
    return schedule_pointwise(call, work);
}
