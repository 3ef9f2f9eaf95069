/* The rules of the operators that follow one axis: ArgMax, ArgMin and the scans. */
#include "catalog/reduce.h"
#include "compute/copying.h"
#include "compute/reduce/reduction.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"
#include "executor/views.h"

bool infer_extreme_index(Call *call, const ExtremeIndexArguments *a)
{
    const View *self = &a->self->view;
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    int axis = 0;
    REQUIRE(read_axis(call, "dim", a->dim, a->self, &axis));
    View result = {.dtype = ACL_INT64};
    for (int other = 0; other < self->rank; other++) {
        if (other != axis || a->keepdim) {
            view_append(&result, other == axis ? 1 : self->dims[other], 0);
        }
    }
    infer_as(a->out, &result);
    return call_keep(call, &axis, sizeof axis);
}

static bool plan_extreme_index(Call *call, const ExtremeIndexArguments *a, bool least)
{
    const int axis = *(const int *)call->kept;
    if (a->self->count == 0) {
        return true;
    }
    REQUIRE(check_inferred_shape_loosely(call, a->out, "self, dim and keepdim give"));
    Operand *out = call_view(call, a->out, WRITTEN);
    REQUIRE(out);
    if (out->view.rank < a->self->view.rank) {
        view_insert_axis(&out->view, axis, 1);
    }
    return schedule_extreme_index(call, out, a->self, axis, least);
}

bool plan_arg_max(Call *call, const ExtremeIndexArguments *a)
{
    return plan_extreme_index(call, a, false);
}

bool plan_arg_min(Call *call, const ExtremeIndexArguments *a)
{
    REQUIRE(check_axis_not_empty(call, a->self, *(const int *)call->kept));
    return plan_extreme_index(call, a, true);
}

static bool infer_scan(Call *call, const ScanArguments *a, int64_t dim, aclDataType dtype)
{
    const View *self = &a->self->view;
    REQUIRE(check_dtype_argument(call, "dtype", dtype, call->support->dtypes));
    infer_packed(a->out, dtype, self->rank, self->dims);
    REQUIRE(!a->out->present || a->out == a->self || check_inferred_dtype(call, a->out, "dtype"));
    REQUIRE(check_plain_operands(call));
    int axis = 0;
    REQUIRE(read_axis(call, "dim", dim, a->self, &axis));
    REQUIRE(check_same_shape(call, a->out, a->self));
    return call_keep(call, &axis, sizeof axis);
}

bool infer_cumsum(Call *call, const ScanArguments *a)
{
    REQUIRE(check_operands(call));
    return infer_scan(call, a, a->dim, a->dtype);
}

bool infer_cumsum_v2(Call *call, const ScanArguments *a)
{
    REQUIRE(check_operands(call));
    return infer_scan(call, a, a->dim, a->self->view.dtype);
}

/* A reverse scan is that of flipped views, and an exclusive one that of shifted views. */
bool plan_cumsum(Call *call, const ScanArguments *a)
{
    const int axis = *(const int *)call->kept;
    if (a->self->count == 0) {
        return true;
    }
    Operand *self = a->reverse ? call_flip(call, a->self, 1U << axis, READ) : a->self;
    Operand *out = a->reverse ? call_flip(call, a->out, 1U << axis, WRITTEN) : a->out;
    if (a->exclusive) {
        const int64_t extent = view_extent(&a->self->view, axis);
        Operand *first = call_slice(call, out, axis, (Span){0, 1}, WRITTEN);
        REQUIRE(schedule_fill(call, first, number_of_double(0)));
        if (extent == 1) {
            return true;
        }
        self = call_slice(call, self, axis, (Span){0, extent - 1}, READ);
        out = call_slice(call, out, axis, (Span){1, extent}, WRITTEN);
    }
    return self && out && schedule_scan(call, out, self, axis, FOLD_SUM);
}

bool infer_cumprod(Call *call, const ScanArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_scalar_dtype(call, a->dim_scalar, INDEX_DTYPES));
    aclDataType dtype = a->dtype;
    if (a->out == a->self || dtype == ACL_DT_UNDEFINED) {
        dtype = (a->out->present ? a->out : a->self)->view.dtype;
    }
    return infer_scan(call, a, number_as_int64(a->dim_scalar->number), dtype);
}

bool plan_cumprod(Call *call, const ScanArguments *a)
{
    return a->self->count == 0 ||
           schedule_scan(call, a->out, a->self, *(const int *)call->kept, FOLD_PRODUCT);
}
