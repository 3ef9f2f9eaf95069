/* The rules of the operators that copy one view to another: Permute, Flatten, Slice and Flip, and
 * the graph type BroadcastTo. */
#include "catalog/shape.h"
#include "compute/copying.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"
#include "executor/views.h"

/* Inference keeps the view of `self` that plan_selection copies. */
static bool keep_view(Call *call, Operand *out, const View *source)
{
    infer_as(out, source);
    return call_keep(call, source, sizeof *source);
}

bool plan_selection(Call *call, const SelectionArguments *a)
{
    REQUIRE(check_inferred_outputs(call));
    if (a->out->count == 0) {
        return true;
    }
    Operand *source = call_view(call, a->self, READ);
    REQUIRE(source);
    view_copy(&source->view, call->kept);
    return schedule_copy(call, a->out, source);
}

bool infer_permute(Call *call, const SelectionArguments *a)
{
    const View *self = &a->self->view;
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_entry_count(call, a->dims, SET_OF(self->rank)));
    uint32_t axes = 0;
    REQUIRE(read_axes(call, a->dims, a->self, &axes));

    View source = {.dtype = self->dtype, .offset = self->offset};
    for (int axis = 0; axis < self->rank; axis++) {
        const int64_t from = (a->dims->values[axis] + self->rank) % self->rank;
        view_append(&source, self->dims[from], self->strides[from]);
    }
    return keep_view(call, a->out, &source);
}

bool infer_broadcast_to(Call *call, const SelectionArguments *a)
{
    const View *x = &a->self->view;
    const Ints *shape = a->shape;
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    if (shape->size < (uint64_t)x->rank || shape->size > MAX_OPERATOR_RANK) {
        return call_refuse(call, "shape is %s, but must have %d to %d entries, as x has shape %s",
                           phrase_entries(shape).text, x->rank, MAX_OPERATOR_RANK,
                           phrase_shape(x).text);
    }
    View source = {.dtype = x->dtype, .offset = x->offset};
    for (int axis = 0; axis < (int)shape->size; axis++) {
        const int from = axis - ((int)shape->size - x->rank);
        const int64_t wanted = shape->values[axis];
        const bool kept = from >= 0 && (wanted == -1 || wanted == x->dims[from]);
        if (!kept && (wanted < 0 || (from >= 0 && x->dims[from] != 1))) {
            return call_refuse(call, "shape is %s, to which x, of shape %s, does not broadcast",
                               phrase_entries(shape).text, phrase_shape(x).text);
        }
        view_append(&source, kept ? x->dims[from] : wanted, kept ? x->strides[from] : 0);
    }
    return keep_view(call, a->out, &source);
}

bool infer_flatten(Call *call, const FlattenArguments *a)
{
    const View *self = &a->self->view;
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    int axis = 0;
    REQUIRE(read_axis(call, "axis", a->axis, a->self, &axis));
    int64_t dims[2] = {1, 1};
    for (int other = 0; other < self->rank; other++) {
        dims[other >= axis] *= self->dims[other];
    }
    infer_packed(a->out, self->dtype, 2, dims);
    return call_keep(call, &axis, sizeof axis);
}

/* Any view's axes can be split, though not merged, so `out` takes the shape of `self`. */
bool plan_flatten(Call *call, const FlattenArguments *a)
{
    const View *self = &a->self->view;
    const int axis = *(const int *)call->kept;
    REQUIRE(check_inferred_shape(call, a->out, "self and axis give"));
    if (a->out->count == 0) {
        return true;
    }
    Operand *target = call_view(call, a->out, WRITTEN);
    REQUIRE(target);
    view_split_axis(&target->view, 1, self->rank - axis, self->dims + axis);
    view_split_axis(&target->view, 0, axis, self->dims);
    return schedule_copy(call, target, a->self);
}

static int64_t clamp_bound(int64_t bound, int64_t extent)
{
    return clamp64(bound < 0 ? bound + extent : bound, 0, extent);
}

typedef struct {
    int axis;
    Span indices;
} Range;

bool infer_slice(Call *call, const SliceArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_rank(call, a->self, 1, MAX_OPERATOR_RANK));
    Range range = {0};
    REQUIRE(read_axis(call, "dim", a->dim, a->self, &range.axis));
    REQUIRE(check_at_least(call, "step", a->step, 1));
    View result;
    view_copy(&result, &a->self->view);
    int64_t *extent = &result.dims[range.axis];
    range.indices = (Span){clamp_bound(a->start, *extent), clamp_bound(a->end, *extent)};
    *extent = ceil_div(max64(span_length(range.indices), 0), a->step);
    infer_as(a->out, &result);
    return call_keep(call, &range, sizeof range);
}

bool plan_slice(Call *call, const SliceArguments *a)
{
    const Range *range = call->kept;
    REQUIRE(check_inferred_shape(call, a->out, "self, dim, start, end and step give"));
    if (a->out->count == 0) {
        return true;
    }
    Operand *source = call_slice(call, a->self, range->axis, range->indices, READ);
    REQUIRE(source);
    const int64_t extent = a->out->view.dims[range->axis];
    source->view.dims[range->axis] = extent;
    source->view.strides[range->axis] *= extent > 1 ? a->step : 1;
    source->count = a->out->count;
    return schedule_copy(call, a->out, source);
}

bool infer_flip(Call *call, const FlipArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    uint32_t axes = 0;
    REQUIRE(a->dims->size == 0 || read_axes(call, a->dims, a->self, &axes));
    infer_like(a->out, a->self, ROW_MAJOR);
    return call_keep(call, &axes, sizeof axes);
}

bool plan_flip(Call *call, const FlipArguments *a)
{
    REQUIRE(check_same_shape(call, a->out, a->self));
    return a->out->count == 0 ||
           schedule_copy(call, a->out,
                         call_flip(call, a->self, *(const uint32_t *)call->kept, READ));
}
