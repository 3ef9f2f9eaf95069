/* Reserving addresses and mapping memory at them. With the argument "leaks", the valid uses run in
 * checking mode, where any finding or leak fails the test. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "pooling_job.h"
#include "virtual_memory.h"

static size_t free_bytes(void)
{
    size_t available = 0;
    EXPECT_OK(aclrtGetMemInfo(ACL_HBM_MEM, &available, &(size_t){0}));
    return available;
}

static size_t resident_bytes(void)
{
    char line[128] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    EXPECT(file && fgets(line, sizeof line, file));
    fclose(file);
    char *second = NULL;
    strtoul(line, &second, 10);
    return strtoul(second, NULL, 10) * (size_t)sysconf(_SC_PAGESIZE);
}

static void test_granularity(void)
{
    size_t size = 0;
    aclrtPhysicalMemProp prop = on_device(0);
    for (aclrtMemGranularityOptions option = 0; option < 2; option++) {
        prop.memAttr = ACL_HBM_MEM_HUGE;
        EXPECT_OK(aclrtMemGetAllocationGranularity(&prop, option, &size));
        EXPECT_EQUAL(size, PIECE);
        prop.memAttr = ACL_HBM_MEM_HUGE1G;
        EXPECT_OK(aclrtMemGetAllocationGranularity(&prop, option, &size));
        EXPECT_EQUAL(size, 1 << 30);
    }
    EXPECT_REFUSED(aclrtMemGetAllocationGranularity(NULL, 0, &size), 100000, "prop");
    EXPECT_REFUSED(aclrtMemGetAllocationGranularity(&prop, 0, NULL), 100000, "granularity");
    EXPECT_REFUSED(aclrtMemGetAllocationGranularity(&prop, 0xFFFF, &size), 100000, "option");
    prop.memAttr = ACL_DDR_MEM_HUGE;
    EXPECT_REFUSED(aclrtMemGetAllocationGranularity(&prop, 0, &size), 100000, "DDR");
    prop.memAttr = (aclrtMemAttr)18;
    EXPECT_REFUSED(aclrtMemGetAllocationGranularity(&prop, 0, &size), 100000, "memAttr is 18");
    EXPECT_EQUAL(size, 1 << 30);
}

static void test_a_reservation_costs_nothing(void)
{
    const size_t size = ((size_t)8 << 30) - 1; /* not a multiple of anything */
    const size_t available = free_bytes();
    const size_t resident = resident_bytes();
    char *start = reservation(size);
    EXPECT((uintptr_t)start % PIECE == 0);
    EXPECT_EQUAL(free_bytes(), available);
    EXPECT(resident_bytes() < resident + size / 32); /* qemu keeps some bytes for each page */
    EXPECT_OK(aclrtReleaseMemAddress(start));
}

static void test_memory_counts_until_it_is_freed_and_unmapped(void)
{
    const size_t available = free_bytes();
    char *start = reservation(2 * PIECE);
    aclrtDrvMemHandle handle = physical_memory(PIECE + 1, 0);
    EXPECT_EQUAL(available - free_bytes(), 2 * PIECE);
    EXPECT_OK(aclrtMapMem(start, 2 * PIECE, 0, handle, 0));
    EXPECT_OK(aclrtFreePhysical(handle));
    EXPECT_EQUAL(available - free_bytes(), 2 * PIECE);
    char *last = start + 2 * PIECE - Y_BYTES;
    EXPECT_OK(aclrtMemcpy(last, Y_BYTES, y_values, Y_BYTES, ACL_MEMCPY_HOST_TO_DEVICE));
    expect_pooled(last);
    EXPECT_OK(aclrtUnmapMem(start));
    EXPECT_EQUAL(free_bytes(), available);
    EXPECT_OK(aclrtReleaseMemAddress(start));
}

static void test_tensors_and_copies_span_adjacent_mappings(void)
{
    char *start = reservation(5 * PIECE);
    for (size_t i = 4; i > 0; i--) {
        map_piece(start + i * PIECE, 0);
    }
    char *x = start + 2 * PIECE - X_BYTES / 2;
    char *y = start + 3 * PIECE - Y_BYTES / 2;
    char *workspace = start + 4 * PIECE - 64;
    EXPECT_OK(aclrtMemsetAsync(start + PIECE, 4 * PIECE, 0xFF, 4 * PIECE, NULL));
    EXPECT_OK(aclrtMemcpyAsync(x, X_BYTES, x_values, X_BYTES, ACL_MEMCPY_HOST_TO_DEVICE, NULL));
    EXPECT_OK(pool_strided(x, y, 2, workspace, NULL));
    EXPECT_OK(pool(x, y, NULL));
    EXPECT_OK(aclrtSynchronizeStream(NULL));
    expect_pooled(y);
    for (size_t i = 1; i <= 4; i++) {
        EXPECT_OK(aclrtUnmapMem(start + i * PIECE));
    }
    EXPECT_OK(aclrtReleaseMemAddress(start));
}

