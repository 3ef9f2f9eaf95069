/* Captures backtraces, and prints them with source lines from addr2line, if that is installed. */
#include "checker/trace.h"

#include <execinfo.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <link.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

Trace trace_here(void)
{
    Trace trace = {0};
    trace.depth = backtrace(trace.frames, TRACE_DEPTH);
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
    Trace trace = trace_here();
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

static char *without_parameters(char *function)
{
    static const char anonymous[] = "(anonymous namespace)::";
    for (char *found = NULL; (found = strstr(function, anonymous));) {
        const char *rest = found + strlen(anonymous);
        memmove(found, rest, strlen(rest) + 1);
    }
    return cut_at(function, "(");
}

/* On the heap, to spare the stack. */
typedef struct {
    char program[PATH_MAX];
    char address[32];
    char place[PATH_MAX + 32];
    char output[4096];
} Lookup;

/* addr2line gives a line for the function and one for the source position, and then two more for
 * each function that this one was inlined into. */
static bool visit_symbols(Lookup *lookup, const char *path, SymbolVisitor *visit,
                          const void *context)
{
    capture((char *[]){"addr2line", "-Cfie", (char *)path, lookup->address, NULL}, lookup->output,
            sizeof lookup->output);
    snprintf(lookup->place, sizeof lookup->place, "%s+%s", path, lookup->address);
    char *rest = lookup->output;
    bool found = false;
    do {
        char *function = strsep(&rest, "\n");
        char *position = strsep(&rest, "\n");
        const bool has_line = position && !strchr(position, '?');
        const Symbol symbol = {*function ? without_parameters(function) : "??", path,
                               has_line ? cut_at(position, " (discriminator") : lookup->place};
        found = visit(&symbol, context);
    } while (!found && rest && *rest);
    return found;
}

bool trace_resolve(const void *frame, SymbolVisitor *visit, const void *context)
{
    const Place place = locate((uintptr_t)frame - 1);
    Lookup *lookup = place.path ? calloc(1, sizeof *lookup) : NULL;
    if (!lookup) {
        return false;
    }
    const bool in_program =
        !*place.path && readlink("/proc/self/exe", lookup->program, sizeof lookup->program - 1) > 0;
    snprintf(lookup->address, sizeof lookup->address, "%#" PRIxPTR,
             place.address - place.load_bias);
    const bool found =
        visit_symbols(lookup, in_program ? lookup->program : place.path, visit, context);
    free(lookup);
    return found;
}

int trace_first_outside(const Trace *trace)
{
    const char *library = locate((uintptr_t)trace_first_outside).path;
    int first = 0;
    for (int i = 0; i < trace->depth; i++) {
        first = locate((uintptr_t)trace->frames[i] - 1).path == library ? i + 1 : first;
    }
    return first;
}

void print_line(const char *const *parts)
{
    for (; *parts; parts++) {
        fputs(*parts, stderr);
    }
    fputc('\n', stderr);
}

static bool print_up_to_main(const Symbol *symbol, const void *context)
{
    (void)context;
    PRINT_LINE("    at ", symbol->function, " (", symbol->position, ")");
    return strcmp(symbol->function, "main") == 0;
}

void trace_print(const Trace *trace)
{
    for (int i = trace_first_outside(trace); i < trace->depth; i++) {
        if (trace_resolve(trace->frames[i], print_up_to_main, NULL)) {
            break;
        }
    }
}
