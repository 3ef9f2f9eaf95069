/* Whether the `kind` of a copy agrees with its addresses. */
#pragma once

#include "acl/acl_rt.h"

/* A contradiction is a warning in checking mode. A strict runtime also refuses those that CANN does
 * not correct, all of which are `queued`. */
aclError direction_check(const char *function, const void *dst, const void *src,
                         aclrtMemcpyKind kind, bool queued);
