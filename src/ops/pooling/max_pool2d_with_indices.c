#include "aclnnop/aclnn_max_pool2d_with_indices.h"

#include "compute/pooling/table_pooling.h"
#include "executor/validate.h"
#include "ops/pooling/pool2d.h"

enum { SELF, OUT, INDICES };

typedef MaxPool2dAttributes Attributes;

static bool check_plane_size(Call *call, Layout layout)
{
    const Operand *self = &call->operands[SELF];
    if (self->count == 0 || layout.positions <= INT32_MAX) {
        return true;
    }
    if (!family_like_950(call->family)) {
        return call_refuse_with(call, ACLNN_ERR_INNER_NULLPTR,
                                "self has shape %s, but H * W must be below 2^31",
                                phrase_shape(&self->view).text);
    }
    return call->operands[INDICES].view.dtype == ACL_INT64 ||
           call_refuse(call,
                       "indices has dtype INT32, but must be INT64 to count the cells of self, "
                       "which has shape %s",
                       phrase_shape(&self->view).text);
}

static bool plan(Call *call, const void *arguments)
{
    Operand *operands = call->operands;
    const View *self = &operands[SELF].view;
    Pool2d pool;
    WindowGeometry geometry = {0};
    if (!(read_max_pool2d(call, arguments, &pool) && check_operands(call) &&
          check_max_pool2d(call, &pool, &operands[SELF], &operands[OUT], &operands[INDICES],
                           &geometry) &&
          check_max_pool2d_tag(call, &operands[SELF]))) {
        return false;
    }
    const Layout layout = layout_of(self, channel_axis_of(self));
    return check_plane_size(call, layout) && schedule_max_with_indices(call, layout, &geometry);
}

const Operator max_pool2d_with_indices_operator = {
    .name = "aclnnMaxPool2dWithIndices",
    .parameters =
        {
            [SELF] = {"self", READ | ANY_SUPPORTED, 0},
            [OUT] = {"out", WRITTEN | LIKE_DATA, 0},
            [INDICES] = {"indices", WRITTEN | ANY_INDEX, 0},
        },
    .support =
        {
            ON_950(FLOAT_OR_HALVES, PLAIN_FORMATS, DTYPE(INT32) | DTYPE(INT64)),
            ON_A3_AND_A2(FLOAT_OR_HALVES, PLAIN_FORMATS & ~FORMAT(NHWC),
                         DTYPE(INT32) | DTYPE(INT64)),
        },
    .plan = plan,
};

aclnnStatus aclnnMaxPool2dWithIndicesGetWorkspaceSize(
    const aclTensor *self, const aclIntArray *kernelSize, const aclIntArray *stride,
    const aclIntArray *padding, const aclIntArray *dilation, bool ceilMode, aclTensor *out,
    aclTensor *indices, uint64_t *workspaceSize, aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {self, out, indices};
    Attributes attributes = {kernelSize, stride, padding, dilation, ceilMode};
    return operator_plan(&max_pool2d_with_indices_operator, tensors, &attributes, workspaceSize,
                         executor);
}

aclnnStatus aclnnMaxPool2dWithIndices(void *workspace, uint64_t workspaceSize,
                                      aclOpExecutor *executor, aclrtStream stream)
{
    return operator_launch(&max_pool2d_with_indices_operator, workspace, workspaceSize, executor,
                           stream);
}
