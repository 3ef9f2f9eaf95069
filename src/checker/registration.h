/* The host ranges that may serve as tensor data. All under LOCK_CHECKER. */
#pragma once

#include "checker/pending_uses.h"

/* How many of the first bytes of `wanted` are registered without a gap. */
size_t registration_room(Region wanted);

/* Ranges may overlap, so all of ordinary host memory shares one list. */
PendingUses *registration_pending_uses(void);

/* Says where the range around `address` was registered, if it was. */
void finding_note_registration(Finding *finding, uintptr_t address);
