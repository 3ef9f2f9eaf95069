/* The rules of the graph types that copy another view of their input: Transpose, Permute and
 * BroadcastTo. Inference keeps that view. */
#include "catalog/shape.h"
#include "compute/copying.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/steps.h"
#include "executor/validate.h"

static bool keep_view(Call *call, Operand *y, const View *source)
{
    infer_packed(y, source->dtype, source->rank, source->dims);
    return call_keep(call, source, sizeof *source);
}

bool infer_transpose(Call *call, const TransposeArguments *a)
{
    const View *x = &a->x->view;
    const Ints *perm = a->perm;
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_entry_count(call, perm, SET_OF(x->rank)));
    uint32_t axes = 0;
    REQUIRE(read_axes(call, perm, a->x, &axes));

    View source = {.dtype = x->dtype, .rank = x->rank};
    for (int axis = 0; axis < x->rank; axis++) {
        const int64_t from = (perm->values[axis] + x->rank) % x->rank;
        source.dims[axis] = x->dims[from];
        source.strides[axis] = x->strides[from];
    }
    return keep_view(call, a->y, &source);
}

bool infer_broadcast_to(Call *call, const TransposeArguments *a)
{
    const View *x = &a->x->view;
    const Ints *shape = a->shape;
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    if (shape->size < (uint64_t)x->rank || shape->size > MAX_OPERATOR_RANK) {
        return call_refuse(call, "shape is %s, but must have %d to %d entries, as x has shape %s",
                           phrase_entries(shape).text, x->rank, MAX_OPERATOR_RANK,
                           phrase_shape(x).text);
    }
    View source = {.dtype = x->dtype, .rank = (int)shape->size};
    for (int axis = 0; axis < source.rank; axis++) {
        const int from = axis - (source.rank - x->rank);
        const int64_t wanted = shape->values[axis];
        const bool kept = from >= 0 && (wanted == -1 || wanted == x->dims[from]);
        if (!kept && (wanted < 0 || (from >= 0 && x->dims[from] != 1))) {
            return call_refuse(call, "shape is %s, to which x, of shape %s, does not broadcast",
                               phrase_entries(shape).text, phrase_shape(x).text);
        }
        source.dims[axis] = kept ? x->dims[from] : wanted;
        source.strides[axis] = kept ? x->strides[from] : 0;
    }
    return keep_view(call, a->y, &source);
}

bool plan_transpose(Call *call, const TransposeArguments *a)
{
    REQUIRE(check_inferred_outputs(call));
    if (a->y->count == 0) {
        return true;
    }
    Operand *source = call_view(call, a->x, READ);
    REQUIRE(source);
    view_copy(&source->view, call->kept);
    return schedule_copy(call, a->y, source);
}
