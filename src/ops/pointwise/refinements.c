/* What single pointwise operators add to the shared rules. A row of the catalogue names its own. */
#include <float.h>
#include <math.h>

#include "catalog/pointwise.h"
#include "descriptors/promotion.h"
#include "executor/attributes.h"
#include "executor/validate.h"

static void compute_in(PointwiseCall *p, aclDataType dtype)
{
    p->promoted = p->work.dtype = dtype;
}

static bool has_scalar_other(const PointwiseCall *p)
{
    return p->work.tensor_count == 1;
}

/* Of an integer or BOOL: whether the integer dtype holds its value. */
static bool fits_integer(Number number, aclDataType dtype)
{
    const Number cast = number_cast(number, dtype);
    return number_as_int64(cast) == number_as_int64(number) &&
           (number_as_double(cast) < 0) == (number_as_double(number) < 0);
}

/* Unary operators. */

bool refine_signbit(Call *call, PointwiseCall *p)
{
    if (!family_like_950(call->family)) {
        p->work.formula = FORMULA_IS_NEGATIVE;
    }
    return true;
}

bool refine_round_decimals(Call *call, PointwiseCall *p)
{
    (void)call;
    /* More digits change nothing, and might not fit the dtype. */
    const int64_t most = dtype_is_float(p->promoted) ? 400 : 20;
    p->scalars[0].as_int64 = clamp64(p->scalars[0].as_int64, -most, most);
    return true;
}

bool refine_sqrt(Call *call, PointwiseCall *p)
{
    (void)call;
    if (p->promoted == ACL_INT64) {
        p->work.dtype = ACL_DOUBLE;
    }
    return true;
}

bool refine_integers_as_out(Call *call, PointwiseCall *p)
{
    (void)call;
    if (!dtype_is_float(p->promoted) && p->work.out->view.dtype == ACL_DOUBLE) {
        p->work.dtype = ACL_DOUBLE;
    }
    return true;
}

bool refine_is_inf(Call *call, PointwiseCall *p)
{
    return (check_rank(call, p->first, 0, MAX_OPERATOR_RANK) &&
            check_rank(call, p->work.out, 0, MAX_OPERATOR_RANK)) ||
           call_restate(call, ACLNN_ERR_INNER_TILING_ERROR);
}

bool refine_bitwise_not(Call *call, PointwiseCall *p)
{
    (void)call;
    if (p->promoted == ACL_BOOL) {
        p->work.formula = FORMULA_LOGICAL_NOT;
    }
    return true;
}

/* Activations. */

bool refine_gelu_v2(Call *call, PointwiseCall *p)
{
    (void)call;
    if (p->choice == 1) {
        p->work.formula = FORMULA_GELU;
    }
    return true;
}

bool refine_threshold_backward(Call *call, PointwiseCall *p)
{
    if (fabs(number_as_double(p->scalars[0])) <= FLT_EPSILON) {
        p->scalars[0] = number_of_double(0);
        return true;
    }
    return p->promoted != ACL_INT64 ||
           call_refuse(call, "threshold is %s, but must be 0 for tensors of INT64",
                       phrase_number(p->scalars[0]).text);
}

bool refine_silu_backward(Call *call, PointwiseCall *p)
{
    const Operand *self = p->tensors[1];
    if (!family_like_950(call->family)) {
        REQUIRE(check_same_dtype(call, self, p->first));
        return check_same_shape(call, self, p->first);
    }
    return true;
}

/* Arithmetic. */

bool refine_promoted_in_set(Call *call, PointwiseCall *p)
{
    return set_has(call->support->dtypes, p->promoted) ||
           call_refuse(call,
                       "%s has dtype %s, and the inputs promote to %s, but must promote to %s",
                       p->first->name, dtype_name(p->first->view.dtype), dtype_name(p->promoted),
                       phrase_set(call->support->dtypes, dtype_name).text);
}

bool refine_div_mod(Call *call, PointwiseCall *p)
{
    enum { TRUE_DIVISION, TRUNCATING, FLOORING };
    REQUIRE(check_between(call, "mode", p->choice, TRUE_DIVISION, FLOORING));
    if (p->choice == TRUE_DIVISION) {
        p->work.formula = has_scalar_other(p) ? FORMULA_DIVS : FORMULA_DIV;
        p->result = p->work.dtype = dtype_is_float(p->promoted) ? p->promoted : ACL_FLOAT;
    } else if (p->choice == FLOORING) {
        p->work.formula = has_scalar_other(p) ? FORMULA_FLOOR_DIVIDES : FORMULA_FLOOR_DIVIDE;
    } else if (family_like_950(call->family)) {
        p->out_rule = OUT_ANY;
    }
    return true;
}

bool refine_floor_divide(Call *call, PointwiseCall *p)
{
    if (has_scalar_other(p) && !family_like_950(call->family)) {
        const aclDataType promoted = promote_tensors(p->first->view.dtype, p->scalars[0].dtype);
        if (promoted == ACL_DT_UNDEFINED) {
            return call_refuse(call, "other is %s, which does not promote with %s",
                               phrase_number(p->scalars[0]).text, dtype_name(p->first->view.dtype));
        }
        compute_in(p, promoted);
    }
    if (p->promoted == ACL_BOOL) {
        p->result = p->work.dtype = ACL_FLOAT;
    }
    return true;
}

