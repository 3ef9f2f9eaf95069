/* Every operator gives the bits of a lone call on one thread, while several threads call at once,
 * the thread count changes and the process forks. It then exits with work under way. */
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "aclnn_lite.h"
#include "executor/registry.h"
#include "expect.h"
#include "trial.h"

enum { CALLERS = 3, PASSES = 2 };

static int call_count;
static uint64_t *expected;
static atomic_int calls_made;

static uint64_t digest_of_call(int number)
{
    const Problem problem = threaded_problem(number % 2);
    const Outcome outcome = trial_run(&trial_operators[number / 2], &problem, NULL, 0xFF);
    EXPECT(outcome.ran);
    return outcome.digest;
}

static void *call_for_ever(void *unused)
{
    for (;;) {
        const int number = calls_made++ % call_count;
        EXPECT(digest_of_call(number) == expected[number]);
    }
    return unused;
}

static void call_in_a_child(int number)
{
    pid_t child = fork();
    if (child == 0) {
        alarm(60);
        _exit(digest_of_call(number) != expected[number]);
    }
    int status = -1;
    EXPECT_EQUAL(waitpid(child, &status, 0), child);
    EXPECT_OK(status);
}

static void expect_a_trial_for_each_operator(void)
{
    for (const Operator *const *op = all_operators; *op; op++, call_count += 2) {
        const TrialOperator *trial = trial_operators;
        while (trial->name && strcmp(trial->name, (*op)->name) != 0) {
            trial++;
        }
        EXPECT(trial->name);
    }
    EXPECT_EQUAL(call_count, 2 * trial_operator_count);
}

/* Sanitizers and qemu cannot start a thread in the child of several, so forks are by request. */
int main(int argc, char **argv)
{
    const bool forks = argc > 1 && strcmp(argv[1], "fork") == 0;
    expect_a_trial_for_each_operator();
    expected = calloc(2 * (size_t)trial_operator_count, sizeof *expected);
    EXPECT(expected);
    EXPECT_OK(aclnnLiteSetNumThreads(1));
    for (int number = 0; number < call_count; number++) {
        expected[number] = digest_of_call(number);
    }

    for (int i = 0; i < CALLERS; i++) {
        pthread_t thread;
        EXPECT_OK(pthread_create(&thread, NULL, call_for_ever, NULL));
        EXPECT_OK(pthread_detach(thread));
    }
    for (int turn = 0; calls_made < PASSES * call_count || turn < call_count; turn++) {
        EXPECT_OK(aclnnLiteSetNumThreads(1 + turn * 3 % 7));
        if (forks) {
            call_in_a_child(turn % call_count);
        } else {
            usleep(500);
        }
    }
    return 0;
}
