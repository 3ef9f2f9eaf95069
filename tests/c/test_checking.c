/* Programs for checking mode, each with a bug and its correction.
 *
 *     test_checking             runs every correct program, and fails on any finding or leak
 *     test_checking NAME        runs one of them
 *     test_checking NAME bug    runs its buggy twin; tests/test_checking.py reads the report
 *
 * A twin goes on after its bug, and proves that the refused call changed nothing. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "aclnn_lite.h"
#include "pooling_job.h"
#include "virtual_memory.h"

enum { ROOMY = 4096 };

static bool bug;
static aclrtStream first;
static aclrtStream second;
static aclrtEvent event;
static char *x; /* filled */
static char *y;
static char *spare;   /* ROOMY bytes, never written */
static float *locked; /* X_BYTES of page-locked memory */
static float host[X_COUNT];

/* Only the buggy twin makes this call, which must fail. */
#define BUG(call) EXPECT(!bug || (call) != 0)

static void finish(aclrtStream stream)
{
    EXPECT_OK(aclrtSynchronizeStream(stream));
}

static void hand_over(aclrtStream from, aclrtStream to)
{
    EXPECT_OK(aclrtRecordEvent(event, from));
    EXPECT_OK(aclrtStreamWaitEvent(to, event));
}

static void on_thread(void *(*run)(void *), void *argument)
{
    pthread_t thread;
    EXPECT_OK(pthread_create(&thread, NULL, run, argument));
    EXPECT_OK(pthread_join(thread, NULL));
}

static void read_early(void)
{
    EXPECT_OK(pool(x, y, first));
    BUG(download(host, y)); /* the line that the report must name */
    EXPECT(host[0] == 0);
    finish(first);
    expect_pooled(y);
}

static void read_after_the_wrong_stream(void)
{
    EXPECT_OK(pool(x, y, NULL));
    finish(first);
    BUG(download(host, y));
    finish(NULL);
    expect_pooled(y);
}

static void read_after_an_earlier_event(void)
{
    EXPECT_OK(aclrtRecordEvent(event, first));
    EXPECT_OK(pool(x, y, first));
    EXPECT_OK(aclrtSynchronizeEvent(event));
    BUG(download(host, y));
    EXPECT_OK(aclrtRecordEvent(event, first));
    EXPECT_OK(aclrtSynchronizeEvent(event));
    expect_pooled(y);
}

static void read_after_a_page_locked_copy(void)
{
    EXPECT_OK(pool(x, y, first));
    EXPECT_OK(aclrtMemcpyAsync(locked, Y_BYTES, y, Y_BYTES, ACL_MEMCPY_DEVICE_TO_HOST, first));
    BUG(download(host, locked));
    EXPECT_OK(aclrtMemcpyAsync(host, Y_BYTES, y, Y_BYTES, ACL_MEMCPY_DEVICE_TO_HOST, first));
    expect_pooled(locked); /* the copy to ordinary memory has waited */
}

static void read_after_a_forced_destroy(void)
{
    aclrtStream brief = NULL;
    EXPECT_OK(aclrtCreateStream(&brief));
    EXPECT_OK(pool(x, y, brief));
    EXPECT_OK(bug ? aclrtDestroyStreamForce(brief) : aclrtDestroyStream(brief));
    BUG(download(host, y));
    EXPECT(!bug || aclrtSynchronizeDevice() == 0);
    expect_pooled(y);
}

static void write_early(void)
{
    EXPECT_OK(pool(x, y, first));
    BUG(aclrtMemset(x, X_BYTES, 0, X_BYTES));
    EXPECT_OK(pool(x, y, first));
    finish(first);
    expect_pooled(y);
    EXPECT_OK(aclrtMemset(x, X_BYTES, 0, X_BYTES));
}

static void free_buffer_early(void)
{
    EXPECT_OK(pool(x, y, first));
    BUG(aclrtFree(x));
}

static void free_workspace_early(void)
{
    void *workspace = device_block(ROOMY);
    EXPECT_OK(pool_strided(x, spare, 2, workspace, first));
    BUG(aclrtFree(workspace));
    finish(first);
    EXPECT_OK(aclrtFree(workspace));
}

static void free_page_locked_early(void)
{
    EXPECT_OK(aclrtMemcpyAsync(locked, X_BYTES, x, X_BYTES, ACL_MEMCPY_DEVICE_TO_HOST, first));
    BUG(aclrtFreeHost(locked));
}

