/* Resolves a caller's stream handle, which is null for the default stream, to its Queue. */
#pragma once

#include "base/queue.h"

/* Both need a current context. For the second, the stream must belong to it. */
aclError stream_resolve(const char *function, aclrtStream stream, Queue *queue);
aclError stream_resolve_own(const char *function, aclrtStream stream, Queue *queue);

/* A launch needs a context only in checking mode, and only there is `queue` complete. Returns 0,
 * or `status` after a failure. */
int stream_for_launch(int status, const char *function, aclrtStream stream, Queue *queue);

enum { UNLIMITED = -1 };

aclError check_timeout(const char *function, int32_t timeout);
