/* Capturing a stream's work and replaying it. With the argument "leaks", it runs in checking mode,
 * where any finding or leak fails the test. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "aclnn_lite.h"
#include "aclnnop/aclnn_add.h"
#include "pooling_job.h"
#include "virtual_memory.h"

enum { ROOMY = 4096, GLOBAL = 0, THREAD_LOCAL = 1, RELAXED = 2 };
enum { NONE = 0, ACTIVE = 1, INVALIDATED = 2 };

static bool checked;
static aclrtStream stream;
static aclrtStream other;
static char *x;     /* filled */
static char *y;     /* zeros */
static char *spare; /* ROOMY zeros */

static void begin(int mode)
{
    EXPECT_OK(aclmdlRICaptureBegin(stream, (aclmdlRICaptureMode)mode));
}

static aclmdlRI end(void)
{
    aclmdlRI model = NULL;
    EXPECT_OK(aclmdlRICaptureEnd(stream, &model));
    return model;
}

static int capture_status(void)
{
    aclmdlRICaptureStatus status;
    aclmdlRI model = &status;
    EXPECT_OK(aclmdlRICaptureGetInfo(stream, &status, &model));
    EXPECT((model == NULL) == ((int)status == NONE));
    return (int)status;
}

static void end_invalidated(const char *culprit)
{
    aclmdlRI model = NULL;
    EXPECT_EQUAL(capture_status(), INVALIDATED);
    EXPECT_REFUSED(pool(x, y, stream), 361001, culprit);
    EXPECT_REFUSED(aclrtMemsetAsync(y, 1, 0, 1, stream), 507903, culprit);
    EXPECT_REFUSED(aclmdlRICaptureEnd(stream, &model), 507903, culprit);
    EXPECT(!model && capture_status() == NONE);
}

static void replay(aclmdlRI model, aclrtStream on)
{
    EXPECT_OK(aclmdlRIExecuteAsync(model, on));
    EXPECT_OK(aclrtSynchronizeStream(on));
}

static void expect_values(const void *device, float a, float b, float c, float d)
{
    float host[Y_COUNT];
    EXPECT_OK(download(host, device));
    EXPECT(host[0] == a && host[1] == b && host[2] == c && host[3] == d);
}

/* y += alpha * x, on their first four floats. */
static void accumulate(float alpha)
{
    aclTensor *sum = square(y, 2, 1);
    aclTensor *term = square(x, 2, 1);
    aclScalar *factor = aclCreateScalar(&alpha, ACL_FLOAT);
    aclOpExecutor *executor = NULL;
    EXPECT_OK(aclnnInplaceAddGetWorkspaceSize(sum, term, factor, &(uint64_t){0}, &executor));
    EXPECT_OK(aclnnInplaceAdd(NULL, 0, executor, stream));
    EXPECT_OK(aclDestroyScalar(factor));
    EXPECT_OK(aclDestroyTensor(term));
    EXPECT_OK(aclDestroyTensor(sum));
}

static void test_work_runs_at_each_replay_and_not_before(void)
{
    EXPECT_EQUAL(capture_status(), NONE);
    begin(GLOBAL);
    EXPECT_EQUAL(capture_status(), ACTIVE);
    accumulate(2);
    accumulate(8);
    aclmdlRI model = end();
    EXPECT_OK(aclrtSynchronizeStream(stream));
    expect_values(y, 0, 0, 0, 0);

    replay(model, stream);
    expect_values(y, 0, 10, 20, 30);
    EXPECT_OK(aclrtMemcpy(x, Y_BYTES, y_values, Y_BYTES, ACL_MEMCPY_HOST_TO_DEVICE));
    replay(model, NULL);
    expect_values(y, 50, 80, 150, 180);
    EXPECT_OK(aclmdlRIDestroy(model));
}

