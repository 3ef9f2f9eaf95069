/* A list of named values, as a node and an aclopAttr have. engine.h says how each kind is stored.
 */
#pragma once

#include <stdalign.h>

#include "base/phrase.h"
#include "graph/internal/engine.h"

enum {
    ATTR_BOOL = ACLNN_LITE_ATTR_BOOL,
    ATTR_INT = ACLNN_LITE_ATTR_INT,
    ATTR_FLOAT = ACLNN_LITE_ATTR_FLOAT,
    ATTR_STRING = ACLNN_LITE_ATTR_STRING,
    ATTR_TYPE = ACLNN_LITE_ATTR_TYPE,
    ATTR_TENSOR = ACLNN_LITE_ATTR_TENSOR,
    ATTR_ROW = ACLNN_LITE_ATTR_ROW,
    ATTR_LIST = ACLNN_LITE_ATTR_LIST,
};

typedef struct Attr {
    struct Attr *next;
    const char *name; /* in the same allocation */
    int kind;
    size_t size;
    alignas(int64_t) unsigned char value[];
} Attr;

/* Adds a copy, or replaces the attribute of that name. False if memory runs out. */
bool attr_set(Attr **list, const char *name, int kind, const void *value, size_t size);

/* Null if there is none. */
const Attr *attr_find(const Attr *list, const char *name);

void attr_free_all(Attr *list);

/* Item `index` of a tensor or of a list of tensors. */
aclnnLitePrivateTensor *attr_tensor(const Attr *attr, size_t index);

/* "ListInt" */
Phrase phrase_attr_kind(int kind);
