/* Single-stepping with the trap flag of x86-64. */
#include "checker/single_step.h"

#if defined(__x86_64__)

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

enum { TRAP_FLAG = 0x100 };

/* A step takes some microseconds, so a process gets only so many, and a few for each new page. */
enum { FIRST_STEPS = 20000, FURTHER_STEPS = 32 };
static atomic_long steps_left = FIRST_STEPS;

static _Thread_local void (*after_step)(void);

static void on_trap(int number, siginfo_t *info, void *context)
{
    (void)info;
    void (*afterwards)(void) = after_step;
    if (!afterwards) {
        signal(number, SIG_DFL);
        raise(number);
        return;
    }
    const int saved_errno = errno;
    ((ucontext_t *)context)->uc_mcontext.gregs[REG_EFL] &= ~TRAP_FLAG;
    after_step = NULL;
    afterwards();
    errno = saved_errno;
}

/* A debugger would take the trap for its own. */
static bool is_traced(void)
{
    char status[512] = "";
    const int file = open("/proc/self/status", O_RDONLY | O_CLOEXEC);
    const bool has_text = read(file, status, sizeof status - 1) > 0;
    close(file);
    return !has_text || !strstr(status, "TracerPid:\t0\n");
}

static void install(void)
{
    struct sigaction earlier;
    sigaction(SIGTRAP, NULL, &earlier);
    if (earlier.sa_handler == SIG_DFL && !is_traced()) {
        const struct sigaction action = {.sa_sigaction = on_trap,
                                         .sa_flags = SA_SIGINFO | SA_ONSTACK};
        sigaction(SIGTRAP, &action, NULL);
    }
}

void single_step(ucontext_t *context, void (*afterwards)(void))
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install);
    struct sigaction current;
    sigaction(SIGTRAP, NULL, &current);
    if (current.sa_sigaction == on_trap && !sigismember(&context->uc_sigmask, SIGTRAP) &&
        steps_left > 0) {
        steps_left--;
        after_step = afterwards;
        context->uc_mcontext.gregs[REG_EFL] |= TRAP_FLAG;
    }
}

void single_step_allow_more(void)
{
    steps_left += FURTHER_STEPS;
}

#else

void single_step_allow_more(void)
{
}

void single_step(ucontext_t *context, void (*afterwards)(void))
{
    (void)context;
    (void)afterwards;
}

#endif