static void test_copies_and_fills_keep_their_order(void)
{
    float *locked = NULL;
    EXPECT_OK(aclrtMallocHost((void **)&locked, X_BYTES));
    memset(locked, 0, X_BYTES);
    begin(GLOBAL);
    EXPECT_OK(aclrtMemcpyAsync(spare, ROOMY, locked, X_BYTES, ACL_MEMCPY_HOST_TO_DEVICE, stream));
    EXPECT_OK(pool(spare, y, stream));
    EXPECT_OK(aclrtMemsetAsync(y, Y_BYTES, 0, sizeof(float), stream));
    EXPECT_OK(aclrtMemcpy2dAsync(locked, 8, y, 4, 4, 4, ACL_MEMCPY_DEVICE_TO_HOST, stream));
    aclmdlRI model = end();
    memcpy(locked, x_values, X_BYTES);
    replay(model, stream);
    expect_values(locked, 0, 1, 7, 3);
    expect_values(locked + 4, 13, 5, 15, 7);
    EXPECT_OK(aclmdlRIDestroy(model));
    EXPECT_OK(aclrtFreeHost(locked));
}

static void test_a_replay_uses_the_recorded_workspace(void)
{
    char *workspace = spare + ROOMY / 2;
    begin(GLOBAL);
    EXPECT_OK(pool_strided(x, spare, 2, workspace, stream));
    aclmdlRI model = end();
    expect_values(workspace, 0, 0, 0, 0);
    replay(model, stream);
    expect_values(spare, 5, 0, 7, 0);
    expect_pooled(workspace); /* the dense copy of the output */
    EXPECT_OK(aclmdlRIDestroy(model));
}

static void test_a_repeatable_executor_is_captured_with_its_addresses_of_the_time(void)
{
    Job job = job_plan(x, y, 1);
    EXPECT_OK(aclSetAclOpExecutorRepeatable(job.executor));
    begin(GLOBAL);
    EXPECT_OK(aclnnMaxPool(NULL, 0, job.executor, stream));
    EXPECT_OK(aclSetOutputTensorAddr(job.executor, 0, job.y, spare));
    EXPECT_OK(aclnnMaxPool(NULL, 0, job.executor, stream));
    EXPECT_OK(aclSetOutputTensorAddr(job.executor, 0, job.y, spare + 64));
    aclmdlRI model = end();
    job_release(&job);
    replay(model, stream);
    expect_pooled(y);
    expect_pooled(spare);
    expect_values(spare + 64, 0, 0, 0, 0);
    EXPECT_OK(aclmdlRIDestroy(model));
}

/* A bug of the program's, which checking mode reports. */
static void test_freed_blocks_last_as_long_as_their_capture(void)
{
    enum { BLOCKS = 3, COPY = 0, OUTPUT = 1, WORKSPACE = 2 };
    void *blocks[BLOCKS];
    for (int i = 0; i < BLOCKS; i++) {
        blocks[i] = device_block(ROOMY);
    }
    const aclrtMemcpyKind kind = ACL_MEMCPY_DEVICE_TO_DEVICE;
    begin(GLOBAL);
    EXPECT_OK(aclrtMemcpyAsync(blocks[COPY], ROOMY, x, X_BYTES, kind, stream));
    EXPECT_OK(pool_strided(x, blocks[OUTPUT], 2, blocks[WORKSPACE], stream));
    aclmdlRI model = end();
    for (int i = 0; i < BLOCKS; i++) {
        EXPECT_OK(aclrtFree(blocks[i]));
        EXPECT_EQUAL(aclrtFree(blocks[i]), 107000);
        blocks[i] = device_block(ROOMY); /* the heap would give the same bytes again */
        EXPECT_OK(aclrtMemset(blocks[i], ROOMY, 0, ROOMY));
    }
    replay(model, stream);
    for (int i = 0; i < BLOCKS; i++) {
        expect_values(blocks[i], 0, 0, 0, 0);
        EXPECT_OK(aclrtFree(blocks[i]));
    }
    EXPECT_OK(aclmdlRIDestroy(model));
}

