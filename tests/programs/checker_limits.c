/* Strains checking mode in the way that `argv[1]` names, with a size of `argv[2]`. */
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "../c/pooling_job.h"
#include "aclnn_lite.h"

static size_t size;
static void *x;
static void *y;
static float *locked;

static void set_up(void)
{
    EXPECT_OK(aclrtSetDevice(0));
    x = device_block(X_BYTES);
    y = device_block(Y_BYTES);
    EXPECT_OK(aclrtMallocHost((void **)&locked, X_BYTES));
    EXPECT_OK(upload(x));
}

static void say_handled(int number)
{
    (void)number;
    EXPECT(write(STDOUT_FILENO, "handled\n", 8) == 8);
}

static void handler_that_runs_once(void)
{
    sigaction(SIGSEGV, &(struct sigaction){.sa_handler = say_handled, .sa_flags = SA_RESETHAND},
              NULL);
    set_up();
    *(volatile int *)size = 1;
}

/* A refusal, a finding in a call, a racing load, and a fault that ends the process. */
static void *make_findings(void *unused)
{
    float host[Y_COUNT];
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT(aclrtFree(NULL) != 0);
    EXPECT(pool(x, host, NULL) != 0);
    EXPECT_OK(aclrtMemcpyAsync(locked, X_BYTES, x, X_BYTES, ACL_MEMCPY_DEVICE_TO_HOST, NULL));
    EXPECT(*(volatile float *)locked == 0);
    *(volatile float *)x = 1;
    return unused;
}

static void small_signal_stack(void)
{
    const size_t guard = 65536;
    char *pages = mmap(NULL, guard + size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    EXPECT_OK(mprotect(pages + guard, size, PROT_READ | PROT_WRITE));
    EXPECT_OK(sigaltstack(&(stack_t){.ss_sp = pages + guard, .ss_size = size}, NULL));
    set_up();
    make_findings(NULL);
}

static void small_thread_stack(void)
{
    set_up();
    pthread_t thread;
    pthread_attr_t attributes;
    EXPECT_OK(pthread_attr_init(&attributes));
    const size_t least = (size_t)PTHREAD_STACK_MIN;
    EXPECT_OK(pthread_attr_setstacksize(&attributes, size > least ? size : least));
    EXPECT_OK(pthread_create(&thread, &attributes, make_findings, NULL));
    EXPECT_OK(pthread_join(thread, NULL));
}

static void print_mapping_count(void)
{
    FILE *maps = fopen("/proc/self/maps", "r");
    EXPECT(maps);
    int lines = 0;
    for (char line[512]; fgets(line, sizeof line, maps);) {
        lines++;
    }
    printf("%d\n", lines);
    fclose(maps);
}

static void many_uploads(void)
{
    set_up();
    for (size_t i = 0; i < size; i++) {
        EXPECT_OK(aclrtMallocHost((void **)&locked, X_BYTES));
        EXPECT_OK(aclrtMemcpyAsync(x, X_BYTES, locked, X_BYTES, ACL_MEMCPY_HOST_TO_DEVICE, NULL));
    }
    print_mapping_count();
}

static void many_blocks(void)
{
    set_up();
    void **blocks = calloc(size, sizeof *blocks);
    for (size_t i = 0; i < size; i++) {
        blocks[i] = device_block(64);
    }
    for (size_t i = 0; i < size; i += 2) {
        EXPECT_OK(aclrtFree(blocks[i]));
    }
    print_mapping_count();
    free(blocks);
}

/* Prints the peak memory in KiB, and the processor time in milliseconds. */
static void print_usage(void)
{
    struct rusage usage;
    EXPECT_OK(getrusage(RUSAGE_SELF, &usage));
    printf("%ld %ld\n", usage.ru_maxrss,
           usage.ru_utime.tv_sec * 1000 + usage.ru_utime.tv_usec / 1000);
}

/* Each waits for the one before, and nothing is synchronized until the end. */
static void many_streams(void)
{
    set_up();
    aclrtEvent event = NULL;
    for (size_t i = 0; i < size; i++) {
        aclrtStream stream = NULL;
        EXPECT_OK(aclrtCreateStream(&stream));
        EXPECT(!event || aclrtStreamWaitEvent(stream, event) == 0);
        EXPECT_OK(pool(x, y, stream));
        EXPECT_OK(aclrtCreateEvent(&event));
        EXPECT_OK(aclrtRecordEvent(event, stream));
    }
    EXPECT_OK(aclrtSynchronizeEvent(event));
    expect_pooled(y);
    print_usage();
}

/* Each overlaps the next, and an output needs two of them. */
static void many_ranges(void)
{
    set_up();
    float (*rows)[Y_COUNT] = calloc(size + 1, sizeof *rows);
    for (size_t i = 0; i < size; i++) {
        EXPECT_OK(aclnnLiteRegisterHostMemory(rows[i], Y_BYTES + 1));
    }
    for (size_t i = 0; i + 1 < size; i++) {
        EXPECT_OK(pool(x, &rows[i][2], NULL));
        EXPECT_OK(aclrtSynchronizeStream(NULL));
        EXPECT_OK(aclnnLiteUnregisterHostMemory(rows[i]));
    }
    print_usage();
    free(rows);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } strains[] = {
        {"handler", handler_that_runs_once},
        {"signal-stack", small_signal_stack},
        {"thread-stack", small_thread_stack},
        {"blocks", many_blocks},
        {"uploads", many_uploads},
        {"streams", many_streams},
        {"ranges", many_ranges},
    };
    EXPECT(argc == 3);
    size = strtoul(argv[2], NULL, 10);
    for (size_t i = 0; i < sizeof strains / sizeof strains[0]; i++) {
        if (strcmp(argv[1], strains[i].name) == 0) {
            strains[i].run();
        }
    }
    return 0;
}
