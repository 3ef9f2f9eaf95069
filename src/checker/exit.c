/* At exit: reports leaks, and changes the exit status if there were findings. */
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#include "aclnn_lite.h"
#include "base/handle.h"
#include "base/lock.h"
#include "checker/devices.h"
#include "checker/suppression.h"

static bool forked;
static _Atomic long excused_streams;

void checker_excuse_streams(int change)
{
    excused_streams += change;
}

static const Allocation *next_leak(const Allocation *block)
{
    do {
        block = allocation_next(block);
    } while (block && suppression_covers(FINDING_LEAK, block->function, &block->made_at));
    return block;
}

static void list_blocks(Phrase *list, BlockKind kind, const char *noun)
{
    size_t count = 0;
    size_t bytes = 0;
    for (const Allocation *block = NULL; (block = next_leak(block));) {
        count += block->kind == kind;
        bytes += block->kind == kind ? region_size(block->bytes) : 0;
    }
    if (count > 0) {
        phrase_append(list, ", %zu %s%s (%zu bytes)", count, noun, count == 1 ? "" : "s", bytes);
    }
}

/* Default contexts belong to the library. */
static void list_handles(Phrase *list, HandleKind kind)
{
    long count = kind == HANDLE_CONTEXT ? -device_default_contexts() : 0;
    count -= kind == HANDLE_STREAM ? excused_streams : 0;
    for (void *handle = NULL; (handle = handle_next(kind, handle));) {
        count++;
    }
    if (count > 0) {
        phrase_append(list, ", %ld %s", count, handle_kind_name(kind));
    }
}

static void report_leaks(void)
{
    Phrase list = {""}; /* each entry starts with a comma */
    Finding finding;
    finding_init(&finding, (Trace){0});
    lock(LOCK_CHECKER);
    list_blocks(&list, BLOCK_DEVICE, "device block");
    list_blocks(&list, BLOCK_PAGE_LOCKED, "page-locked block");
    list_blocks(&list, BLOCK_REGISTERED, "registered range");
    list_blocks(&list, BLOCK_RESERVATION, "reservation");
    for (HandleKind kind = 0; kind < HANDLE_KIND_COUNT; kind++) {
        list_handles(&list, kind);
    }
    finding_start(&finding, FINDING_LEAK, phrase("alive at exit:%s", list.text + 1));
    for (const Allocation *block = NULL; (block = next_leak(block));) {
        finding_note_allocation(&finding, block);
    }
    unlock(LOCK_CHECKER);
    if (list.text[0] != '\0') {
        finding_report(NULL, &finding);
    }
}

/* A forked child reports no leaks, since it inherits live objects. */
static void start_child(void)
{
    forked = true;
}

__attribute__((constructor)) static void watch_forks(void)
{
    pthread_atfork(NULL, NULL, start_child);
}

/* A library's destructor runs after the program's exit handlers and static destructors. */
__attribute__((destructor)) static void report_at_exit(void)
{
    if (!checking()) {
        return;
    }
    checker_finish_all();
    if (!forked) {
        report_leaks();
    }
    const uint64_t count = aclnnLiteGetFindingCount();
    if (count > 0) {
        fflush(stdout);
        fprintf(stderr, "aclnn_lite: exiting with status %d after %" PRIu64 " finding%s\n",
                EXIT_WITH_FINDINGS, count, count == 1 ? "" : "s");
        fflush(NULL);
        _exit(EXIT_WITH_FINDINGS);
    }
}