/* Outside Ascend 950, the output's dtype is that of the computation. With no product selected,
 * that holds where Ascend 950 would refuse the call. */
bool refine_in_out_dtype(Call *call, PointwiseCall *p)
{
    const Operand *out = p->work.out;
    const bool suits_950 = set_has(dtype_cast_targets(p->promoted), out->view.dtype);
    if (!out->present || call->family == FAMILY_950 || (call->family == FAMILY_ANY && suits_950)) {
        return true;
    }
    REQUIRE(check_castable(call, out, p->first->view.dtype, call->support->dtypes));
    compute_in(p, out->view.dtype);
    return true;
}

bool refine_pow(Call *call, PointwiseCall *p)
{
    const Parameter *inputs = call->op->parameters;
    return p->promoted != ACL_BOOL ||
           call_refuse(call, "%s and %s are both BOOL, but one must be a number", inputs[0].name,
                       inputs[1].name);
}

static bool check_exponent_on_950(Call *call, Number exponent, aclDataType dtype)
{
    const double value = number_as_double(exponent);
    if (value < 0 && !dtype_is_float(dtype)) {
        return call_refuse(call, "exponent is %s, but must not be negative for a power in %s",
                           phrase_number(exponent).text, dtype_name(dtype));
    }
    const bool fits = dtype_is_float(dtype)
                          ? isinf(value) || !isinf(number_as_double(number_cast(exponent, dtype)))
                          : fits_integer(exponent, dtype);
    return fits || call_refuse(call, "exponent is %s, which overflows %s",
                               phrase_number(exponent).text, dtype_name(dtype));
}

bool refine_pow_tensor_scalar(Call *call, PointwiseCall *p)
{
    REQUIRE(refine_pow(call, p));
    REQUIRE(call->family != FAMILY_950 || check_exponent_on_950(call, p->scalars[0], p->promoted));
    /* As in PyTorch, these are a product and roots, also at -0 and at minus infinity. */
    const double exponent = number_as_double(p->scalars[0]);
    if (exponent == 2) {
        p->work.formula = FORMULA_SQUARE;
    } else if (fabs(exponent) == 0.5) {
        p->work.formula = exponent > 0 ? FORMULA_SQRT : FORMULA_RSQRT;
    }
    return true;
}

bool refine_log_add_exp(Call *call, PointwiseCall *p)
{
    const Operand *out = p->work.out;
    if (call->family == FAMILY_950) {
        REQUIRE(check_same_format(call, p->tensors[1], p->first));
        REQUIRE(check_same_format(call, out, p->first));
    }
    const aclDataType promoted = promote_tensors(p->promoted, p->tensors[1]->view.dtype);
    p->result = set_has(out->parameter->dtypes, promoted) ? promoted : ACL_FLOAT;
    compute_in(p, out->present ? out->view.dtype : p->result);
    return true;
}

/* Comparison and selection. */

/* On Ascend 950, as in PyTorch, a tensor of rank 0 counts only if it is of a higher class. */
bool refine_rank_0(Call *call, PointwiseCall *p)
{
    const View *self = &p->tensors[0]->view;
    const View *other = &p->tensors[1]->view;
    const View *scalar = self->rank == 0 ? self : other;
    const View *array = self->rank == 0 ? other : self;
    if (family_like_950(call->family) && scalar->rank == 0 && array->rank > 0 &&
        dtype_class(scalar->dtype) <= dtype_class(array->dtype)) {
        const PointwiseRules *rules = call->op->details;
        p->result = rules->result == RESULT_PROMOTED ? array->dtype : p->result;
        compute_in(p, array->dtype);
    }
    return true;
}

/* An integer beyond the range of the dtype must not wrap. It compares as an infinity does. */
bool refine_compared_scalar(Call *call, PointwiseCall *p)
{
    (void)call;
    if (!dtype_is_float(p->promoted) && !fits_integer(p->scalars[0], p->promoted)) {
        p->scalars[0] = number_of_double(copysign(INFINITY, number_as_double(p->scalars[0])));
        compute_in(p, ACL_FLOAT);
    }
    return true;
}

bool refine_masked_fill_tensor(Call *call, PointwiseCall *p)
{
    return check_rank(call, p->tensors[2], 0, 0);
}

/* Clamp and ClampTensor take the formula of one bound if the other is null. */
static bool choose_bounds(Call *call, PointwiseCall *p, bool has_low, bool has_high,
                          Formula low_alone, Formula high_alone)
{
    if (!has_low || !has_high) {
        p->work.formula = has_low ? low_alone : high_alone;
    }
    return has_low || has_high ||
           call_refuse_with(call, ACLNN_ERR_PARAM_NULLPTR,
                            "clipValueMin and clipValueMax are both null, but one is required");
}

bool refine_clamp(Call *call, PointwiseCall *p)
{
    REQUIRE(choose_bounds(call, p, call->values[1].scalar->present, call->values[2].scalar->present,
                          FORMULA_CLAMP_MIN, FORMULA_CLAMP_MAX));
    return refine_in_out_dtype(call, p);
}

bool refine_clamp_tensor(Call *call, PointwiseCall *p)
{
    REQUIRE(choose_bounds(call, p, call->values[1].operand->present,
                          call->values[2].operand->present, FORMULA_MAXIMUM, FORMULA_MINIMUM));
    return refine_promoted_in_set(call, p);
}
