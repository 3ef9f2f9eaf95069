/* The rules of the graph types Shape and Rank, which read no data. */
#include "catalog/shape.h"
#include "compute/copying.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"
#include "executor/views.h"

bool infer_shape(Call *call, const ShapeArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_dtype_argument(call, "dtype", a->dtype, INDEX_DTYPES));
    infer_packed(a->y, a->dtype, 1, (int64_t[]){a->x->view.rank});
    return true;
}

bool plan_shape(Call *call, const ShapeArguments *a)
{
    const View *x = &a->x->view;
    REQUIRE(check_inferred_outputs(call));
    for (int axis = 0; axis < x->rank && a->dtype == ACL_INT32; axis++) {
        if (x->dims[axis] > INT32_MAX) {
            return call_refuse(call, "dtype is INT32, but must be INT64 for the extents of x, %s",
                               phrase_shape(x).text);
        }
    }
    return schedule_copy(call, a->y, call_constants(call, ACL_INT64, x->dims, x->rank));
}

bool infer_rank(Call *call, const RankArguments *a)
{
    REQUIRE(check_operands(call));
    infer_packed(a->y, ACL_INT32, 0, NULL);
    return true;
}

bool plan_rank(Call *call, const RankArguments *a)
{
    REQUIRE(check_inferred_outputs(call));
    return schedule_fill(call, a->y, number_of_double(a->x->view.rank));
}
