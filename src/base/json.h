/* As much JSON as a configuration file needs. */
#pragma once

#include <stdbool.h>

/* Called for each member at any depth. `key` points at its opening quote, and `value` at the first
 * character of a well-formed value. */
typedef void JsonVisitor(void *context, const char *key, const char *value);

/* Null if `text` is one well-formed value, or else the place where it stops being so. */
const char *json_scan(const char *text, JsonVisitor *visit, void *context);
