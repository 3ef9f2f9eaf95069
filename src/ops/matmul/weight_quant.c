/* The rules of WeightQuantBatchMatmulV2: y = x @ ((weight + offset) * scale) + bias. */
#include <inttypes.h>

#include "catalog/matmul.h"
#include "compute/matmul/product.h"
#include "executor/inference.h"
#include "executor/validate.h"
#include "executor/views.h"

enum { GROUP_UNIT = 32, MOST_EXTENT_ON_A2 = 65535, MOST_BATCHED_RANK = 6 };

#define COLUMN_MAJOR ((AxisOrder){0, 1})

typedef WeightQuantBatchMatmulV2Arguments Arguments;

/* A single column counts as transposed, so that its elements are along the packed axis. */
static bool is_transposed(const View *view)
{
    return view->rank == 2 && view_is_dense(view, COLUMN_MAJOR) &&
           (view->dims[1] == 1 || !view_is_dense(view, ROW_MAJOR));
}

static bool check_packed(Call *call, const Operand *operand)
{
    const View *view = &operand->view;
    return !operand->present || operand->row_major || is_transposed(view) ||
           call_refuse(call,
                       "%s has shape %s and strides %s, but must be contiguous, or the transpose "
                       "of a contiguous matrix",
                       operand->name, phrase_shape(view).text,
                       phrase_ints(view->strides, (size_t)view->rank).text);
}

static bool check_implemented(Call *call, const Arguments *a)
{
    const EnumSet integers = DTYPE(INT32) | DTYPE(INT64) | DTYPE(UINT64);
    const EnumSet small_floats =
        DTYPE(HIFLOAT8) | DTYPE(FLOAT8_E5M2) | DTYPE(FLOAT8_E4M3FN) | DTYPE(FLOAT4_E2M1);
    if (a->quant_scale->present || a->quant_offset->present) {
        return refuse_not_implemented(
            call, "%s is given",
            (a->quant_scale->present ? a->quant_scale : a->quant_offset)->name);
    }
    REQUIRE(check_dtype_implemented(call, a->y, DTYPE(INT8)));
    REQUIRE(check_dtype_implemented(call, a->weight, DTYPE(INT32) | small_floats));
    REQUIRE(check_dtype_implemented(call, a->antiquant_scale, integers));
    REQUIRE(check_dtype_implemented(call, a->antiquant_offset, integers));
    if (a->weight->view.format == ACL_FORMAT_FRACTAL_NZ) {
        return refuse_not_implemented(call, "weight has format FRACTAL_NZ");
    }
    const bool has_batches = call->family == FAMILY_INFERENCE || call->family == FAMILY_ANY;
    if (has_batches && a->x->view.rank > 2 && a->x->view.rank <= MOST_BATCHED_RANK) {
        return refuse_not_implemented(call, "x has shape %s, with a batch",
                                      phrase_shape(&a->x->view).text);
    }
    return true;
}

static bool check_dtypes(Call *call, const Arguments *a)
{
    const EnumSet int4 = call->family == FAMILY_INFERENCE ? 0 : DTYPE(INT4);
    const EnumSet bf16 = family_like_950(call->family) ? DTYPE(BF16) : 0;
    REQUIRE(check_operands(call));
    REQUIRE(check_dtype(call, a->weight, DTYPE(INT8) | int4));
    return check_dtype(call, a->bias,
                       a->x->view.dtype == ACL_FLOAT16 ? DTYPE(FLOAT16) : DTYPE(FLOAT) | bf16);
}

/* [columns] or [1, columns] */
static bool is_row(const Operand *operand, int64_t columns)
{
    return view_has_shape(&operand->view, 1, &columns) ||
           view_has_shape(&operand->view, 2, (int64_t[]){1, columns});
}

static bool check_groups(Call *call, const Arguments *a, int64_t k, int64_t n)
{
    const Operand *scale = a->antiquant_scale;
    const int64_t size = a->antiquant_group_size;
    if (size == 0) {
        return is_row(scale, 1) || is_row(scale, n) ||
               call_refuse(call,
                           "antiquantScale has shape %s, but with no antiquantGroupSize it must be "
                           "a row of 1 or %" PRId64 " elements",
                           phrase_shape(&scale->view).text, n);
    }
    if (size < 0 || size % GROUP_UNIT != 0 || size > k) {
        return call_refuse(call,
                           "antiquantGroupSize is %" PRId64 ", but must be 0, or a multiple of 32 "
                           "of at most the weight's %" PRId64 " rows",
                           size, k);
    }
    return check_shape(call, scale, 2, (int64_t[]){ceil_div(k, size), n},
                       "the weight's groups need");
}

