#include "aclnnop/aclnn_adaptive_avg_pool2d.h"

#include "compute/pooling/table_pooling.h"
#include "executor/validate.h"
#include "ops/pooling/pool2d.h"

enum { SELF, OUT };

typedef struct {
    const aclIntArray *output_size;
} Attributes;

static bool plan(Call *call, const void *arguments)
{
    const Attributes *attributes = arguments;
    const bool like_950 = family_like_950(call->family);
    Operand *self = &call->operands[SELF];
    Operand *out = &call->operands[OUT];
    const int rank = self->view.rank;
    Ints size;
    if (!(read_ints(call, "outputSize", attributes->output_size, &size) && check_operands(call) &&
          check_tag_suits_rank(call, self) && check_same_format(call, out, self) &&
          check_entry_count(call, &size, SET_OF(2)) &&
          check_entries_at_least(call, &size, like_950 ? 0 : 1) &&
          check_resized_shape(call, out, self, rank - 2, size.values[0], size.values[1],
                              "self and outputSize give"))) {
        return false;
    }
    const int64_t *plane = &self->view.dims[rank - 2];
    if (like_950 && (plane[0] == 0 || plane[1] == 0)) {
        return call_refuse(call, "self has shape %s, but H and W must not be 0",
                           phrase_shape(&self->view).text);
    }
    const WindowGeometry geometry = adaptive_geometry(plane, size.values);
    return self->count == 0 ||
           schedule_averaging(call, OUT, layout_of(&self->view, rank - 3), &geometry);
}

const Operator adaptive_avg_pool2d_operator = {
    .name = "aclnnAdaptiveAvgPool2d",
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

aclnnStatus aclnnAdaptiveAvgPool2dGetWorkspaceSize(const aclTensor *self,
                                                   const aclIntArray *outputSize, aclTensor *out,
                                                   uint64_t *workspaceSize,
                                                   aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {self, out};
    Attributes attributes = {outputSize};
    return operator_plan(&adaptive_avg_pool2d_operator, tensors, &attributes, workspaceSize,
                         executor);
}

aclnnStatus aclnnAdaptiveAvgPool2d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor,
                                   aclrtStream stream)
{
    return operator_launch(&adaptive_avg_pool2d_operator, workspace, workspaceSize, executor,
                           stream);
}
