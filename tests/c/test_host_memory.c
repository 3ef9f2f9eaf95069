/* Registering host memory, and asking where an address lies. An argument is a checking mode. */
#include <stdlib.h>

#include "pooling_job.h"
#include "virtual_memory.h"

enum { PAGE = 4096 };

static void expect_location(const void *address, int type, uint32_t id)
{
    aclrtPtrAttributes attributes;
    EXPECT_OK(aclrtPointerGetAttributes(address, &attributes));
    EXPECT_EQUAL(attributes.location.type, type);
    EXPECT_EQUAL(attributes.location.id, id);
}

static void test_attributes(void)
{
    char *locked = NULL;
    EXPECT_OK(aclrtSetDevice(1));
    char *block = device_block(100);
    char *start = reservation(PIECE);
    map_piece(start, 1);
    EXPECT_OK(aclrtMallocHost((void **)&locked, 100));
    expect_location(block + 99, 1, 1);
    expect_location(start + 5, 1, 1);
    expect_location(locked + 99, 0, 0);
    expect_location(&block, 2, 0);
    EXPECT_REFUSED(aclrtPointerGetAttributes(NULL, &(aclrtPtrAttributes){0}), 100000, "ptr");
    EXPECT_REFUSED(aclrtPointerGetAttributes(block, NULL), 100000, "attributes");
    EXPECT_OK(aclrtUnmapMem(start));
    EXPECT_OK(aclrtReleaseMemAddress(start));
    EXPECT_OK(aclrtFreeHost(locked));
    EXPECT_OK(aclrtFree(block));
    EXPECT_OK(aclrtResetDevice(1));
}

static void pool_in(float *memory, aclrtHostRegisterType type)
{
    void *mapped = NULL;
    float result[Y_COUNT];
    for (int i = 0; i < X_COUNT; i++) {
        memory[i] = x_values[i];
    }
    EXPECT_OK(aclrtHostRegister(memory, PAGE, type, &mapped));
    expect_location(memory + 1, 0, 0);
    void *y = device_block(Y_BYTES);
    EXPECT_OK(pool(mapped, y, NULL));
    EXPECT_OK(aclrtMemcpyAsync(result, Y_BYTES, mapped, Y_BYTES, ACL_MEMCPY_DEVICE_TO_HOST, NULL));
    EXPECT(result[3] == 3);
    expect_pooled(y);
    EXPECT_OK(aclrtFree(y));
}

static void test_use(void)
{
    float *memory = aligned_alloc(PAGE, PAGE);
    for (int type = 0; type <= 8; type += 4) {
        pool_in(memory, (aclrtHostRegisterType)type);
        EXPECT_OK(aclrtHostUnregister(memory));
        expect_location(memory, 2, 0);
    }
    free(memory);

    EXPECT_OK(aclrtMallocHost((void **)&memory, PAGE));
    pool_in(memory, ACL_HOST_REGISTER_MAPPED);
    EXPECT_OK(aclrtHostUnregister(memory));
    pool_in(memory, ACL_HOST_REGISTER_MAPPED);
    EXPECT_OK(aclrtFreeHost(memory)); /* which ends the registration */
    EXPECT_EQUAL(aclrtHostUnregister(memory), 100000);
}

static void test_refusals(void)
{
    const aclrtHostRegisterType type = ACL_HOST_REGISTER_MAPPED;
    char *memory = aligned_alloc(PAGE, 2 * PAGE);
    char *start = reservation(PIECE);
    void *locked = NULL;
    void *mapped = NULL;
    EXPECT_OK(aclrtMallocHost(&locked, PAGE));
    EXPECT_REFUSED(aclrtHostRegister(NULL, PAGE, type, &mapped), 100000, "ptr is null");
    EXPECT_REFUSED(aclrtHostRegister(memory, PAGE, type, NULL), 100000, "devPtr is null");
    EXPECT_REFUSED(aclrtHostRegister(memory + 64, PAGE, type, &mapped), 100000, "multiple of 4096");
    EXPECT_REFUSED(aclrtHostRegister(memory, 0, type, &mapped), 100000, "size is 0");
    EXPECT_REFUSED(aclrtHostRegister(memory, UINT64_MAX, type, &mapped), 100000, "size is");
    EXPECT_REFUSED(aclrtHostRegister(memory, PAGE, 1, &mapped), 100000, "type is 1");
    EXPECT_REFUSED(aclrtHostRegister(start, PAGE, type, &mapped), 100000, "device memory");
    EXPECT_REFUSED(aclrtHostRegister(locked, PAGE + 1, type, &mapped), 100000, "edge of a block");
    EXPECT(!mapped);
    EXPECT_OK(aclrtHostRegister(memory + PAGE, PAGE, type, &mapped));
    EXPECT_REFUSED(aclrtHostRegister(memory, PAGE + 1, type, &mapped), 100000, "overlaps");
    EXPECT_REFUSED(aclrtFreeHost(memory + PAGE), 107000, "no live block");
    EXPECT_REFUSED(aclrtHostUnregister(memory + PAGE + 1), 100000, "no range");
    EXPECT_REFUSED(aclrtHostUnregister(NULL), 100000, "ptr is null");
    EXPECT_OK(aclrtHostUnregister(memory + PAGE));
    EXPECT_OK(aclrtFreeHost(locked));
    EXPECT_OK(aclrtReleaseMemAddress(start));
    free(memory);
}

int main(int argc, char **argv)
{
    setenv("ACLNN_LITE_CHECK", argc > 1 ? argv[1] : "0", true);
    setenv("ACLNN_LITE_DEVICES", "2", true);
    test_attributes();
    EXPECT_OK(aclrtSetDevice(0));
    test_use();
    test_refusals();
    return aclrtResetDevice(0);
}
