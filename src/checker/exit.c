/* At exit: reports leaks, and changes the exit status if there were findings. */
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#include "base/handle.h"
#include "base/lock.h"
#include "checker/allocation.h"

static atomic_long default_contexts;
static bool forked;

void checker_count_default_contexts(int change)
{
    default_contexts += change;
}

static void list_blocks(Phrase *list, BlockKind kind, const char *noun)
{
    size_t count = 0;
    size_t bytes = 0;
    for (const Allocation *block = NULL; (block = allocation_next(block));) {
        count += block->kind == kind;
        bytes += block->kind == kind ? region_size(block->bytes) : 0;
    }
    if (count > 0) {
        phrase_append(list, ", %zu %s%s (%zu bytes)", count, noun, count == 1 ? "" : "s", bytes);
    }
}

static void list_handles(Phrase *list, HandleKind kind)
{
    long count = kind == HANDLE_CONTEXT ? -default_contexts : 0;
    for (void *handle = NULL; (handle = handle_next(kind, handle));) {
        count++;
    }
    if (count > 0) {
        phrase_append(list, ", %ld %s", count, handle_kind_name(kind));
    }
}

static bool report_leaks(void)
{
    Phrase list = {""}; /* each entry starts with a comma */
    Finding finding;
    lock(LOCK_CHECKER);
    list_blocks(&list, BLOCK_DEVICE, "device block");
    list_blocks(&list, BLOCK_PAGE_LOCKED, "page-locked block");
    list_blocks(&list, BLOCK_RESERVATION, "reservation");
    for (HandleKind kind = 0; kind < HANDLE_KIND_COUNT; kind++) {
        list_handles(&list, kind);
    }
    finding_start(&finding, FINDING_LEAK, phrase("alive at exit:%s", list.text + 1), &(Trace){0});
    for (const Allocation *block = NULL; (block = allocation_next(block));) {
        finding_note_allocation(&finding, block);
    }
    unlock(LOCK_CHECKER);
    bool any = list.text[0] != '\0';
    if (any) {
        finding_print(NULL, &finding);
    }
    return any;
}

/* A forked child reports only its own findings, and no leaks, since it inherits live objects. */
static void start_child(void)
{
    forked = true;
    finding_reset_count();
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
    bool leaked = !forked && report_leaks();
    unsigned long count = finding_count() + (leaked && settings()->check == CHECK_LEVEL_LEAKS);
    if (count > 0) {
        fflush(stdout);
        fprintf(stderr, "aclnn_lite: exiting with status %d after %lu finding%s\n",
                EXIT_WITH_FINDINGS, count, count == 1 ? "" : "s");
        fflush(NULL);
        _exit(EXIT_WITH_FINDINGS);
    }
}
