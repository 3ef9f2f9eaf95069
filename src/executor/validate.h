/* The checks of tensors that operators share. Each returns true or refuses the call, and is meant
 * for REQUIRE. An absent operand passes, and so does a comparison with an absent model. */
#pragma once

#include "executor/call.h"

/* The tags whose memory is an ordinary array; the others are private to the NPU. */
#define PLAIN_FORMATS                                                                     \
    (FORMAT(ND) | FORMAT(NC) | FORMAT(NCL) | FORMAT(NCHW) | FORMAT(NHWC) | FORMAT(HWCN) | \
     FORMAT(NCDHW) | FORMAT(NDHWC))

#define CHANNELS_LAST_FORMATS (FORMAT(NHWC) | FORMAT(NDHWC))

/* The most axes that CANN's operators take, although a descriptor holds more. */
enum { MAX_OPERATOR_RANK = 8 };

static inline bool family_is_older(Family family)
{
    return family == FAMILY_INFERENCE || family == FAMILY_TRAINING;
}

/* Whether an OPTIONAL tensor that this call needs is null. Inference needs no output. */
static inline bool is_missing(const Call *call, const Operand *operand)
{
    return !operand->present && !(call->infers_only && operand->inferred);
}

/* For valid calls that are not implemented. The format starts the message: "x has dtype %s". */
#define refuse_not_implemented(call, ...) \
    call_refuse(call, "%s, which CANN accepts and this library does not", phrase(__VA_ARGS__).text)

bool check_given(Call *call, const Operand *operand);

/* What comes right after the null pointers: the product has the operator, each dtype is one that
 * its parameter takes, and each shape has a size. Extents may be multiplied freely afterwards. */
bool check_operands(Call *call);

/* NUMBER_DTYPES, less BF16 on the products before Atlas A2. */
EnumSet family_dtypes(Family family);

/* For the tensor operators: no tensor has a private tag, more than MAX_OPERATOR_RANK axes, or BF16
 * on a product that lacks it. The flag SAME_TAG holds. */
bool check_plain_operands(Call *call);

bool check_has_members(Call *call, const OperandList *list);

bool check_size(Call *call, const char *name, const View *view);

bool check_dtype(Call *call, const Operand *operand, EnumSet accepted);
bool check_dtype_implemented(Call *call, const Operand *operand, EnumSet unimplemented);
bool check_dtype_is(Call *call, const Operand *operand, aclDataType dtype);
bool check_same_dtype(Call *call, const Operand *operand, const Operand *model);
/* The dtype of `output` is among those `accepted`, and `result` casts to it. */
bool check_castable(Call *call, const Operand *output, aclDataType result, EnumSet accepted);
/* Promotes `*dtype` with the operand's, which must be present. */
bool promote_with_operand(Call *call, aclDataType *dtype, const Operand *operand);

/* An output of the dtype `target` could hold this input. */
bool check_casts_to(Call *call, const Operand *input, aclDataType target, const char *target_name);

bool check_format(Call *call, const Operand *operand, EnumSet accepted);
/* As check_format, but an undefined or unknown tag passes too. */
bool check_known_format(Call *call, const Operand *operand, EnumSet accepted);
bool check_not_private(Call *call, const Operand *operand);
bool check_same_format(Call *call, const Operand *operand, const Operand *model);

bool check_rank(Call *call, const Operand *operand, int least, int most);
bool check_same_rank(Call *call, const Operand *operand, const Operand *model);
/* No extent from `first_axis` on is 0. */
bool check_not_empty(Call *call, const Operand *operand, int first_axis);
/* For an operator that picks an element of the axis. */
bool check_axis_not_empty(Call *call, const Operand *operand, int axis);

/* The reason reads "x has shape [2], but `reason` [3]". */
bool check_shape(Call *call, const Operand *operand, int rank, const int64_t *dims,
                 const char *reason);
bool check_same_shape(Call *call, const Operand *operand, const Operand *model);
/* The shape is [channels]. */
bool check_per_channel(Call *call, const Operand *operand, int64_t channels);
/* The operand broadcasts to the shape of `target`, which does not grow. */
bool check_broadcasts_to(Call *call, const Operand *operand, const Operand *target);
/* Grows `shape`, which is that of `others`, to what it and the operand broadcast to. */
bool broadcast_with_operand(Call *call, View *shape, const Operand *operand, const char *others);
