/* Programs with mistakes that some drivers or chips forgive. */
#include <sys/wait.h>
#include <unistd.h>

#include "scene.h"

PROGRAM(swap_the_sides_of_a_copy)
{
    WARNED(aclrtMemcpy(spare, X_BYTES, host, X_BYTES, ACL_MEMCPY_DEVICE_TO_HOST));
    EXPECT_OK(aclrtMemcpy(host, X_BYTES, x, X_BYTES, ACL_MEMCPY_DEVICE_TO_HOST));
    EXPECT_OK(aclrtMemcpy(spare, X_BYTES, host, X_BYTES, ACL_MEMCPY_DEFAULT));
}

PROGRAM(give_a_queued_copy_the_wrong_kind)
{
    WARNED(aclrtMemcpyAsync(locked, X_BYTES, x, X_BYTES, ACL_MEMCPY_DEVICE_TO_DEVICE, first));
    EXPECT_OK(aclrtMemcpyAsync(locked, X_BYTES, x, X_BYTES, ACL_MEMCPY_DEVICE_TO_HOST, first));
}

PROGRAM(give_rows_the_wrong_kind)
{
    WARNED(aclrtMemcpy2d(host, 8, x, 8, 4, 2, ACL_MEMCPY_HOST_TO_DEVICE));
    EXPECT_OK(aclrtMemcpy2d(host, 8, x, 8, 4, 2, ACL_MEMCPY_DEVICE_TO_HOST));
}

static void launch_with(void *workspace, bool passes_size)
{
    Job job = job_plan(x, y, 1);
    EXPECT_EQUAL(job.workspace_size, 32); /* the token that checking mode asks for */
    EXPECT_OK(aclSetAclOpExecutorRepeatable(job.executor));
    WARNED(aclnnMaxPool(workspace, passes_size ? job.workspace_size : 0, job.executor, first));
    if (!bug || strict) {
        EXPECT_OK(aclnnMaxPool(spare, job.workspace_size, job.executor, first));
    }
    job_release(&job);
    finish(first);
    expect_pooled(y);
}

PROGRAM(never_allocate_the_workspace)
{
    launch_with(NULL, true);
}

PROGRAM(pass_no_workspace_and_no_size)
{
    launch_with(NULL, false);
}

PROGRAM(put_the_workspace_on_a_tensor)
{
    WARNED(pool_strided(x, spare, 2, spare, first));
    EXPECT_OK(pool_strided(x, spare, 2, spare + 1024, first));
}

/* Device 1 is set and current afterwards. */
static void *filled_block_on_device_1(void)
{
    EXPECT_OK(aclrtSetDevice(1));
    void *block = device_block(X_BYTES);
    EXPECT_OK(upload(block));
    return block;
}

static void return_to_device_0(void)
{
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT_OK(aclrtResetDevice(0)); /* it had a reference already */
}

PROGRAM(free_after_the_last_reset)
{
    void *block = filled_block_on_device_1();
    EXPECT_OK(aclrtSetDevice(1));
    EXPECT_OK(aclrtResetDevice(1)); /* not the last */
    EXPECT(bug || aclrtFree(block) == 0);
    EXPECT_OK(aclrtResetDevice(1));
    WARNED(aclrtFree(block));
    return_to_device_0();
}

PROGRAM(download_after_a_reset)
{
    void *block = filled_block_on_device_1();
    EXPECT(!bug || (aclrtResetDeviceForce(1) == 0 && aclrtSetDevice(1) == 0));
    EXPECT_EQUAL(download(host, block) != 0, bug && strict);
    EXPECT(bug || aclrtFree(block) == 0);
    EXPECT_OK(aclrtResetDevice(1));
    return_to_device_0();
}

PROGRAM(keep_memory_in_a_context_through_a_reset)
{
    aclrtContext context = NULL;
    EXPECT_OK(aclrtSetDevice(1));
    EXPECT_OK(aclrtCreateContext(&context, 1));
    void *block = device_block(X_BYTES);
    EXPECT_OK(aclrtResetDevice(1));
    EXPECT_OK(upload(block));
    EXPECT_OK(aclrtFree(block));
    EXPECT_OK(aclrtDestroyContext(context));
    return_to_device_0();
}

static void in_child(void (*run)(void))
{
    const pid_t child = fork();
    if (child == 0) {
        run();
        _exit(0);
    }
    int status = -1;
    EXPECT_EQUAL(waitpid(child, &status, 0), child);
    EXPECT_OK(status);
}

static void use_a_device(void)
{
    WARNED(download(host, x));
    EXPECT_OK(aclrtFree(filled_block_on_device_1())); /* the parent has not set this one */
}

PROGRAM(use_the_parents_memory)
{
    in_child(use_a_device);
}

static void set_a_device_anew(void)
{
    void *block = NULL;
    EXPECT_OK(aclrtSetDevice(bug ? 0 : 1));
    EXPECT_EQUAL(aclrtMalloc(&block, 1, ACL_MEM_MALLOC_HUGE_FIRST) != 0, bug && strict);
}

PROGRAM(set_the_parents_device_again)
{
    in_child(set_a_device_anew);
}

PROGRAM(set_an_address_past_the_inputs)
{
    Job job = job_plan(x, y, 1);
    WARNED(aclSetInputTensorAddr(job.executor, 7, job.x, x));
    EXPECT_OK(aclSetInputTensorAddr(job.executor, 0, job.x, x));
    job_release(&job);
}

PROGRAM(set_an_output_by_an_inputs_index)
{
    Job job = job_plan(x, y, 1);
    WARNED(aclSetTensorAddr(job.executor, 0, job.y, y));
    EXPECT_OK(aclSetTensorAddr(job.executor, 1, job.y, y));
    EXPECT_OK(aclSetOutputTensorAddr(job.executor, 0, job.y, y));
    job_release(&job);
}
