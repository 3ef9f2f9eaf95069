/* Which bytes of a block were ever written. All under LOCK_CHECKER.
 *
 * An allocation may be null or the host's. All of such memory counts as written. */
#pragma once

#include "checker/allocation.h"

Written written_state(const Allocation *allocation, const Footprint *bytes);
void written_mark(Allocation *allocation, const Footprint *bytes);

/* Each byte of `to` becomes as written as its counterpart in `from`. */
void written_copy(Allocation *target, const Footprint *to, const Allocation *source,
                  const Footprint *from);

/* Starts the finding that `bytes`, which are `what`, are read. As finding_start. */
bool finding_start_unwritten(Finding *finding, const Allocation *allocation, const char *what,
                             const Footprint *bytes);
