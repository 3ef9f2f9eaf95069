#include "scarcity.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

/* The names under which glibc keeps its allocator when a program brings its own. */
void *real_malloc(size_t size) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *block, size_t size) __asm__("__libc_realloc");
void *real_memalign(size_t alignment, size_t size) __asm__("__libc_memalign");
void real_free(void *block) __asm__("__libc_free");

_Atomic long until_failure = -1;
_Atomic long live_blocks;

static bool fails(void)
{
    return until_failure >= 0 && until_failure-- == 0;
}

static void *counted(void *block)
{
    live_blocks += block != NULL;
    return block;
}

void *malloc(size_t size)
{
    return fails() ? NULL : counted(real_malloc(size));
}

void *calloc(size_t nmemb, size_t size)
{
    return fails() ? NULL : counted(real_calloc(nmemb, size));
}

void *realloc(void *ptr, size_t size)
{
    return !ptr ? malloc(size) : fails() ? NULL : real_realloc(ptr, size);
}

int posix_memalign(void **memptr, size_t alignment, size_t size)
{
    *memptr = fails() ? NULL : counted(real_memalign(alignment, size));
    return *memptr ? 0 : ENOMEM;
}

void free(void *ptr)
{
    live_blocks -= ptr != NULL;
    real_free(ptr);
}

int threads_left = -1;
int threads_refused;

int pthread_create(pthread_t *thread, const pthread_attr_t *attr, void *(*routine)(void *),
                   void *arg)
{
    if (threads_left == 0) {
        threads_refused++;
        return EAGAIN;
    }
    threads_left -= threads_left > 0;
    __typeof__(pthread_create) *real = dlsym(RTLD_NEXT, "pthread_create");
    return real(thread, attr, routine, arg);
}