static void test_calls_by_name_are_captured(void)
{
    const int64_t twos[] = {1, 1, 2, 2};
    aclTensorDesc *descs[] = {
        aclCreateTensorDesc(ACL_FLOAT, 4, (int64_t[]){1, 1, 4, 4}, ACL_FORMAT_NCHW),
        aclCreateTensorDesc(ACL_FLOAT, 4, twos, ACL_FORMAT_NCHW),
    };
    aclDataBuffer *buffers[] = {aclCreateDataBuffer(x, X_BYTES), aclCreateDataBuffer(y, Y_BYTES)};
    aclopAttr *attr = aclopCreateAttr();
    EXPECT_OK(aclopSetAttrListInt(attr, "ksize", 4, twos));
    EXPECT_OK(aclopSetAttrListInt(attr, "strides", 4, twos));
    begin(GLOBAL);
    EXPECT_OK(
        aclopExecuteV2("MaxPoolV3", 1, descs, buffers, 1, descs + 1, buffers + 1, attr, stream));
    aclmdlRI model = end();
    aclopDestroyAttr(attr);
    for (int i = 0; i < 2; i++) {
        aclDestroyTensorDesc(descs[i]);
        EXPECT_OK(aclDestroyDataBuffer(buffers[i]));
    }
    expect_values(y, 0, 0, 0, 0);
    replay(model, stream);
    expect_pooled(y);
    EXPECT_OK(aclmdlRIDestroy(model));
}

static void test_but_not_one_that_reads_an_input_when_it_is_planned(void)
{
    aclTensorDesc *descs[] = {
        aclCreateTensorDesc(ACL_FLOAT, 1, (int64_t[]){4}, ACL_FORMAT_ND),
        aclCreateTensorDesc(ACL_INT32, 1, (int64_t[]){1}, ACL_FORMAT_ND), /* the axes */
        aclCreateTensorDesc(ACL_FLOAT, 0, NULL, ACL_FORMAT_ND),
    };
    aclDataBuffer *buffers[] = {aclCreateDataBuffer(x, X_BYTES), aclCreateDataBuffer(spare, ROOMY),
                                aclCreateDataBuffer(y, Y_BYTES)};
    begin(GLOBAL);
    EXPECT_REFUSED(
        aclopExecuteV2("ReduceSum", 2, descs, buffers, 1, descs + 2, buffers + 2, NULL, stream),
        207000, "input axes is read when the call is planned");
    EXPECT_OK(aclmdlRIDestroy(end()));
    for (int i = 0; i < 3; i++) {
        aclDestroyTensorDesc(descs[i]);
        EXPECT_OK(aclDestroyDataBuffer(buffers[i]));
    }
}

static void test_other_streams_and_allocations_go_on(void)
{
    begin(GLOBAL);
    EXPECT_OK(pool(x, y, other));
    EXPECT_OK(aclrtSynchronizeStream(other));
    EXPECT_OK(aclrtSynchronizeStream(NULL));
    EXPECT_OK(aclrtFree(device_block(1)));
    char *mapped = reservation(PIECE);
    map_piece(mapped, 0);
    EXPECT_OK(pool(x, mapped, stream));
    aclmdlRI model = end();
    expect_pooled(y);
    replay(model, other);
    expect_pooled(mapped);
    EXPECT_OK(aclmdlRIDestroy(model));
    EXPECT_OK(aclrtUnmapMem(mapped));
    EXPECT_OK(aclrtReleaseMemAddress(mapped));
}

static void test_waiting_invalidates_a_capture_in_any_mode(void)
{
    begin(RELAXED);
    EXPECT_REFUSED(aclrtSynchronizeStream(stream), 107027, "invalidates");
    end_invalidated("aclrtSynchronizeStream");
    begin(RELAXED);
    EXPECT_EQUAL(aclrtStreamQuery(stream, &(aclrtStreamStatus){0}), 107027);
    end_invalidated("aclrtStreamQuery");
    begin(RELAXED);
    accumulate(1);
    EXPECT_EQUAL(aclrtSynchronizeDevice(), 107027);
    end_invalidated("aclrtSynchronizeDevice");
    expect_values(y, 0, 0, 0, 0);
}

typedef aclError Call(void);

static aclError copy(void)
{
    return upload(spare);
}

static aclError copy_rows(void)
{
    return aclrtMemcpy2d(spare, 8, x_values, 4, 4, 4, ACL_MEMCPY_HOST_TO_DEVICE);
}

static aclError fill(void)
{
    return aclrtMemset(spare, ROOMY, 0, 1);
}

static aclError copy_from_ordinary_memory(void)
{
    return aclrtMemcpyAsync(spare, ROOMY, x_values, X_BYTES, ACL_MEMCPY_HOST_TO_DEVICE, other);
}

