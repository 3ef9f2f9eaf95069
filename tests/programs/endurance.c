/* Launches `argv[1]` times and prints by how many KiB memory grew after the first fifth.
 *
 * One stream is never synchronized. Now and then, blocks, streams and events come and go, and the
 * first stream writes to a place that it has not written before. Each launch follows a refused
 * call, whose message the program never takes. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "../c/pooling_job.h"

enum { CHURN_PERIOD = 40 };

static long peak_kib(void)
{
    struct rusage usage;
    EXPECT_OK(getrusage(RUSAGE_SELF, &usage));
    return usage.ru_maxrss;
}

static void churn(void *x)
{
    aclrtStream stream = NULL;
    aclrtEvent event = NULL;
    void *y = device_block(Y_BYTES);
    EXPECT_OK(aclrtCreateStream(&stream));
    EXPECT_OK(aclrtCreateEvent(&event));
    EXPECT_OK(pool(x, y, stream));
    EXPECT_OK(aclrtRecordEvent(event, stream));
    EXPECT_OK(aclrtDestroyEvent(event));
    EXPECT_OK(aclrtDestroyStream(stream));
    EXPECT_OK(aclrtFree(y));
}

static void refuse(void *x, void *y)
{
    Job job;
    EXPECT_EQUAL(job_try_plan(&job, x, y, 0), 161002);
    job_release(&job);
}

int main(int argc, char **argv)
{
    EXPECT(argc == 2);
    long launches = strtol(argv[1], NULL, 10);
    EXPECT_OK(aclrtSetDevice(0));
    void *x = device_block(X_BYTES);
    void *y = device_block(Y_BYTES);
    char *fresh = device_block((size_t)launches);
    EXPECT_OK(upload(x));
    long warm = 0;
    for (long i = 0; i < launches; i++) {
        warm = i == launches / 5 ? peak_kib() : warm;
        refuse(x, y);
        EXPECT_OK(pool(x, y, NULL));
        if (i % CHURN_PERIOD == 0) {
            churn(x);
            EXPECT_OK(aclrtMemsetAsync(fresh + i, 1, 0, 1, NULL));
        }
    }
    printf("%ld\n", peak_kib() - warm);
    return 0;
}
