/* The rules of Roll. Each shifted axis cuts the copy in two. */
#include "catalog/shape.h"
#include "compute/copying.h"
#include "compute/shape/positional.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"
#include "executor/views.h"

/* (shift + more) modulo a positive extent, for 0 <= shift < extent. */
static int64_t add_shift(int64_t shift, int64_t more, int64_t extent)
{
    more %= extent;
    shift += more > 0 ? more - extent : more;
    return shift < 0 ? shift + extent : shift;
}

bool infer_roll(Call *call, const RollArguments *a)
{
    const View *x = &a->x->view;
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    if (x->rank == 0 && a->dims->size > 0) {
        return call_refuse(call, "dims is %s, but must be empty, as x has rank 0",
                           phrase_entries(a->dims).text);
    }
    if (a->shifts->size != (a->dims->size ? a->dims->size : 1)) {
        return call_refuse(call,
                           "shifts is %s, but must have an entry for each of dims, %s, or a single "
                           "one if that is empty",
                           phrase_entries(a->shifts).text, phrase_entries(a->dims).text);
    }
    int64_t shifts[MAX_OPERATOR_RANK] = {0};
    for (size_t i = 0; i < a->dims->size; i++) {
        int axis = 0;
        REQUIRE(read_listed_axis(call, a->dims, i, a->x, &axis));
        shifts[axis] = add_shift(shifts[axis], a->shifts->values[i], max64(x->dims[axis], 1));
    }
    infer_like(a->out, a->x, ROW_MAJOR);
    return call_keep(call, shifts, sizeof shifts);
}

/* The axes before `axis` are already rolled. */
static bool schedule_roll(Call *call, Operand *out, Operand *x, const int64_t *shifts, int axis)
{
    REQUIRE(out && x);
    while (axis < x->view.rank && shifts[axis] == 0) {
        axis++;
    }
    if (axis == x->view.rank) {
        return schedule_copy(call, out, x);
    }
    const int64_t extent = x->view.dims[axis];
    const int64_t shift = shifts[axis];
    REQUIRE(schedule_roll(call, call_slice(call, out, axis, (Span){0, shift}, WRITTEN),
                          call_slice(call, x, axis, (Span){extent - shift, extent}, READ), shifts,
                          axis + 1));
    return schedule_roll(call, call_slice(call, out, axis, (Span){shift, extent}, WRITTEN),
                         call_slice(call, x, axis, (Span){0, extent - shift}, READ), shifts,
                         axis + 1);
}

bool plan_roll(Call *call, const RollArguments *a)
{
    REQUIRE(check_same_shape(call, a->out, a->x));
    if (a->x->count == 0) {
        return true;
    }
    if (a->dims->size == 0) {
        return schedule_rotation(call, a->out, a->x,
                                 add_shift(0, a->shifts->values[0], a->x->count));
    }
    return schedule_roll(call, a->out, a->x, call->kept, 0);
}
