/* The rules of ConstantPadNd and ReflectionPad1d. Their steps write each element once. */
#include "catalog/shape.h"
#include "compute/copying.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"
#include "executor/views.h"

static bool refuse_pad(Call *call, const Ints *pad, const Operand *self, int axis, const char *rule)
{
    return call_refuse(call, "%s is %s, but must %s on axis %d of self, which has shape %s",
                       pad->name, phrase_entries(pad).text, rule, axis,
                       phrase_shape(&self->view).text);
}

/* The pair for an axis; they are listed from the last axis backwards. */
static const int64_t *pair_of(const Ints *pad, int rank, int axis)
{
    return pad->values + 2 * (rank - 1 - axis);
}

static bool pad_extent(Call *call, const Ints *pad, const Operand *self, int axis, int64_t *extent)
{
    const int64_t *pair = pair_of(pad, self->view.rank, axis);
    int64_t padded = 0;
    if (!checked_add(*extent, min64(pair[0], pair[1]), &padded) ||
        !checked_add(padded, max64(pair[0], pair[1]), extent)) {
        return refuse_pad(call, pad, self, axis, "leave an extent that fits 64 bits");
    }
    return true;
}

static int first_padded_axis(const ConstantPadNdArguments *a)
{
    return a->self->view.rank - (int)a->pad->size / 2;
}

bool infer_constant_pad_nd(Call *call, const ConstantPadNdArguments *a)
{
    const View *self = &a->self->view;
    const Ints *pad = a->pad;
    REQUIRE(check_operands(call));
    REQUIRE(check_scalar(call, a->value));
    REQUIRE(check_plain_operands(call));
    REQUIRE(self->format == ACL_FORMAT_ND || check_same_format(call, a->out, a->self));
    if (pad->size % 2 != 0 || pad->size > 2 * (uint64_t)self->rank) {
        return call_refuse(call, "pad is %s, but must hold pairs, for at most the %d axes of self",
                           phrase_entries(pad).text, self->rank);
    }
    bool grows = false;
    for (size_t i = 0; i < pad->size; i++) {
        grows |= pad->values[i] > 0;
    }
    View result;
    view_copy(&result, self);
    for (int axis = first_padded_axis(a); axis < self->rank; axis++) {
        const int64_t *pair = pair_of(pad, self->rank, axis);
        REQUIRE(pad_extent(call, pad, a->self, axis, &result.dims[axis]));
        if (min64(pair[0], pair[1]) < -self->dims[axis] || result.dims[axis] < 0) {
            return refuse_pad(call, pad, a->self, axis, "not crop more than the extent");
        }
        if (grows && result.dims[axis] == 0) {
            return refuse_pad(call, pad, a->self, axis, "leave an element, as it also pads,");
        }
    }
    infer_as(a->out, &result);
    return true;
}

static bool fill_slice(Call *call, Operand *out, int axis, Span indices, Number value)
{
    return span_length(indices) <= 0 ||
           schedule_fill(call, call_slice(call, out, axis, indices, WRITTEN), value);
}

/* Each axis in turn has its borders filled, and narrows what is left to copy. */
bool plan_constant_pad_nd(Call *call, const ConstantPadNdArguments *a)
{
    REQUIRE(check_inferred_shape(call, a->out, "self and pad give"));
    const Number value = a->value->number;
    Operand *out = a->out;
    Operand *self = a->self;
    if (out->count == 0 || self->count == 0) {
        return schedule_fill(call, out, value);
    }
    for (int axis = first_padded_axis(a); axis < self->view.rank; axis++) {
        const int64_t *pair = pair_of(a->pad, self->view.rank, axis);
        const Span kept = {max64(-pair[0], 0), self->view.dims[axis] + min64(pair[1], 0)};
        if (span_length(kept) <= 0) {
            return schedule_fill(call, out, value);
        }
        const Span inside = {kept.begin + pair[0], kept.end + pair[0]};
        REQUIRE(fill_slice(call, out, axis, (Span){0, inside.begin}, value));
        REQUIRE(fill_slice(call, out, axis, (Span){inside.end, out->view.dims[axis]}, value));
        out = call_slice(call, out, axis, inside, WRITTEN);
        self = call_slice(call, self, axis, kept, READ);
        REQUIRE(out && self);
    }
    return schedule_copy(call, out, self);
}

bool infer_reflection_pad1d(Call *call, const ReflectionPad1dArguments *a)
{
    const View *self = &a->self->view;
    const Ints *pad = a->padding;
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_rank(call, a->self, 2, 3));
    REQUIRE(check_entry_count(call, pad, SET_OF(2)));
    REQUIRE(check_not_empty(call, a->self, self->rank - 2));
    const int axis = self->rank - 1;
    if (max64(pad->values[0], pad->values[1]) >= self->dims[axis]) {
        return refuse_pad(call, pad, a->self, axis, "stay below the extent");
    }
    View result;
    view_copy(&result, self);
    REQUIRE(pad_extent(call, pad, a->self, axis, &result.dims[axis]));
    REQUIRE(result.dims[axis] > 0 || refuse_pad(call, pad, a->self, axis, "leave an element"));
    infer_as(a->out, &result);
    return true;
}

/* Positions count as in `self`, so the output has those from -before up to n + after:
 *
 *     position   -2 -1 | 0 1 2 3 | 4 5
 *     element     2  1 | 0 1 2 3 | 2 1
 */
bool plan_reflection_pad1d(Call *call, const ReflectionPad1dArguments *a)
{
    REQUIRE(check_inferred_shape(call, a->out, "self and padding give"));
    const int axis = a->self->view.rank - 1;
    const int64_t n = a->self->view.dims[axis];
    const int64_t before = a->padding->values[0];
    const int64_t end = a->out->view.dims[axis] - before;
    const Span parts[] = {
        {-before, min64(end, 0)}, {max64(-before, 0), min64(end, n)}, {max64(-before, n), end}};
    for (int i = 0; i < 3 && a->out->count > 0; i++) {
        const Span part = parts[i];
        if (span_length(part) <= 0) {
            continue;
        }
        const int64_t edge = i == 0 ? 0 : n - 1;
        const Span mirrored = {edge - (part.end - 1 - edge), edge - (part.begin - edge) + 1};
        Operand *source = call_slice(call, a->self, axis, i == 1 ? part : mirrored, READ);
        Operand *target =
            call_slice(call, a->out, axis, (Span){part.begin + before, part.end + before}, WRITTEN);
        REQUIRE(
            schedule_copy(call, target, call_flip(call, source, i == 1 ? 0 : 1U << axis, READ)));
    }
    return true;
}
