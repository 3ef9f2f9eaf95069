/* Catches host code that dereferences a device pointer. */
#pragma once

/* Takes over SIGSEGV, once. Faults at other addresses go on to the earlier handler. */
void fault_install_handler(void);