static void test_contents_stay_with_the_handle(void)
{
    char *first = reservation(2 * PIECE);
    char *second = reservation(3 * PIECE);
    aclrtDrvMemHandle handle = physical_memory(2 * PIECE, 0);
    const size_t offset = 2 * PIECE - X_BYTES; /* all before it stays zero */
    EXPECT_OK(aclrtMapMem(first, 2 * PIECE, 0, handle, 0));
    EXPECT_OK(upload(first + offset));
    EXPECT_OK(aclrtUnmapMem(first));

    map_piece(first + PIECE, 0);
    EXPECT_OK(aclrtMemset(first + PIECE, PIECE, 0xFF, PIECE));
    EXPECT_OK(aclrtMapMem(second + PIECE, 2 * PIECE, 0, handle, 0));
    EXPECT_OK(pool(second + PIECE + offset, first + PIECE, NULL));
    EXPECT_OK(aclrtSynchronizeStream(NULL));
    expect_pooled(first + PIECE);

    EXPECT_OK(aclrtUnmapMem(first + PIECE));
    EXPECT_OK(aclrtUnmapMem(second + PIECE));
    EXPECT_OK(aclrtFreePhysical(handle));
    EXPECT_OK(aclrtReleaseMemAddress(first));
    EXPECT_OK(aclrtReleaseMemAddress(second));
}

static void test_a_forked_child_has_memory_of_its_own(void)
{
    char *start = reservation(PIECE);
    map_piece(start, 0);
    EXPECT_OK(aclrtMemcpy(start, Y_BYTES, y_values, Y_BYTES, ACL_MEMCPY_HOST_TO_DEVICE));
    const pid_t child = fork();
    if (child == 0) {
        expect_pooled(start);
        _exit(aclrtMemset(start, Y_BYTES, 0, Y_BYTES) != 0);
    }
    int status = -1;
    EXPECT_EQUAL(waitpid(child, &status, 0), child);
    EXPECT_OK(status);
    expect_pooled(start);
    EXPECT_OK(aclrtUnmapMem(start));
    EXPECT_OK(aclrtReleaseMemAddress(start));
}

static void expect_refused_properties(aclrtPhysicalMemProp prop, aclError status, const char *text)
{
    aclrtDrvMemHandle handle = NULL;
    EXPECT_REFUSED(aclrtMallocPhysical(&handle, PIECE, &prop, 0), status, text);
    EXPECT(!handle);
}

static void test_refusals_of_memory(void)
{
    aclrtDrvMemHandle handle = NULL;
    const aclrtPhysicalMemProp good = on_device(0);
    EXPECT_REFUSED(aclrtMallocPhysical(NULL, PIECE, &good, 0), 100000, "handle");
    EXPECT_REFUSED(aclrtMallocPhysical(&handle, PIECE, NULL, 0), 100000, "prop");
    EXPECT_REFUSED(aclrtMallocPhysical(&handle, 0, &good, 0), 100000, "size is 0");
    EXPECT_REFUSED(aclrtMallocPhysical(&handle, PIECE, &good, 1), 100000, "flags is 1");
    EXPECT_REFUSED(aclrtMallocPhysical(&handle, SIZE_MAX, &good, 0), 207001, "out of memory");

    aclrtPhysicalMemProp prop = good;
    prop.handleType = ACL_MEM_HANDLE_TYPE_POSIX;
    expect_refused_properties(prop, 100000, "handleType");
    prop = good;
    prop.allocationType = (aclrtMemAllocationType)1;
    expect_refused_properties(prop, 100000, "allocationType");
    prop = good;
    prop.memAttr = ACL_DDR_MEM;
    expect_refused_properties(prop, 100000, "DDR");
    prop = good;
    prop.location.type = ACL_MEM_LOCATION_TYPE_MANAGED;
    expect_refused_properties(prop, 100000, "location.type is 3");
    prop.location.type = ACL_MEM_LOCATION_TYPE_UNREGISTERED;
    expect_refused_properties(prop, 100000, "location.type is 2");
    prop.location.type = ACL_MEM_LOCATION_TYPE_HOST;
    expect_refused_properties(prop, 207000, "aclrtMallocHost");
    expect_refused_properties(on_device(2), 107001, "2");

    handle = physical_memory(1, 0);
    EXPECT_OK(aclrtFreePhysical(handle));
    EXPECT_REFUSED(aclrtFreePhysical(handle), 107017, "already destroyed");
    EXPECT_REFUSED(aclrtFreePhysical(NULL), 100000, "handle");
}

