#include "aclnnop/aclnn_global_max_pool.h"

#include <math.h>

#include "compute/pooling/max_pooling.h"
#include "ops/pooling/global_pool.h"

enum { SELF, OUT };

static bool plan(Call *call, const void *arguments)
{
    (void)arguments;
    if (!check_global_pool(call)) {
        return false;
    }
    const Layout layout = layout_of(&call->operands[SELF].view, 1);
    if (layout.positions == 0) {
        return schedule_constant_pool(call, -INFINITY);
    }
    const View *self = &call->operands[SELF].view;
    const int64_t width = self->dims[self->rank - 1];
    return schedule_max_pooling(
        call, layout,
        (Window[]){window_over_all(layout.positions / width), window_over_all(width)});
}

const Operator global_max_pool_operator = {
    .name = "aclnnGlobalMaxPool",
    .parameters =
        {
            [SELF] = {"self", READ | ANY_SUPPORTED, 0},
            [OUT] = {"out", WRITTEN | LIKE_DATA, 0},
        },
    .support =
        {
            ON_RECENT(FLOAT_OR_FLOAT16 | DTYPE(DOUBLE), GLOBAL_POOL_FORMATS, 0),
            ON_OLDER(FLOAT_OR_FLOAT16 | DTYPE(DOUBLE), GLOBAL_POOL_FORMATS, 0),
        },
    .plan = plan,
};

aclnnStatus aclnnGlobalMaxPoolGetWorkspaceSize(const aclTensor *self, aclTensor *out,
                                               uint64_t *workspaceSize, aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {self, out};
    return operator_plan(&global_max_pool_operator, tensors, NULL, workspaceSize, executor);
}

aclnnStatus aclnnGlobalMaxPool(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor,
                               aclrtStream stream)
{
    return operator_launch(&global_max_pool_operator, workspace, workspaceSize, executor, stream);
}
