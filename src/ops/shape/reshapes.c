/* The rules of the graph types that copy their input's bytes under another shape: Identity,
 * Reshape, and the forms of Squeeze and Unsqueeze. */
#include <inttypes.h>

#include "catalog/shape.h"
#include "compute/copying.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"

static bool check_result_rank(Call *call, const Ints *ints, uint64_t rank)
{
    return rank <= MAX_RANK ||
           call_refuse(call,
                       "%s is %s, which gives rank %" PRIu64 ", but a tensor has at most %d axes",
                       ints->name, phrase_entries(ints).text, rank, MAX_RANK);
}

bool infer_identity(Call *call, const ReshapeArguments *a)
{
    REQUIRE(check_operands(call));
    infer_like(a->y, a->x, ROW_MAJOR);
    return true;
}

/* The axes of x that `shape` replaces: `num_axes` of them, or all the rest, from `axis` on. A
 * negative `axis` counts the gaps between axes from the end, so -1 is after the last. */
static bool find_replaced(Call *call, const ReshapeArguments *a, Span *replaced)
{
    const int rank = a->x->view.rank;
    REQUIRE(check_between(call, "axis", a->axis, -rank - 1, rank));
    replaced->begin = a->axis < 0 ? a->axis + rank + 1 : a->axis;
    REQUIRE(check_between(call, "num_axes", a->num_axes, -1, rank - replaced->begin));
    replaced->end = a->num_axes < 0 ? rank : replaced->begin + a->num_axes;
    return true;
}

/* Works out the one extent that may be -1. False unless `result` then has `count` elements. */
static bool complete_shape(View *result, int64_t count)
{
    int unknown = 0;
    while (unknown < result->rank && result->dims[unknown] != -1) {
        unknown++;
    }
    if (unknown < result->rank) {
        result->dims[unknown] = 1;
        const int64_t others = view_count(result);
        REQUIRE(others >= 0);
        result->dims[unknown] = others > 0 ? count / others : 0;
    }
    return view_count(result) == count;
}

bool infer_reshape(Call *call, const ReshapeArguments *a)
{
    const View *x = &a->x->view;
    const Ints *shape = a->shape;
    REQUIRE(check_operands(call));
    Span replaced = {0, 0};
    REQUIRE(find_replaced(call, a, &replaced));
    REQUIRE(
        check_result_rank(call, shape, shape->size + (uint64_t)(x->rank - span_length(replaced))));

    View result;
    view_init(&result, x->dtype, (int)replaced.begin, x->dims);
    for (uint64_t i = 0; i < shape->size; i++) {
        result.dims[result.rank++] = shape->values[i];
    }
    for (int64_t axis = replaced.end; axis < x->rank; axis++) {
        result.dims[result.rank++] = x->dims[axis];
    }
    if (!complete_shape(&result, a->x->count)) {
        return call_refuse(call,
                           "shape is %s, but must hold the %" PRId64
                           " elements of x, which has shape %s; one extent may be -1",
                           phrase_entries(shape).text, a->x->count, phrase_shape(x).text);
    }
    infer_packed(a->y, x->dtype, result.rank, result.dims);
    return true;
}

bool infer_squeeze(Call *call, const ReshapeArguments *a)
{
    const View *x = &a->x->view;
    REQUIRE(check_operands(call));
    uint32_t axes = 0;
    REQUIRE(read_axes(call, a->axes, a->x, &axes));
    int64_t dims[MAX_RANK];
    int rank = 0;
    for (int axis = 0; axis < x->rank; axis++) {
        const bool chosen = axes >> axis & 1;
        if (chosen && x->dims[axis] != 1 && a->axes->size > 0) {
            return call_refuse(
                call, "%s is %s, but x has shape %s, whose extent on axis %d is not 1",
                a->axes->name, phrase_entries(a->axes).text, phrase_shape(x).text, axis);
        }
        if (!chosen || x->dims[axis] != 1) {
            dims[rank++] = x->dims[axis];
        }
    }
    infer_packed(a->y, x->dtype, rank, dims);
    return true;
}

bool infer_unsqueeze(Call *call, const ReshapeArguments *a)
{
    const View *x = &a->x->view;
    REQUIRE(check_operands(call));
    REQUIRE(check_result_rank(call, a->axes, a->axes->size + (uint64_t)x->rank));
    const int rank = x->rank + (int)a->axes->size;
    uint32_t added = 0;
    REQUIRE(read_new_axes(call, a->axes, rank, &added));
    int64_t dims[MAX_RANK];
    for (int axis = 0, next = 0; axis < rank; axis++) {
        dims[axis] = added >> axis & 1 ? 1 : x->dims[next++];
    }
    infer_packed(a->y, x->dtype, rank, dims);
    return true;
}

bool plan_reshape(Call *call, const ReshapeArguments *a)
{
    REQUIRE(check_inferred_outputs(call));
    return schedule_byte_copy(call, a->y, a->x);
}
