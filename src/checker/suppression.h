/* ACLNN_LITE_SUPPRESS: entries of the form KIND:FUNCTION, with commas between. */
#pragma once

#include <stdbool.h>

#include "checker/kind.h"
#include "checker/trace.h"

/* Whether an entry of this kind names `function`, which may be null, or a function or library in
 * the trace. It takes no lock. */
bool suppression_covers(FindingKind kind, const char *function, const Trace *trace);
