#include "aclnnop/aclnn_avgpool2d.h"

#include "compute/pooling/table_pooling.h"
#include "executor/validate.h"
#include "ops/pooling/pool2d.h"

enum { SELF, OUT };

typedef AvgPool2dAttributes Attributes;

static bool check_cube_math_type(Call *call, int8_t mode)
{
    bool needs_float16 =
        family_is_older(call->family) && call->operands[SELF].view.dtype == ACL_FLOAT;
    return check_between(call, "cubeMathType", mode, needs_float16 ? 1 : 0, needs_float16 ? 2 : 4);
}

static bool plan(Call *call, const void *arguments)
{
    const Attributes *attributes = arguments;
    Operand *self = &call->operands[SELF];
    Operand *out = &call->operands[OUT];
    const int rank = self->view.rank;
    Pool2d pool = {.ceil_mode = attributes->ceil_mode};
    WindowGeometry geometry = {.divisor = attributes->divisor_override,
                               .counts_padding = attributes->count_include_pad};
    if (!(read_ints(call, "kernelSize", attributes->kernel_size, &pool.kernel) &&
          read_ints(call, "strides", attributes->stride, &pool.stride) &&
          read_ints(call, "paddings", attributes->padding, &pool.padding) && check_operands(call) &&
          check_tag_suits_rank(call, self) && check_same_format(call, out, self) &&
          check_entries_at_least(call, &pool.kernel, 1))) {
        return false;
    }
    /* CANN ignores further entries. */
    pool.kernel.size = pool.kernel.size > 2 ? 2 : pool.kernel.size;
    return check_pool2d(call, &pool) && check_cube_math_type(call, attributes->cube_math_type) &&
           check_not_empty(call, self, rank - 3) &&
           fit_pool2d(call, &pool, self, out, rank - 2, &geometry) &&
           schedule_averaging(call, OUT, layout_of(&self->view, rank - 3), &geometry);
}

const Operator avg_pool2d_operator = {
    .name = "aclnnAvgPool2d",
    .parameters =
        {
            [SELF] = {"self", READ | ANY_SUPPORTED, 0},
            [OUT] = {"out", WRITTEN | LIKE_DATA, 0},
        },
    .support =
        {
            ON_RECENT(FLOAT_OR_HALVES, FORMAT(NCHW) | FORMAT(NCL), 0),
            ON_OLDER(FLOAT_OR_FLOAT16, FORMAT(NCHW) | FORMAT(NCL), 0),
        },
    .plan = plan,
};

aclnnStatus aclnnAvgPool2dGetWorkspaceSize(const aclTensor *self, const aclIntArray *kernelSize,
                                           const aclIntArray *strides, const aclIntArray *paddings,
                                           const bool ceilMode, const bool countIncludePad,
                                           const int64_t divisorOverride, const int8_t cubeMathType,
                                           aclTensor *out, uint64_t *workspaceSize,
                                           aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {self, out};
    Attributes attributes = {kernelSize,      strides,         paddings,    ceilMode,
                             countIncludePad, divisorOverride, cubeMathType};
    return operator_plan(&avg_pool2d_operator, tensors, &attributes, workspaceSize, executor);
}

aclnnStatus aclnnAvgPool2d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor,
                           aclrtStream stream)
{
    return operator_launch(&avg_pool2d_operator, workspace, workspaceSize, executor, stream);
}
