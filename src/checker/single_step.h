/* Lets one instruction through a page that is to stay protected. */
#pragma once

#include <ucontext.h>

/* In a signal handler: calls `afterwards` once the interrupted instruction has run. Where the
 * processor, a debugger or the program's own use of SIGTRAP rules that out, it does nothing. */
void single_step(ucontext_t *context, void (*afterwards)(void));

/* It also does nothing once its budget is spent. This adds a little to that. */
void single_step_allow_more(void);
