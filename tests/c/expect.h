/* The C tests' assertions. A test is a program that ends at its first unmet expectation. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define EXPECT(condition) ((condition) ? (void)0 : expect_fail(__FILE__, __LINE__, #condition))
#define EXPECT_EQUAL(actual, expected) \
    expect_equal(__FILE__, __LINE__, #actual, (int64_t)(actual), (int64_t)(expected))
#define EXPECT_OK(call) EXPECT_EQUAL(call, 0)
/* The call returns `status`, and the thread's error text, which this clears, contains `text`. */
#define EXPECT_REFUSED(call, status, text) \
    (EXPECT_EQUAL(call, status), expect_message(__FILE__, __LINE__, text))

__attribute__((noreturn)) void expect_fail(const char *file, int line, const char *expectation);
void expect_equal(const char *file, int line, const char *expression, int64_t actual,
                  int64_t expected);
void expect_message(const char *file, int line, const char *text);
