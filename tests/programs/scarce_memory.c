/* Makes each allocation of a tour of the runtime fail in turn. The tour must stop with an error or
 * give the right result, and free all that it took. Prints how many tours were stopped. */
#include <stdio.h>
#include <string.h>

#include "../c/pooling_job.h"
#include "../c/virtual_memory.h"
#include "aclnn_lite.h"
#include "scarcity.h"

static bool pool_by_name(void *x, void *y, aclrtStream stream)
{
    const int64_t twos[] = {1, 1, 2, 2};
    aclTensorDesc *descs[] = {
        aclCreateTensorDesc(ACL_FLOAT, 4, (int64_t[]){1, 1, 4, 4}, ACL_FORMAT_NCHW),
        aclCreateTensorDesc(ACL_FLOAT, 4, twos, ACL_FORMAT_NCHW),
    };
    aclDataBuffer *buffers[] = {aclCreateDataBuffer(x, X_BYTES), aclCreateDataBuffer(y, Y_BYTES)};
    aclopAttr *attr = aclopCreateAttr();
    bool done =
        !aclopSetAttrListInt(attr, "ksize", 4, twos) &&
        !aclopSetAttrListInt(attr, "strides", 4, twos) &&
        !aclopExecuteV2("MaxPoolV3", 1, descs, buffers, 1, descs + 1, buffers + 1, attr, stream);
    aclopDestroyAttr(attr);
    for (int i = 0; i < 2; i++) {
        aclDestroyTensorDesc(descs[i]);
        aclDestroyDataBuffer(buffers[i]);
    }
    return done;
}

static bool read_descriptors(void)
{
    const aclTensor *tensor = square(NULL, 2, 1);
    aclTensorList *list = aclCreateTensorList(&tensor, 1);
    aclScalar *scalar = aclCreateScalar(&(float){1}, ACL_FLOAT);
    int64_t *dims = NULL;
    uint64_t rank = 0;
    bool done = list && scalar && !aclGetViewShape(tensor, &dims, &rank);
    aclnnLiteFreeArray(dims);
    EXPECT_OK(aclDestroyScalar(scalar));
    EXPECT_OK(list ? aclDestroyTensorList(list) : aclDestroyTensor(tensor));
    return done;
}

/* The result passes through mapped memory on its way to `locked`. */
static bool replay_on_a_mapping(void *x, void *locked, aclrtStream stream)
{
    const aclrtPhysicalMemProp prop = on_device(0);
    aclrtDrvMemHandle handle = NULL;
    aclmdlRI model = NULL;
    void *y = NULL;
    const bool mapped = !aclrtMallocPhysical(&handle, PIECE, &prop, 0) &&
                        !aclrtReserveMemAddress(&y, PIECE, 0, NULL, 0) &&
                        !aclrtMapMem(y, PIECE, 0, handle, 0);
    bool done = mapped && !aclmdlRICaptureBegin(stream, ACL_MODEL_RI_CAPTURE_MODE_GLOBAL);
    if (done) {
        done = pool_by_name(x, y, stream) &&
               !aclrtMemcpy2dAsync(locked, 8, y, 8, 8, 2, ACL_MEMCPY_DEVICE_TO_HOST, stream);
        EXPECT_OK(aclmdlRICaptureEnd(stream, &model));
        memset(locked, 0, Y_BYTES);
        done = done && !aclmdlRIExecuteAsync(model, stream);
        EXPECT_OK(aclrtSynchronizeStream(stream));
        EXPECT_OK(aclmdlRIDestroy(model));
    }
    EXPECT(!handle || !aclrtFreePhysical(handle));
    EXPECT(!mapped || !aclrtUnmapMem(y));
    EXPECT(!y || !aclrtReleaseMemAddress(y));
    if (done) {
        expect_pooled_on_host(locked);
    }
    return done;
}

static bool tour(void)
{
    aclrtStream stream = NULL;
    aclrtEvent event = NULL;
    void *x = NULL;
    void *y = NULL;
    void *locked = NULL;
    bool done = !aclrtSetDevice(0) && !aclrtCreateStream(&stream) && !aclrtCreateEvent(&event) &&
                !aclrtMalloc(&x, X_BYTES, ACL_MEM_MALLOC_HUGE_FIRST) &&
                !aclrtMalloc(&y, Y_BYTES, ACL_MEM_MALLOC_HUGE_FIRST) &&
                !aclrtMallocHost(&locked, Y_BYTES) && !upload(x) && pool_by_name(x, y, stream) &&
                !aclrtRecordEvent(event, stream) && !aclrtStreamWaitEvent(NULL, event) &&
                !aclrtMemcpyAsync(locked, Y_BYTES, y, Y_BYTES, ACL_MEMCPY_DEFAULT, NULL) &&
                !aclrtSynchronizeDevice() && read_descriptors();
    if (done) {
        expect_pooled_on_host(locked);
        done = replay_on_a_mapping(x, locked, stream);
    }
    EXPECT(done || aclGetRecentErrMsg());
    aclrtSynchronizeDevice();
    EXPECT(!event || !aclrtDestroyEvent(event));
    EXPECT(!x || !aclrtFree(x));
    EXPECT(!y || !aclrtFree(y));
    EXPECT(!locked || !aclrtFreeHost(locked));
    aclrtResetDevice(0);
    aclGetRecentErrMsg();
    return done;
}

int main(void)
{
    /* Checking mode remembers the last few thousand blocks, so the count takes long to settle. */
    EXPECT_OK(aclrtSetDevice(0));
    for (int i = 0; i < 5000; i++) {
        EXPECT_OK(aclrtFree(device_block(1)));
    }
    EXPECT_OK(aclrtResetDevice(0));
    for (int i = 0; i < 3000; i++) {
        EXPECT(tour());
    }
    long settled = live_blocks;
    int stopped = 0;
    for (long failing = 0; until_failure < 0; failing++) {
        until_failure = failing;
        stopped += !tour();
        EXPECT_EQUAL(live_blocks, settled);
    }
    until_failure = -1;
    printf("%d\n", stopped);
    return 0;
}
