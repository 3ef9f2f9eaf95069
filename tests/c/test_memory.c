/* Allocating, copying and filling. */
#include <string.h>

#include "aclnn_lite.h"
#include "base/sanitizer.h"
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
    /* A sanitizer is meant to report a write into the padding. */
    EXPECT_OK(aclrtMemset(block, SIZE_MAX, 0, sanitizer_watches_heap() ? 33 : real_size));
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
    EXPECT(before <= total);
    EXPECT_EQUAL(before - after, (1 << 20) + 32); /* with the padding of aclrtMalloc */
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

static void test_alignment(void)
{
    void *blocks[16];
    for (size_t i = 0; i < 16; i++) {
        blocks[i] = device_block(1 + 77 * i * i * i);
        EXPECT((uintptr_t)blocks[i] % 512 == 0);
    }
    for (size_t i = 0; i < 16; i++) {
        EXPECT_OK(aclrtFree(blocks[i]));
    }
}

static void test_copies_of_rows(void)
{
    const aclrtMemcpyKind in = ACL_MEMCPY_HOST_TO_DEVICE;
    const aclrtMemcpyKind out = ACL_MEMCPY_DEVICE_TO_HOST;
    const aclrtMemcpyKind within = ACL_MEMCPY_DEVICE_TO_DEVICE;
    char *device = NULL;
    EXPECT_OK(aclrtMallocAlign32((void **)&device, 32, ACL_MEM_MALLOC_HUGE_FIRST));
    char back[] = "............";
    EXPECT_OK(aclrtMemset(device, 32, '-', 32));
    EXPECT_OK(aclrtMemcpy2d(device, 4, "abXcdXef", 3, 2, 3, in));
    EXPECT_OK(aclrtMemcpy2dAsync(device + 2, 4, device + 1, 4, 1, 2, within, NULL));
    EXPECT_OK(aclrtMemcpy2dAsync(back, 4, device, 4, 3, 3, out, NULL));
    EXPECT(strcmp(back, "abb.cdd.ef-.") == 0);

    /* The last row needs only its width. */
    EXPECT_OK(aclrtMemcpy2d(device, 30, "wxyz", 2, 2, 2, in));
    EXPECT_REFUSED(aclrtMemcpy2d(device, 31, "WXYZ", 2, 2, 2, in), 107000, "dst spans 33 bytes");
    EXPECT_REFUSED(aclrtMemcpy2d(back, 2, device, 31, 2, 2, out), 107000, "src spans 33 bytes");
    EXPECT_OK(aclrtMemcpy2d(back, 2, device, 30, 2, 2, out));
    EXPECT(strcmp(back, "wxyzcdd.ef-.") == 0);

    EXPECT_OK(aclrtMemcpy2d(NULL, 0, NULL, 0, 0, 1, (aclrtMemcpyKind)9));
    EXPECT_OK(aclrtMemcpy2dAsync(NULL, 0, NULL, 0, 1, 0, (aclrtMemcpyKind)9, back));
    EXPECT_REFUSED(aclrtMemcpy2d(NULL, 1, back, 1, 1, 1, in), 100000, "dst is null");
    EXPECT_REFUSED(aclrtMemcpy2d(device, 1, NULL, 1, 1, 1, in), 100000, "src is null");
    EXPECT_REFUSED(aclrtMemcpy2d(device, 1, back, 2, 2, 1, in), 100000, "dpitch is only 1");
    EXPECT_REFUSED(aclrtMemcpy2d(device, 2, back, 1, 2, 1, in), 100000, "spitch is only 1");
    EXPECT_REFUSED(aclrtMemcpy2d(device, SIZE_MAX, back, 1, 1, 2, in), 100000, "overflows");
    EXPECT_REFUSED(aclrtMemcpy2d(device, 1, device + 1, 1, 1, 1, within), 100000, "kind is 3");
    EXPECT_EQUAL(aclrtMemcpy2dAsync(device, 1, back, 1, 1, 1, ACL_MEMCPY_DEFAULT, NULL), 100000);
    EXPECT_EQUAL(aclrtMemcpy2dAsync(device, 1, back, 1, 1, 1, in, back), 107017);
    EXPECT_REFUSED(aclrtMemcpy2dAsync(device, 1, back, 1, 1, 5242881, in, NULL), 100000, "limits");
    EXPECT_EQUAL(aclrtMemcpy2dAsync(device, 5000001, back, 5000001, 5000001, 1, in, NULL), 100000);
    EXPECT_OK(aclnnLiteSetSoc("Ascend310P3"));
    EXPECT_EQUAL(aclrtMemcpy2dAsync(device, 1, device + 1, 1, 1, 1, within, NULL), 100000);
    EXPECT_OK(aclnnLiteSetSoc(NULL));
    EXPECT_OK(aclrtFree(device));
}

int main(void)
{
    EXPECT_OK(aclrtSetDevice(0));
    test_allocation();
    test_padding();
    test_memory_info();
    test_copies();
    test_alignment();
    test_copies_of_rows();

    void *survivor = device_block(1);
    EXPECT_OK(aclrtResetDevice(0));
    EXPECT_OK(aclrtFree(survivor));
    return 0;
}
