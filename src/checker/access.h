/* What can be wrong with one access of a copy, fill or launch. All under LOCK_CHECKER. */
#pragma once

#include "checker/allocation.h"

/* Null for ordinary memory. */
Allocation *access_allocation(const Access *access);
PendingUses *access_pending_uses(Allocation *allocation);

/* False after a finding. `stamp` is the operation's, or null if the host does it. */
bool access_check(Finding *finding, const Operation *operation, const Stamp *stamp,
                  const Access *access);
