#include "aclnnop/aclnn_adaptive_max_pool2d.h"

#include "compute/pooling/table_pooling.h"
#include "executor/validate.h"
#include "ops/pooling/pool2d.h"

enum { SELF, OUTPUT_OUT, INDICES_OUT };

typedef struct {
    const aclIntArray *output_size;
} Attributes;

static bool check_tag(Call *call, const Operand *self, bool strict)
{
    const View *view = &self->view;
    if (strict) {
        return view->rank == 3 || check_format(call, self, FORMAT(NCHW) | FORMAT(NHWC));
    }
    return view->rank == 4 || view->format != ACL_FORMAT_NHWC ||
           call_refuse(call, "self has format NHWC, which needs rank 4, but has shape %s",
                       phrase_shape(view).text);
}

static bool plan(Call *call, const void *arguments)
{
    const Attributes *attributes = arguments;
    Operand *self = &call->operands[SELF];
    Operand *output = &call->operands[OUTPUT_OUT];
    Operand *indices = &call->operands[INDICES_OUT];
    Ints size;
    if (!(read_ints(call, "outputSize", attributes->output_size, &size) && check_operands(call) &&
          check_rank(call, self, 3, 4) &&
          (output->blank || indices->blank || check_same_shape(call, indices, output)) &&
          check_not_empty(call, self, 1) && check_entry_count(call, &size, SET_OF(2)) &&
          check_entries_at_least(call, &size, 1))) {
        return false;
    }

    const int channel_axis = channel_axis_of(&self->view);
    const int row_axis = row_axis_of(&self->view, channel_axis);
    const char *reason = "self and outputSize give";
    const bool exact =
        check_resized_shape(call, output, self, row_axis, size.values[0], size.values[1], reason) &&
        check_resized_shape(call, indices, self, row_axis, size.values[0], size.values[1], reason);
    if (self->count == 0) {
        return exact || !(output->blank || indices->blank);
    }
    /* CANN has two implementations. The loose one fills outputs of any shape in row-major order. */
    const bool strict = self->view.dtype == ACL_DOUBLE || call->family == FAMILY_TRAINING;
    const WindowGeometry geometry = adaptive_geometry(&self->view.dims[row_axis], size.values);
    Layout layout = layout_of(&self->view, channel_axis);
    const int64_t count = saturating_mul(layout.samples * layout.channels,
                                         saturating_mul(size.values[0], size.values[1]));
    if (!(exact || (!strict && !output->blank && !indices->blank && output->count == count)) ||
        !check_tag(call, self, strict)) {
        return call_restate(call, ACLNN_ERR_INNER_NULLPTR);
    }
    if (!exact) {
        layout.channels_last = channel_axis == 3;
        layout.order = (AxisOrder){0};
    }
    return schedule_max_with_indices(call, layout, &geometry);
}

const Operator adaptive_max_pool2d_operator = {
    .name = "aclnnAdaptiveMaxPool2d",
    .parameters =
        {
            [SELF] = {"self", READ | ANY_SUPPORTED, 0},
            [OUTPUT_OUT] = {"outputOut", WRITTEN | LIKE_DATA, 0},
            [INDICES_OUT] = {"indicesOut", WRITTEN | ANY_INDEX, 0},
        },
    .support =
        {
            ON_RECENT(FLOAT_OR_HALVES | DTYPE(DOUBLE), FORMAT(NCHW) | FORMAT(NHWC) | FORMAT(NCL),
                      DTYPE(INT64)),
            [FAMILY_TRAINING] = {FLOAT_OR_FLOAT16 | DTYPE(DOUBLE),
                                 FORMAT(NCHW) | FORMAT(NHWC) | FORMAT(NCL), DTYPE(INT64)},
        },
    .plan = plan,
};

aclnnStatus aclnnAdaptiveMaxPool2dGetWorkspaceSize(const aclTensor *self,
                                                   const aclIntArray *outputSize,
                                                   aclTensor *outputOut, aclTensor *indicesOut,
                                                   uint64_t *workspaceSize,
                                                   aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {self, outputOut, indicesOut};
    Attributes attributes = {outputSize};
    return operator_plan(&adaptive_max_pool2d_operator, tensors, &attributes, workspaceSize,
                         executor);
}

aclnnStatus aclnnAdaptiveMaxPool2d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor,
                                   aclrtStream stream)
{
    return operator_launch(&adaptive_max_pool2d_operator, workspace, workspaceSize, executor,
                           stream);
}
