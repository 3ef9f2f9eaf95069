/* Helps AddressSanitizer and Valgrind to see a program's mistakes with device memory, although this
 * library is built for neither. */
#pragma once

#include "base/region.h"

bool sanitizer_is_valgrind(void);
bool sanitizer_watches_heap(void);

/* Null unless the program has AddressSanitizer. They report a bad byte anywhere in a range. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
__attribute__((weak, visibility("default"))) void __asan_loadN(uintptr_t address, size_t size);
__attribute__((weak, visibility("default"))) void __asan_storeN(uintptr_t address, size_t size);
/* NOLINTEND(bugprone-reserved-identifier) */

static inline bool sanitizer_wants_accesses(void)
{
    return __asan_loadN != NULL;
}

/* Tells AddressSanitizer of an access by code that it has not instrumented. */
static inline void sanitizer_access(Region region, bool writes)
{
    (writes ? __asan_storeN : __asan_loadN)(region.begin, region_size(region));
}
