/* Loads the library at `argv[1]`, pools on several threads, and unloads it while its workers are
 * awake and a calling thread still holds a message. Then does it all again. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

#include "aclnn_lite.h"
#include "aclnnop/aclnn_global_max_pool.h"

enum { PLANES = 64, SIDE = 128, ROUNDS = 20 };

#define CALL(function, ...) ((__typeof__(function) *)dlsym(library, #function))(__VA_ARGS__)

static void *library;
static float x[PLANES][SIDE * SIDE];
static float y[PLANES];

static aclTensor *planes(void *data, int64_t side)
{
    const int64_t dims[] = {1, PLANES, side, side};
    return CALL(aclCreateTensor, dims, 4, ACL_FLOAT, NULL, 0, ACL_FORMAT_NCHW, dims, 4, data);
}

static void *load_pool_and_unload(void *path)
{
    library = dlopen(path, RTLD_NOW);
    uint64_t size = 0;
    aclOpExecutor *executor = NULL;
    const bool failed =
        !library || CALL(aclnnLiteSetNumThreads, 3) ||
        CALL(aclnnGlobalMaxPoolGetWorkspaceSize, planes(x, SIDE), planes(y, 1), &size, &executor) ||
        size > 0 || CALL(aclnnGlobalMaxPool, NULL, 0, executor, NULL) ||
        !CALL(aclnnLiteSetNumThreads, 0) || dlclose(library);
    return failed ? NULL : path;
}

int main(int argc, char **argv)
{
    int right = 0;
    for (int round = 1; round <= ROUNDS && argc == 2; round++) {
        for (int plane = 0; plane < PLANES; plane++) {
            x[plane][round * plane] = (float)(round + plane);
        }
        pthread_t thread;
        void *done = NULL;
        if (pthread_create(&thread, NULL, load_pool_and_unload, argv[1]) ||
            pthread_join(thread, &done) || !done) {
            return 1;
        }
        for (int plane = 0; plane < PLANES; plane++) {
            right += y[plane] == (float)(round + plane);
        }
    }
    printf("%d of %d\n", right, ROUNDS * PLANES);
    return 0;
}
