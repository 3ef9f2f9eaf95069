#include "aclnnop/aclnn_max_pool.h"

#include <inttypes.h>

#include "compute/pooling/max_pooling.h"
#include "executor/validate.h"
#include "ops/pooling/windows.h"

enum { SELF, OUT };

typedef struct {
    const aclIntArray *kernel_shape;
    const aclIntArray *strides;
    int64_t auto_pad;
    const aclIntArray *pads;
    const aclIntArray *dilations;
    bool ceil_mode;
} Attributes;

static bool check_image(Call *call, const Operand *operand)
{
    if (operand->view.format == ACL_FORMAT_NHWC) {
        return call_refuse(call,
                           "%s has format NHWC, but must be %s; use aclnnMaxPoolV3, or describe "
                           "the same memory as an NCHW view with permuted strides",
                           operand->name, phrase_set(call->support->formats, format_name).text);
    }
    return check_format(call, operand, call->support->formats) && check_rank(call, operand, 3, 4);
}

static bool check_dilations(Call *call, const Ints *dilations)
{
    if (!check_entry_count(call, dilations, SET_OF(0) | SET_OF(1) | SET_OF(2) | SET_OF(4))) {
        return false;
    }
    for (size_t i = 0; i < dilations->size; i++) {
        if (dilations->values[i] != 1) {
            return call_refuse(call, "dilations is %s, but each entry must be 1",
                               phrase_entries(dilations).text);
        }
    }
    return true;
}

static bool make_request(Call *call, const Ints *kernel, const Ints *strides, const Ints *pads,
                         WindowRequest *request)
{
    if (!(check_entry_count(call, kernel, SET_OF(1) | SET_OF(2)) &&
          check_entries_at_least(call, kernel, 1) &&
          check_entry_count(call, strides, SET_OF(0) | SET_OF(1) | SET_OF(2)) &&
          check_entries_at_least(call, strides, 1) &&
          check_entry_count(call, pads, SET_OF(0) | SET_OF(1) | SET_OF(2) | SET_OF(4)) &&
          check_entries_at_least(call, pads, 0))) {
        return false;
    }
    for (int axis = 0; axis < 2; axis++) {
        int64_t extent = entry_for_axis(kernel, axis, 0);
        int64_t before = entry_for_axis(pads, axis, 0);
        int64_t after = pads->size == 4 ? pads->values[2 + axis] : before;
        if (before >= extent || after >= extent || before > extent - after) {
            return call_refuse(
                call,
                "pads is %s, but with kernelShape %s each pad must be below its axis's extent, and "
                "an axis's two must add up to at most that extent",
                phrase_entries(pads).text, phrase_entries(kernel).text);
        }
        request->axes[axis] =
            (AxisRequest){extent, entry_for_axis(strides, axis, 1), before, after};
    }
    return true;
}

static bool plan(Call *call, const void *arguments)
{
    const Attributes *attributes = arguments;
    Operand *self = &call->operands[SELF];
    Operand *out = &call->operands[OUT];
    const int rank = self->view.rank;
    Ints kernel;
    Ints strides;
    Ints pads;
    Ints dilations;
    WindowRequest request = {.ceil_mode = attributes->ceil_mode};
    Window windows[2];
    return read_ints(call, "kernelShape", attributes->kernel_shape, &kernel) &&
           read_ints(call, "strides", attributes->strides, &strides) &&
           read_ints(call, "pads", attributes->pads, &pads) &&
           read_ints(call, "dilations", attributes->dilations, &dilations) &&
           check_operands(call) && check_image(call, self) && check_image(call, out) &&
           check_same_format(call, out, self) &&
           make_request(call, &kernel, &strides, &pads, &request) &&
           check_dilations(call, &dilations) &&
           (attributes->auto_pad == 0 ||
            call_refuse(call, "autoPad is %" PRId64 ", but must be 0", attributes->auto_pad)) &&
           check_not_empty(call, self, rank - 3) &&
           fit_windows(call, self, rank - 2, &request, windows) &&
           check_pooled_shape(call, out, self, rank - 2, &request, windows) &&
           schedule_max_pooling(call, layout_of(&self->view, rank - 3), windows);
}

#define FORMATS (FORMAT(ND) | FORMAT(NCHW) | FORMAT(NCL))

const Operator max_pool_operator = {
    .name = "aclnnMaxPool",
    .parameters =
        {
            [SELF] = {"self", READ | ANY_SUPPORTED, 0},
            [OUT] = {"out", WRITTEN | LIKE_DATA, 0},
        },
    .support =
        {
            [FAMILY_ANY] = {MAX_POOL_DTYPES, FORMATS, 0},
            [FAMILY_950] = {MAX_POOL_DTYPES & ~(DTYPE(DOUBLE) | DTYPE(QINT8)), FORMATS, 0},
            ON_A3_AND_A2(FLOAT_OR_FLOAT16, FORMATS, 0),
            [FAMILY_TRAINING] = {DTYPE(FLOAT16), FORMATS, 0},
        },
    .plan = plan,
};

aclnnStatus aclnnMaxPoolGetWorkspaceSize(const aclTensor *self, const aclIntArray *kernelShape,
                                         const aclIntArray *strides, const int64_t autoPad,
                                         const aclIntArray *pads, const aclIntArray *dilations,
                                         const int64_t ceilMode, aclTensor *out,
                                         uint64_t *workspaceSize, aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {self, out};
    Attributes attributes = {kernelShape, strides, autoPad, pads, dilations, ceilMode != 0};
    return operator_plan(&max_pool_operator, tensors, &attributes, workspaceSize, executor);
}

aclnnStatus aclnnMaxPool(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor,
                         aclrtStream stream)
{
    return operator_launch(&max_pool_operator, workspace, workspaceSize, executor, stream);
}
