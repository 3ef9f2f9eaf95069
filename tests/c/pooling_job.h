/* A small aclnnMaxPool for tests of what surrounds a launch: 4x4 floats into 2x2. */
#pragma once

#include "acl/acl.h"
#include "aclnnop/aclnn_max_pool.h"
#include "expect.h"

enum { X_COUNT = 16, Y_COUNT = 4, X_BYTES = 4 * X_COUNT, Y_BYTES = 4 * Y_COUNT };

static const float x_values[X_COUNT] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
static const float y_values[Y_COUNT] = {5, 7, 13, 15};

typedef struct {
    aclTensor *x;
    aclTensor *y;
    aclIntArray *twos;
    aclIntArray *none;
    aclOpExecutor *executor;
    uint64_t workspace_size;
} Job;

/* Every `step`th float. With a step above 1, the launch needs a workspace. */
static inline aclTensor *square(void *data, int64_t side, int64_t step)
{
    int64_t storage = side * side * step;
    return aclCreateTensor((int64_t[]){1, 1, side, side}, 4, ACL_FLOAT,
                           (int64_t[]){storage, storage, side * step, step}, 0, ACL_FORMAT_NCHW,
                           &storage, 1, data);
}

static inline aclnnStatus job_try_plan(Job *job, void *x, void *y, int64_t y_step)
{
    *job = (Job){.x = square(x, 4, 1),
                 .y = square(y, 2, y_step),
                 .twos = aclCreateIntArray((int64_t[]){2}, 1),
                 .none = aclCreateIntArray(NULL, 0)};
    return aclnnMaxPoolGetWorkspaceSize(job->x, job->twos, job->twos, 0, job->none, job->none, 0,
                                        job->y, &job->workspace_size, &job->executor);
}

static inline Job job_plan(void *x, void *y, int64_t y_step)
{
    Job job;
    EXPECT_OK(job_try_plan(&job, x, y, y_step));
    return job;
}

/* In checking mode, work that needs no workspace asks for a token one, which is never touched. */
#define TOKEN ((void *)x_values)
enum { TOKEN_BYTES = 32 };

static inline aclnnStatus job_launch(Job *job, void *workspace, aclrtStream stream)
{
    workspace = !workspace && job->workspace_size == TOKEN_BYTES ? TOKEN : workspace;
    aclnnStatus status = aclnnMaxPool(workspace, job->workspace_size, job->executor, stream);
    job->executor = status ? job->executor : NULL;
    return status;
}

static inline void job_release(const Job *job)
{
    EXPECT_OK(aclDestroyTensor(job->x));
    EXPECT_OK(aclDestroyTensor(job->y));
    EXPECT_OK(aclDestroyIntArray(job->twos));
    EXPECT_OK(aclDestroyIntArray(job->none));
    if (job->executor) {
        EXPECT_OK(aclDestroyAclOpExecutor(job->executor));
    }
}

/* Both phases. The descriptors are destroyed straight after. */
static inline aclnnStatus pool_strided(void *x, void *y, int64_t y_step, void *workspace,
                                       aclrtStream stream)
{
    Job job = job_plan(x, y, y_step);
    aclnnStatus status = job_launch(&job, workspace, stream);
    job_release(&job);
    return status;
}

static inline aclnnStatus pool(void *x, void *y, aclrtStream stream)
{
    return pool_strided(x, y, 1, NULL, stream);
}

static inline void *device_block(size_t size)
{
    void *block = NULL;
    EXPECT_OK(aclrtMalloc(&block, size, ACL_MEM_MALLOC_HUGE_FIRST));
    return block;
}

static inline aclError upload(void *x)
{
    return aclrtMemcpy(x, X_BYTES, x_values, X_BYTES, ACL_MEMCPY_HOST_TO_DEVICE);
}

static inline aclError download(float *host, const void *y)
{
    return aclrtMemcpy(host, Y_BYTES, y, Y_BYTES, ACL_MEMCPY_DEVICE_TO_HOST);
}

static inline void expect_pooled_on_host(const float *host)
{
    for (int i = 0; i < Y_COUNT; i++) {
        EXPECT(host[i] == y_values[i]);
    }
}

static inline void expect_pooled(const void *y)
{
    float host[Y_COUNT] = {0};
    EXPECT_OK(download(host, y));
    expect_pooled_on_host(host);
}
