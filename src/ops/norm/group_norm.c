#include "aclnnop/aclnn_group_norm.h"

#include <inttypes.h>

#include "compute/norm/normalization.h"
#include "executor/validate.h"

enum { SELF, GAMMA, BETA, OUT, MEAN_OUT, RSTD_OUT };

typedef struct {
    int64_t extents[3]; /* N, C and HxW */
    int64_t groups;
    double eps;
} Attributes;

static void publish(const SetStatistics *found)
{
    publish_mean(found, MEAN_OUT);
    publish_reciprocal_root(found, RSTD_OUT);
}

static bool check_attributes(Call *call, const Attributes *attributes)
{
    if (attributes->groups <= 0 || attributes->extents[1] % attributes->groups != 0) {
        return call_refuse(
            call, "group is %" PRId64 ", but must be positive and divide C, which is %" PRId64,
            attributes->groups, attributes->extents[1]);
    }
    return attributes->eps > 0 ||
           call_refuse(call, "eps is %g, but must be positive", attributes->eps);
}

static bool check_extents(Call *call, const Attributes *attributes, Layout layout)
{
    const int64_t *given = attributes->extents;
    return (given[0] == layout.samples && given[1] == layout.channels &&
            given[2] == layout.positions) ||
           call_refuse(
               call, "N, C and HxW are %s, but self has shape %s, which gives %s",
               phrase_ints(given, 3).text, phrase_shape(&call->operands[SELF].view).text,
               phrase_ints((int64_t[]){layout.samples, layout.channels, layout.positions}, 3).text);
}

static bool plan(Call *call, const void *arguments)
{
    const Attributes *attributes = arguments;
    Operand *operands = call->operands;
    const Operand *self = &operands[SELF];
    if (!(check_operands(call) && check_attributes(call, attributes) &&
          check_rank(call, self, 2, 8))) {
        return false;
    }
    const Layout layout = layout_of(&self->view, 1);
    const int64_t statistics[] = {layout.samples, attributes->groups};
    const char *reason = "must have one entry for each sample and group,";
    if (!(check_same_shape(call, &operands[OUT], self) &&
          check_shape(call, &operands[MEAN_OUT], 2, statistics, reason) &&
          check_shape(call, &operands[RSTD_OUT], 2, statistics, reason) &&
          check_extents(call, attributes, layout) &&
          check_per_channel(call, &operands[GAMMA], layout.channels) &&
          check_per_channel(call, &operands[BETA], layout.channels) &&
          check_same_format(call, &operands[OUT], self) &&
          check_known_format(call, self, call->support->formats))) {
        return false;
    }
    if (self->count == 0) {
        return schedule_empty_statistics(call, MEAN_OUT, RSTD_OUT);
    }
    const Normalization normalization = {
        .scope = SETS_IN_EACH_SAMPLE,
        .group = layout.channels / attributes->groups,
        .epsilon = attributes->eps,
        .y = OUT,
        .gamma = GAMMA,
        .beta = BETA,
        .publish = publish,
    };
    return schedule_normalization(
        call, &normalization,
        normalization.group <= MAX_TILE_CHANNELS ? layout : layout_planar(&self->view, 1));
}

#define FORMATS (PLAIN_FORMATS & ~(FORMAT(NHWC) | FORMAT(NDHWC) | FORMAT(HWCN)))

const Operator group_norm_operator = {
    .name = "aclnnGroupNorm",
    .parameters =
        {
            [SELF] = {"self", READ | ANY_SUPPORTED, 0},
            [GAMMA] = {"gamma", READ | OPTIONAL | LIKE_DATA, 0},
            [BETA] = {"beta", READ | OPTIONAL | LIKE_DATA, 0},
            [OUT] = {"out", WRITTEN | LIKE_DATA, 0},
            [MEAN_OUT] = {"meanOut", WRITTEN | LIKE_DATA, 0},
            [RSTD_OUT] = {"rstdOut", WRITTEN | LIKE_DATA, 0},
        },
    .support =
        {
            ON_RECENT(FLOAT_OR_HALVES, FORMATS, 0),
            ON_OLDER(FLOAT_OR_FLOAT16, FORMATS, 0),
        },
    .plan = plan,
};

aclnnStatus aclnnGroupNormGetWorkspaceSize(const aclTensor *self, const aclTensor *gamma,
                                           const aclTensor *beta, int64_t N, int64_t C, int64_t HxW,
                                           int64_t group, double eps, aclTensor *out,
                                           aclTensor *meanOut, aclTensor *rstdOut,
                                           uint64_t *workspaceSize, aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {self, gamma, beta, out, meanOut, rstdOut};
    Attributes attributes = {{N, C, HxW}, group, eps};
    return operator_plan(&group_norm_operator, tensors, &attributes, workspaceSize, executor);
}

aclnnStatus aclnnGroupNorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor,
                           aclrtStream stream)
{
    return operator_launch(&group_norm_operator, workspace, workspaceSize, executor, stream);
}
