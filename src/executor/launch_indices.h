/* Checking mode's test of the index values, which phase 1 never sees. */
#pragma once

#include "executor/frame.h"

/* For device memory, after check_launch_accesses, which makes it readable. */
aclnnStatus check_launch_indices(const Frame *frame);
