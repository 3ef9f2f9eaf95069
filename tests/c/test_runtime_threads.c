/* Threads use the whole runtime at once while the process forks. With the argument "leaks", they do
 * so in checking mode, where any finding or leak fails the test. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "pooling_job.h"
#include "virtual_memory.h"

enum { THREADS = 4, ROUNDS = 300, FORKS = 20 };

static void *shared_x;
static atomic_bool forking = true;

static void capture_and_replay(char *piece, aclrtStream stream)
{
    aclmdlRI model = NULL;
    map_piece(piece, 0);
    EXPECT_OK(aclmdlRICaptureBegin(stream, ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL));
    EXPECT_OK(pool(shared_x, piece, stream));
    EXPECT_OK(aclmdlRICaptureEnd(stream, &model));
    EXPECT_OK(aclmdlRIExecuteAsync(model, stream));
    EXPECT_OK(aclrtSynchronizeStream(stream));
    expect_pooled(piece);
    EXPECT_OK(aclmdlRIDestroy(model));
    EXPECT_OK(aclrtUnmapMem(piece));
}

static void use_everything(int32_t device, char *piece)
{
    aclrtStream stream = NULL;
    aclrtEvent event = NULL;
    EXPECT_OK(aclrtSetDevice(device));
    EXPECT(device == 0 || aclrtDeviceEnablePeerAccess(0, 0) == 0); /* for shared_x */
    EXPECT_OK(aclrtCreateStream(&stream));
    EXPECT_OK(aclrtCreateEvent(&event));
    void *y = device_block(Y_BYTES);
    EXPECT_OK(pool(shared_x, y, stream));
    EXPECT_OK(aclrtRecordEvent(event, stream));
    EXPECT_OK(aclrtStreamWaitEvent(NULL, event));
    EXPECT_OK(aclrtSynchronizeStream(NULL));
    expect_pooled(y);
    if (piece) {
        capture_and_replay(piece, stream);
    }
    EXPECT_REFUSED(aclrtFreeHost(y), 107000, "device memory");
    EXPECT_OK(aclrtFree(y));
    EXPECT_OK(aclrtDestroyEvent(event));
    EXPECT_OK(aclrtDestroyStream(stream));
    EXPECT_OK(aclrtResetDevice(device));
}

static void *work(void *piece)
{
    for (int round = 0; round < ROUNDS || forking; round++) {
        use_everything(round % 2, round % 15 == 0 ? piece : NULL);
    }
    return NULL;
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

    char *addresses = reservation(THREADS * PIECE);
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        EXPECT_OK(pthread_create(&threads[i], NULL, work, addresses + (size_t)i * PIECE));
    }
    for (int i = 0; i < FORKS; i++) {
        fork_and_take_locks();
    }
    forking = false;
    for (int i = 0; i < THREADS; i++) {
        EXPECT_OK(pthread_join(threads[i], NULL));
    }
    EXPECT_OK(aclrtReleaseMemAddress(addresses));
    EXPECT_OK(aclrtFree(shared_x));
    EXPECT_OK(aclrtResetDevice(0));
    EXPECT_EQUAL(aclrtResetDevice(0), 507007);
    EXPECT_EQUAL(aclrtResetDevice(1), 507007);
    return 0;
}