static void race_on_a_tensor(void)
{
    EXPECT_OK(aclrtMemcpyAsync(spare, X_BYTES, x, X_BYTES, ACL_MEMCPY_DEVICE_TO_DEVICE, first));
    BUG(pool(spare, y, second));
    hand_over(first, second);
    EXPECT_OK(pool(spare, y, second));
    finish(second);
    expect_pooled(y);
    EXPECT_OK(upload(x)); /* the second stream has waited for the first */
}

static void race_on_a_workspace(void)
{
    char *workspace = spare + 1024;
    EXPECT_OK(pool_strided(x, spare, 2, workspace, first));
    BUG(pool_strided(x, spare + 512, 2, workspace, second));
    EXPECT_OK(pool_strided(x, spare + 512, 2, workspace, first));
}

static void race_on_interleaved_views(void)
{
    EXPECT_OK(pool_strided(x, spare, 2, spare + 1024, first));
    BUG(pool_strided(x, spare + 2 * sizeof(float), 2, spare + 2048, second));
    EXPECT_OK(pool_strided(x, spare + sizeof(float), 2, spare + 2048, second));
}

static void view_past_the_end(void)
{
    void *short_y = device_block(Y_BYTES - bug);
    EXPECT_EQUAL(pool(x, short_y, first) != 0, bug);
    finish(first);
    EXPECT_OK(aclrtFree(short_y));
}

static void view_before_the_start(void)
{
    BUG(pool(x - sizeof(float), y, first));
    EXPECT_OK(pool(x, y, first));
}

static void workspace_past_the_end(void)
{
    Job job = job_plan(x, spare, 2);
    char *last = spare + ROOMY - job.workspace_size;
    BUG(job_launch(&job, last + 1, first));
    EXPECT_OK(job_launch(&job, last, first));
    job_release(&job);
}

static void copy_past_the_end(void)
{
    BUG(aclrtMemcpy(host, X_BYTES, y, Y_BYTES + 1, ACL_MEMCPY_DEVICE_TO_HOST));
    EXPECT_OK(download(host, y));
}

static void fill_past_the_end(void)
{
    BUG(aclrtMemsetAsync(y, ROOMY, 0, Y_BYTES + 1, first));
    EXPECT_OK(aclrtMemsetAsync(y, ROOMY, 0, Y_BYTES, first));
}

static void copy_into_page_locked_padding(void)
{
    char *byte = NULL;
    EXPECT_OK(aclrtMallocHost((void **)&byte, 1));
    BUG(aclrtMemcpy(byte + 1, 1, x, 1, ACL_MEMCPY_DEVICE_TO_HOST));
    EXPECT_OK(aclrtMemcpy(byte, 1, x, 1, ACL_MEMCPY_DEVICE_TO_HOST));
    EXPECT_OK(aclrtFreeHost(byte));
}

static void view_past_a_registration(void)
{
    EXPECT_OK(aclnnLiteRegisterHostMemory(host, Y_BYTES - 1));
    BUG(pool(x, host, first));
    EXPECT_OK(aclnnLiteRegisterHostMemory(host + 1, Y_BYTES));
    EXPECT_OK(pool(x, host, first));
    EXPECT_OK(aclnnLiteUnregisterHostMemory(host));
    EXPECT_OK(aclnnLiteUnregisterHostMemory(host + 1));
}

static void host_tensor(void)
{
    EXPECT_OK(aclnnLiteRegisterHostMemory(host, Y_BYTES));
    EXPECT_OK(aclnnLiteRegisterHostMemory(host, 1));
    EXPECT_OK(aclnnLiteUnregisterHostMemory(host));
    EXPECT_OK(pool(x, host, first));
    finish(first);
    expect_pooled(host);
    EXPECT_OK(aclnnLiteUnregisterHostMemory(host));
    EXPECT_REFUSED(aclnnLiteUnregisterHostMemory(host), 161002, "no registered range");
    BUG(pool(x, host, first));
}

static void page_locked_tensor(void)
{
    BUG(pool(x, locked, first));
    EXPECT_OK(pool(x, y, first));
}

static void host_workspace(void)
{
    static char workspace[ROOMY];
    BUG(pool_strided(x, spare, 2, workspace, first));
    EXPECT_OK(pool_strided(x, spare, 2, spare + 1024, first));
}

