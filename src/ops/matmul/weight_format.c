/* TransMatmulWeight and its sizes. On an NPU it rearranges a weight into the tiles of FRACTAL_NZ.
 * That layout is opaque, so here only the descriptor changes. */
#include <string.h>

#include "aclnnop/aclnn_trans_matmul_weight.h"
#include "catalog/matmul.h"
#include "descriptors/array.h"
#include "executor/steps.h"
#include "executor/validate.h"

enum { TILE_ROWS = 16, MAX_WEIGHT_RANK = 6 };

static int64_t tile_columns(aclDataType dtype)
{
    return dtype == ACL_FLOAT16 || dtype == ACL_BF16 ? 16 : 32;
}

static bool takes_batches(Family family)
{
    return family_is_a2_or_a3(family) || family == FAMILY_ANY;
}

/* The storage shape of the tiles, which has two more axes. */
static void tile_dims(int64_t *tiled, int rank, const int64_t *dims, aclDataType dtype)
{
    memcpy(tiled, dims, (size_t)(rank - 2) * sizeof *dims);
    tiled[rank - 2] = ceil_div(dims[rank - 1], tile_columns(dtype));
    tiled[rank - 1] = ceil_div(dims[rank - 2], TILE_ROWS);
    tiled[rank] = TILE_ROWS;
    tiled[rank + 1] = tile_columns(dtype);
}

bool infer_trans_matmul_weight(Call *call, const TransMatmulWeightArguments *a)
{
    const Operand *weight = a->mm_weight_ref;
    const bool batched = takes_batches(call->family) || weight->view.dtype == ACL_INT8;
    REQUIRE(check_operands(call));
    REQUIRE(check_format(call, weight, FORMAT(ND)));
    return check_rank(call, weight, 2, batched ? MAX_WEIGHT_RANK : 2);
}

bool plan_trans_matmul_weight(Call *call, const TransMatmulWeightArguments *a)
{
    Tensor *tensor = a->mm_weight_ref->tensor;
    REQUIRE(tensor->count == 0 || check_view(call, a->mm_weight_ref, WRITTEN));
    /* A trial for another product must leave the descriptor alone. */
    if (tensor->count > 0 && call->family == soc_current()->family) {
        View *view = &tensor->view;
        tile_dims(tensor->storage_dims, view->rank, view->dims, view->dtype);
        tensor->storage_rank = view->rank + 2;
        view->format = ACL_FORMAT_FRACTAL_NZ;
        tensor->retagged = true;
    }
    return true;
}

static aclnnStatus count_tiled(const char *function, const Array *shape, aclDataType dtype,
                               uint64_t most_rank, uint64_t *size)
{
    if (shape->size < 2 || shape->size > most_rank) {
        return fail(ACLNN_ERR_PARAM_INVALID, function,
                    "tensorShape has %zu entries, but must have %s", (size_t)shape->size,
                    most_rank > 2 ? "from 2 to 6" : "2");
    }
    const int rank = (int)shape->size;
    int64_t dims[MAX_WEIGHT_RANK];
    int64_t tiled[MAX_WEIGHT_RANK + 2];
    memcpy(dims, shape->values, shape->size * sizeof *dims);
    tile_dims(tiled, rank, dims, dtype);
    int64_t count = 1;
    for (int axis = 0; axis < rank + 2; axis++) {
        if (tiled[axis] <= 0 || !checked_mul(count, tiled[axis], &count)) {
            return fail(ACLNN_ERR_PARAM_INVALID, function,
                        "tensorShape is %s, but its extents must be positive, and their product "
                        "must fit 64 bits",
                        phrase_ints(dims, shape->size).text);
        }
    }
    *size = (uint64_t)count;
    return ACLNN_SUCCESS;
}

static aclnnStatus weight_size(const char *function, const aclIntArray *handle, aclDataType dtype,
                               uint64_t most_rank, uint64_t *size)
{
    if (!size) {
        return fail(ACLNN_ERR_PARAM_NULLPTR, function, "weightTensorSize is null, but is required");
    }
    Array *shape = handle_acquire(HANDLE_INT_ARRAY, handle);
    if (!shape) {
        return handle_fail(handle ? ACLNN_ERR_PARAM_INVALID : ACLNN_ERR_PARAM_NULLPTR, function,
                           "tensorShape", HANDLE_INT_ARRAY, handle);
    }
    const aclnnStatus status = count_tiled(function, shape, dtype, most_rank, size);
    object_release(shape);
    return status;
}

aclnnStatus aclnnCalculateMatmulWeightSize(const aclIntArray *tensorShape,
                                           uint64_t *weightTensorSize)
{
    const uint64_t most_rank = takes_batches(soc_current()->family) ? MAX_WEIGHT_RANK : 2;
    return weight_size(__func__, tensorShape, ACL_FLOAT16, most_rank, weightTensorSize);
}

aclnnStatus aclnnCalculateMatmulWeightSizeV2(const aclIntArray *tensorShape, aclDataType dataType,
                                             uint64_t *weightTensorSize)
{
    const Family family = soc_current()->family;
    if (family == FAMILY_200I || family == FAMILY_TRAINING) {
        return fail(ACLNN_ERR_RUNTIME_ERROR, __func__, "the %s family does not have this function",
                    family_name(family));
    }
    return weight_size(__func__, tensorShape, dataType, MAX_WEIGHT_RANK, weightTensorSize);
}
