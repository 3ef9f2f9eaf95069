/* The host ranges of aclnnLiteRegisterHostMemory. All under LOCK_CHECKER. */
#pragma once

#include "check/ledger.h"

/* How many bytes from `address` on are registered without a gap. */
size_t registration_room(uintptr_t address);

/* Ranges overlap, so all of ordinary host memory shares one ledger. */
Ledger *registration_ledger(void);

/* Says where the range around `address` was registered, if it was. */
void finding_note_registration(Finding *finding, uintptr_t address);
