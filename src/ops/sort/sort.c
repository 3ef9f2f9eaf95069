/* The rules of Sort, Argsort and Topk. They are always stable, and always sorted. */
#include "catalog/sort.h"
#include "compute/sort/sorting.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"

/* The outputs keep `k` elements of the axis, or all of them if that is null. */
static bool infer_sorted(Call *call, const SortArguments *a, const int64_t *k)
{
    REQUIRE(check_plain_operands(call));
    int axis = 0;
    REQUIRE(read_axis(call, "dim", a->dim, a->self, &axis));
    View result;
    view_copy(&result, &a->self->view);
    if (k) {
        REQUIRE(check_between(call, "k", *k, 0, view_extent(&result, axis)));
        result.dims[axis] = *k;
    }
    if (a->values_out) {
        infer_as(a->values_out, &result);
    }
    infer_packed(a->indices_out, ACL_INT64, result.rank, result.dims);
    return call_keep(call, &axis, sizeof axis);
}

bool infer_sort(Call *call, const SortArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(call->family != FAMILY_950 || check_dtype(call, a->values_out, call->support->dtypes));
    return infer_sorted(call, a, NULL);
}

bool infer_argsort(Call *call, const SortArguments *a)
{
    const View *self = &a->self->view;
    REQUIRE(check_operands(call));
    REQUIRE(infer_sorted(call, a, NULL));
    const int axis = *(const int *)call->kept;
    if (!family_like_950(call->family) && self->dtype == ACL_BF16 && view_extent(self, axis) == 1) {
        return call_refuse(call, "self has shape %s, but in BF16 must not have extent 1 on axis %d",
                           phrase_shape(self).text, axis);
    }
    return true;
}

bool plan_sort(Call *call, const SortArguments *a)
{
    REQUIRE(!a->values_out || check_same_shape(call, a->values_out, a->self));
    REQUIRE(check_same_shape(call, a->indices_out, a->self));
    return a->self->count == 0 || schedule_sort(call, a->values_out, a->indices_out, a->self,
                                                *(const int *)call->kept, a->descending);
}

bool infer_topk(Call *call, const SortArguments *a)
{
    REQUIRE(check_operands(call));
    return infer_sorted(call, a, &a->k);
}

bool plan_topk(Call *call, const SortArguments *a)
{
    REQUIRE(check_inferred_shape_loosely(call, a->values_out, "self, k and dim give"));
    REQUIRE(check_inferred_shape_loosely(call, a->indices_out, "self, k and dim give"));
    return a->self->count == 0 || a->k == 0 ||
           schedule_sort(call, a->values_out, a->indices_out, a->self, *(const int *)call->kept,
                         a->largest);
}
