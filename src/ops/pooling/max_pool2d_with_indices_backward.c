#include "aclnnop/aclnn_max_pool2d_with_indices_backward.h"

#include "compute/pooling/max_backward.h"
#include "executor/validate.h"
#include "ops/pooling/pool2d.h"

enum { GRAD_OUTPUT, SELF, INDICES, GRAD_INPUT };

typedef MaxPool2dAttributes Attributes;

static bool plan(Call *call, const void *arguments)
{
    Operand *grad_output = &call->operands[GRAD_OUTPUT];
    Operand *self = &call->operands[SELF];
    Operand *indices = &call->operands[INDICES];
    Operand *grad_input = &call->operands[GRAD_INPUT];
    Pool2d pool;
    WindowGeometry geometry = {0};
    return read_max_pool2d(call, arguments, &pool) && check_operands(call) &&
           check_same_format(call, grad_input, self) && check_not_private(call, indices) &&
           check_max_pool2d(call, &pool, self, grad_output, indices, &geometry) &&
           check_same_shape(call, grad_input, self) && check_max_pool2d_tag(call, self) &&
           schedule_max_backward(
               call, INDICES, GRAD_INPUT,
               layout_of_gradient(&grad_output->view, &self->view, channel_axis_of(&self->view)),
               &geometry);
}

const Operator max_pool2d_with_indices_backward_operator = {
    .name = "aclnnMaxPool2dWithIndicesBackward",
    .parameters =
        {
            [GRAD_OUTPUT] = {"gradOutput", READ | ANY_SUPPORTED, 0},
            [SELF] = {"self", SHAPE_ONLY | LIKE_DATA, 0},
            [INDICES] = {"indices", READ | ANY_INDEX, 0},
            [GRAD_INPUT] = {"gradInput", WRITTEN | LIKE_DATA, 0},
        },
    .support =
        {
            ON_950(FLOAT_OR_HALVES, PLAIN_FORMATS, DTYPE(INT32) | DTYPE(INT64)),
            ON_A3_AND_A2(DTYPE(FLOAT), PLAIN_FORMATS & ~FORMAT(NHWC), DTYPE(INT32)),
        },
    .plan = plan,
};

aclnnStatus aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize(
    const aclTensor *gradOutput, const aclTensor *self, const aclTensor *indices,
    const aclIntArray *kernelSize, const aclIntArray *stride, const aclIntArray *padding,
    const aclIntArray *dilation, bool ceilMode, aclTensor *gradInput, uint64_t *workspaceSize,
    aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {gradOutput, self, indices, gradInput};
    Attributes attributes = {kernelSize, stride, padding, dilation, ceilMode};
    return operator_plan(&max_pool2d_with_indices_backward_operator, tensors, &attributes,
                         workspaceSize, executor);
}

aclnnStatus aclnnMaxPool2dWithIndicesBackward(void *workspace, uint64_t workspaceSize,
                                              aclOpExecutor *executor, aclrtStream stream)
{
    return operator_launch(&max_pool2d_with_indices_backward_operator, workspace, workspaceSize,
                           executor, stream);
}
