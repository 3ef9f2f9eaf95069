/* The SIGSEGV handler. It is not async-signal-safe, and need not be: the program's own access
 * caused the signal, and under LOCK_CHECKER the library touches only memory that is open. */
#include "checker/fault.h"

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <ucontext.h>
#include <unistd.h>

#include "base/lock.h"
#include "base/sanitizer.h"
#include "checker/allocation.h"
#include "checker/single_step.h"

static struct sigaction earlier;

static void call_earlier_handler(int number, siginfo_t *info, void *context)
{
    static atomic_bool spent;
    const bool once = earlier.sa_flags & SA_RESETHAND;
    if (earlier.sa_handler == SIG_DFL || earlier.sa_handler == SIG_IGN ||
        (once && atomic_exchange(&spent, true))) {
        signal(number, SIG_DFL);
        raise(number);
    } else if (earlier.sa_flags & SA_SIGINFO) {
        earlier.sa_sigaction(number, info, context);
    } else {
        earlier.sa_handler(number);
    }
}

static HostAccess access_of(const ucontext_t *context)
{
#if defined(__x86_64__)
    enum { PAGE_FAULT_WRITE = 2 };
    return context->uc_mcontext.gregs[REG_ERR] & PAGE_FAULT_WRITE ? ACCESS_WRITE : ACCESS_READ;
#else
    (void)context;
    return ACCESS_UNKNOWN;
#endif
}

static void describe_device_access(Finding *finding, const Allocation *block, uintptr_t address)
{
    if (!block) {
        finding_start_unsafe(finding, FINDING_DEVICE_POINTER_ACCESS,
                             phrase("the host reads or writes a device address"));
        return;
    }
    finding_start_unsafe(finding,
                         block->freed ? FINDING_USE_AFTER_FREE : FINDING_DEVICE_POINTER_ACCESS,
                         phrase("the host reads or writes byte %" PRIdPTR " of a device block",
                                (intptr_t)(address - block->bytes.begin)));
    finding_note_allocation(finding, block);
}

static void restore_protection(void)
{
    lock(LOCK_CHECKER);
    watch_restore();
    unlock(LOCK_CHECKER);
}

/* Whether the access may be tried again. It ends the process if `address` is the device's. */
static bool explain(uintptr_t address, ucontext_t *context)
{
    Finding finding;
    finding_init(&finding, (Trace){0});
    FaultVerdict verdict = FAULT_FOREIGN;
    lock(LOCK_CHECKER);
    Allocation *block = allocation_find(address);
    const bool on_device = allocation_is_device_address(address);
    if (on_device) {
        describe_device_access(&finding, block, address);
    } else {
        verdict = watch_judge(block, address, access_of(context), &finding);
    }
    unlock(LOCK_CHECKER);

    if (on_device) {
        finding.notes[0].trace = trace_interrupted(context);
        fflush(stdout);
        finding_announce(NULL, &finding);
        _exit(EXIT_WITH_FINDINGS);
    }
    if (verdict == FAULT_RACE) {
        finding.notes[0].trace = trace_interrupted(context);
        finding_report(NULL, &finding);
        restore_protection(); /* for the other work on those pages */
    } else if (verdict == FAULT_HARMLESS) {
        single_step(context, restore_protection);
    }
    return verdict != FAULT_FOREIGN;
}

static void on_fault(int number, siginfo_t *info, void *context)
{
    const int saved_errno = errno;
    const bool explained =
        info->si_code == SEGV_ACCERR && explain((uintptr_t)info->si_addr, context);
    errno = saved_errno;
    if (!explained) {
        call_earlier_handler(number, info, context);
    }
}

/* The earlier handler runs inside this one, which therefore blocks what that one would. */
static void install(void)
{
    sigaction(SIGSEGV, NULL, &earlier);
    const struct sigaction action = {
        .sa_sigaction = on_fault,
        .sa_mask = earlier.sa_mask,
        .sa_flags = SA_SIGINFO | SA_ONSTACK | (earlier.sa_flags & SA_NODEFER),
    };
    sigaction(SIGSEGV, &action, NULL);
}

void fault_install_handler(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install);
}

/* Valgrind does not keep the registers exact at a fault. */
bool fault_can_resume(void)
{
    struct sigaction current;
    sigset_t blocked;
    sigaction(SIGSEGV, NULL, &current);
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    return current.sa_sigaction == on_fault && !sigismember(&blocked, SIGSEGV) &&
           !sanitizer_is_valgrind();
}
