/* What a launch does with bytes that were never written. */
#pragma once

#include "executor/launch_check.h"

/* Reports an input of which the launch uses such bytes. */
aclnnStatus check_launch_inputs(const Frame *frame);

/* After the run, tells the checker what is written now. */
void mark_launch_outputs(const Frame *frame);
