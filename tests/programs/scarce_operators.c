/* Runs every operator while threads cannot start, and then with each allocation failing in turn.
 * A call must stop with an error or give the usual bits, and free all that it took. Prints each
 * operator, and how many of its calls were stopped. */
#include <stdio.h>

#include "../c/expect.h"
#include "../c/trial.h"
#include "aclnn_lite.h"
#include "scarcity.h"

enum { THREADS = 4 };

static Outcome run(const TrialOperator *op, int threads)
{
    const Problem problem = threaded_problem(false);
    EXPECT_OK(aclnnLiteSetNumThreads(threads));
    return trial_run(op, &problem, NULL, 0xFF);
}

static void start_one_more_thread_at_a_time(void)
{
    for (int workers = 0; workers < THREADS; workers++) {
        threads_left = workers > 0;
        threads_refused = 0;
        for (const TrialOperator *op = trial_operators; op->name; op++) {
            const Outcome outcome = run(op, THREADS);
            EXPECT(outcome.ran && outcome.digest == run(op, 1).digest);
        }
        EXPECT((threads_refused > 0) == (workers + 1 < THREADS));
    }
}

static int fail_each_allocation(const TrialOperator *op)
{
    const uint64_t usual = run(op, THREADS).digest;
    const long settled = live_blocks;
    int stopped = 0;
    for (long failing = 0; until_failure < 0; failing++) {
        until_failure = failing;
        const Outcome outcome = run(op, THREADS);
        EXPECT(!outcome.ran || outcome.digest == usual);
        EXPECT_EQUAL(live_blocks, settled);
        stopped += !outcome.ran;
    }
    until_failure = -1;
    return stopped;
}

int main(void)
{
    start_one_more_thread_at_a_time();
    for (const TrialOperator *op = trial_operators; op->name; op++) {
        printf("%s %d\n", op->name, fail_each_allocation(op));
    }
    return 0;
}
