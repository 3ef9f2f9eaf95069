/* The rules of Repeat and of the RepeatInterleave forms. With a fixed count, a repetition is a
 * broadcast along an axis that is split off the output's. */
#include <inttypes.h>

#include "catalog/shape.h"
#include "compute/copying.h"
#include "compute/index/indexing.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"
#include "executor/views.h"

bool infer_repeat(Call *call, const RepeatArguments *a)
{
    const View *self = &a->self->view;
    const Ints *repeats = a->repeats;
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_entry_count(call, repeats, SET_OF(MAX_OPERATOR_RANK + 1) - SET_OF(self->rank)));
    REQUIRE(check_entries_at_least(call, repeats, 0));
    View result;
    view_copy(&result, self);
    while (result.rank < (int)repeats->size) {
        view_insert_axis(&result, 0, 1);
    }
    for (int axis = 0; axis < result.rank; axis++) {
        if (!checked_mul(result.dims[axis], repeats->values[axis], &result.dims[axis])) {
            return call_refuse(call, "repeats is %s, with which an extent overflows 64 bits",
                               phrase_entries(repeats).text);
        }
    }
    infer_as(a->out, &result);
    return true;
}

bool plan_repeat(Call *call, const RepeatArguments *a)
{
    REQUIRE(check_inferred_shape(call, a->out, "self and repeats give"));
    if (a->out->count == 0) {
        return true;
    }
    Operand *target = call_view(call, a->out, WRITTEN);
    Operand *source = call_view(call, a->self, READ);
    REQUIRE(target && source);
    for (int axis = a->out->view.rank - 1; axis >= 0; axis--) {
        const int64_t times = a->repeats->values[axis];
        view_split_axis(&target->view, axis, 2,
                        (int64_t[]){times, target->view.dims[axis] / times});
    }
    for (int axis = a->self->view.rank - 1; axis >= 0; axis--) {
        view_insert_axis(&source->view, axis, 1);
    }
    return schedule_copy(call, target, source);
}

enum { FLATTENED = -1 };

static bool check_repeats(Call *call, const Operand *repeats, int64_t elements)
{
    REQUIRE(check_rank(call, repeats, 0, 1));
    return repeats->count == 1 || repeats->count == elements ||
           call_refuse(
               call,
               "repeats has shape %s, but must have 1 entry, or one for each of the %" PRId64
               " elements to repeat",
               phrase_shape(&repeats->view).text, elements);
}

static bool check_output_size(Call *call, const InterleaveArguments *a, int64_t elements)
{
    int64_t size = 0;
    if (!checked_mul(elements, a->times, &size) || size != a->output_size) {
        return call_refuse(call,
                           "outputSize is %" PRId64 ", but must be the %" PRId64
                           " elements to repeat times repeats, which is %" PRId64,
                           a->output_size, elements, a->times);
    }
    return true;
}

/* A quirk of CANN's. */
static bool does_nothing(const InterleaveArguments *a, int axis)
{
    return axis != FLATTENED && a->output_size == 0;
}

static bool infer_along(Call *call, const InterleaveArguments *a, int axis)
{
    View result;
    view_copy(&result, &a->self->view);
    const int64_t elements = axis == FLATTENED ? a->self->count : result.dims[axis];
    REQUIRE(a->repeats ? check_repeats(call, a->repeats, elements)
                       : check_at_least(call, "times", a->times, 0));
    REQUIRE(check_at_least(call, "output_size", a->output_size, 0));
    REQUIRE(a->repeats || does_nothing(a, axis) || check_output_size(call, a, elements));
    result.rank = axis == FLATTENED ? 1 : result.rank;
    result.dims[max64(axis, 0)] = a->output_size;
    infer_as(a->out, &result);
    return call_keep(call, &axis, sizeof axis);
}

bool infer_interleave(Call *call, const InterleaveArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    return infer_along(call, a, FLATTENED);
}

bool infer_interleave_with_dim(Call *call, const InterleaveArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_rank(call, a->self, 1, MAX_OPERATOR_RANK));
    int axis = 0;
    REQUIRE(read_axis(call, "dim", a->dim, a->self, &axis));
    return infer_along(call, a, axis);
}

static bool schedule_fixed_repetition(Call *call, const InterleaveArguments *a, int axis)
{
    Operand *target = call_view(call, a->out, WRITTEN);
    Operand *source = call_view(call, a->self, READ);
    REQUIRE(target && source);
    View *from = &source->view;
    if (axis == FLATTENED) {
        view_append(from, a->times, 0);
        view_split_axis(&target->view, 0, from->rank, from->dims);
    } else {
        view_insert_axis(from, axis + 1, a->times);
        view_split_axis(&target->view, axis, 2, from->dims + axis);
    }
    return schedule_copy(call, target, source);
}

bool plan_interleave(Call *call, const InterleaveArguments *a)
{
    const int axis = *(const int *)call->kept;
    if (does_nothing(a, axis)) {
        return true;
    }
    REQUIRE(check_inferred_shape(call, a->out, "self and outputSize give"));
    if (a->out->count == 0 || a->self->count == 0) {
        return true;
    }
    return a->repeats ? schedule_repetition(call, a->out, a->self, a->repeats, axis)
                      : schedule_fixed_repetition(call, a, axis);
}

bool infer_repeat_interleave_tensor(Call *call, const RepeatInterleaveTensorArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_rank(call, a->repeats, 1, 1));
    REQUIRE(check_at_least(call, "output_size", a->output_size, 0));
    infer_packed(a->out, a->repeats->view.dtype, 1, &a->output_size);
    return true;
}

bool plan_repeat_interleave_tensor(Call *call, const RepeatInterleaveTensorArguments *a)
{
    REQUIRE(check_inferred_shape(call, a->out, "outputSize gives"));
    return a->out->count == 0 || a->repeats->count == 0 ||
           schedule_repetition(call, a->out, NULL, a->repeats, FLATTENED);
}
