/* The shape of a long sum in float. An accumulator, called a chain, takes only CHAIN_LENGTH terms
 * before it is flushed into a double, and CHAINS of them run side by side. */
#pragma once

#include "kernels/element.h"

enum {
    CHAIN_LENGTH = 16,
    CHAINS = 4,                 /* enough to hide the latency of an addition */
    STEP = CHAINS * REAL_LANES, /* the elements that they take at once */
};
