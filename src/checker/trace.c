/* Captures backtraces, and prints them with source lines from addr2line, if that is installed. */
#include "checker/trace.h"

#include <execinfo.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <link.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include "base/phrase.h"
#include "base/region.h"

Trace trace_here(int depth)
{
    Trace trace = {0};
    trace.depth = backtrace(trace.frames, depth);
    return trace;
}

static uintptr_t program_counter(const ucontext_t *context)
{
#if defined(__x86_64__)
    return (uintptr_t)context->uc_mcontext.gregs[REG_RIP];
#elif defined(__aarch64__)
    return context->uc_mcontext.pc;
#else
    (void)context;
    return 0;
#endif
}

Trace trace_interrupted(const void *signal_context)
{
    Trace trace = trace_here(TRACE_DEPTH);
    for (int i = 0; i < trace.depth; i++) {
        if ((uintptr_t)trace.frames[i] == program_counter(signal_context)) {
            trace.depth -= i;
            memmove(trace.frames, &trace.frames[i], (size_t)trace.depth * sizeof(void *));
            /* Like a return address, it must point past the start of its instruction. */
            trace.frames[0] = (char *)trace.frames[0] + 1;
            break;
        }
    }
    return trace;
}

/* A code address, and the file that it was loaded from. */
typedef struct {
    uintptr_t address;
    const char *path; /* empty for the program itself; null if no file holds the address */
    uintptr_t load_bias;
} Place;

static int match_module(struct dl_phdr_info *module, size_t size, void *context)
{
    (void)size;
    Place *place = context;
    for (int i = 0; i < module->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &module->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD &&
            place->address - module->dlpi_addr - segment->p_vaddr < segment->p_memsz) {
            place->path = module->dlpi_name;
            place->load_bias = module->dlpi_addr;
            return 1;
        }
    }
    return 0;
}

static Place locate(uintptr_t address)
{
    Place place = {.address = address};
    dl_iterate_phdr(match_module, &place);
    return place;
}

/* Runs a program, and keeps as much of its output as fits. Without the program, that is nothing. */
static void capture(char *const *arguments, char *output, size_t size)
{
    size_t used = 0;
    int ends[2];
    posix_spawn_file_actions_t actions;
    if (pipe2(ends, O_CLOEXEC) == 0) {
        pid_t child = 0;
        posix_spawn_file_actions_init(&actions);
        bool started = posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO) == 0 &&
                       posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null",
                                                        O_WRONLY, 0) == 0 &&
                       posix_spawnp(&child, arguments[0], &actions, NULL, arguments, environ) == 0;
        posix_spawn_file_actions_destroy(&actions);
        close(ends[1]);
        for (ssize_t got = 0; (got = read(ends[0], output + used, size - 1 - used)) > 0;) {
            used += (size_t)got;
        }
        close(ends[0]);
        if (started) {
            waitpid(child, NULL, 0);
        }
    }
    output[used] = '\0';
}

static char *cut_at(char *text, const char *mark)
{
    char *found = strstr(text, mark);
    if (found) {
        *found = '\0';
    }
    return text;
}

/* addr2line gives a line for the function and one for the source position, and then two more for
 * each function that this one was inlined into. Returns whether main was among them. */
static bool print_frame(const char *path, uintptr_t offset)
{
    Phrase address = phrase("%#" PRIxPTR, offset);
    char output[4096];
    capture((char *[]){"addr2line", "-Cfie", (char *)path, address.text, NULL}, output,
            sizeof output);

    char *rest = output;
    bool is_main = false;
    do {
        char *function = strsep(&rest, "\n");
        char *position = strsep(&rest, "\n");
        is_main |= strcmp(function, "main") == 0;
        function = *function ? cut_at(function, "(") : "??";
        if (position && !strchr(position, '?')) {
            fprintf(stderr, "    at %s (%s)\n", function, cut_at(position, " (discriminator"));
        } else {
            fprintf(stderr, "    at %s (%s+%s)\n", function, path, address.text);
        }
    } while (rest && *rest);
    return is_main;
}

void trace_print(const Trace *trace)
{
    char program[PATH_MAX] = "";
    if (readlink("/proc/self/exe", program, sizeof program - 1) < 0) {
        program[0] = '\0';
    }
    Place library = locate((uintptr_t)trace_print);
    Place places[TRACE_DEPTH] = {0};
    int first = 0;
    for (int i = 0; i < trace->depth; i++) {
        places[i] = locate((uintptr_t)trace->frames[i] - 1);
        first = places[i].path == library.path ? i + 1 : first;
    }
    for (int i = first; i < trace->depth; i++) {
        const Place *place = &places[i];
        if (place->path &&
            print_frame(*place->path ? place->path : program, place->address - place->load_bias)) {
            break;
        }
    }
}
