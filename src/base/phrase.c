/* Formats pieces of messages into fixed-size buffers. */
#include "base/phrase.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 2, 0))) static void append(Phrase *to, const char *format,
                                                         va_list arguments)
{
    size_t used = strlen(to->text);
    size_t room = sizeof to->text - used;
    int length = vsnprintf(to->text + used, room, format, arguments);
    if (length < 0 || (size_t)length >= room) {
        memcpy(to->text + sizeof to->text - sizeof "...", "...", sizeof "...");
    }
}

Phrase phrase(const char *format, ...)
{
    Phrase result = {""};
    va_list arguments;
    va_start(arguments, format);
    append(&result, format, arguments);
    va_end(arguments);
    return result;
}

void phrase_append(Phrase *to, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append(to, format, arguments);
    va_end(arguments);
}

Phrase phrase_ints(const int64_t *values, size_t count)
{
    Phrase result = {"["};
    for (size_t i = 0; i < count; i++) {
        phrase_append(&result, "%s%" PRId64, i ? ", " : "", values[i]);
    }
    phrase_append(&result, "]");
    return result;
}

Phrase phrase_list(const char *const *words, size_t count, const char *conjunction)
{
    Phrase result = {""};
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && i == count - 1) {
            phrase_append(&result, " %s %s", conjunction, words[i]);
        } else {
            phrase_append(&result, "%s%s", i ? ", " : "", words[i]);
        }
    }
    return result;
}
