/* Pieces of a message. They are values, so that reporting a failure never allocates:
 *
 *     fail(status, "x has shape %s", phrase_ints(dims, rank).text);
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Text that does not fit is cut, and ends in "...". */
typedef struct {
    char text[256];
} Phrase;

PRINTF_LIKE(1) Phrase phrase(const char *format, ...);
PRINTF_LIKE(2) void phrase_append(Phrase *to, const char *format, ...);

/* "[2, 3, 4]" */
Phrase phrase_ints(const int64_t *values, size_t count);
/* "a, b or c" */
Phrase phrase_list(const char *const *words, size_t count, const char *conjunction);
