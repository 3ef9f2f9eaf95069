/* From the handles of a call to the values that its rules read. */
#pragma once

#include "executor/call.h"

/* Fills in `call->values`. Refuses a required argument that is null, and a handle that is stale. */
bool resolve_arguments(Call *call, const Argument *arguments);

/* Refuses an array that is null or stale. Rules call this for an OPTIONAL one that they use. */
bool check_array_given(Call *call, const Ints *ints);