static bool check_layouts(Call *call, const Arguments *a)
{
    const View *weight = &a->weight->view;
    Operand *const packed[] = {a->x, a->weight, a->antiquant_scale, a->antiquant_offset};
    for (size_t i = 0; i < COUNT_OF(packed); i++) {
        REQUIRE(check_packed(call, packed[i]));
    }
    const int64_t packed_extent = weight->dims[is_transposed(weight) ? 0 : 1];
    if (weight->dtype == ACL_INT4 && (packed_extent % 2 != 0 || weight->offset % 2 != 0)) {
        return call_refuse(call,
                           "weight has %" PRId64
                           " elements along its packed axis and offset %" PRId64
                           ", but both must be even, as a byte holds two INT4",
                           packed_extent, weight->offset);
    }
    if (call->family != FAMILY_950) {
        return true;
    }
    if (!a->x->row_major) {
        return call_refuse(call, "x is transposed, but must be contiguous");
    }
    for (size_t i = 2; i < COUNT_OF(packed); i++) {
        const View *view = &packed[i]->view;
        if (view->rank == 2 &&
            !view_is_dense(view, is_transposed(weight) ? COLUMN_MAJOR : ROW_MAJOR)) {
            return call_refuse(call, "%s must be transposed if weight is, and only then",
                               packed[i]->name);
        }
    }
    return true;
}

bool infer_weight_quant_batch_matmul_v2(Call *call, const Arguments *a)
{
    if (!call->support->dtypes) {
        return check_operands(call) || call_restate(call, ACLNN_ERR_RUNTIME_ERROR);
    }
    REQUIRE(check_implemented(call, a));
    REQUIRE(check_dtypes(call, a));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_rank(call, a->x, 2, 2));
    REQUIRE(check_rank(call, a->weight, 2, 2));
    REQUIRE(check_not_empty(call, a->x, 0));
    REQUIRE(check_not_empty(call, a->weight, 0));
    const int64_t k = a->x->view.dims[1];
    const int64_t n = a->weight->view.dims[1];
    REQUIRE(check_shape(call, a->weight, 2, (int64_t[]){k, n}, "the columns of x need"));
    if (family_is_a2_or_a3(call->family) && max64(k, n) > MOST_EXTENT_ON_A2) {
        return call_refuse(call, "weight has shape %s, but no extent may exceed %d",
                           phrase_shape(&a->weight->view).text, MOST_EXTENT_ON_A2);
    }
    REQUIRE(check_groups(call, a, k, n));
    REQUIRE(check_same_shape(call, a->antiquant_offset, a->antiquant_scale));
    if (a->bias->present && !is_row(a->bias, n)) {
        return call_refuse(call, "%s has shape %s, but must be a row of %" PRId64 " elements",
                           a->bias->name, phrase_shape(&a->bias->view).text, n);
    }
    REQUIRE(check_layouts(call, a));
    infer_packed(a->y, a->x->view.dtype, 2, (int64_t[]){a->x->view.dims[0], n});
    return true;
}

/* Describes the operand as it is stored. It is then contiguous, and so may leave its storage, as a
 * transposed one may in this operator. Says whether it was transposed. */
static bool restore_order(Operand *operand)
{
    const bool transposed = is_transposed(&operand->view);
    if (transposed) {
        view_swap_axes(&operand->view, 0, 1);
        operand->row_major = true;
    }
    return transposed;
}

/* The operand, or a view that looks as it did before restore_order. Null after a refusal. */
static Operand *as_given(Call *call, Operand *operand)
{
    if (!restore_order(operand)) {
        return operand;
    }
    Operand *given = call_view(call, operand, READ);
    if (given) {
        view_swap_axes(&given->view, 0, 1);
    }
    return given;
}

bool plan_weight_quant_batch_matmul_v2(Call *call, const Arguments *a)
{
    REQUIRE(check_inferred_shape(call, a->y, "the product has"));
    View *weight = &a->weight->view;
    const int64_t whole = round_up(weight->dims[0], GROUP_UNIT);
    const Product product = {
        .out = a->y,
        .left = as_given(call, a->x),
        .right = a->weight,
        .alpha = 1,
        .addend = a->bias->present ? a->bias : NULL,
        .beta = 1,
        .scale = as_given(call, a->antiquant_scale),
        .offset = a->antiquant_offset->present ? as_given(call, a->antiquant_offset) : NULL,
        .group_size = a->antiquant_group_size ? a->antiquant_group_size : whole,
        .integer_dtype = weight->dtype,
        .stored_transposed = restore_order(a->weight),
    };
    REQUIRE(product.left && product.scale && (product.offset || !a->antiquant_offset->present));
    /* The executor and the checker count in bytes. */
    if (weight->dtype == ACL_INT4) {
        weight->dtype = ACL_UINT8;
        weight->offset /= 2;
        weight->dims[1] /= 2;
        view_make_dense(weight, ROW_MAJOR);
        a->weight->count /= 2;
    }
    return schedule_product(call, &product);
}
