/* The reservations of aclrtReserveMemAddress. */
#pragma once

#include "base/region.h"

/* Whether `wanted` starts in a reservation. If so, `*end` is the first of its addresses with
 * nothing mapped, or its end. Under LOCK_MEMORY. */
bool virtual_memory_find(Region wanted, uintptr_t *end, int32_t *device);
