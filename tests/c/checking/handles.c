/* Programs that misuse handles and contexts, or leak. */
#include <pthread.h>

#include "scene.h"

static void on_thread(void *(*run)(void *), void *argument)
{
    pthread_t thread;
    EXPECT_OK(pthread_create(&thread, NULL, run, argument));
    EXPECT_OK(pthread_join(thread, NULL));
}

PROGRAM(launch_twice)
{
    Job job = job_plan(x, y, 1);
    aclOpExecutor *executor = job.executor;
    EXPECT(bug || aclSetAclOpExecutorRepeatable(executor) == 0);
    EXPECT_OK(job_launch(&job, NULL, first));
    EXPECT_EQUAL(aclnnMaxPool(spare, job.workspace_size, executor, first) != 0, bug);
    job.executor = bug ? NULL : executor;
    job_release(&job);
}

PROGRAM(destroy_a_list_and_its_member)
{
    const aclTensor *member = square(x, 4, 1);
    EXPECT_OK(aclDestroyTensorList(aclCreateTensorList(&member, 1)));
    BUG(aclDestroyTensor(member));
}

PROGRAM(use_a_destroyed_stream)
{
    aclrtStream brief = NULL;
    EXPECT_OK(aclrtCreateStream(&brief));
    EXPECT_OK(aclrtDestroyStream(brief));
    BUG(aclrtSynchronizeStream(brief));
}

PROGRAM(lose_a_tensor)
{
    Job job = job_plan(x, y, 1);
    EXPECT(bug || job_launch(&job, NULL, first) == 0);
    EXPECT_OK(aclDestroyTensor(job.x));
    job.x = NULL;
    BUG(job_launch(&job, NULL, first));
    job_release(&job);
}

PROGRAM(lose_an_array)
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

PROGRAM(phases_on_two_threads)
{
    Job job = job_plan(x, y, 1);
    on_thread(launch_on_new_thread, &job);
    job_release(&job);
    finish(first);
    expect_pooled(y);
}

PROGRAM(launch_in_another_context)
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

PROGRAM(leak)
{
    void *block = device_block(100);
    Job job = job_plan(x, y, 1);
    if (!bug) {
        EXPECT_OK(aclrtFree(block));
        job_release(&job);
    }
}
