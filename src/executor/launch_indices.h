/* Checking mode's test of the index values, which phase 1 never sees. */
#pragma once

#include "executor/frame.h"

/* For device memory, once checker_begin has made it readable. */
aclnnStatus check_launch_indices(const Frame *frame);
