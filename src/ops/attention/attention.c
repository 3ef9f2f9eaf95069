/* The rules of FusedInferAttentionScoreV2, of which the library has the unquantized core. */
#include <inttypes.h>
#include <string.h>

#include "catalog/attention.h"
#include "compute/attention/attention.h"
#include "compute/copying.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"

enum { BATCH_AXIS = 0, DEPTH_AXIS = 3 };

static int head_axis(const AttentionArguments *a)
{
    return strcmp(a->input_layout, "BNSD") == 0 ? 1 : 2;
}

static int sequence_axis(const AttentionArguments *a)
{
    return 3 - head_axis(a);
}

/* All the optional inputs but pseShiftOptional must be null. */
static bool check_no_other_inputs(Call *call, const AttentionArguments *a)
{
    for (int i = 0; i < call->op->parameter_count; i++) {
        const Parameter *parameter = &call->op->parameters[i];
        const Value value = call->values[i];
        bool given = parameter->kind == KIND_INTS && value.ints->handle;
        if (parameter->kind == KIND_TENSOR && (parameter->flags & OPTIONAL)) {
            given = value.operand->present && value.operand != a->pse_shift;
        }
        if (given) {
            return refuse_not_implemented(call, "%s is given", parameter->name);
        }
    }
    return true;
}

static bool check_one_member(Call *call, const OperandList *list)
{
    REQUIRE(check_has_members(call, list));
    return list->count == 1 ||
           refuse_not_implemented(call, "%s holds %" PRId64 " tensors and not one", list->name,
                                  list->count);
}

static bool check_not_quantized(Call *call, const Operand *operand)
{
    return check_dtype_implemented(call, operand, DTYPE(INT8) | DTYPE(INT4));
}

static bool check_layout(Call *call, const char *layout)
{
    static const char *const layouts[] = {"BSND", "BNSD"};
    static const char *const others[] = {"BSH", "BNSD_BSND", "TND"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (strcmp(layout, others[i]) == 0) {
            return refuse_not_implemented(call, "inputLayout is \"%s\" and not BSND or BNSD",
                                          layout);
        }
    }
    int choice = 0;
    return read_choice(call, "input_layout", layout, layouts, COUNT_OF(layouts), &choice);
}

static bool check_attributes(Call *call, const AttentionArguments *a)
{
    REQUIRE(check_layout(call, a->input_layout));
    if (a->sparse_mode > 0) {
        return refuse_not_implemented(call, "sparseMode is %" PRId64 " and not 0", a->sparse_mode);
    }
    REQUIRE(a->sparse_mode == 0 ||
            call_refuse(call, "sparseMode is %" PRId64 ", but must be 0", a->sparse_mode));
    if (a->softmax_lse_flag) {
        return refuse_not_implemented(call, "softmaxLseFlag is true");
    }
    return check_between(call, "inner_precise", a->inner_precise, 0, 3);
}

static bool check_heads(Call *call, const Operand *operand, int axis, const char *name,
                        int64_t heads)
{
    return operand->view.dims[axis] == heads ||
           call_refuse(call, "%s has shape %s, but %s asks for %" PRId64 " heads on axis %d",
                       operand->name, phrase_shape(&operand->view).text, name, heads, axis);
}

