#include "aclnnop/aclnn_avgpool2d_backward.h"

#include "compute/pooling/table_pooling.h"
#include "executor/validate.h"
#include "ops/pooling/pool2d.h"

enum { GRAD_OUTPUT, SELF, GRAD_INPUT };
enum { OLDER_LARGEST_DIVISOR = 255 };

typedef AvgPool2dAttributes Attributes;

static bool check_gradient_format(Call *call, Operand *gradient)
{
    if (gradient->blank) {
        return check_same_format(call, gradient, &call->operands[GRAD_OUTPUT]);
    }
    return check_same_rank(call, gradient, &call->operands[SELF]) &&
           check_format(call, gradient,
                        gradient->view.rank == 4 ? FORMAT(NCHW) : call->support->formats);
}

static bool plan(Call *call, const void *arguments)
{
    const Attributes *attributes = arguments;
    Operand *grad_output = &call->operands[GRAD_OUTPUT];
    Operand *self = &call->operands[SELF];
    Operand *grad_input = &call->operands[GRAD_INPUT];
    const int rank = self->view.rank;
    Pool2d pool = {.stride = {.name = "stride", .least = INT64_MAX},
                   .ceil_mode = attributes->ceil_mode};
    WindowGeometry geometry = {.backward = true,
                               .divisor = attributes->divisor_override,
                               .counts_padding = attributes->count_include_pad};
    if (!(read_ints(call, "kernelSize", attributes->kernel_size, &pool.kernel) &&
          (!attributes->stride || read_ints(call, "stride", attributes->stride, &pool.stride)) &&
          read_ints(call, "padding", attributes->padding, &pool.padding) && check_operands(call) &&
          check_rank(call, self, 3, 4) && check_format(call, self, call->support->formats) &&
          check_gradient_format(call, grad_output) && check_gradient_format(call, grad_input) &&
          check_pool2d(call, &pool) &&
          check_between(call, "cubeMathType", attributes->cube_math_type, 0, 3) &&
          check_same_shape(call, grad_input, self))) {
        return false;
    }
    if (grad_output->count == 0 || self->count == 0) {
        return true;
    }
    return fit_pool2d(call, &pool, self, grad_output, rank - 2, &geometry) &&
           (!family_is_older(call->family) ||
            check_between(call, "divisorOverride", geometry.divisor, -OLDER_LARGEST_DIVISOR,
                          OLDER_LARGEST_DIVISOR)) &&
           schedule_averaging(call, GRAD_INPUT,
                              layout_of_gradient(&grad_output->view, &self->view, rank - 3),
                              &geometry);
}

const Operator avg_pool2d_backward_operator = {
    .name = "aclnnAvgPool2dBackward",
    .parameters =
        {
            [GRAD_OUTPUT] = {"gradOutput", READ | ANY_SUPPORTED, 0},
            [SELF] = {"self", SHAPE_ONLY | ANY_SUPPORTED, 0},
            [GRAD_INPUT] = {"gradInput", WRITTEN | LIKE_DATA, 0},
        },
    .support =
        {
            ON_RECENT(FLOAT_OR_HALVES, FORMAT(NCHW) | FORMAT(NCL), 0),
            ON_OLDER(FLOAT_OR_FLOAT16, FORMAT(NCHW) | FORMAT(NCL), 0),
        },
    .plan = plan,
};

aclnnStatus aclnnAvgPool2dBackwardGetWorkspaceSize(
    const aclTensor *gradOutput, const aclTensor *self, const aclIntArray *kernelSize,
    const aclIntArray *stride, const aclIntArray *padding, bool ceilMode, bool countIncludePad,
    int64_t divisorOverride, int8_t cubeMathType, aclTensor *gradInput, uint64_t *workspaceSize,
    aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {gradOutput, self, gradInput};
    Attributes attributes = {kernelSize,      stride,          padding,     ceilMode,
                             countIncludePad, divisorOverride, cubeMathType};
    return operator_plan(&avg_pool2d_backward_operator, tensors, &attributes, workspaceSize,
                         executor);
}

aclnnStatus aclnnAvgPool2dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor,
                                   aclrtStream stream)
{
    return operator_launch(&avg_pool2d_backward_operator, workspace, workspaceSize, executor,
                           stream);
}
