/* Programs whose plain loads and stores race with queued work. */
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "scene.h"

static void queue_upload(void *to, const void *from, size_t size)
{
    EXPECT_OK(aclrtMemcpyAsync(to, size, from, size, ACL_MEMCPY_HOST_TO_DEVICE, first));
}

static void queue_download(void *to, const void *from, size_t size)
{
    EXPECT_OK(aclrtMemcpyAsync(to, size, from, size, ACL_MEMCPY_DEVICE_TO_HOST, first));
}

/* What the buggy twin forgets. */
static void finish_unless_bug(void)
{
    if (!bug) {
        finish(first);
    }
}

static float load(const float *address)
{
    return *(const volatile float *)address;
}

PROGRAM(store_into_an_upload)
{
    queue_upload(x, locked, X_BYTES);
    EXPECT(load(&locked[2]) == 0); /* reading its source is fine */
    finish_unless_bug();
    locked[2] = 1; /* the line of the store */
    locked[3] = 1;
    EXPECT(load(&locked[2]) == 1);
}

PROGRAM(load_from_a_download)
{
    queue_download(locked, x, X_BYTES);
    finish(second);
    finish_unless_bug();
    EXPECT(((volatile float *)locked)[5] == 5); /* the line of the load */
}

PROGRAM(store_into_a_download)
{
    queue_download(locked, x, X_BYTES);
    finish_unless_bug();
    locked[15] = 1;
}

PROGRAM(store_into_an_upload_of_part_of_a_page)
{
    queue_upload(y, &locked[4], Y_BYTES);
    locked[3] = locked[8] = 1;
    finish_unless_bug();
    locked[7] = 1;
    finish(first);
}

PROGRAM(refill_one_buffer_in_a_loop)
{
    for (volatile int i = 0; i < 2; i++) {
        locked[0] = (float)i;
        queue_upload(y, locked, Y_BYTES);
        finish_unless_bug();
    }
}

PROGRAM(load_from_a_download_after_its_neighbours)
{
    queue_download(&locked[4], x, Y_BYTES);
    for (int i = 0; i < X_COUNT; i++) {
        if (i < 4 || i >= 8) {
            locked[i] = load(&locked[i]) + 1;
        }
    }
    finish_unless_bug();
    EXPECT(load(&locked[7]) == 3 && load(&locked[8]) == 1);
}

static void *load_elsewhere(void *address)
{
    EXPECT(load(address) == 0);
    return NULL;
}

PROGRAM(load_from_a_download_on_another_thread)
{
    queue_download(locked, x, X_BYTES);
    finish_unless_bug();
    pthread_t thread;
    EXPECT_OK(pthread_create(&thread, NULL, load_elsewhere, locked));
    EXPECT_OK(pthread_join(thread, NULL));
}

/* Two halves take turns, and each has an event. The halves meet inside a page. */
PROGRAM(double_buffer)
{
    enum { HALF = 100000 };
    char *halves = NULL;
    aclrtEvent done[2];
    char *target = device_block(HALF);
    EXPECT_OK(aclrtMallocHost((void **)&halves, 2 * HALF));
    EXPECT_OK(aclrtCreateEvent(&done[0]));
    EXPECT_OK(aclrtCreateEvent(&done[1]));
    const int zeros = open("/dev/zero", O_RDONLY);
    EXPECT(zeros >= 0);
    for (int i = 0; i < 6; i++) {
        char *half = halves + i % 2 * HALF;
        EXPECT_OK(aclrtSynchronizeEvent(done[i % 2]));
        EXPECT(read(zeros, half, HALF) == HALF);
        queue_upload(target, half, HALF);
        EXPECT_OK(aclrtRecordEvent(done[i % 2], first));
    }
    close(zeros);
    finish(first);
    EXPECT_OK(aclrtDestroyEvent(done[0]));
    EXPECT_OK(aclrtDestroyEvent(done[1]));
    EXPECT_OK(aclrtFreeHost(halves));
    EXPECT_OK(aclrtFree(target));
}

PROGRAM(read_a_file_into_an_upload)
{
    const int zeros = open("/dev/zero", O_RDONLY);
    EXPECT(zeros >= 0);
    queue_upload(x, locked, X_BYTES);
    finish_unless_bug();
    EXPECT_EQUAL(read(zeros, locked, X_BYTES), bug ? -1 : X_BYTES);
    close(zeros);
}

PROGRAM(store_into_an_upload_of_rows)
{
    EXPECT_OK(aclrtMemcpy2dAsync(y, 4, locked, 16, 4, 4, ACL_MEMCPY_HOST_TO_DEVICE, first));
    locked[9] = 1; /* between the rows */
    finish_unless_bug();
    locked[8] = 1;
}

PROGRAM(load_a_result_from_registered_memory)
{
    const size_t size = (size_t)getpagesize();
    float *page = aligned_alloc(size, size);
    void *mapped = NULL;
    EXPECT_OK(aclrtHostRegister(page, size, ACL_HOST_REGISTER_MAPPED, &mapped));
    EXPECT_OK(pool(x, mapped, first));
    finish_unless_bug();
    EXPECT(load(&page[1]) == y_values[1]);
    finish(first);
    EXPECT_OK(aclrtHostUnregister(page));
    free(page);
}

static void die(int number)
{
    _exit(number);
}