static void test_refusals_of_addresses(void)
{
    void *none = NULL;
    EXPECT_REFUSED(aclrtReserveMemAddress(NULL, PIECE, 0, NULL, 0), 100000, "virPtr");
    EXPECT_REFUSED(aclrtReserveMemAddress(&none, 0, 0, NULL, 0), 100000, "size is 0");
    EXPECT_REFUSED(aclrtReserveMemAddress(&none, PIECE, 0, NULL, 2), 100000, "flags is 2");
    EXPECT_REFUSED(aclrtReserveMemAddress(&none, PIECE, 64, NULL, 0), 107000, "alignment is 64");
    EXPECT_REFUSED(aclrtReserveMemAddress(&none, PIECE, 0, &none, 0), 207000, "expectPtr");
    EXPECT_REFUSED(aclrtReserveMemAddress(&none, SIZE_MAX, 0, NULL, 0), 207001, "addresses");
    EXPECT_REFUSED(aclrtReserveMemAddress(&none, SIZE_MAX / 8, 0, NULL, 0), 207001, "addresses");
    EXPECT(!none);

    char *start = reservation(2 * PIECE);
    map_piece(start + PIECE, 0);
    EXPECT_REFUSED(aclrtReleaseMemAddress(NULL), 100000, "virPtr");
    EXPECT_REFUSED(aclrtReleaseMemAddress(start + PIECE), 107000, "must be its start");
    EXPECT_REFUSED(aclrtReleaseMemAddress(start), 107000, "aclrtUnmapMem first");
    EXPECT_EQUAL(aclrtFree(start + PIECE), 107000);
    EXPECT_OK(aclrtUnmapMem(start + PIECE));
    EXPECT_OK(aclrtReleaseMemAddress(start));
    EXPECT_REFUSED(aclrtReleaseMemAddress(start), 107000, "no reservation");
}

static void test_refusals_of_mappings(void)
{
    char *start = reservation(4 * PIECE);
    aclrtDrvMemHandle two = physical_memory(2 * PIECE, 0);
    aclrtDrvMemHandle remote = physical_memory(PIECE, 1);
    const size_t size = 2 * PIECE;
    EXPECT_REFUSED(aclrtMapMem(NULL, size, 0, two, 0), 100000, "virPtr");
    EXPECT_REFUSED(aclrtMapMem(start, size, 0, NULL, 0), 100000, "handle");
    EXPECT_REFUSED(aclrtMapMem(start, 0, 0, two, 0), 100000, "size is 0");
    EXPECT_REFUSED(aclrtMapMem(start, size, 0, two, 1), 100000, "flags is 1");
    EXPECT_REFUSED(aclrtMapMem(start, size, 0, start, 0), 107017, "not an aclrtDrvMemHandle");
    EXPECT_REFUSED(aclrtMapMem(start, PIECE, 0, two, 0), 107000, "all 4194304 bytes");
    EXPECT_REFUSED(aclrtMapMem(start, size, PIECE, two, 0), 107000, "from 0");
    EXPECT_REFUSED(aclrtMapMem(&two, size, 0, two, 0), 107000, "no reservation");
    EXPECT_REFUSED(aclrtMapMem(start + 4096, size, 0, two, 0), 107000, "multiple");
    EXPECT_REFUSED(aclrtMapMem(start + 3 * PIECE, size, 0, two, 0), 107000, "reservation ends");

    map_piece(start + PIECE, 0);
    EXPECT_REFUSED(aclrtMapMem(start, size, 0, two, 0), 107000, "overlaps");
    EXPECT_REFUSED(aclrtMapMem(start, PIECE, 0, remote, 0), 107000, "serves device 0");
    EXPECT_REFUSED(aclrtMemset(start + PIECE, size, 0, PIECE + 1), 107000, "after 2097152");
    EXPECT_REFUSED(upload(start), 107000, "after 0");
    EXPECT_REFUSED(aclrtUnmapMem(NULL), 100000, "virPtr");
    EXPECT_REFUSED(aclrtUnmapMem(start), 107000, "nothing is mapped");
    EXPECT_REFUSED(aclrtUnmapMem(start + PIECE + 1), 107000, "1 bytes into a mapping");
    EXPECT_OK(aclrtUnmapMem(start + PIECE));

    EXPECT_OK(aclrtMapMem(start, size, 0, two, 0));
    EXPECT_REFUSED(aclrtMapMem(start + size, size, 0, two, 0), 207000, "only one place");
    EXPECT_OK(aclrtUnmapMem(start));
    EXPECT_OK(aclrtFreePhysical(two));
    EXPECT_REFUSED(aclrtMapMem(start, size, 0, two, 0), 107017, "in aclrtFreePhysical");
    EXPECT_OK(aclrtFreePhysical(remote));
    EXPECT_OK(aclrtReleaseMemAddress(start));
}

int main(int argc, char **argv)
{
    setenv("ACLNN_LITE_DEVICES", "2", true);
    setenv("ACLNN_LITE_CHECK", argc > 1 ? argv[1] : "0", true);
    EXPECT_OK(aclrtSetDevice(0));
    test_granularity();
    test_a_reservation_costs_nothing();
    test_memory_counts_until_it_is_freed_and_unmapped();
    test_tensors_and_copies_span_adjacent_mappings();
    test_contents_stay_with_the_handle();
    test_a_forked_child_has_memory_of_its_own();
    if (argc == 1) {
        test_refusals_of_memory();
        test_refusals_of_addresses();
        test_refusals_of_mappings();
    }
    return 0;
}
