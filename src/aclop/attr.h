/* What an aclopAttr handle stands for: named values of any type. */
#pragma once

#include <stdalign.h>

#include "acl/acl_op.h"
#include "base/handle.h"

typedef enum {
    ATTR_BOOL,
    ATTR_INT,
    ATTR_FLOAT,
    ATTR_STRING,
    ATTR_DATA_TYPE,
    ATTR_LIST_BOOL,
    ATTR_LIST_INT,
    ATTR_LIST_FLOAT,
    ATTR_LIST_STRING,
    ATTR_LIST_DATA_TYPE,
} AttrType;

typedef struct Attr {
    struct Attr *next;
    const char *name; /* in the same allocation */
    AttrType type;
    size_t size;
    alignas(int64_t) unsigned char value[]; /* strings have their terminators */
} Attr;

typedef struct {
    Object object;
    Attr *first;
} AttrSet;

/* The function that sets this type, such as "aclopSetAttrListInt", for messages. */
const char *attr_setter_name(AttrType type);