/* Its faults would go to the program, so no page is protected. */
PROGRAM(store_into_an_upload_under_a_later_handler)
{
    struct sigaction ours;
    sigaction(SIGSEGV, &(struct sigaction){.sa_handler = die}, &ours);
    queue_upload(x, locked, X_BYTES);
    finish_unless_bug();
    locked[2] = 1;
    finish(first);
    sigaction(SIGSEGV, &ours, NULL);
}

PROGRAM(reuse_a_buffer_in_stream_order)
{
    queue_upload(y, locked, Y_BYTES);
    queue_download(locked, x + Y_BYTES, Y_BYTES);
    queue_upload(spare, locked, X_BYTES);
    EXPECT_OK(aclrtMemsetAsync(locked, 4, 0, 4, first));
    finish(first);
    EXPECT(load(&locked[0]) == 0 && load(&locked[1]) == 5);
}

static void *filled_block(size_t size)
{
    void *block = device_block(size);
    EXPECT_OK(aclrtMemset(block, size, 0, size));
    return block;
}

/* Unlike /dev/null, a file reads what it is given. */
static void expect_writable_to_a_file(const void *data, size_t size)
{
    const int file = memfd_create("results", 0);
    EXPECT(file >= 0);
    EXPECT_EQUAL(write(file, data, size), size);
    close(file);
}

PROGRAM(save_one_slot_while_the_other_downloads)
{
    enum { SLOT = 100000 };
    char *slots = NULL;
    void *source = filled_block(SLOT);
    EXPECT_OK(aclrtMallocHost((void **)&slots, 2 * SLOT));
    queue_download(slots, source, SLOT);
    for (int i = 1; i < 4; i++) {
        finish(first);
        queue_download(slots + i % 2 * SLOT, source, SLOT);
        expect_writable_to_a_file(slots + (i - 1) % 2 * SLOT, SLOT);
    }
    finish(first);
    EXPECT_OK(aclrtFreeHost(slots));
    EXPECT_OK(aclrtFree(source));
}

PROGRAM(load_the_edge_of_a_large_download)
{
    enum { SIZE = 200000 };
    float *block = NULL;
    void *source = filled_block(SIZE);
    EXPECT_OK(aclrtMallocHost((void **)&block, 2 * SIZE));
    queue_download(block + 16, source, SIZE);
    finish_unless_bug();
    EXPECT(load(block + 16) == 0);
    finish(first);
    EXPECT_OK(aclrtFreeHost(block));
    EXPECT_OK(aclrtFree(source));
}

/* More than the checker remembers of one block. */
PROGRAM(save_the_first_of_many_downloads)
{
    enum { COUNT = 4200 };
    float *block = NULL;
    EXPECT_OK(aclrtMallocHost((void **)&block, COUNT * sizeof *block));
    for (int i = 0; i < COUNT; i++) {
        queue_download(block + i, x, sizeof *block);
        EXPECT(i > 0 || aclrtRecordEvent(event, first) == 0);
    }
    EXPECT_OK(aclrtSynchronizeEvent(event));
    expect_writable_to_a_file(block, sizeof *block);
    finish(first);
    EXPECT_OK(aclrtFreeHost(block));
}

PROGRAM(copy_across_registered_ranges)
{
    const size_t page = (size_t)getpagesize();
    char *pages = aligned_alloc(page, 3 * page);
    void *source = filled_block(3 * page);
    void *mapped = NULL;
    EXPECT_OK(aclrtHostRegister(pages, page, ACL_HOST_REGISTER_MAPPED, &mapped));
    EXPECT_OK(aclrtHostRegister(pages + page, page, ACL_HOST_REGISTER_MAPPED, &mapped));
    queue_download(pages + page, source, page);
    queue_download(pages, source, 3 * page);
    finish(first);
    EXPECT_OK(aclrtHostUnregister(pages));
    EXPECT_OK(aclrtHostUnregister(pages + page));
    EXPECT_OK(aclrtFree(source));
    free(pages);
}

PROGRAM(unregister_read_only_memory_early)
{
    const size_t size = (size_t)getpagesize();
    void *page = mmap(NULL, size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    void *mapped = NULL;
    EXPECT_OK(aclrtHostRegister(page, size, ACL_HOST_REGISTER_READONLY, &mapped));
    queue_upload(spare, page, ROOMY);
    BUG(aclrtHostUnregister(page));
    finish(first);
    EXPECT_OK(aclrtHostUnregister(page));
    EXPECT_OK(munmap(page, size));
}

static atomic_bool stop;

static void *count_until_stopped(void *counter)
{
    while (!stop) {
        ++*(volatile int *)counter;
    }
    return NULL;
}

/* The other thread's faults arrive as their protection, and their block, come and go. */
PROGRAM(share_a_page_with_a_thread)
{
    const size_t size = (size_t)getpagesize();
    int *page = aligned_alloc(size, size);
    pthread_t thread;
    page[750] = 0;
    EXPECT_OK(pthread_create(&thread, NULL, count_until_stopped, &page[750]));
    for (int i = 0; i < 2000; i++) {
        void *mapped = NULL;
        EXPECT_OK(aclrtHostRegister(page, size, ACL_HOST_REGISTER_MAPPED, &mapped));
        queue_download(page, x, X_BYTES);
        finish(first);
        EXPECT_OK(aclrtHostUnregister(page));
    }
    stop = true;
    EXPECT_OK(pthread_join(thread, NULL));
    free(page);
}