static void read_through_a_device_pointer(void)
{
    EXPECT_OK(download(host, x));
    const volatile float *values = bug ? (float *)x : host;
    EXPECT(values[3] == 3); /* the line that the fault must name */
}

static void write_through_a_device_pointer(void)
{
    memcpy(bug ? y : (char *)host, y_values, Y_BYTES);
    EXPECT_OK(aclrtMemcpy(y, Y_BYTES, host, Y_BYTES, ACL_MEMCPY_HOST_TO_DEVICE));
}

static void launch_on_freed_memory(void)
{
    void *freed = device_block(Y_BYTES);
    EXPECT_OK(aclrtFree(freed));
    void *successor = device_block(Y_BYTES);
    BUG(pool(x, freed, first));
    EXPECT_OK(aclrtFree(successor));
}

static void copy_from_freed_memory(void)
{
    void *freed = device_block(Y_BYTES);
    EXPECT_OK(aclrtFree(freed));
    BUG(aclrtMemcpyAsync(host, Y_BYTES, freed, Y_BYTES, ACL_MEMCPY_DEVICE_TO_HOST, first));
}

static void free_twice(void)
{
    void *freed = device_block(Y_BYTES);
    EXPECT_OK(aclrtFree(freed));
    BUG(aclrtFree(freed));
}

static void read_unwritten_memory(void)
{
    EXPECT_OK(upload(spare));
    EXPECT_OK(upload(spare + 2 * X_BYTES));
    BUG(pool(spare + X_BYTES, y, first));
    EXPECT_OK(aclrtMemset(spare + X_BYTES, 1, 0, 1)); /* one byte is enough */
    EXPECT_OK(pool(spare + X_BYTES, y, first));
}

static void launch_twice(void)
{
    Job job = job_plan(x, y, 1);
    aclOpExecutor *executor = job.executor;
    EXPECT(bug || aclSetAclOpExecutorRepeatable(executor) == 0);
    EXPECT_OK(job_launch(&job, NULL, first));
    EXPECT_EQUAL(aclnnMaxPool(NULL, 0, executor, first) != 0, bug);
    job.executor = bug ? NULL : executor;
    job_release(&job);
}

static void destroy_a_list_and_its_member(void)
{
    const aclTensor *member = square(x, 4, 1);
    EXPECT_OK(aclDestroyTensorList(aclCreateTensorList(&member, 1)));
    BUG(aclDestroyTensor(member));
}

static void use_a_destroyed_stream(void)
{
    aclrtStream brief = NULL;
    EXPECT_OK(aclrtCreateStream(&brief));
    EXPECT_OK(aclrtDestroyStream(brief));
    BUG(aclrtSynchronizeStream(brief));
}

static void lose_a_tensor(void)
{
    Job job = job_plan(x, y, 1);
    EXPECT(bug || job_launch(&job, NULL, first) == 0);
    EXPECT_OK(aclDestroyTensor(job.x));
    job.x = NULL;
    BUG(job_launch(&job, NULL, first));
    job_release(&job);
}

static void lose_an_array(void)
{
    Job job = job_plan(x, y, 1);
    EXPECT(bug || job_launch(&job, NULL, first) == 0);
    EXPECT_OK(aclDestroyIntArray(job.twos));
    job.twos = NULL;
    BUG(job_launch(&job, NULL, first));
    job_release(&job);
}

static void *launch_on_new_thread(void *job)
{
    BUG(job_launch(job, NULL, first));
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT_OK(job_launch(job, NULL, first));
    EXPECT_OK(aclrtResetDevice(0));
    return NULL;
}

static void phases_on_two_threads(void)
{
    Job job = job_plan(x, y, 1);
    on_thread(launch_on_new_thread, &job);
    job_release(&job);
    finish(first);
    expect_pooled(y);
}

static void launch_in_another_context(void)
{
    aclrtContext usual = NULL;
    aclrtContext other = NULL;
    EXPECT_OK(aclrtGetCurrentContext(&usual));
    EXPECT_OK(aclrtCreateContext(&other, 0));
    BUG(pool(x, y, first));
    EXPECT_OK(pool(x, y, NULL));
    EXPECT_OK(aclrtDestroyContext(other));
    EXPECT_OK(aclrtSetCurrentContext(usual));
    expect_pooled(y);
}

