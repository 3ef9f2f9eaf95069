/* How aclnnBatchNorm and its backward pass read a format tag. */
#pragma once

#include "compute/layout.h"
#include "executor/validate.h"

#define FLOAT_OR_HALVES (DTYPE(FLOAT) | DTYPE(FLOAT16) | DTYPE(BF16))
#define CHANNELS_FIRST_FORMATS (PLAIN_FORMATS & ~CHANNELS_LAST_FORMATS)

static inline int batch_norm_channel_axis(const View *view)
{
    bool last = (view->rank == 4 && view->format == ACL_FORMAT_NHWC) ||
                (view->rank == 5 && view->format == ACL_FORMAT_NDHWC);
    return last ? view->rank - 1 : 1;
}

static inline Layout batch_norm_layout(const View *view)
{
    return layout_of(view, batch_norm_channel_axis(view));
}

/* Checks the rank too. `rank_5` has the tags that are accepted at that rank. */
bool check_batch_norm_format(Call *call, const Operand *operand, EnumSet rank_5);

/* Ascend 950 refuses the other tags at rank 4 after all its checks. */
bool check_batch_norm_rank_4(Call *call, const Operand *operand, EnumSet accepted);
