/* Prints an unmet expectation with the latest error text, and aborts. */
#include "expect.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "acl/acl.h"
#include "base/phrase.h"

void expect_fail(const char *file, int line, const char *expectation)
{
    const char *message = aclGetRecentErrMsg();
    fprintf(stderr, "%s:%d: expected %s\n%s\n", file, line, expectation, message ? message : "");
    fflush(stdout);
    abort();
}

void expect_equal(const char *file, int line, const char *expression, int64_t actual,
                  int64_t expected)
{
    if (actual != expected) {
        expect_fail(
            file, line,
            phrase("%" PRId64 ", not %" PRId64 ", from %s", expected, actual, expression).text);
    }
}

void expect_message(const char *file, int line, const char *text)
{
    const char *message = aclGetRecentErrMsg();
    if (!message || !strstr(message, text)) {
        fprintf(stderr, "the error text is: %s\n", message ? message : "(null)");
        expect_fail(file, line, phrase("an error text with \"%s\"", text).text);
    }
}