static void copy_rows_past_the_end(void)
{
    BUG(aclrtMemcpy2d(host, 4, y, 13, 4, 2, ACL_MEMCPY_DEVICE_TO_HOST));
    EXPECT_OK(aclrtMemcpy2d(host, 4, y, 12, 4, 2, ACL_MEMCPY_DEVICE_TO_HOST));
}

static void race_on_interleaved_rows(void)
{
    const aclrtMemcpyKind kind = ACL_MEMCPY_DEVICE_TO_DEVICE;
    EXPECT_OK(aclrtMemcpy2dAsync(spare, 32, x, 16, 16, 4, kind, first));
    BUG(aclrtMemcpy2dAsync(spare + 15, 32, x, 16, 16, 4, kind, second));
    EXPECT_OK(aclrtMemcpy2dAsync(spare + 16, 32, x, 16, 16, 4, kind, second));
}

/* Two pieces of addresses, of which the first is mapped. */
static char *half_mapped(void)
{
    char *start = reservation(2 * PIECE);
    map_piece(start, 0);
    return start;
}

static void unmap_and_release(char *start)
{
    finish(first);
    EXPECT_OK(aclrtUnmapMem(start));
    EXPECT_OK(aclrtReleaseMemAddress(start));
}

static void view_past_a_mapping(void)
{
    char *start = half_mapped();
    char *astride = start + PIECE - sizeof(float);
    BUG(pool(x, astride, first));
    map_piece(start + PIECE, 0);
    EXPECT_OK(pool(x, astride, first));
    finish(first);
    expect_pooled(astride);
    EXPECT_OK(aclrtUnmapMem(start + PIECE));
    unmap_and_release(start);
}

static void unmap_early(void)
{
    char *start = half_mapped();
    map_piece(start + PIECE, 0);
    EXPECT_OK(pool(x, start, first));
    EXPECT_OK(aclrtUnmapMem(start + PIECE)); /* no work uses this one */
    BUG(aclrtUnmapMem(start));
    unmap_and_release(start);
}

static void launch_on_unmapped_memory(void)
{
    char *start = half_mapped();
    EXPECT_OK(aclrtUnmapMem(start));
    BUG(pool(x, start, first));
    map_piece(start, 0);
    EXPECT_OK(pool(x, start, first));
    unmap_and_release(start);
}

static void release_twice(void)
{
    char *start = half_mapped();
    unmap_and_release(start);
    BUG(aclrtReleaseMemAddress(start));
}

static void read_a_new_mapping_of_old_addresses(void)
{
    char *start = half_mapped();
    EXPECT_OK(upload(start));
    EXPECT_OK(aclrtUnmapMem(start));
    map_piece(start, 0);
    BUG(pool(start, y, first));
    EXPECT_OK(upload(start));
    EXPECT_OK(pool(start, y, first));
    unmap_and_release(start);
}

static void write_through_a_mapping(void)
{
    char *start = half_mapped();
    *(volatile char *)(bug ? start + 5 : (char *)host) = 0;
    unmap_and_release(start);
}

static void *block_on_device_1(size_t size)
{
    EXPECT_OK(aclrtSetDevice(1));
    void *block = device_block(size);
    EXPECT_OK(aclrtResetDevice(1));
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT_OK(aclrtResetDevice(0)); /* it had a reference already */
    return block;
}

static void launch_on_a_peer(void)
{
    char *start = reservation(PIECE);
    map_piece(start, 1);
    EXPECT_OK(aclrtDeviceEnablePeerAccess(1, 0));
    EXPECT_OK(pool(x, start, first));
    EXPECT_OK(aclrtDeviceDisablePeerAccess(1));
    BUG(pool(x, start, first));
    unmap_and_release(start);
}

static void copy_to_a_peer(void)
{
    void *remote = block_on_device_1(X_BYTES);
    EXPECT_OK(upload(remote)); /* the host reaches every device */
    BUG(aclrtMemcpy(remote, X_BYTES, x, X_BYTES, ACL_MEMCPY_DEVICE_TO_DEVICE));
    EXPECT_OK(aclrtDeviceEnablePeerAccess(1, 0));
    EXPECT_OK(aclrtMemcpy(remote, X_BYTES, x, X_BYTES, ACL_MEMCPY_DEVICE_TO_DEVICE));
    EXPECT_OK(aclrtDeviceDisablePeerAccess(1));
    EXPECT_OK(aclrtFree(remote));
}

