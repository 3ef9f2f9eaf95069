/* Allocating, copying and filling. */
#include <string.h>

#include "aclnn_lite.h"
#include "pooling_job.h"

static void test_allocation(void)
{
    void *device = NULL;
    void *locked = NULL;
    EXPECT_EQUAL(aclrtMalloc(NULL, 1, ACL_MEM_MALLOC_HUGE_FIRST), 100000);
    EXPECT_EQUAL(aclrtMalloc(&device, 0, ACL_MEM_MALLOC_HUGE_FIRST), 100000);
    EXPECT_EQUAL(aclrtMalloc(&device, SIZE_MAX - 40, ACL_MEM_MALLOC_HUGE_FIRST), 100000);
    EXPECT_EQUAL(aclrtMalloc(&device, SIZE_MAX / 2, ACL_MEM_MALLOC_HUGE_FIRST), 207001);
    EXPECT_EQUAL(aclrtMallocHost(&locked, 0), 100000);
    EXPECT_OK(aclrtMallocCached(&device, 100, (aclrtMemMallocPolicy)99));
    EXPECT_OK(aclrtMallocHost(&locked, 100));
    EXPECT((uintptr_t)device % 512 == 0 && (uintptr_t)locked % 64 == 0);

    EXPECT_EQUAL(aclrtFree(NULL), 100000);
    EXPECT_EQUAL(aclrtFreeHost(NULL), 100000);
    EXPECT_REFUSED(aclrtFree((char *)device + 8), 107000, "8 bytes into");
    EXPECT_REFUSED(aclrtFree(&device), 107000, "never came from aclrtMalloc");
    EXPECT_REFUSED(aclrtFree(locked), 107000, "aclrtFreeHost");
    EXPECT_REFUSED(aclrtFreeHost(device), 107000, "device memory");
    EXPECT_OK(aclrtFree(device));
    EXPECT_OK(aclrtFreeHost(locked));
    EXPECT_EQUAL(aclrtFree(device), 107000);
    EXPECT_EQUAL(aclrtFreeHost(locked), 107000);
}

static void expect_real_size(aclError (*allocate)(void **, size_t, aclrtMemMallocPolicy),
                             aclrtMemMallocPolicy policy, size_t real_size)
{
    void *block = NULL;
    EXPECT_OK(allocate(&block, 33, policy));
    EXPECT_OK(aclrtMemset(block, SIZE_MAX, 0, real_size));
    EXPECT_EQUAL(aclrtMemset(block, SIZE_MAX, 0, real_size + 1), 107000);
    EXPECT_OK(aclrtFree(block));
}

static void test_padding(void)
{
    EXPECT_OK(aclnnLiteSetSoc("Ascend910B3"));
    expect_real_size(aclrtMalloc, ACL_MEM_MALLOC_HUGE_FIRST, 96);
    expect_real_size(aclrtMalloc, ACL_MEM_MALLOC_HUGE1G_ONLY, 64);
    expect_real_size(aclrtMallocAlign32, ACL_MEM_MALLOC_HUGE_FIRST, 64);
    EXPECT_OK(aclnnLiteSetSoc("Ascend950PR_9599"));
    expect_real_size(aclrtMalloc, ACL_MEM_MALLOC_HUGE_FIRST, 64);
    EXPECT_OK(aclnnLiteSetSoc(NULL));
}

static void test_memory_info(void)
{
    size_t before = 0;
    size_t after = 0;
    size_t total = 0;
    EXPECT_EQUAL(aclrtGetMemInfo((aclrtMemAttr)18, &before, &total), 107016);
    EXPECT_EQUAL(aclrtGetMemInfo(ACL_HBM_MEM, NULL, &total), 100000);
    EXPECT_OK(aclrtGetMemInfo(ACL_HBM_MEM, &before, &total));
    void *block = device_block(1 << 20);
    EXPECT_OK(aclrtGetMemInfo(ACL_HBM_MEM, &after, &total));
    EXPECT(before <= total && before - after >= 1 << 20);
    EXPECT_OK(aclrtFree(block));
}

static void test_copies(void)
{
    char *device = device_block(8);
    char text[8] = "abcdefg";
    char back[8] = "";
    EXPECT_OK(aclrtMemcpy(NULL, 0, NULL, 0, (aclrtMemcpyKind)9));
    EXPECT_EQUAL(aclrtMemcpy(NULL, 0, text, 8, ACL_MEMCPY_DEFAULT), 100000);
    EXPECT_EQUAL(aclrtMemcpy(device, 0, text, 8, ACL_MEMCPY_INNER_DEVICE_TO_DEVICE), 100000);
    EXPECT_REFUSED(aclrtMemcpy(text, 7, text, 8, ACL_MEMCPY_DEFAULT), 107000, "destMax is 7");
    EXPECT_OK(aclrtMemcpy(device, 8, text, 8, ACL_MEMCPY_DEVICE_TO_HOST)); /* the wrong kind */
    EXPECT_OK(aclrtMemset(device, 8, 0x100 + 'x', 2));
    EXPECT_OK(aclrtMemsetAsync(device + 2, 6, 'y', 1, NULL));
    EXPECT_OK(aclrtMemcpyAsync(back, 8, device, 8, ACL_MEMCPY_DEVICE_TO_HOST, NULL));
    EXPECT(strcmp(back, "xxydefg") == 0);

    EXPECT_EQUAL(aclrtMemcpyAsync(back, 8, text, 8, ACL_MEMCPY_HOST_TO_HOST, NULL), 207000);
    EXPECT_EQUAL(aclrtMemcpyAsync(device, 8, text, 8, ACL_MEMCPY_DEFAULT, text), 107017);
    EXPECT_OK(aclrtMemset(NULL, 0, 0, 0));
    EXPECT_OK(aclrtMemsetAsync(NULL, 0, 0, 0, text));
    EXPECT_EQUAL(aclrtMemset(NULL, 1, 0, 1), 100000);
    EXPECT_EQUAL(aclrtMemset(device, 1, 0, 2), 107000);
    EXPECT_EQUAL(aclrtMemsetAsync(device, 1, 0, 2, NULL), 107000);
    EXPECT_OK(aclrtFree(device));
}

int main(void)
{
    EXPECT_OK(aclrtSetDevice(0));
    test_allocation();
    test_padding();
    test_memory_info();
    test_copies();

    void *survivor = device_block(1);
    EXPECT_OK(aclrtResetDevice(0));
    EXPECT_OK(aclrtFree(survivor));
    return 0;
}
