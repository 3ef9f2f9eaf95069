/* Whose each device is, and who may use its memory. All under LOCK_CHECKER. */
#pragma once

#include "checker/allocation.h"

/* How often the device has lost its memory to a reset. */
uint64_t device_resets(int32_t device);
bool device_reaches(int32_t device, int32_t peer);
long device_default_contexts(void);

/* Passes unless the block's device was reset since, or belongs to a parent process. `what` is an
 * argument, and `verb` what is done with it. */
bool device_check_block(Finding *finding, const Allocation *allocation, const char *what,
                        const char *verb);