static aclmdlRI captured_pool(void *input)
{
    aclmdlRI model = NULL;
    EXPECT_OK(aclmdlRICaptureBegin(first, ACL_MODEL_RI_CAPTURE_MODE_GLOBAL));
    EXPECT_OK(pool(input, y, first)); /* the line that was captured */
    EXPECT_OK(aclmdlRICaptureEnd(first, &model));
    return model;
}

static void read_before_a_replay_ends(void)
{
    aclmdlRI model = captured_pool(x);
    EXPECT_OK(download(host, y)); /* nothing is queued yet */
    EXPECT_OK(aclmdlRIExecuteAsync(model, second));
    finish(first);
    BUG(download(host, y));
    finish(second);
    expect_pooled(y);
    EXPECT_OK(aclmdlRIDestroy(model));
}

static void replay_on_freed_memory(void)
{
    void *input = device_block(X_BYTES);
    aclmdlRI model = captured_pool(input);
    EXPECT_OK(upload(input)); /* in time for the replay */
    EXPECT_OK(aclmdlRIExecuteAsync(model, first));
    finish(first);
    EXPECT_OK(aclrtFree(input));
    BUG(aclmdlRIExecuteAsync(model, first));
    EXPECT_OK(aclmdlRIDestroy(model));
}

static void leak_mappings_and_captures(void)
{
    char *start = reservation(PIECE);
    aclrtDrvMemHandle handle = physical_memory(PIECE, 0);
    aclmdlRI model = captured_pool(x);
    if (!bug) {
        EXPECT_OK(aclrtReleaseMemAddress(start));
        EXPECT_OK(aclrtFreePhysical(handle));
        EXPECT_OK(aclmdlRIDestroy(model));
    }
}

static void leak(void)
{
    void *block = device_block(100);
    Job job = job_plan(x, y, 1);
    if (!bug) {
        EXPECT_OK(aclrtFree(block));
        job_release(&job);
    }
}

static void repeat_a_bug(void)
{
    EXPECT_OK(pool(x, y, first));
    for (volatile int i = 0; i < 1000; i++) {
        BUG(download(host, y));
    }
}

static void fault_elsewhere(void)
{
    volatile uintptr_t address = bug ? sizeof(float) : (uintptr_t)host;
    EXPECT(*(volatile float *)address == 0);
}

/* The rest have no twin. */

static void carve_one_block(void)
{
    EXPECT_OK(upload(spare));
    EXPECT_OK(pool(spare, spare + X_BYTES, first));
    EXPECT_OK(pool(spare, spare + X_BYTES + Y_BYTES, second));
    EXPECT_OK(upload(spare + X_BYTES + 2 * Y_BYTES));
    EXPECT_OK(download(host, spare)); /* the streams only read this */
    finish(first);
    expect_pooled(spare + X_BYTES);
}

static void rebind_between_launches(void)
{
    Job job = job_plan(x, y, 1);
    EXPECT_OK(aclSetAclOpExecutorRepeatable(job.executor));
    EXPECT_OK(aclnnMaxPool(NULL, 0, job.executor, first));
    EXPECT_OK(aclSetOutputTensorAddr(job.executor, 0, job.y, spare));
    EXPECT_OK(aclnnMaxPool(NULL, 0, job.executor, second));
    job_release(&job);
    EXPECT_OK(aclrtSynchronizeDevice());
    expect_pooled(y);
    expect_pooled(spare);
}

static void learn_by_asking(void)
{
    aclrtStreamStatus stream_status;
    EXPECT_OK(pool(x, y, first));
    EXPECT_OK(aclrtStreamQuery(first, &stream_status));
    expect_pooled(y);

    aclrtEventRecordedStatus event_status;
    EXPECT_OK(pool(x, y, second));
    EXPECT_OK(aclrtRecordEvent(event, second));
    EXPECT_OK(aclrtQueryEventStatus(event, &event_status));
    expect_pooled(y);
}

static void wait_for_an_event_that_is_reset(void)
{
    EXPECT_OK(pool(x, y, first));
    hand_over(first, second);
    EXPECT_OK(aclrtResetEvent(event, second));
    EXPECT_OK(aclrtSynchronizeEvent(event));
    expect_pooled(y);
}

