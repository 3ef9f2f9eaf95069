/* Runtime and descriptor calls in any order, on handles that may be live, stale, null or of another
 * kind. Each succeeds or leaves a message. Only memory is always valid, as no library could tell.
 */
#include <string.h>

#include "../c/pooling_job.h"
#include "../c/virtual_memory.h"
#include "fuzz.h"

enum { SLOTS = 3, MOST_CALLS = 64, MOST_HANDLES = 4 * MOST_CALLS, BLOCK_BYTES = 4 * X_BYTES };

typedef enum { CONTEXT, STREAM, EVENT, TENSOR, LIST, ARRAY, EXECUTOR, PHYSICAL, MODEL, KINDS } Kind;

static void *slots[KINDS][SLOTS];
static struct {
    Kind kind;
    void *handle;
} made[MOST_HANDLES];
static int made_count;
static void *blocks[SLOTS];
static char *reserved; /* SLOTS pieces, which only copies and fills use, as they know the bounds */

static void *any(Kind kind)
{
    const int row = draw_rarely() ? draw_below(KINDS) : (int)kind;
    return slots[row][draw_below(SLOTS)];
}

static int keep(Kind kind, void *handle)
{
    if (handle) {
        slots[kind][draw_below(SLOTS)] = made[made_count].handle = handle;
        made[made_count++].kind = kind;
    }
    return !handle;
}

static int destroy(Kind kind, void *handle)
{
    switch (kind) {
    case CONTEXT:
        return aclrtDestroyContext(handle);
    case STREAM:
        return aclrtDestroyStream(handle);
    case EVENT:
        return aclrtDestroyEvent(handle);
    case TENSOR:
        return aclDestroyTensor(handle);
    case LIST:
        return aclDestroyTensorList(handle);
    case ARRAY:
        return aclDestroyIntArray(handle);
    case PHYSICAL:
        return aclrtFreePhysical(handle);
    case MODEL:
        return aclmdlRIDestroy(handle);
    default:
        return aclDestroyAclOpExecutor(handle);
    }
}

static int call_the_runtime(void)
{
    const int32_t device = draw_rarely() ? (int32_t)draw_extreme() : 0;
    void *stream = any(STREAM);
    void *event = any(EVENT);
    void *created = NULL;
    switch (draw_below(15)) {
    case 0:
        return aclrtSetDevice(device);
    case 1:
        return aclrtResetDevice(device);
    case 2:
        return aclrtCreateContext(&created, device) || keep(CONTEXT, created);
    case 3:
        return aclrtSetCurrentContext(any(CONTEXT));
    case 4:
        return aclrtCreateStream(&created) || keep(STREAM, created);
    case 5:
        return aclrtCreateEventWithFlag(&created, (uint32_t)draw_below(16)) || keep(EVENT, created);
    case 6:
        return aclrtRecordEvent(event, stream);
    case 7:
        return aclrtResetEvent(event, stream);
    case 8:
        return aclrtStreamWaitEvent(stream, event);
    case 9:
        return aclrtSynchronizeEvent(event);
    case 10:
        return aclrtSynchronizeStream(stream);
    case 11:
        return aclrtEventElapsedTime(&(float){0}, event, any(EVENT));
    case 12:
        return aclrtMemsetAsync(DRAW_FROM(blocks), BLOCK_BYTES, 1, (size_t)draw_extreme(), stream);
    case 13:
        return aclrtMemcpyAsync(blocks[0], BLOCK_BYTES, blocks[1], (size_t)draw_extreme(),
                                (aclrtMemcpyKind)draw_below(9), stream);
    default:
        return aclrtSynchronizeDevice();
    }
}

static size_t any_size(size_t usual)
{
    return draw_rarely() ? (size_t)draw_extreme() : usual;
}

/* The start of a piece, or just before its end. */
static char *any_place(void)
{
    return reserved + (size_t)draw_below(SLOTS) * PIECE + (draw_below(4) == 3 ? PIECE - 8 : 0);
}

static int reserve_and_release(void)
{
    void *start = NULL;
    const size_t size = any_size(PIECE) % ((size_t)1 << 32); /* addresses are scarce under qemu */
    return aclrtReserveMemAddress(&start, size, any_size(0), NULL, any_size(1)) ||
           aclrtReleaseMemAddress(start);
}

static int copy_rows(void)
{
    void *to = draw_below(2) ? any_place() : blocks[0];
    const size_t to_pitch = any_size(16);
    const size_t from_pitch = any_size(8);
    const size_t width = any_size(8);
    const size_t height = any_size(3);
    const aclrtMemcpyKind kind = (aclrtMemcpyKind)draw_mostly_below(1, 3);
    return draw_below(2) ? aclrtMemcpy2dAsync(to, to_pitch, blocks[1], from_pitch, width, height,
                                              kind, any(STREAM))
                         : aclrtMemcpy2d(to, to_pitch, blocks[1], from_pitch, width, height, kind);
}

