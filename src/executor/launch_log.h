/* The line that ACLNN_LITE_LOG=trace prints for each launch. */
#pragma once

#include "executor/executor.h"

void launch_log(const Executor *executor, int64_t nanoseconds);