static aclError end_and_destroy(void)
{
    aclmdlRI model = NULL;
    const aclError status = aclmdlRICaptureEnd(stream, &model);
    return status ? status : aclmdlRIDestroy(model);
}

typedef struct {
    Call *call;
    aclError status;
} Errand;

static void *run_errand(void *argument)
{
    Errand *errand = argument;
    EXPECT_OK(aclrtSetDevice(0));
    errand->status = errand->call();
    EXPECT_OK(aclrtResetDevice(0));
    return NULL;
}

static aclError on_another_thread(Call *call)
{
    Errand errand = {call, 0};
    pthread_t thread;
    EXPECT_OK(pthread_create(&thread, NULL, run_errand, &errand));
    EXPECT_OK(pthread_join(thread, NULL));
    return errand.status;
}

static void expect_mode_to_decide(Call *call, aclError refusal)
{
    static const bool forbidden[3][2] = {[GLOBAL] = {true, true}, [THREAD_LOCAL] = {true, false}};
    for (int mode = GLOBAL; mode <= RELAXED; mode++) {
        for (int elsewhere = 0; elsewhere < 2; elsewhere++) {
            const bool refused = forbidden[mode][elsewhere];
            begin(mode);
            EXPECT_EQUAL(elsewhere ? on_another_thread(call) : call(), refused ? refusal : 0);
            EXPECT_EQUAL(end_and_destroy(), refused ? 507903 : 0);
        }
    }
}

static void test_modes(void)
{
    expect_mode_to_decide(copy, 107030);
    expect_mode_to_decide(copy_rows, 107030);
    expect_mode_to_decide(fill, 107030);
    expect_mode_to_decide(copy_from_ordinary_memory, 107041);
    for (int mode = GLOBAL; mode < RELAXED; mode++) {
        begin(mode);
        EXPECT_EQUAL(on_another_thread(end_and_destroy), 107038);
        EXPECT_OK(end_and_destroy());
    }
    begin(RELAXED);
    EXPECT_OK(on_another_thread(end_and_destroy));
}

static void test_refusals_of_streams(void)
{
    aclmdlRI model = NULL;
    aclmdlRICaptureStatus status;
    EXPECT_REFUSED(aclmdlRICaptureBegin(NULL, 0), 207000, "default stream");
    EXPECT_REFUSED(aclmdlRICaptureBegin(x, 0), 107017, "not an aclrtStream");
    EXPECT_REFUSED(aclmdlRICaptureBegin(stream, (aclmdlRICaptureMode)3), 107000, "mode is 3");
    EXPECT_REFUSED(aclmdlRICaptureEnd(stream, &model), 107029, "not being captured");
    EXPECT_REFUSED(aclmdlRICaptureEnd(stream, NULL), 100000, "modelRI");
    EXPECT_REFUSED(aclmdlRICaptureGetInfo(stream, NULL, &model), 100000, "status");
    EXPECT_REFUSED(aclmdlRICaptureGetInfo(stream, &status, NULL), 100000, "modelRI");

    aclrtContext usual = NULL;
    aclrtContext another = NULL;
    EXPECT_OK(aclrtGetCurrentContext(&usual));
    EXPECT_OK(aclrtCreateContext(&another, 0));
    EXPECT_REFUSED(aclmdlRICaptureBegin(stream, 0), 107003, "another context");
    EXPECT_OK(aclrtDestroyContext(another));
    EXPECT_EQUAL(aclmdlRICaptureBegin(stream, 0), 107002);
    EXPECT_OK(aclrtSetCurrentContext(usual));

    const char *const chips[] = {"Ascend310B1", "Ascend910A", "Ascend310P3", "Ascend910B3"};
    for (int i = 0; i < 4; i++) {
        EXPECT_OK(aclnnLiteSetSoc(chips[i]));
        EXPECT_EQUAL(aclmdlRICaptureBegin(stream, 0), i < 2 ? 207000 : 0);
        EXPECT_EQUAL(end_and_destroy(), i < 2 ? 207000 : 0);
    }
    EXPECT_OK(aclnnLiteSetSoc(NULL));
}

