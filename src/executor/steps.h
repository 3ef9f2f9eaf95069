/* How a scheduler adds a step to an executor: call_use for each of its operands, and then
 * call_schedule. Steps run in order. An executor without any needs neither workspace nor data. */
#pragma once

#include "executor/call.h"

/* Beside READ or WRITTEN: the step reads each element of such an input before it writes the same
 * element of such an output. The two may then be the very same memory without a copy. */
enum { ELEMENTWISE = 1 << 2 };

/* Beside READ: no element is skipped or masked, so checking mode need not probe for one that is. */
enum { EVERY_ELEMENT = 1 << 3 };

/* Says how the next step uses a non-empty operand. Refuses a view that leaves its storage, and an
 * output whose elements share a place. Offsets within the view cannot overflow afterwards. */
bool call_use(Call *call, Operand *operand, unsigned access);

/* Those checks alone, for an operand that has memory of its own. */
bool check_view(Call *call, Operand *owner, unsigned access);

/* Adds the step, with a copy of the plan that `work.run` will receive. */
bool call_schedule(Call *call, Work work, const void *plan, size_t plan_size);

/* A tensor in the workspace, with the shape of `model`. Null after a refusal. */
Operand *call_temporary(Call *call, const Operand *model, aclDataType dtype, AxisOrder order);

/* The end of phase 1, which settles the workspace's size. */
bool finish_steps(Call *call);
