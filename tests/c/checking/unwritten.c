/* Programs that read memory that was never written. */
#include "scene.h"

PROGRAM(read_unwritten_memory)
{
    EXPECT_OK(upload(spare));
    EXPECT_OK(upload(spare + 2 * X_BYTES));
    BUG(pool(spare + X_BYTES, y, first));
    EXPECT_OK(aclrtMemset(spare + X_BYTES, X_BYTES, 0, X_BYTES));
    EXPECT_OK(pool(spare + X_BYTES, y, first));
}

static aclError copy_within(void *to, const void *from, size_t size)
{
    return aclrtMemcpy(to, size, from, size, ACL_MEMCPY_DEVICE_TO_DEVICE);
}

PROGRAM(upload_a_count_of_elements)
{
    EXPECT_OK(aclrtMemcpy(spare, X_BYTES, x_values, X_COUNT, ACL_MEMCPY_HOST_TO_DEVICE));
    BUG(pool(spare, y, first));
    EXPECT_OK(upload(spare));
    EXPECT_OK(pool(spare, y, first));
}

PROGRAM(copy_a_gap_along)
{
    EXPECT_OK(copy_within(spare, x, 43));
    EXPECT_OK(copy_within(spare + 44, x + 44, X_BYTES - 44));
    EXPECT_OK(upload(spare + 1000));
    EXPECT_OK(copy_within(spare + 1000, spare, X_BYTES));
    BUG(pool(spare + 1000, y, first));
    EXPECT_OK(copy_within(spare + 1043, x + 43, 1));
    EXPECT_OK(pool(spare + 1000, y, first));
    finish(first);
    expect_pooled(y);
}

PROGRAM(pack_padded_rows)
{
    const aclrtMemcpyKind kind = ACL_MEMCPY_DEVICE_TO_DEVICE;
    EXPECT_OK(aclrtMemcpy2d(spare, 32, x_values, 16, 16, 4, ACL_MEMCPY_HOST_TO_DEVICE));
    EXPECT_OK(aclrtMemcpy2dAsync(spare + 1024, 16, spare, bug ? 16 : 32, 16, 4, kind, first));
    EXPECT_EQUAL(pool(spare + 1024, y, first) != 0, bug);
}

PROGRAM(forget_phase_2)
{
    Job job = job_plan(x, y, 1);
    BUG(download(host, y));
    EXPECT_OK(job_launch(&job, NULL, first));
    job_release(&job);
    finish(first);
    expect_pooled(y);
}

PROGRAM(download_a_copy_of_nothing)
{
    EXPECT_OK(copy_within(x, spare, X_BYTES));
    BUG(aclrtMemcpyAsync(locked, X_BYTES, x, X_BYTES, ACL_MEMCPY_DEVICE_TO_HOST, first));
    EXPECT_OK(aclrtMemset(x + 7, 1, 0, 1)); /* people download padding */
    EXPECT_OK(aclrtMemcpyAsync(locked, X_BYTES, x, X_BYTES, ACL_MEMCPY_DEVICE_TO_HOST, first));
}

PROGRAM(download_between_strided_results)
{
    EXPECT_OK(pool_strided(x, spare, 2, spare + 1024, first));
    finish(first);
    BUG(aclrtMemcpy(host, 4, spare + 4, 4, ACL_MEMCPY_DEVICE_TO_HOST));
    EXPECT_OK(aclrtMemcpy(host, 4, spare + 8, 4, ACL_MEMCPY_DEVICE_TO_HOST));
}