static void test_refusals_that_leave_a_capture_valid(void)
{
    aclrtEvent event = NULL;
    EXPECT_OK(aclrtCreateEvent(&event));
    begin(GLOBAL);
    aclmdlRI empty = end();
    replay(empty, stream);

    aclmdlRI unfinished = NULL;
    begin(GLOBAL);
    EXPECT_OK(aclmdlRICaptureGetInfo(stream, &(aclmdlRICaptureStatus){0}, &unfinished));
    EXPECT_REFUSED(aclmdlRICaptureBegin(stream, 0), 107027, "already");
    EXPECT_REFUSED(aclrtRecordEvent(event, stream), 207000, "events");
    EXPECT_REFUSED(aclrtStreamWaitEvent(stream, event), 207000, "events");
    EXPECT_REFUSED(aclmdlRIExecuteAsync(empty, stream), 107027, "part of a capture");
    EXPECT_REFUSED(aclmdlRIExecuteAsync(unfinished, other), 107027, "aclmdlRICaptureEnd first");
    EXPECT_REFUSED(aclmdlRIDestroy(unfinished), 107027, "aclmdlRICaptureEnd first");
    EXPECT_REFUSED(pool(x, NULL, stream), 161001, "null");
    EXPECT(end() == unfinished);

    EXPECT_REFUSED(aclmdlRIExecuteAsync(NULL, stream), 100000, "modelRI");
    EXPECT_REFUSED(aclmdlRIExecuteAsync(stream, stream), 107017, "not an aclmdlRI");
    EXPECT_REFUSED(aclmdlRIDestroy(NULL), 100000, "modelRI");
    EXPECT_OK(aclmdlRIDestroy(unfinished));
    EXPECT_OK(aclmdlRIDestroy(empty));
    EXPECT_OK(aclrtDestroyEvent(event));
    if (!checked) {
        EXPECT_REFUSED(aclmdlRIExecuteAsync(empty, stream), 107017, "in aclmdlRIDestroy");
        EXPECT_EQUAL(aclmdlRIDestroy(empty), 107017);
    }
}

/* Were either left behind, it would leak, and forbid the next test's copies. */
static void test_a_capture_ends_with_its_stream_or_context(void)
{
    begin(GLOBAL);
    accumulate(1);
    EXPECT_OK(aclrtDestroyStream(stream));
    expect_values(y, 0, 0, 0, 0);
    EXPECT_OK(aclmdlRICaptureBegin(other, 0));
    EXPECT_OK(pool(x, y, other));
}

static void run_test(void (*test)(void))
{
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT_OK(aclrtCreateStream(&stream));
    EXPECT_OK(aclrtCreateStream(&other));
    x = device_block(X_BYTES);
    y = device_block(Y_BYTES);
    spare = device_block(ROOMY);
    EXPECT_OK(upload(x));
    EXPECT_OK(aclrtMemset(y, Y_BYTES, 0, Y_BYTES));
    EXPECT_OK(aclrtMemset(spare, ROOMY, 0, ROOMY));

    test();

    EXPECT_OK(aclrtResetDevice(0));
    EXPECT_OK(aclrtFree(x));
    EXPECT_OK(aclrtFree(y));
    EXPECT_OK(aclrtFree(spare));
}

int main(int argc, char **argv)
{
    checked = argc > 1;
    setenv("ACLNN_LITE_CHECK", checked ? argv[1] : "0", true);
    run_test(test_a_capture_ends_with_its_stream_or_context);
    run_test(test_work_runs_at_each_replay_and_not_before);
    run_test(test_copies_and_fills_keep_their_order);
    run_test(test_a_replay_uses_the_recorded_workspace);
    run_test(test_a_repeatable_executor_is_captured_with_its_addresses_of_the_time);
    if (!checked) {
        run_test(test_freed_blocks_last_as_long_as_their_capture);
    }
    run_test(test_calls_by_name_are_captured);
    run_test(test_but_not_one_that_reads_an_input_when_it_is_planned);
    run_test(test_other_streams_and_allocations_go_on);
    run_test(test_waiting_invalidates_a_capture_in_any_mode);
    run_test(test_modes);
    run_test(test_refusals_of_streams);
    run_test(test_refusals_that_leave_a_capture_valid);
    return 0;
}
