/* The checks that operators share. Each returns true, or refuses the call, so they chain with &&.
 * An absent operand passes; a blank one is given what the check would have asked for. */
#pragma once

#include "executor/call.h"

#define FLOAT_OR_FLOAT16 (DTYPE(FLOAT) | DTYPE(FLOAT16))
#define FLOAT_OR_HALVES (FLOAT_OR_FLOAT16 | DTYPE(BF16))

/* The tags whose memory is an ordinary array; the others are the NPU's own. */
#define PLAIN_FORMATS                                                                     \
    (FORMAT(ND) | FORMAT(NC) | FORMAT(NCL) | FORMAT(NCHW) | FORMAT(NHWC) | FORMAT(HWCN) | \
     FORMAT(NCDHW) | FORMAT(NDHWC))

/* For Parameter.dtypes, where a wrong one is not refused at the usual point. */
#define DTYPES_CHECKED_BY_PLAN (~(EnumSet)0)

/* For Operator.support; each takes the members of a Support. The recent products are Ascend 950,
 * whose checks also apply when none is selected, and Atlas A3 and A2. */
#define ON_950(...) [FAMILY_ANY] = {__VA_ARGS__}, [FAMILY_950] = {__VA_ARGS__}
#define ON_A3_AND_A2(...) [FAMILY_A3] = {__VA_ARGS__}, [FAMILY_A2] = {__VA_ARGS__}
#define ON_RECENT(...) ON_950(__VA_ARGS__), ON_A3_AND_A2(__VA_ARGS__)
#define ON_OLDER(...) [FAMILY_INFERENCE] = {__VA_ARGS__}, [FAMILY_TRAINING] = {__VA_ARGS__}
#define ON_EVERY_PRODUCT(...) \
    ON_RECENT(__VA_ARGS__), ON_OLDER(__VA_ARGS__), [FAMILY_200I] = {__VA_ARGS__}

static inline bool family_is_older(Family family)
{
    return family == FAMILY_INFERENCE || family == FAMILY_TRAINING;
}

/* For a pointer or an optional tensor that this call needs. */
bool check_not_null(Call *call, const char *name, const void *pointer);

/* What comes right after the null pointers: the product has the operator, each dtype is one that
 * its parameter takes, and each shape has a size. Extents may be multiplied freely afterwards. */
bool check_operands(Call *call);

bool check_size(Call *call, const Operand *operand);

bool check_dtype(Call *call, const Operand *operand, EnumSet accepted);
bool check_same_dtype(Call *call, const Operand *operand, const Operand *model);

bool check_format(Call *call, const Operand *operand, EnumSet accepted);
/* As check_format, but an undefined or unknown tag passes too. */
bool check_known_format(Call *call, const Operand *operand, EnumSet accepted);
bool check_not_private(Call *call, const Operand *operand);
bool check_same_format(Call *call, Operand *operand, const Operand *model);

bool check_rank(Call *call, const Operand *operand, int least, int most);
bool check_same_rank(Call *call, const Operand *operand, const Operand *model);
/* No extent from `first_axis` on is 0. */
bool check_not_empty(Call *call, const Operand *operand, int first_axis);

/* As check_shape, but leaves the refusal to the caller. */
bool operand_takes_shape(Operand *operand, int rank, const int64_t *dims);
/* The reason reads "x has shape [2], but `reason` [3]". */
bool check_shape(Call *call, Operand *operand, int rank, const int64_t *dims, const char *reason);
bool check_same_shape(Call *call, Operand *operand, const Operand *model);
/* The shape is [channels]. */
bool check_per_channel(Call *call, Operand *operand, int64_t channels);

/* For a call that succeeds before its checks: describes an output if it is blank, and only then. */
void operand_describe_blank(Operand *operand, aclDataType dtype, int rank, const int64_t *dims);

/* Gives the refusal just made another status. Returns false. */
static inline bool call_restate(Call *call, aclnnStatus status)
{
    call->status = status;
    return false;
}
