/* The tags that batch normalization accepts at each rank. */
#include "ops/norm/batch_norm_format.h"

static bool check_at_rank(Call *call, aclnnStatus status, const Operand *operand, EnumSet accepted)
{
    const View *view = &operand->view;
    return set_has(accepted, view->format) ||
           call_refuse_with(call, status, "%s has format %s, but at rank %d must be %s",
                            operand->name, phrase_format(view->format).text, view->rank,
                            phrase_set(accepted, format_name).text);
}

bool check_batch_norm_format(Call *call, const Operand *operand, EnumSet rank_5)
{
    const View *view = &operand->view;
    REQUIRE(check_not_private(call, operand));
    REQUIRE(check_rank(call, operand, 2, MAX_OPERATOR_RANK));
    if (view->rank == 5) {
        return check_at_rank(call, ACLNN_ERR_PARAM_INVALID, operand, rank_5);
    }
    /* Ascend 950 would size the vectors by the last axis at any rank. The others lack NHWC. */
    bool misleads = family_like_950(call->family)
                        ? view->rank != 4 && set_has(CHANNELS_LAST_FORMATS, view->format)
                        : view->rank == 4 && view->format == ACL_FORMAT_NHWC;
    return !misleads ||
           check_at_rank(call, ACLNN_ERR_PARAM_INVALID, operand, CHANNELS_FIRST_FORMATS);
}

bool check_batch_norm_rank_4(Call *call, const Operand *operand, EnumSet accepted)
{
    return operand->view.rank != 4 || !family_like_950(call->family) ||
           check_at_rank(call, ACLNN_ERR_INNER_NULLPTR, operand, accepted);
}
