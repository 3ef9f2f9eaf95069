/* Tells checking mode which memory a launch reads and writes. */
#pragma once

#include "executor/frame.h"

/* When the launch is submitted, its descriptors must be open. A replay needs none. */
aclnnStatus check_launch_descriptors(const Executor *executor);

/* If the launch may go ahead, the addresses in `frame` become ones that kernels can use. */
aclnnStatus check_launch_accesses(Frame *frame);
