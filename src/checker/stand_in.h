/* The addresses that callers get for device memory. They have no access rights, and so cost no
 * memory. All under LOCK_CHECKER. */
#pragma once

#include "base/region.h"

/* Addresses for `size` bytes, with margins around them. A `roomy` one has about 15 times the size
 * after it, where an offset in bytes that was added to a pointer to wider elements still lands.
 * Returns where the block starts, or 0 if addresses run out. */
uintptr_t stand_in_take(size_t size, size_t alignment, bool roomy, Region *reserved);
void stand_in_give_back(Region reserved);

/* Whether the address is among those kept for small blocks, in use or not. */
bool stand_in_is_pooled(uintptr_t address);
