/* Reads the suppressions, and matches them against the names in a backtrace. */
#include "checker/suppression.h"

#include <fnmatch.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/phrase.h"
#include "base/settings.h"

typedef struct Entry {
    struct Entry *next;
    char pattern[];
} Entry;

static Entry *entries[FINDING_KIND_COUNT];

static FindingKind kind_named(const char *name)
{
    FindingKind kind = FINDING_KIND_COUNT - 1;
    while (kind != FINDING_NONE && strcasecmp(name, kind_texts[kind].name) != 0) {
        kind--;
    }
    return kind;
}

/* False if the text is no entry. */
static bool add_entry(char *text)
{
    const FindingKind kind = kind_named(settings_trim(strsep(&text, ":")));
    const char *pattern = text ? settings_trim(text) : "";
    const size_t size = strlen(pattern) + 1;
    Entry *entry = kind != FINDING_NONE && *pattern ? malloc(sizeof *entry + size) : NULL;
    if (entry) {
        memcpy(entry->pattern, pattern, size);
        entry->next = entries[kind];
        entries[kind] = entry;
    }
    return entry != NULL;
}

static void read_entries(void)
{
    static const char variable[] = "ACLNN_LITE_SUPPRESS";
    const char *value = getenv(variable);
    char *copy = value ? strdup(value) : NULL;
    for (char *rest = copy; rest;) {
        char *text = settings_trim(strsep(&rest, ",\n"));
        const Phrase given = phrase("%s", text);
        if (*text && !add_entry(text)) {
            settings_reject(variable, given.text,
                            "a list of KIND:FUNCTION, such as stream-race:run_layer");
        }
    }
    free(copy);
}

static bool matches(FindingKind kind, const char *name)
{
    const Entry *entry = entries[kind];
    while (entry && fnmatch(entry->pattern, name, 0) != 0) {
        entry = entry->next;
    }
    return entry != NULL;
}

static bool matches_symbol(const Symbol *symbol, const void *kind)
{
    return matches(*(const FindingKind *)kind, symbol->function) ||
           matches(*(const FindingKind *)kind, basename(symbol->path));
}

/* Resolving a frame starts a process, so the answers are kept, each in the low bit of its key. */
static bool matches_frame(FindingKind kind, const void *frame)
{
    enum { ANSWERS = 4093 };
    static _Atomic uint64_t answers[ANSWERS];

    const uint64_t key = hash_bytes(hash_text(0, kind_texts[kind].name), &frame, sizeof frame) << 1;
    uint64_t answer = answers[key % ANSWERS];
    if ((answer & ~(uint64_t)1) != key) {
        answer = key | trace_resolve(frame, matches_symbol, &kind);
        answers[key % ANSWERS] = answer;
    }
    return answer & 1;
}

bool suppression_covers(FindingKind kind, const char *function, const Trace *trace)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_entries);
    if (!entries[kind]) {
        return false;
    }
    bool covered = matches(kind, function ? function : "");
    for (int i = trace_first_outside(trace); i < trace->depth && !covered; i++) {
        covered = matches_frame(kind, trace->frames[i]);
    }
    return covered;
}
