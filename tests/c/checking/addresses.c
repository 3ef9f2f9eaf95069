/* Programs whose addresses are out of bounds, freed, or on the wrong side. */
#include <string.h>

#include "scene.h"

PROGRAM(view_past_the_end)
{
    void *short_y = device_block(Y_BYTES - bug);
    EXPECT_EQUAL(pool(x, short_y, first) != 0, bug);
    finish(first);
    EXPECT_OK(aclrtFree(short_y));
}

PROGRAM(view_before_the_start)
{
    BUG(pool(x - sizeof(float), y, first));
    EXPECT_OK(pool(x, y, first));
}

PROGRAM(workspace_past_the_end)
{
    Job job = job_plan(x, spare, 2);
    char *last = spare + ROOMY - job.workspace_size;
    BUG(job_launch(&job, last + 1, first));
    EXPECT_OK(job_launch(&job, last, first));
    job_release(&job);
}

PROGRAM(copy_past_the_end)
{
    EXPECT_OK(aclrtMemset(y, Y_BYTES, 0, Y_BYTES));
    BUG(aclrtMemcpy(host, X_BYTES, y, Y_BYTES + 1, ACL_MEMCPY_DEVICE_TO_HOST));
    EXPECT_OK(download(host, y));
}

PROGRAM(fill_past_the_end)
{
    BUG(aclrtMemsetAsync(y, ROOMY, 0, Y_BYTES + 1, first));
    EXPECT_OK(aclrtMemsetAsync(y, ROOMY, 0, Y_BYTES, first));
}

PROGRAM(copy_into_page_locked_padding)
{
    char *byte = NULL;
    EXPECT_OK(aclrtMallocHost((void **)&byte, 1));
    BUG(aclrtMemcpy(byte + 1, 1, x, 1, ACL_MEMCPY_DEVICE_TO_HOST));
    EXPECT_OK(aclrtMemcpy(byte, 1, x, 1, ACL_MEMCPY_DEVICE_TO_HOST));
    EXPECT_OK(aclrtFreeHost(byte));
}

PROGRAM(view_past_a_registration)
{
    EXPECT_OK(aclnnLiteRegisterHostMemory(host, Y_BYTES - 1));
    BUG(pool(x, host, first));
    EXPECT_OK(aclnnLiteRegisterHostMemory(host + 1, Y_BYTES));
    EXPECT_OK(pool(x, host, first));
    EXPECT_OK(aclnnLiteUnregisterHostMemory(host));
    EXPECT_OK(aclnnLiteUnregisterHostMemory(host + 1));
}

PROGRAM(host_tensor)
{
    EXPECT_OK(aclnnLiteRegisterHostMemory(host, Y_BYTES));
    EXPECT_OK(aclnnLiteRegisterHostMemory(host, 1));
    EXPECT_OK(aclnnLiteUnregisterHostMemory(host));
    EXPECT_OK(pool(x, host, first));
    finish(first);
    expect_pooled(host);
    EXPECT_OK(aclnnLiteUnregisterHostMemory(host));
    BUG(aclnnLiteUnregisterHostMemory(host));
    BUG(pool(x, host, first));
}

PROGRAM(page_locked_tensor)
{
    BUG(pool(x, locked, first));
    EXPECT_OK(pool(x, y, first));
}

PROGRAM(host_workspace)
{
    static char workspace[ROOMY];
    BUG(pool_strided(x, spare, 2, workspace, first));
    EXPECT_OK(pool_strided(x, spare, 2, spare + 1024, first));
}

PROGRAM(read_through_a_device_pointer)
{
    EXPECT_OK(download(host, x));
    const volatile float *values = bug ? (float *)x : host;
    EXPECT(values[3] == 3); /* the line that the fault must name */
}

PROGRAM(write_through_a_device_pointer)
{
    memcpy(bug ? y : (char *)host, y_values, Y_BYTES);
    EXPECT_OK(aclrtMemcpy(y, Y_BYTES, host, Y_BYTES, ACL_MEMCPY_HOST_TO_DEVICE));
}

PROGRAM(launch_on_freed_memory)
{
    void *freed = device_block(Y_BYTES);
    EXPECT_OK(aclrtFree(freed));
    void *successor = device_block(Y_BYTES);
    BUG(pool(x, freed, first));
    EXPECT_OK(aclrtFree(successor));
}

PROGRAM(copy_from_freed_memory)
{
    void *freed = device_block(Y_BYTES);
    EXPECT_OK(aclrtFree(freed));
    BUG(aclrtMemcpyAsync(host, Y_BYTES, freed, Y_BYTES, ACL_MEMCPY_DEVICE_TO_HOST, first));
}

PROGRAM(free_twice)
{
    void *freed = device_block(Y_BYTES);
    EXPECT_OK(aclrtFree(freed));
    BUG(aclrtFree(freed));
}

PROGRAM(copy_rows_past_the_end)
{
    EXPECT_OK(aclrtMemset(y, Y_BYTES, 0, Y_BYTES));
    BUG(aclrtMemcpy2d(host, 4, y, 13, 4, 2, ACL_MEMCPY_DEVICE_TO_HOST));
    EXPECT_OK(aclrtMemcpy2d(host, 4, y, 12, 4, 2, ACL_MEMCPY_DEVICE_TO_HOST));
}

PROGRAM(fault_elsewhere)
{
    volatile uintptr_t address = bug ? sizeof(float) : (uintptr_t)host;
    EXPECT(*(volatile float *)address == 0);
}

/* An offset in bytes, added to a pointer to wider elements. */
static void upload_half_way(size_t size, size_t element_size)
{
    char *blocks[3] = {device_block(size), device_block(size), device_block(size)};
    BUG(upload(blocks[1] + size * 3 / 4 * element_size));
    EXPECT_OK(upload(blocks[1] + size * 3 / 4));
    for (int i = 0; i < 3; i++) {
        EXPECT_OK(aclrtFree(blocks[i]));
    }
}

PROGRAM(upload_far_past_a_block)
{
    upload_half_way(1 << 20, sizeof(float));
}

PROGRAM(upload_far_past_a_large_block)
{
    upload_half_way(48 << 20, sizeof(double));
}

PROGRAM(upload_far_from_any_block)
{
    BUG(upload(spare + (100 << 20)));
    EXPECT_OK(upload(spare + 100));
}
