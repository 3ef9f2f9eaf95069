/* For kernels that take only packed tensors. An operand that lies otherwise is staged: a step
 * before copies it to a temporary, or a step after copies it from one. */
#pragma once

#include "executor/launch.h"
#include "executor/steps.h"

typedef struct {
    /* A member of the plan. It becomes the temporary, or null if the operand is absent or empty. */
    Operand **operand;
    unsigned access; /* as for call_use */
    AxisOrder order;
    aclDataType dtype; /* UNDEFINED for the operand's own */
} Packed;

static inline Packed packed(Operand **operand, unsigned access, AxisOrder order)
{
    return (Packed){operand, access, order, ACL_DT_UNDEFINED};
}

static inline Packed packed_floats(Operand **operand, unsigned access)
{
    return (Packed){operand, access, ROW_MAJOR, ACL_FLOAT};
}

/* As call_use for each of the operands and then call_schedule. */
bool schedule_packed(Call *call, Work work, const void *plan, size_t plan_size,
                     const Packed *operands, size_t count);
