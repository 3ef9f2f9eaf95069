/* Programs that misuse virtual memory, peers and captures. */
#include "../virtual_memory.h"
#include "scene.h"

/* Two pieces of addresses, of which the first is mapped. */
static char *half_mapped(void)
{
    char *start = reservation(2 * PIECE);
    map_piece(start, 0);
    return start;
}

static void unmap_and_release(char *start)
{
    finish(first);
    EXPECT_OK(aclrtUnmapMem(start));
    EXPECT_OK(aclrtReleaseMemAddress(start));
}

PROGRAM(view_past_a_mapping)
{
    char *start = half_mapped();
    char *astride = start + PIECE - sizeof(float);
    BUG(pool(x, astride, first));
    map_piece(start + PIECE, 0);
    EXPECT_OK(pool(x, astride, first));
    finish(first);
    expect_pooled(astride);
    EXPECT_OK(aclrtUnmapMem(start + PIECE));
    unmap_and_release(start);
}

PROGRAM(unmap_early)
{
    char *start = half_mapped();
    map_piece(start + PIECE, 0);
    EXPECT_OK(pool(x, start, first));
    EXPECT_OK(aclrtUnmapMem(start + PIECE)); /* no work uses this one */
    BUG(aclrtUnmapMem(start));
    unmap_and_release(start);
}

PROGRAM(launch_on_unmapped_memory)
{
    char *start = half_mapped();
    EXPECT_OK(aclrtUnmapMem(start));
    BUG(pool(x, start, first));
    map_piece(start, 0);
    EXPECT_OK(pool(x, start, first));
    unmap_and_release(start);
}

PROGRAM(release_twice)
{
    char *start = half_mapped();
    unmap_and_release(start);
    BUG(aclrtReleaseMemAddress(start));
}

PROGRAM(read_a_new_mapping_of_old_addresses)
{
    char *start = half_mapped();
    EXPECT_OK(upload(start));
    EXPECT_OK(aclrtUnmapMem(start));
    map_piece(start, 0);
    BUG(pool(start, y, first));
    EXPECT_OK(upload(start));
    EXPECT_OK(pool(start, y, first));
    unmap_and_release(start);
}

PROGRAM(write_through_a_mapping)
{
    char *start = half_mapped();
    *(volatile char *)(bug ? start + 5 : (char *)host) = 0;
    unmap_and_release(start);
}

static void *block_on_device_1(size_t size)
{
    EXPECT_OK(aclrtSetDevice(1));
    void *block = device_block(size);
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT_OK(aclrtResetDevice(0)); /* it had a reference already */
    return block;
}

PROGRAM(launch_on_a_peer)
{
    char *start = reservation(PIECE);
    map_piece(start, 1);
    EXPECT_OK(aclrtDeviceEnablePeerAccess(1, 0));
    EXPECT_OK(pool(x, start, first));
    EXPECT_OK(aclrtDeviceDisablePeerAccess(1));
    WARNED(pool(x, start, first));
    unmap_and_release(start);
}

PROGRAM(copy_to_a_peer)
{
    void *remote = block_on_device_1(X_BYTES);
    EXPECT_OK(upload(remote)); /* the host reaches every device */
    WARNED(aclrtMemcpy(remote, X_BYTES, x, X_BYTES, ACL_MEMCPY_DEVICE_TO_DEVICE));
    EXPECT_OK(aclrtDeviceEnablePeerAccess(1, 0));
    EXPECT_OK(aclrtMemcpy(remote, X_BYTES, x, X_BYTES, ACL_MEMCPY_DEVICE_TO_DEVICE));
    EXPECT_OK(aclrtDeviceDisablePeerAccess(1));
    EXPECT_OK(aclrtFree(remote));
    EXPECT_OK(aclrtResetDevice(1));
}

static aclmdlRI captured_pool(void *input)
{
    aclmdlRI model = NULL;
    EXPECT_OK(aclmdlRICaptureBegin(first, ACL_MODEL_RI_CAPTURE_MODE_GLOBAL));
    EXPECT_OK(pool(input, y, first)); /* the line that was captured */
    EXPECT_OK(aclmdlRICaptureEnd(first, &model));
    return model;
}

PROGRAM(read_before_a_replay_ends)
{
    aclmdlRI model = captured_pool(x);
    EXPECT_OK(aclrtMemset(y, Y_BYTES, 0, Y_BYTES)); /* nothing is queued yet */
    EXPECT_OK(aclmdlRIExecuteAsync(model, second));
    finish(first);
    BUG(download(host, y));
    finish(second);
    expect_pooled(y);
    EXPECT_OK(aclmdlRIDestroy(model));
}

PROGRAM(replay_on_freed_memory)
{
    void *input = device_block(X_BYTES);
    aclmdlRI model = captured_pool(input);
    EXPECT_OK(upload(input)); /* in time for the replay */
    EXPECT_OK(aclmdlRIExecuteAsync(model, first));
    finish(first);
    EXPECT_OK(aclrtFree(input));
    BUG(aclmdlRIExecuteAsync(model, first));
    EXPECT_OK(aclmdlRIDestroy(model));
}

PROGRAM(leak_mappings_and_captures)
{
    char *start = reservation(PIECE);
    aclrtDrvMemHandle handle = physical_memory(PIECE, 0);
    aclmdlRI model = captured_pool(x);
    if (!bug) {
        EXPECT_OK(aclrtReleaseMemAddress(start));
        EXPECT_OK(aclrtFreePhysical(handle));
        EXPECT_OK(aclmdlRIDestroy(model));
    }
}
