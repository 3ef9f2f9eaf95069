/* Prints what both phases of a tiny operator take, in nanoseconds. */
#include <stdio.h>
#include <time.h>

#include "aclnnop/aclnn_ops_math.h"
#include "aclnnop/aclnn_ops_nn.h"

enum { CALLS = 20000, ROUNDS = 15, TENSORS = 12 };

static char workspace[1 << 16];
static uint64_t size;
static aclOpExecutor *executor;
static aclTensor *x, *other, *y, *pooled, *mean, *variance, *vectors[6];
static aclIntArray *two, *none;
static aclScalar *alpha;

static aclTensor *tensor(uint64_t rank, const int64_t *dims)
{
    static float data[TENSORS][32];
    static int used;
    for (int i = 0; i < 32; i++) {
        data[used][i] = (float)(i % 7);
    }
    return aclCreateTensor(dims, rank, ACL_FLOAT, NULL, 0, ACL_FORMAT_ND, dims, rank, data[used++]);
}

static aclnnStatus add(void)
{
    return aclnnAddGetWorkspaceSize(x, other, alpha, y, &size, &executor) ||
           aclnnAdd(workspace, size, executor, NULL);
}

static aclnnStatus max_pool(void)
{
    return aclnnMaxPoolGetWorkspaceSize(x, two, two, 0, none, none, 0, pooled, &size, &executor) ||
           aclnnMaxPool(workspace, size, executor, NULL);
}

static aclnnStatus instance_norm(void)
{
    return aclnnInstanceNormGetWorkspaceSize(x, vectors[0], vectors[1], "NCHW", 1e-5, y, mean,
                                             variance, &size, &executor) ||
           aclnnInstanceNorm(workspace, size, executor, NULL);
}

static aclnnStatus batch_norm(void)
{
    return aclnnBatchNormExt2GetWorkspaceSize(x, vectors[0], vectors[1], NULL, NULL, 1e-5, "NCHW",
                                              true, y, vectors[2], vectors[3], vectors[4],
                                              vectors[5], &size, &executor) ||
           aclnnBatchNormExt2(workspace, size, executor, NULL);
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static void report(const char *name, aclnnStatus (*call)(void))
{
    double best = 1e99;
    for (int round = 0; round < ROUNDS; round++) {
        double start = now();
        for (int i = 0; i < CALLS; i++) {
            if (call()) {
                exit(1);
            }
        }
        double each = (now() - start) / CALLS;
        best = each < best ? each : best;
    }
    printf("%s %.0f\n", name, best);
}

int main(void)
{
    x = tensor(4, (int64_t[]){1, 2, 4, 4});
    other = tensor(4, (int64_t[]){1, 2, 4, 4});
    y = tensor(4, (int64_t[]){1, 2, 4, 4});
    pooled = tensor(4, (int64_t[]){1, 2, 2, 2});
    mean = tensor(4, (int64_t[]){1, 2, 1, 1});
    variance = tensor(4, (int64_t[]){1, 2, 1, 1});
    for (int i = 0; i < 6; i++) {
        vectors[i] = tensor(1, (int64_t[]){2});
    }
    two = aclCreateIntArray((int64_t[]){2}, 1);
    none = aclCreateIntArray(NULL, 0);
    alpha = aclCreateScalar(&(float){1.5F}, ACL_FLOAT);
    report("aclnnAdd", add);
    report("aclnnMaxPool", max_pool);
    report("aclnnInstanceNorm", instance_norm);
    report("aclnnBatchNormExt2", batch_norm);
    return 0;
}
