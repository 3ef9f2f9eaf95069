/* What an aclopAttr handle stands for. */
#pragma once

#include "acl/acl_op.h"
#include "base/handle.h"
#include "graph/attribute.h"

typedef struct {
    Object object;
    Attr *first;
} AttrSet;