static void order_through_a_third_stream(void)
{
    EXPECT_OK(pool(x, y, first));
    hand_over(first, NULL);
    hand_over(NULL, second);
    EXPECT_OK(pool(x, y, second));
    finish(second);
    expect_pooled(y);
}

static const struct {
    const char *name;
    void (*run)(void);
} programs[] = {
#define PROGRAM(name) {#name, name}
    PROGRAM(read_early),
    PROGRAM(read_after_the_wrong_stream),
    PROGRAM(read_after_an_earlier_event),
    PROGRAM(read_after_a_page_locked_copy),
    PROGRAM(read_after_a_forced_destroy),
    PROGRAM(write_early),
    PROGRAM(free_buffer_early),
    PROGRAM(free_workspace_early),
    PROGRAM(free_page_locked_early),
    PROGRAM(race_on_a_tensor),
    PROGRAM(race_on_a_workspace),
    PROGRAM(race_on_interleaved_views),
    PROGRAM(view_past_the_end),
    PROGRAM(view_before_the_start),
    PROGRAM(workspace_past_the_end),
    PROGRAM(copy_past_the_end),
    PROGRAM(fill_past_the_end),
    PROGRAM(copy_into_page_locked_padding),
    PROGRAM(view_past_a_registration),
    PROGRAM(host_tensor),
    PROGRAM(page_locked_tensor),
    PROGRAM(host_workspace),
    PROGRAM(read_through_a_device_pointer),
    PROGRAM(write_through_a_device_pointer),
    PROGRAM(launch_on_freed_memory),
    PROGRAM(copy_from_freed_memory),
    PROGRAM(free_twice),
    PROGRAM(read_unwritten_memory),
    PROGRAM(launch_twice),
    PROGRAM(destroy_a_list_and_its_member),
    PROGRAM(use_a_destroyed_stream),
    PROGRAM(lose_a_tensor),
    PROGRAM(lose_an_array),
    PROGRAM(phases_on_two_threads),
    PROGRAM(launch_in_another_context),
    PROGRAM(copy_rows_past_the_end),
    PROGRAM(race_on_interleaved_rows),
    PROGRAM(view_past_a_mapping),
    PROGRAM(unmap_early),
    PROGRAM(launch_on_unmapped_memory),
    PROGRAM(release_twice),
    PROGRAM(read_a_new_mapping_of_old_addresses),
    PROGRAM(write_through_a_mapping),
    PROGRAM(launch_on_a_peer),
    PROGRAM(copy_to_a_peer),
    PROGRAM(read_before_a_replay_ends),
    PROGRAM(replay_on_freed_memory),
    PROGRAM(leak_mappings_and_captures),
    PROGRAM(leak),
    PROGRAM(repeat_a_bug),
    PROGRAM(fault_elsewhere),
    PROGRAM(carve_one_block),
    PROGRAM(rebind_between_launches),
    PROGRAM(learn_by_asking),
    PROGRAM(wait_for_an_event_that_is_reset),
    PROGRAM(order_through_a_third_stream),
};

static void run_program(void (*run)(void))
{
    memset(host, 0, sizeof host);
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT_OK(aclrtCreateStream(&first));
    EXPECT_OK(aclrtCreateStream(&second));
    EXPECT_OK(aclrtCreateEvent(&event));
    EXPECT_OK(aclrtMallocHost((void **)&locked, X_BYTES));
    x = device_block(X_BYTES);
    y = device_block(Y_BYTES);
    spare = device_block(ROOMY);
    EXPECT_OK(upload(x));

    run();

    EXPECT_OK(aclrtDestroyEvent(event));
    EXPECT_OK(aclrtResetDevice(0)); /* waits, and destroys the streams */
    EXPECT_OK(aclrtFree(x));
    EXPECT_OK(aclrtFree(y));
    EXPECT_OK(aclrtFree(spare));
    EXPECT_OK(aclrtFreeHost(locked));
}

int main(int argc, char **argv)
{
    setenv("ACLNN_LITE_CHECK", "leaks", false);
    setenv("ACLNN_LITE_DEVICES", "2", true);
    bug = argc > 2;
    for (size_t i = 0; i < sizeof programs / sizeof programs[0]; i++) {
        if (argc == 1 || strcmp(argv[1], programs[i].name) == 0) {
            run_program(programs[i].run);
            printf("%s ended\n", programs[i].name);
        }
    }
    return 0;
}
