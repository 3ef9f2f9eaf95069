/* The ranges of aclrtHostRegister. */
#pragma once

#include "base/region.h"

/* Both are under LOCK_MEMORY, and are about the ranges that overlap `region`. */
bool host_memory_is_mapped(Region region);
void host_memory_forget(Region region);
