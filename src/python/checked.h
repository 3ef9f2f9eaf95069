/* Launching from Python in checking mode, where host memory must be registered, the thread needs a
 * context, and results may only be read after a synchronization. */
#pragma once

#include "python/invocation.h"

/* Needs no GIL. A launch that fails keeps its executor. */
aclnnStatus checked_launch(const Invocation *invocation, Span workspace, aclrtStream stream);
