/* The attention family's kernels, for the instruction set and dtype being compiled. */
#include "kernels/attention/kernels.h"

#include "kernels/attention/online_softmax.inc"
#ifdef ELEMENT_FLOAT
#include "kernels/attention/rotary.inc"
#endif

extern const AttentionKernels VARIANT;

const AttentionKernels VARIANT = {
    .attend = attend,
#ifdef ELEMENT_FLOAT
    .find_unmasked = find_unmasked,
    .rotate = rotate,
#endif
};
