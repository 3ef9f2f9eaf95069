/* The rules of ReduceSum. Its graph type keeps the dtype, and may take no axes to mean none. */
#include "catalog/reduce.h"
#include "compute/copying.h"
#include "compute/reduce/reduction.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"

bool infer_reduce_sum(Call *call, const ReduceSumArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE_TO_RUN(call, check_dtype_argument(call, "dtype", a->dtype, call->support->dtypes));
    REQUIRE(check_plain_operands(call));
    uint32_t axes = 0;
    REQUIRE(read_axes(call, a->dims, a->self, &axes));

    const View *self = &a->self->view;
    int64_t dims[MAX_OPERATOR_RANK];
    int rank = 0;
    for (int axis = 0; axis < self->rank; axis++) {
        const bool reduced = axes >> axis & 1;
        if (!reduced || a->keep_dims) {
            dims[rank++] = reduced ? 1 : self->dims[axis];
        }
    }
    infer_packed(a->out, a->dtype, rank, dims);
    return call_keep(call, &axes, sizeof axes);
}

bool plan_reduce_sum(Call *call, const ReduceSumArguments *a)
{
    REQUIRE(check_inferred_dtype(call, a->out, "dtype"));
    if (a->self->count == 0) {
        /* A quirk of CANN's: the output is filled whatever its shape. */
        return schedule_fill(call, a->out, number_of_double(0));
    }
    REQUIRE(check_inferred_shape_loosely(call, a->out, "self, dims and keepDims give"));
    return schedule_sum(call, a->out, a->self, *(const uint32_t *)call->kept);
}

static bool only_copies(const ReduceSumArguments *a)
{
    return a->dims->size == 0 && a->noop_with_empty_axes;
}

bool infer_graph_reduce_sum(Call *call, const ReduceSumArguments *a)
{
    ReduceSumArguments in_own_dtype = *a;
    in_own_dtype.dtype = a->self->view.dtype;
    REQUIRE(infer_reduce_sum(call, &in_own_dtype));
    if (only_copies(a)) {
        infer_like(a->out, a->self, ROW_MAJOR);
    }
    return true;
}

bool plan_graph_reduce_sum(Call *call, const ReduceSumArguments *a)
{
    REQUIRE(check_inferred_outputs(call));
    return only_copies(a) ? schedule_copy(call, a->out, a->self) : plan_reduce_sum(call, a);
}
