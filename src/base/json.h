/* As much JSON as a configuration file needs. */
#pragma once

#include <stdbool.h>

/* A member of an object, or an element of an array. */
typedef struct JsonItem {
    const struct JsonItem *parent; /* null in the outermost object or array */
    const char *key;               /* its opening quote; null for an element */
    const char *value;             /* the first character of a well-formed value */
} JsonItem;

/* Called for each member, after those inside it. Returns null, or why its value is refused. */
typedef const char *JsonVisitor(void *context, const JsonItem *member);

typedef struct {
    const char *cause; /* null if there is no fault */
    int line;          /* from 1 */
    int column;        /* from 1, in characters */
} JsonFault;

/* `text` must be one well-formed value. */
JsonFault json_scan(const char *text, JsonVisitor *visit, void *context);
