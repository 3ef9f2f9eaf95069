#include "aclnnop/aclnn_adaptive_avg_pool2d_backward.h"

#include "compute/pooling/table_pooling.h"
#include "executor/validate.h"
#include "ops/pooling/windows.h"

enum { GRAD_OUTPUT, SELF, OUT };
enum { SHORT_ROW = 1024 };

static bool check_leading_extents(Call *call, Operand *operand)
{
    const Operand *self = &call->operands[SELF];
    const int row_axis = self->view.rank - 2;
    const int64_t *plane = &(operand->blank ? self : operand)->view.dims[row_axis];
    return check_same_rank(call, operand, self) &&
           check_resized_shape(call, operand, self, row_axis, plane[0], plane[1],
                               "must have the leading extents of self, as in");
}

static bool plan(Call *call, const void *arguments)
{
    (void)arguments;
    Operand *grad_output = &call->operands[GRAD_OUTPUT];
    Operand *self = &call->operands[SELF];
    Operand *out = &call->operands[OUT];
    const int rank = self->view.rank;
    if (!(check_operands(call) && check_rank(call, self, 3, 4) &&
          check_not_private(call, grad_output) && check_same_format(call, self, grad_output) &&
          check_leading_extents(call, grad_output) && check_leading_extents(call, out))) {
        return false;
    }
    if (grad_output->count == 0 || self->count == 0) {
        return true;
    }
    const Layout layout = layout_of_gradient(&grad_output->view, &self->view, rank - 3);
    /* CANN takes another path for a single window, which converts its result. */
    if (!(layout.positions == 1 ? check_dtype(call, out, call->support->dtypes)
                                : check_same_dtype(call, out, grad_output)) ||
        !check_same_shape(call, out, self)) {
        return call_restate(call, ACLNN_ERR_INNER_NULLPTR);
    }
    if (out->view.dtype != grad_output->view.dtype) {
        out->kernel_dtype = grad_output->kernel_dtype = ACL_FLOAT;
    }
    /* A single window does not care where rows end, and one long row is quicker to fill. */
    const int64_t *plane = &self->view.dims[rank - 2];
    const int64_t one_row[] = {1, plane[0] * plane[1]};
    WindowGeometry geometry =
        adaptive_geometry(layout.positions == 1 && one_row[1] <= SHORT_ROW ? one_row : plane,
                          &grad_output->view.dims[rank - 2]);
    geometry.backward = true;
    return schedule_averaging(call, OUT, layout, &geometry);
}

const Operator adaptive_avg_pool2d_backward_operator = {
    .name = "aclnnAdaptiveAvgPool2dBackward",
    .parameters =
        {
            [GRAD_OUTPUT] = {"gradOutput", READ | ANY_SUPPORTED, 0},
            [SELF] = {"self", SHAPE_ONLY | LIKE_DATA, 0},
            [OUT] = {"out", WRITTEN | LIKE_DATA, DTYPES_CHECKED_BY_PLAN},
        },
    .support =
        {
            ON_RECENT(FLOAT_OR_HALVES, PLAIN_FORMATS, 0),
            ON_OLDER(FLOAT_OR_FLOAT16, PLAIN_FORMATS, 0),
        },
    .plan = plan,
};

aclnnStatus aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize(const aclTensor *gradOutput,
                                                           const aclTensor *self, aclTensor *out,
                                                           uint64_t *workspaceSize,
                                                           aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {gradOutput, self, out};
    return operator_plan(&adaptive_avg_pool2d_backward_operator, tensors, NULL, workspaceSize,
                         executor);
}

aclnnStatus aclnnAdaptiveAvgPool2dBackward(void *workspace, uint64_t workspaceSize,
                                           aclOpExecutor *executor, aclrtStream stream)
{
    return operator_launch(&adaptive_avg_pool2d_backward_operator, workspace, workspaceSize,
                           executor, stream);
}
