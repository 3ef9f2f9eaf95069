/* Finds out whether the process runs under AddressSanitizer or Valgrind. */
#include "base/sanitizer.h"

#include <stdlib.h>
#include <string.h>

static bool under_valgrind;

/* Valgrind preloads libraries of its own. */
__attribute__((constructor)) static void detect_valgrind(void)
{
    const char *preloaded = getenv("LD_PRELOAD");
    under_valgrind = preloaded && strstr(preloaded, "vgpreload_");
}

bool sanitizer_is_valgrind(void)
{
    return under_valgrind;
}

bool sanitizer_watches_heap(void)
{
    return under_valgrind || sanitizer_wants_accesses();
}
