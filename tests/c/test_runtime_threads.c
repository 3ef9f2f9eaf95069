/* Threads use the whole runtime at once while the process forks. With the argument "leaks", they do
 * so in checking mode, where any finding or leak fails the test. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "pooling_job.h"

enum { THREADS = 4, ROUNDS = 300, FORKS = 20 };

static void *shared_x;
static atomic_bool forking = true;

static void use_everything(int32_t device)
{
    aclrtStream stream = NULL;
    aclrtEvent event = NULL;
    EXPECT_OK(aclrtSetDevice(device));
    EXPECT_OK(aclrtCreateStream(&stream));
    EXPECT_OK(aclrtCreateEvent(&event));
    void *y = device_block(Y_BYTES);
    EXPECT_OK(pool(shared_x, y, stream));
    EXPECT_OK(aclrtRecordEvent(event, stream));
    EXPECT_OK(aclrtStreamWaitEvent(NULL, event));
    EXPECT_OK(aclrtSynchronizeStream(NULL));
    expect_pooled(y);
    EXPECT_REFUSED(aclrtFreeHost(y), 107000, "device memory");
    EXPECT_OK(aclrtFree(y));
    EXPECT_OK(aclrtDestroyEvent(event));
    EXPECT_OK(aclrtDestroyStream(stream));
    EXPECT_OK(aclrtResetDevice(device));
}

static void *work(void *unused)
{
    for (int round = 0; round < ROUNDS || forking; round++) {
        use_everything(round % 2);
    }
    return unused;
}

/* The child takes each of the library's locks, but does not allocate: the allocators of some
 * sanitizers do not survive a fork from several threads. */
static void fork_and_take_locks(void)
{
    pid_t child = fork();
    if (child == 0) {
        alarm(60);
        _exit(aclrtDestroyContext(&child) != 107002 || aclrtFree(&child) != 107000);
    }
    int status = -1;
    EXPECT_EQUAL(waitpid(child, &status, 0), child);
    EXPECT_OK(status);
}

int main(int argc, char **argv)
{
    setenv("ACLNN_LITE_DEVICES", "2", true);
    setenv("ACLNN_LITE_CHECK", argc > 1 ? argv[1] : "0", true);
    EXPECT_OK(aclrtSetDevice(0));
    shared_x = device_block(X_BYTES);
    EXPECT_OK(upload(shared_x));

    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        EXPECT_OK(pthread_create(&threads[i], NULL, work, NULL));
    }
    for (int i = 0; i < FORKS; i++) {
        fork_and_take_locks();
    }
    forking = false;
    for (int i = 0; i < THREADS; i++) {
        EXPECT_OK(pthread_join(threads[i], NULL));
    }
    EXPECT_OK(aclrtFree(shared_x));
    EXPECT_OK(aclrtResetDevice(0));
    EXPECT_EQUAL(aclrtResetDevice(0), 507007);
    EXPECT_EQUAL(aclrtResetDevice(1), 507007);
    return 0;
}