static bool check_shapes(Call *call, const AttentionArguments *a)
{
    const Operand *key = a->key->members;
    const int64_t *query = a->query->view.dims;
    REQUIRE(check_rank(call, a->query, 4, 4));
    REQUIRE(check_rank(call, key, 4, 4));
    const int64_t key_heads = a->num_key_value_heads ? a->num_key_value_heads : a->num_heads;
    REQUIRE(check_heads(call, a->query, head_axis(a), "numHeads", a->num_heads));
    REQUIRE(check_heads(call, key, head_axis(a), "numKeyValueHeads", key_heads));
    if (key_heads > 0 && a->num_heads % key_heads != 0) {
        return call_refuse(call,
                           "numKeyValueHeads is %" PRId64 ", but must divide numHeads, %" PRId64,
                           key_heads, a->num_heads);
    }
    const int64_t *keys = key->view.dims;
    const int64_t like_query[] = {query[BATCH_AXIS], keys[1], keys[2], query[DEPTH_AXIS]};
    REQUIRE(check_shape(call, key, 4, like_query, "the batch and depth of query make that"));
    REQUIRE(check_same_shape(call, a->value->members, key));

    const View *shift = &a->pse_shift->view;
    const bool shared = a->pse_shift->present && shift->rank == 4 && shift->dims[BATCH_AXIS] == 1;
    const int64_t scores[] = {shared ? 1 : query[BATCH_AXIS], a->num_heads, query[sequence_axis(a)],
                              keys[sequence_axis(a)]};
    return check_shape(call, a->pse_shift, 4, scores, "must be [B or 1, N, Sq, Skv], such as");
}

/* For a query that is not empty. */
static bool check_atlas_limits(Call *call, const AttentionArguments *a)
{
    enum { MOST_DEPTH = 512, DEPTH_MULTIPLE = 16, MOST_HEADS = 256, MOST_GROUP = 64 };
    const View *query = &a->query->view;
    const int64_t depth = query->dims[DEPTH_AXIS];
    const int64_t key_heads = a->key->members->view.dims[head_axis(a)];
    if (depth > MOST_DEPTH) {
        return call_refuse(call, "query has shape %s, but its depth must be at most %d",
                           phrase_shape(query).text, MOST_DEPTH);
    }
    if (query->dims[sequence_axis(a)] > 1 && depth % DEPTH_MULTIPLE != 0) {
        return call_refuse(call,
                           "query has shape %s, but with several positions its depth must be a "
                           "multiple of %d",
                           phrase_shape(query).text, DEPTH_MULTIPLE);
    }
    REQUIRE(check_between(call, "num_heads", a->num_heads, 1, MOST_HEADS));
    return a->num_heads / key_heads <= MOST_GROUP ||
           call_refuse(call,
                       "numKeyValueHeads is %" PRId64 ", but each can serve at most %d of "
                       "numHeads, %" PRId64,
                       key_heads, MOST_GROUP, a->num_heads);
}

bool infer_attention(Call *call, const AttentionArguments *a)
{
    operand_ignore(a->softmax_lse);
    REQUIRE(check_no_other_inputs(call, a));
    REQUIRE(check_one_member(call, a->key));
    REQUIRE(check_one_member(call, a->value));
    REQUIRE(check_not_quantized(call, a->query));
    REQUIRE(check_not_quantized(call, a->key->members));
    REQUIRE(check_not_quantized(call, a->value->members));
    REQUIRE(check_not_quantized(call, a->attention_out));
    REQUIRE(check_operands(call));
    REQUIRE(check_same_dtype(call, a->key->members, a->query));
    REQUIRE(check_same_dtype(call, a->value->members, a->query));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_attributes(call, a));
    REQUIRE(check_shapes(call, a));
    if (family_is_a2_or_a3(call->family) && a->query->count > 0 && !check_atlas_limits(call, a)) {
        return call_restate(call, ACLNN_ERR_INNER_TILING_ERROR);
    }
    infer_like(a->attention_out, a->query, ROW_MAJOR);
    return true;
}

bool plan_attention(Call *call, const AttentionArguments *a)
{
    REQUIRE(check_same_shape(call, a->attention_out, a->query));
    if (a->query->count == 0) {
        return true;
    }
    if (a->key->members->count == 0) {
        return schedule_fill(call, a->attention_out, number_of_double(0));
    }
    const Attention attention = {.query = a->query,
                                 .key = a->key->members,
                                 .value = a->value->members,
                                 .bias = a->pse_shift,
                                 .out = a->attention_out,
                                 .head_axis = head_axis(a),
                                 .scale = (float)a->scale_value};
    return schedule_attention(call, &attention);
}