static int call_on_memory(void)
{
    const aclrtPhysicalMemProp prop = on_device((uint32_t)any_size(0));
    const size_t size = any_size(PIECE);
    char *place = any_place();
    void *created = NULL;
    switch (draw_below(7)) {
    case 0:
        return aclrtMallocPhysical(&created, size, &prop, any_size(0)) || keep(PHYSICAL, created);
    case 1:
        return aclrtMapMem(place, size, any_size(0), any(PHYSICAL), 0);
    case 2:
        return aclrtUnmapMem(place);
    case 3:
        return aclrtMemsetAsync(place, SIZE_MAX, 1, any_size(16), any(STREAM));
    case 4:
        return reserve_and_release();
    case 5:
        return aclrtDeviceEnablePeerAccess((int32_t)any_size(1), (uint32_t)any_size(0));
    default:
        return copy_rows();
    }
}

static int call_on_captures(void)
{
    void *stream = any(STREAM);
    void *model = NULL;
    switch (draw_below(4)) {
    case 0:
        return aclmdlRICaptureBegin(stream, (aclmdlRICaptureMode)draw_below(4));
    case 1:
        return aclmdlRICaptureEnd(stream, &model) || keep(MODEL, model);
    case 2:
        return aclmdlRICaptureGetInfo(stream, &(aclmdlRICaptureStatus){0}, &model) ||
               (model && keep(MODEL, model));
    default:
        return aclmdlRIExecuteAsync(any(MODEL), stream);
    }
}

static int plan(void)
{
    aclOpExecutor *executor = NULL;
    aclIntArray *twos = any(ARRAY);
    aclIntArray *none = aclCreateIntArray(NULL, 0);
    keep(ARRAY, none);
    return aclnnMaxPoolGetWorkspaceSize(any(TENSOR), twos, twos, 0, none, none, 0, any(TENSOR),
                                        &(uint64_t){0}, &executor) ||
           keep(EXECUTOR, executor);
}

static int call_on_descriptors(void)
{
    void *block = draw_rarely() ? NULL : DRAW_FROM(blocks);
    void *tensor = any(TENSOR);
    void *executor = any(EXECUTOR);
    const size_t index = (size_t)draw_mostly_below(0, 3);
    const int64_t side = draw_below(2) ? 2 : 4;
    const int64_t dims[] = {1, 1, side, side};
    switch (draw_below(11)) {
    case 0:
        return keep(TENSOR, square(block, side, 1 + draw_below(2)));
    case 1:
        return keep(ARRAY, aclCreateIntArray((int64_t[]){2}, 1));
    case 2:
        return keep(LIST, aclCreateTensorList((const aclTensor *[]){tensor, any(TENSOR)}, 2));
    case 3:
        return plan();
    case 4:
        return aclnnMaxPool(blocks[2], BLOCK_BYTES, executor, any(STREAM));
    case 5:
        return aclSetAclOpExecutorRepeatable(executor);
    case 6:
        return aclSetTensorAddr(executor, index, tensor, block);
    case 7:
        return aclSetOutputTensorAddr(executor, index, tensor, block);
    case 8:
        return aclSetDynamicInputTensorAddr(executor, index, (size_t)side / 4, any(LIST), block);
    case 9:
        return aclInitTensor(tensor, dims, 4, ACL_FLOAT, NULL, 0, ACL_FORMAT_NCHW, dims, 4, block);
    default:
        return aclSetRawTensorAddr(tensor, block);
    }
}

static int destroy_any(void)
{
    const Kind kind = (Kind)draw_below(KINDS);
    return destroy(kind, any(kind));
}

/* A list with a stale or repeated member cannot be destroyed, and stays. */
static void clean_up(void)
{
    while (made_count > 0) {
        made_count--;
        destroy(made[made_count].kind, made[made_count].handle);
    }
    memset(slots, 0, sizeof slots);
    for (int i = 0; i < SLOTS; i++) {
        EXPECT_OK(aclrtFree(blocks[i]));
        aclrtUnmapMem(reserved + (size_t)i * PIECE);
    }
    EXPECT_OK(aclrtReleaseMemAddress(reserved));
    aclrtResetDeviceForce(0);
}

void fuzz_sequence(void)
{
    static int (*const calls[])(void) = {call_on_descriptors, call_on_descriptors, call_the_runtime,
                                         call_the_runtime,    destroy_any,         call_on_memory,
                                         call_on_captures};
    EXPECT_OK(aclrtSetDevice(0));
    for (int i = 0; i < SLOTS; i++) {
        /* Without padding, into which a copy may go, but not under a sanitizer. */
        EXPECT_OK(aclrtMallocAlign32(&blocks[i], BLOCK_BYTES, ACL_MEM_MALLOC_HUGE_FIRST));
    }
    reserved = reservation(SLOTS * PIECE);
    aclrtStream stream = NULL;
    EXPECT_OK(aclrtCreateStream(&stream));
    keep(STREAM, stream);
    keep(PHYSICAL, physical_memory(PIECE, 0));
    keep(ARRAY, aclCreateIntArray((int64_t[]){2}, 1));
    keep(TENSOR, square(blocks[0], 4, 1));
    keep(TENSOR, square(blocks[1], 2, 1));
    for (int i = 0; i < MOST_CALLS && input.size > 0; i++) {
        aclGetRecentErrMsg();
        const bool failed = DRAW_FROM(calls)() != 0;
        EXPECT(failed == (aclGetRecentErrMsg() != NULL));
    }
    clean_up();
}
