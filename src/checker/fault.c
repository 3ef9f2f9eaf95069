/* The SIGSEGV handler, which turns a host access to device memory into a finding. */
#include "checker/fault.h"

#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/lock.h"
#include "checker/allocation.h"

static struct sigaction earlier;

static void call_earlier_handler(int number, siginfo_t *info, void *context)
{
    if (earlier.sa_handler == SIG_DFL || earlier.sa_handler == SIG_IGN) {
        sigaction(number, &earlier, NULL);
        raise(number);
    } else if (earlier.sa_flags & SA_SIGINFO) {
        earlier.sa_sigaction(number, info, context);
    } else {
        earlier.sa_handler(number);
    }
}

/* Ends the process if `address` is the device's. This is not async-signal-safe, and need not be:
 * the program's own access caused the signal, and the library touches no memory of the caller's
 * under LOCK_CHECKER. */
static void explain(uintptr_t address, const void *context)
{
    Finding finding = {.kind = FINDING_NONE};
    lock(LOCK_CHECKER);
    const Allocation *allocation = allocation_find(address);
    if (allocation_on_device(allocation)) {
        finding_start(&finding,
                      allocation->freed ? FINDING_USE_AFTER_FREE : FINDING_DEVICE_POINTER_ACCESS,
                      phrase("the host reads or writes byte %" PRIdPTR " of a device block",
                             (intptr_t)(address - allocation->bytes.begin)),
                      &(Trace){0});
        finding_note_allocation(&finding, allocation);
    }
    unlock(LOCK_CHECKER);
    if (finding.kind != FINDING_NONE) {
        finding.notes[0].trace = trace_interrupted(context);
        fflush(stdout);
        finding_print(NULL, &finding);
        _exit(EXIT_WITH_FINDINGS);
    }
}

static void on_fault(int number, siginfo_t *info, void *context)
{
    if (info->si_code == SEGV_ACCERR) {
        explain((uintptr_t)info->si_addr, context);
    }
    call_earlier_handler(number, info, context);
}

static void install(void)
{
    struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    sigaction(SIGSEGV, &action, &earlier);
}

void fault_install_handler(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install);
}
