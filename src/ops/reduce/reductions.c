/* The rules of the reductions over a set of axes. Each `infer` keeps the Reduction to schedule. */
#include <math.h>

#include "catalog/reduce.h"
#include "compute/copying.h"
#include "compute/reduce/reduction.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"

#define ALL_AXES UINT32_MAX

/* `dtype` is that of the result. */
static bool keep_reduction(Call *call, const ReductionArguments *a, Reduction reduction,
                           aclDataType dtype)
{
    const View *self = &a->self->view;
    View result = {.dtype = dtype};
    for (int axis = 0; axis < self->rank; axis++) {
        const bool reduced = reduction.axes >> axis & 1;
        if (!reduced || a->keep_dims) {
            view_append(&result, reduced ? 1 : self->dims[axis], 0);
        }
    }
    infer_as(a->out, &result);
    return call_keep(call, &reduction, sizeof reduction);
}

/* Over the axes in `dims`, or over all if the operator has no such list. */
static bool infer_listed(Call *call, const ReductionArguments *a, Reduction reduction,
                         aclDataType dtype)
{
    REQUIRE(check_plain_operands(call));
    if (!a->dims) {
        reduction.axes = ALL_AXES;
    } else if (a->dims->size > 0 || !a->noop_with_empty_axes) {
        REQUIRE(read_axes(call, a->dims, a->self, &reduction.axes));
    }
    return keep_reduction(call, a, reduction, dtype);
}

static bool infer_in_own_dtype(Call *call, const ReductionArguments *a, FoldKind fold)
{
    REQUIRE(check_operands(call));
    const aclDataType dtype = a->self->view.dtype;
    return infer_listed(call, a, (Reduction){.fold = fold, .dtype = dtype}, dtype);
}

static bool check_operands_and_dtype(Call *call, const ReductionArguments *a)
{
    REQUIRE(check_operands(call));
    return check_dtype_argument(call, "dtype", a->dtype, call->support->dtypes);
}

static bool infer_in_given_dtype(Call *call, const ReductionArguments *a, FoldKind fold)
{
    return infer_listed(call, a, (Reduction){.fold = fold, .dtype = a->dtype}, a->dtype);
}

static const char SHAPE_REASON[] = "the reduction gives";

/* Does nothing for an empty input. */
static bool schedule(Call *call, const ReductionArguments *a)
{
    const Reduction *reduction = call->kept;
    if (a->self->count == 0) {
        return true;
    }
    return reduction->axes == 0 ? schedule_copy(call, a->out, a->self)
                                : schedule_reduction(call, a->out, a->self, *reduction);
}

/* A quirk of CANN's: an empty input fills the output with `empty` whatever its shape. */
static bool plan_or_fill(Call *call, const ReductionArguments *a, double empty)
{
    if (a->self->count == 0) {
        return schedule_fill(call, a->out, number_of_double(empty));
    }
    REQUIRE(check_inferred_shape_loosely(call, a->out, SHAPE_REASON));
    return schedule(call, a);
}

/* Sums, means and products. */

bool infer_reduce_sum(Call *call, const ReductionArguments *a)
{
    REQUIRE(check_operands_and_dtype(call, a));
    return infer_in_given_dtype(call, a, FOLD_SUM);
}

bool infer_reduce_nansum(Call *call, const ReductionArguments *a)
{
    REQUIRE(check_operands_and_dtype(call, a));
    REQUIRE(check_casts_to(call, a->self, a->dtype, "dtype"));
    return infer_in_given_dtype(call, a, FOLD_NANSUM);
}

bool plan_sum_in_dtype(Call *call, const ReductionArguments *a)
{
    REQUIRE(check_inferred_dtype(call, a->out, "dtype"));
    return plan_or_fill(call, a, 0);
}

bool infer_mean(Call *call, const ReductionArguments *a)
{
    REQUIRE(check_operands_and_dtype(call, a));
    REQUIRE(check_casts_to(call, a->self, a->dtype, "dtype"));
    REQUIRE(check_castable(call, a->out, a->dtype, call->support->dtypes));
    return infer_in_given_dtype(call, a, FOLD_MEAN);
}

bool infer_mean_v2(Call *call, const ReductionArguments *a)
{
    return infer_in_own_dtype(call, a, FOLD_MEAN);
}

bool plan_mean(Call *call, const ReductionArguments *a)
{
    const bool copies = ((const Reduction *)call->kept)->axes == 0;
    REQUIRE(!copies || check_inferred_shape_loosely(call, a->out, SHAPE_REASON));
    return plan_or_fill(call, a, NAN);
}

bool infer_prod(Call *call, const ReductionArguments *a)
{
    REQUIRE(check_operands_and_dtype(call, a));
    return infer_in_given_dtype(call, a, FOLD_PRODUCT);
}

