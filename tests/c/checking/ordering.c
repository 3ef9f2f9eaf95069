/* Programs that use memory before the work on it is finished. */
#include "scene.h"

PROGRAM(read_early)
{
    EXPECT_OK(pool(x, y, first));
    BUG(download(host, y)); /* the line that the report must name */
    EXPECT(host[0] == 0);
    finish(first);
    expect_pooled(y);
}

PROGRAM(read_after_the_wrong_stream)
{
    EXPECT_OK(pool(x, y, NULL));
    finish(first);
    BUG(download(host, y));
    finish(NULL);
    expect_pooled(y);
}

PROGRAM(read_after_an_earlier_event)
{
    EXPECT_OK(aclrtRecordEvent(event, first));
    EXPECT_OK(pool(x, y, first));
    EXPECT_OK(aclrtSynchronizeEvent(event));
    BUG(download(host, y));
    EXPECT_OK(aclrtRecordEvent(event, first));
    EXPECT_OK(aclrtSynchronizeEvent(event));
    expect_pooled(y);
}

PROGRAM(read_after_a_page_locked_copy)
{
    EXPECT_OK(pool(x, y, first));
    EXPECT_OK(aclrtMemcpyAsync(locked, Y_BYTES, y, Y_BYTES, ACL_MEMCPY_DEVICE_TO_HOST, first));
    BUG(aclrtMemcpy(host, Y_BYTES, locked, Y_BYTES, ACL_MEMCPY_HOST_TO_HOST));
    EXPECT_OK(aclrtMemcpyAsync(host, Y_BYTES, y, Y_BYTES, ACL_MEMCPY_DEVICE_TO_HOST, first));
    expect_pooled_on_host(locked); /* the copy to ordinary memory has waited */
}

PROGRAM(read_after_a_forced_destroy)
{
    aclrtStream brief = NULL;
    EXPECT_OK(aclrtCreateStream(&brief));
    EXPECT_OK(pool(x, y, brief));
    EXPECT_OK(bug ? aclrtDestroyStreamForce(brief) : aclrtDestroyStream(brief));
    BUG(download(host, y));
    EXPECT(!bug || aclrtSynchronizeDevice() == 0);
    expect_pooled(y);
}

PROGRAM(write_early)
{
    EXPECT_OK(pool(x, y, first));
    BUG(aclrtMemset(x, X_BYTES, 0, X_BYTES));
    EXPECT_OK(pool(x, y, first));
    finish(first);
    expect_pooled(y);
    EXPECT_OK(aclrtMemset(x, X_BYTES, 0, X_BYTES));
}

PROGRAM(free_buffer_early)
{
    EXPECT_OK(pool(x, y, first));
    BUG(aclrtFree(x));
}

PROGRAM(free_workspace_early)
{
    void *workspace = device_block(ROOMY);
    EXPECT_OK(pool_strided(x, spare, 2, workspace, first));
    BUG(aclrtFree(workspace));
    finish(first);
    EXPECT_OK(aclrtFree(workspace));
}

PROGRAM(free_page_locked_early)
{
    EXPECT_OK(aclrtMemcpyAsync(locked, X_BYTES, x, X_BYTES, ACL_MEMCPY_DEVICE_TO_HOST, first));
    BUG(aclrtFreeHost(locked));
}

PROGRAM(race_on_a_tensor)
{
    EXPECT_OK(aclrtMemcpyAsync(spare, X_BYTES, x, X_BYTES, ACL_MEMCPY_DEVICE_TO_DEVICE, first));
    BUG(pool(spare, y, second));
    hand_over(first, second);
    EXPECT_OK(pool(spare, y, second));
    finish(second);
    expect_pooled(y);
    EXPECT_OK(upload(x)); /* the second stream has waited for the first */
}

PROGRAM(race_on_a_workspace)
{
    char *workspace = spare + 1024;
    EXPECT_OK(pool_strided(x, spare, 2, workspace, first));
    BUG(pool_strided(x, spare + 512, 2, workspace, second));
    EXPECT_OK(pool_strided(x, spare + 512, 2, workspace, first));
}

PROGRAM(race_on_interleaved_views)
{
    EXPECT_OK(pool_strided(x, spare, 2, spare + 1024, first));
    BUG(pool_strided(x, spare + 2 * sizeof(float), 2, spare + 2048, second));
    EXPECT_OK(pool_strided(x, spare + sizeof(float), 2, spare + 2048, second));
}

PROGRAM(race_on_interleaved_rows)
{
    const aclrtMemcpyKind kind = ACL_MEMCPY_DEVICE_TO_DEVICE;
    EXPECT_OK(aclrtMemcpy2dAsync(spare, 32, x, 16, 16, 4, kind, first));
    BUG(aclrtMemcpy2dAsync(spare + 15, 32, x, 16, 16, 4, kind, second));
    EXPECT_OK(aclrtMemcpy2dAsync(spare + 16, 32, x, 16, 16, 4, kind, second));
}

PROGRAM(repeat_a_bug)
{
    EXPECT_OK(pool(x, y, first));
    for (volatile int i = 0; i < 1000; i++) {
        BUG(download(host, y));
    }
}

PROGRAM(carve_one_block)
{
    EXPECT_OK(upload(spare));
    EXPECT_OK(pool(spare, spare + X_BYTES, first));
    EXPECT_OK(pool(spare, spare + X_BYTES + Y_BYTES, second));
    EXPECT_OK(upload(spare + X_BYTES + 2 * Y_BYTES));
    EXPECT_OK(download(host, spare)); /* the streams only read this */
    finish(first);
    expect_pooled(spare + X_BYTES);
}

PROGRAM(rebind_between_launches)
{
    Job job = job_plan(x, y, 1);
    EXPECT_OK(aclSetAclOpExecutorRepeatable(job.executor));
    EXPECT_OK(aclnnMaxPool(TOKEN, job.workspace_size, job.executor, first));
    EXPECT_OK(aclSetOutputTensorAddr(job.executor, 0, job.y, spare));
    EXPECT_OK(aclnnMaxPool(TOKEN, job.workspace_size, job.executor, second));
    job_release(&job);
    EXPECT_OK(aclrtSynchronizeDevice());
    expect_pooled(y);
    expect_pooled(spare);
}

PROGRAM(learn_by_asking)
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

PROGRAM(wait_for_an_event_that_is_reset)
{
    EXPECT_OK(pool(x, y, first));
    hand_over(first, second);
    EXPECT_OK(aclrtResetEvent(event, second));
    EXPECT_OK(aclrtSynchronizeEvent(event));
    expect_pooled(y);
}

PROGRAM(order_through_a_third_stream)
{
    EXPECT_OK(pool(x, y, first));
    hand_over(first, NULL);
    hand_over(NULL, second);
    EXPECT_OK(pool(x, y, second));
    finish(second);
    expect_pooled(y);
}

/* More than a vector clock has room for. */
PROGRAM(order_through_many_streams)
{
    aclrtStream previous = first;
    for (int i = 0; i < 200; i++) {
        aclrtStream next = NULL;
        EXPECT_OK(aclrtCreateStream(&next));
        EXPECT_OK(pool(x, spare + i * Y_BYTES, previous));
        hand_over(previous, next);
        previous = next;
    }
    BUG(pool(x, spare, second));
    EXPECT_OK(pool(x, spare, previous));
    finish(previous);
    for (int i = 0; i < 200; i++) {
        expect_pooled(spare + i * Y_BYTES);
    }
}
