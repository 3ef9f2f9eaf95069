/* The instruction set that new plans use. */
#pragma once

#include "base/settings.h"

/* The best that this processor has, within the cap. */
Isa isa_current(void);

/* Replaces the cap of ACLNN_LITE_ISA, so that one process can test every variant. */
void isa_set_cap(Isa cap);
