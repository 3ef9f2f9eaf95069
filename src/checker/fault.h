/* Catches host code that dereferences a device pointer, or races with work on page-locked memory.
 */
#pragma once

#include <stdbool.h>

/* Takes over SIGSEGV, once. Faults at other addresses go on to the earlier handler. */
void fault_install_handler(void);

/* Whether a fault would reach that handler, and the program could carry on after it. */
bool fault_can_resume(void);