bool infer_prod_dim(Call *call, const ReductionArguments *a)
{
    REQUIRE(check_operands_and_dtype(call, a));
    REQUIRE(check_plain_operands(call));
    int axis = 0;
    REQUIRE(read_axis(call, "dim", a->dim, a->self, &axis));
    const Reduction product = {.fold = FOLD_PRODUCT, .axes = 1U << axis, .dtype = a->dtype};
    return keep_reduction(call, a, product, a->dtype);
}

bool plan_prod(Call *call, const ReductionArguments *a)
{
    REQUIRE(check_inferred_dtype(call, a->out, "dtype"));
    return plan_or_fill(call, a, 1);
}

/* Extremes. */

bool infer_max(Call *call, const ReductionArguments *a)
{
    return infer_in_own_dtype(call, a, FOLD_MAX);
}

bool infer_min(Call *call, const ReductionArguments *a)
{
    return infer_in_own_dtype(call, a, FOLD_MIN);
}

bool plan_extreme(Call *call, const ReductionArguments *a)
{
    REQUIRE(a->self->count == 0 || check_inferred_shape_loosely(call, a->out, SHAPE_REASON));
    return schedule(call, a);
}

static bool check_reduced_axes(Call *call, const Operand *self, uint32_t axes)
{
    for (int axis = 0; axis < self->view.rank; axis++) {
        REQUIRE(!(axes >> axis & 1) || check_axis_not_empty(call, self, axis));
    }
    return true;
}

bool plan_listed_extreme(Call *call, const ReductionArguments *a)
{
    const Reduction *reduction = call->kept;
    REQUIRE(a->dims->size == 0 || check_reduced_axes(call, a->self, reduction->axes));
    REQUIRE(check_inferred_shape(call, a->out, SHAPE_REASON));
    return schedule(call, a);
}

/* All and Any are the least and the greatest of the terms as BOOL. */

bool infer_all(Call *call, const ReductionArguments *a)
{
    REQUIRE(check_operands(call));
    return infer_listed(call, a, (Reduction){.fold = FOLD_MIN, .dtype = ACL_BOOL}, ACL_BOOL);
}

bool plan_all(Call *call, const ReductionArguments *a)
{
    REQUIRE(check_inferred_shape(call, a->out, SHAPE_REASON));
    return plan_or_fill(call, a, 1);
}

/* A quirk of CANN's: this one lets an axis be named twice. */
bool infer_any(Call *call, const ReductionArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    Reduction any = {.fold = FOLD_MAX, .axes = a->dims->size ? 0 : ALL_AXES, .dtype = ACL_BOOL};
    for (size_t i = 0; i < a->dims->size; i++) {
        int axis = 0;
        REQUIRE(read_listed_axis(call, a->dims, i, a->self, &axis));
        any.axes |= 1U << axis;
    }
    return keep_reduction(call, a, any, ACL_BOOL);
}

bool plan_any(Call *call, const ReductionArguments *a)
{
    return plan_or_fill(call, a, 0);
}

/* Norms. */

static FoldKind fold_for_norm(double p)
{
    if (isinf(p)) {
        return p > 0 ? FOLD_NORM_INFINITY : FOLD_NORM_MINUS_INFINITY;
    }
    return p == 0 ? FOLD_NORM_0 : p == 1 ? FOLD_NORM_1 : p == 2 ? FOLD_NORM_2 : FOLD_NORM_P;
}

bool infer_norm(Call *call, const ReductionArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_scalar(call, a->p_scalar));
    const double p = number_as_double(number_cast(a->p_scalar->number, ACL_FLOAT));
    const Reduction norm = {.fold = fold_for_norm(p), .dtype = ACL_FLOAT, .p = p};
    return infer_listed(call, a, norm, a->self->view.dtype);
}

bool plan_norm(Call *call, const ReductionArguments *a)
{
    REQUIRE(a->self->count == 0 || check_inferred_shape(call, a->out, SHAPE_REASON));
    return plan_or_fill(call, a, 0);
}

/* The graph types keep the dtype, and check the output's shape even of an empty input. */

bool infer_graph_reduce_sum(Call *call, const ReductionArguments *a)
{
    return infer_in_own_dtype(call, a, FOLD_SUM);
}

bool plan_graph_reduce_sum(Call *call, const ReductionArguments *a)
{
    REQUIRE(check_inferred_outputs(call));
    return plan_or_fill(call, a, 0);
}

bool plan_graph_reduce_mean(Call *call, const ReductionArguments *a)
{
    REQUIRE(check_inferred_outputs(call));
    return plan_or_fill(call, a, NAN);
}

bool plan_graph_reduce_max(Call *call, const ReductionArguments *a)
{
    REQUIRE(check_reduced_axes(call, a->self, ((const Reduction *)call->kept)->axes));
    REQUIRE(check_inferred_outputs(call));
    return schedule(call, a);
}
