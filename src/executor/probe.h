/* Finds out whether a launch's results depend on the unwritten bytes of its inputs. */
#pragma once

#include "executor/launch_check.h"

/* An input from whose unwritten bytes a result is computed, or null. Where such bytes are only
 * moved, or left in place, the outputs' `unwritten_after` says where they end up. If memory or its
 * budget runs out, it finds nothing. */
const CheckedTensor *probe_launch(const Frame *frame);
