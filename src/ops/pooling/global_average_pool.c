#include "aclnnop/aclnn_global_average_pool.h"

#include <math.h>

#include "compute/pooling/table_pooling.h"
#include "ops/pooling/global_pool.h"

enum { SELF, OUT };

static bool plan(Call *call, const void *arguments)
{
    (void)arguments;
    if (!check_global_pool(call)) {
        return false;
    }
    const View *self = &call->operands[SELF].view;
    const Layout layout = (self->dtype == ACL_DOUBLE ? layout_planar : layout_of)(self, 1);
    if (layout.positions == 0) {
        return schedule_constant_pool(call, NAN);
    }
    const WindowGeometry geometry =
        adaptive_geometry((int64_t[]){1, layout.positions}, (int64_t[]){1, 1});
    return schedule_averaging(call, OUT, layout, &geometry);
}

const Operator global_average_pool_operator = {
    .name = "aclnnGlobalAveragePool",
    .parameters =
        {
            [SELF] = {"self", READ | ANY_SUPPORTED, 0},
            [OUT] = {"out", WRITTEN | LIKE_DATA, 0},
        },
    .support =
        {
            ON_RECENT(FLOAT_OR_HALVES | DTYPE(DOUBLE), GLOBAL_POOL_FORMATS, 0),
            ON_OLDER(FLOAT_OR_FLOAT16 | DTYPE(DOUBLE), GLOBAL_POOL_FORMATS, 0),
        },
    .plan = plan,
};

aclnnStatus aclnnGlobalAveragePoolGetWorkspaceSize(const aclTensor *self, aclTensor *out,
                                                   uint64_t *workspaceSize,
                                                   aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {self, out};
    return operator_plan(&global_average_pool_operator, tensors, NULL, workspaceSize, executor);
}

aclnnStatus aclnnGlobalAveragePool(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor,
                                   aclrtStream stream)
{
    return operator_launch(&global_average_pool_operator, workspace, workspaceSize, executor,
                           stream);
}
