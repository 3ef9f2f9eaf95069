/* Catching the host as it goes through a device pointer. */
#pragma once

/* Takes over SIGSEGV, once. Faults at other addresses go on to the earlier handler. */
void fault_install_handler(void);
