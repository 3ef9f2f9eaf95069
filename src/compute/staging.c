/* Puts copies around a step. */
#include "compute/staging.h"

#include "compute/copying.h"

static bool stage_in(Call *call, const Packed *wanted)
{
    Operand *operand = *wanted->operand;
    if (!operand || operand->count == 0) {
        *wanted->operand = NULL;
        return true;
    }
    const aclDataType dtype =
        wanted->dtype == ACL_DT_UNDEFINED ? operand->view.dtype : wanted->dtype;
    const bool wants_row_major = wanted->order.axis == wanted->order.position;
    if (dtype == operand->view.dtype &&
        ((wants_row_major && operand->row_major) || view_is_dense(&operand->view, wanted->order))) {
        return true;
    }
    Operand *temporary = call_temporary(call, operand, dtype, wanted->order);
    REQUIRE(temporary);
    temporary->stands_for = operand;
    operand->staged = true;
    *wanted->operand = temporary;
    return !(wanted->access & READ) || schedule_copy(call, temporary, operand);
}

bool schedule_packed(Call *call, Work work, const void *plan, size_t plan_size,
                     const Packed *operands, size_t count)
{
    const Packed *end = operands + count;
    for (const Packed *wanted = operands; wanted < end; wanted++) {
        REQUIRE(stage_in(call, wanted));
    }
    for (const Packed *wanted = operands; wanted < end; wanted++) {
        REQUIRE(!*wanted->operand || call_use(call, *wanted->operand, wanted->access));
    }
    REQUIRE(call_schedule(call, work, plan, plan_size));
    for (const Packed *wanted = operands; wanted < end; wanted++) {
        Operand *operand = *wanted->operand;
        if (operand && operand->stands_for && (wanted->access & WRITTEN)) {
            REQUIRE(schedule_copy(call, operand->stands_for, operand));
        }
    }
    return true;
}
