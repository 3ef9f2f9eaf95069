/* Parses the environment variables, on first use. */
#include "base/settings.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/arith.h"

static const char *const isa_names[ISA_COUNT] = {"baseline", "avx2", "avx512"};
static const char *const log_names[] = {"off", "error", "trace"};
/* In the order of their bits. */
static const char *const check_words[] = {"1", "leaks", "strict", "keep-going", "nan"};

#define SPACES " \t\r\n"

static Settings current;
const Settings *_Atomic settings_in_force;

void settings_reject(const char *variable, const char *value, const char *expected)
{
    fprintf(stderr, "aclnn_lite: %s is \"%s\", but must be %s; using the default\n", variable,
            value, expected);
}

char *settings_trim(char *text)
{
    text += strspn(text, SPACES);
    for (char *end = text + strlen(text); end > text && strchr(SPACES, end[-1]);) {
        *--end = '\0';
    }
    return text;
}

Phrase settings_text(const char *variable)
{
    const char *value = getenv(variable);
    Phrase copy = phrase("%s", value ? value : "");
    return phrase("%s", settings_trim(copy.text));
}

static int read_count(const char *variable, int most, int fallback)
{
    const Phrase value = settings_text(variable);
    if (!*value.text) {
        return fallback;
    }
    char *end = NULL;
    long count = strtol(value.text, &end, 10);
    if (*end || count < 1 || count > most) {
        settings_reject(variable, value.text, phrase("a whole number from 1 to %d", most).text);
        return fallback;
    }
    return (int)count;
}

static int read_choice(const char *variable, const char *const *names, size_t count, int fallback)
{
    const Phrase value = settings_text(variable);
    if (!*value.text) {
        return fallback;
    }
    for (size_t i = 0; i < count; i++) {
        if (strcasecmp(value.text, names[i]) == 0) {
            return (int)i;
        }
    }
    settings_reject(variable, value.text, phrase_list(names, count, "or").text);
    return fallback;
}

static unsigned read_check_word(const char *variable, const char *word)
{
    for (size_t i = 0; i < COUNT_OF(check_words); i++) {
        if (strcasecmp(word, check_words[i]) == 0) {
            return CHECK_ON | 1U << i;
        }
    }
    if (strcmp(word, "0") != 0) {
        const Phrase words = phrase_list(check_words, COUNT_OF(check_words), "and");
        settings_reject(variable, word,
                        phrase("0, or any of %s, with commas between", words.text).text);
    }
    return 0;
}

static unsigned read_check(void)
{
    static const char variable[] = "ACLNN_LITE_CHECK";
    static const char separators[] = "," SPACES;
    const char *value = getenv(variable);
    unsigned check = 0;
    for (const char *word = value; word && *(word += strspn(word, separators));) {
        const int length = (int)strcspn(word, separators);
        check |= read_check_word(variable, phrase("%.*s", length, word).text);
        word += length;
    }
    return check;
}

/* Devices are all alike, so selecting and renumbering them only changes their count. */
static int count_visible(int devices)
{
    static const char variable[] = "ASCEND_RT_VISIBLE_DEVICES";
    const Phrase value = settings_text(variable);
    if (!*value.text) {
        return devices;
    }
    bool listed[MAX_DEVICES] = {false};
    int count = 0;
    char *end = NULL;
    for (const char *entry = value.text; !end || *end; entry = end + 1) {
        const long id = strtol(entry, &end, 10);
        const bool is_number = end != entry;
        end += strspn(end, SPACES);
        if (!is_number || (*end && *end != ',') || id < 0 || id >= devices || listed[id]) {
            settings_reject(
                variable, value.text,
                phrase("a list of distinct ids below ACLNN_LITE_DEVICES, which is %d", devices)
                    .text);
            return devices;
        }
        listed[id] = true;
        count++;
    }
    return count;
}

static void read_settings(void)
{
    current.threads = read_count("ACLNN_LITE_THREADS", MAX_THREADS, 0);
    current.devices = count_visible(read_count("ACLNN_LITE_DEVICES", MAX_DEVICES, 1));
    current.isa_cap = (Isa)read_choice("ACLNN_LITE_ISA", isa_names, ISA_COUNT, ISA_COUNT - 1);
    current.log =
        (LogLevel)read_choice("ACLNN_LITE_LOG", log_names, COUNT_OF(log_names), LOG_LEVEL_OFF);
    current.check = read_check();
    settings_in_force = &current;
}

const Settings *settings_read(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_settings);
    return &current;
}

const char *isa_name(Isa isa)
{
    return isa_names[isa];
}
