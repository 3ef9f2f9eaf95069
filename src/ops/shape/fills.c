/* The rules of the operators that read no tensor: the fills, Arange, Linspace and Eye. */
#include <math.h>

#include "catalog/shape.h"
#include "compute/copying.h"
#include "compute/shape/positional.h"
#include "descriptors/promotion.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"
#include "executor/views.h"

bool infer_fill(Call *call, const FillArguments *a)
{
    REQUIRE(check_operands(call));
    const aclDataType dtype = a->self_ref->view.dtype;
    REQUIRE(!a->value || check_scalar(call, a->value));
    if (a->value && promote_tensors(dtype, a->value->number.dtype) == ACL_DT_UNDEFINED) {
        return call_refuse(call,
                           "value is %s, which does not promote with %s, the dtype of selfRef",
                           phrase_number(a->value->number).text, dtype_name(dtype));
    }
    return check_plain_operands(call);
}

bool plan_fill(Call *call, const FillArguments *a)
{
    return schedule_fill(call, a->self_ref, a->value->number);
}

bool plan_zero(Call *call, const FillArguments *a)
{
    return schedule_fill(call, a->self_ref, number_of_double(0));
}

bool plan_one(Call *call, const FillArguments *a)
{
    return schedule_fill(call, a->self_ref, number_of_double(1));
}

static bool refuse_step(Call *call, const ArangeArguments *a, const char *rule)
{
    const bool truncated = a->out->present && !dtype_is_float(a->out->view.dtype);
    return call_refuse(call, "step is %s, but must %s; start is %s and end is %s%s",
                       phrase_number(a->step->number).text, rule,
                       phrase_number(a->start->number).text, phrase_number(a->end->number).text,
                       truncated ? ", and all three are truncated for an integer out" : "");
}

/* These two give ceil((end - start) / step), at most INT64_MAX, or -1 if the step points away. */
static int64_t count_integers(int64_t start, int64_t end, int64_t step)
{
    if (!(step > 0 && start < end) && !(step < 0 && start > end)) {
        return start == end ? 0 : -1;
    }
    const uint64_t distance = step > 0 ? (uint64_t)end - start : (uint64_t)start - end;
    const uint64_t count = (distance - 1) / abs64(step) + 1;
    return count < INT64_MAX ? (int64_t)count : INT64_MAX;
}

static int64_t count_reals(double start, double end, double step)
{
    if (!(step > 0 && start <= end) && !(step < 0 && start >= end)) {
        return -1;
    }
    const double count = ceil((end - start) / step);
    return count < 0x1p63 ? (int64_t)count : INT64_MAX;
}

bool infer_arange(Call *call, const ArangeArguments *a)
{
    REQUIRE(check_operands(call));
    aclDataType dtype = ACL_INT64;
    const ScalarArgument *scalars[] = {a->start, a->end, a->step};
    for (size_t i = 0; i < COUNT_OF(scalars); i++) {
        REQUIRE(check_scalar_dtype(call, scalars[i], STANDARD_DTYPES));
        dtype = promote_with_scalar(dtype, scalars[i]->number.dtype);
    }
    REQUIRE(check_plain_operands(call));
    dtype = a->out->present ? a->out->view.dtype : dtype;

    const aclDataType wide = dtype_is_float(dtype) ? ACL_DOUBLE : ACL_INT64;
    const Number start = number_cast(a->start->number, wide);
    const Number end = number_cast(a->end->number, wide);
    const Number step = number_cast(a->step->number, wide);
    REQUIRE(number_as_double(step) != 0 || refuse_step(call, a, "not be 0"));
    const int64_t count = wide == ACL_DOUBLE
                              ? count_reals(start.as_double, end.as_double, step.as_double)
                              : count_integers(start.as_int64, end.as_int64, step.as_int64);
    REQUIRE(count >= 0 || refuse_step(call, a, "lead from start towards end"));
    infer_packed(a->out, dtype, 1, &count);
    return call_keep(call, &(Sequence){start, step}, sizeof(Sequence));
}

/* A quirk of CANN's: the size of `out` is not checked. */
bool plan_arange(Call *call, const ArangeArguments *a)
{
    return schedule_sequence(call, a->out, *(const Sequence *)call->kept);
}

bool infer_linspace(Call *call, const LinspaceArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_scalar(call, a->start));
    REQUIRE(check_scalar(call, a->end));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_at_least(call, "steps", a->steps, 0));
    infer_packed(a->out, ACL_FLOAT, 1, &a->steps);
    return true;
}

/* As in PyTorch, the ends of an integer result are truncated first. */
static double read_end(const ScalarArgument *end, const Operand *out)
{
    return dtype_is_float(out->view.dtype) ? number_as_double(end->number)
                                           : trunc(number_as_double(end->number));
}

/* Each half counts from its own end, so that both ends are exact. */
bool plan_linspace(Call *call, const LinspaceArguments *a)
{
    REQUIRE(check_inferred_shape(call, a->out, "steps gives"));
    const double start = read_end(a->start, a->out);
    const double end = read_end(a->end, a->out);
    if (a->steps <= 1) {
        return schedule_fill(call, a->out, number_of_double(start));
    }
    const double gaps = (double)(a->steps - 1);
    const double step = isinf(end - start) ? end / gaps - start / gaps : (end - start) / gaps;
    const int64_t half = a->steps / 2;
    Operand *first = call_slice(call, a->out, 0, (Span){0, half}, WRITTEN);
    Operand *second = call_slice(call, a->out, 0, (Span){half, a->steps}, WRITTEN);
    REQUIRE(schedule_sequence(call, first,
                              (Sequence){number_of_double(start), number_of_double(step)}));
    return schedule_sequence(call, call_flip(call, second, 1, WRITTEN),
                             (Sequence){number_of_double(end), number_of_double(-step)});
}

bool infer_eye(Call *call, const EyeArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_at_least(call, "n", a->n, 0));
    REQUIRE(check_at_least(call, "m", a->m, 0));
    infer_packed(a->out, ACL_FLOAT, 2, (int64_t[]){a->n, a->m});
    return true;
}

bool plan_eye(Call *call, const EyeArguments *a)
{
    REQUIRE(check_inferred_shape(call, a->out, "n and m give"));
    if (a->out->count == 0) {
        return true;
    }
    REQUIRE(schedule_fill(call, a->out, number_of_double(0)));
    Operand *diagonal = call_view(call, a->out, WRITTEN);
    REQUIRE(diagonal);
    const int64_t *strides = a->out->view.strides;
    diagonal->count = min64(a->n, a->m);
    diagonal->view.rank = 0;
    view_append(&diagonal->view, diagonal->count,
                diagonal->count > 1 ? strides[0] + strides[1] : 0);
    return schedule_fill(call, diagonal, number_of_double(1));
}
