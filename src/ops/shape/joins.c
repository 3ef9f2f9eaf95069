/* The rules of Cat and Stack, whose steps copy each member into its slice of the output. */
#include "catalog/shape.h"
#include "compute/copying.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"
#include "executor/views.h"

/* A quirk that CANN has from PyTorch: members of shape [0] count for nothing, whatever the others'
 * rank. Returns the first member that is left, or null. */
static const Operand *drop_placeholders(const OperandList *tensors)
{
    const Operand *first = NULL;
    for (int64_t i = 0; i < tensors->count; i++) {
        Operand *member = &tensors->members[i];
        if (member->view.rank == 1 && member->view.dims[0] == 0) {
            operand_ignore(member);
        } else if (!first) {
            first = member;
        }
    }
    return first;
}

/* Makes `result` longer by `member`. */
static bool append(Call *call, View *result, int axis, const Operand *member, const Operand *first)
{
    REQUIRE(check_same_format(call, member, first));
    REQUIRE(check_same_rank(call, member, first));
    REQUIRE(promote_with_operand(call, &result->dtype, member));

    const int64_t *dims = member->view.dims;
    for (int other = 0; other < result->rank; other++) {
        if (other != axis && dims[other] != result->dims[other]) {
            return call_refuse(call, "%s has shape %s, but must match %s, of shape %s, off axis %d",
                               member->name, phrase_shape(&member->view).text, first->name,
                               phrase_shape(&first->view).text, axis);
        }
    }
    return checked_add(result->dims[axis], dims[axis], &result->dims[axis]) ||
           call_refuse(call, "%s has shape %s, with which the result's extent overflows 64 bits",
                       member->name, phrase_shape(&member->view).text);
}

bool infer_cat(Call *call, const CatArguments *a)
{
    const OperandList *tensors = a->tensors;
    const Operand *first = drop_placeholders(tensors);
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    int axis = -1;
    if (!first) {
        const aclDataType dtype = tensors->count ? tensors->members[0].view.dtype : ACL_FLOAT;
        infer_packed(a->out, dtype, 1, (int64_t[]){0});
        return call_keep(call, &axis, sizeof axis);
    }

    REQUIRE(check_rank(call, first, 1, MAX_OPERATOR_RANK));
    REQUIRE(check_same_format(call, a->out, first));
    REQUIRE(read_axis(call, "dim", a->dim, first, &axis));
    View result;
    view_init(&result, first->view.dtype, first->view.rank, first->view.dims);
    for (const Operand *member = first + 1; member < tensors->members + tensors->count; member++) {
        REQUIRE(!member->present || append(call, &result, axis, member, first));
    }
    infer_as(a->out, &result);
    return call_keep(call, &axis, sizeof axis);
}

bool plan_cat(Call *call, const CatArguments *a)
{
    const int axis = *(const int *)call->kept;
    if (axis < 0) {
        return true;
    }
    REQUIRE(check_castable(call, a->out, a->out->inferred->dtype, call->support->dtypes));
    REQUIRE(check_inferred_shape_loosely(call, a->out, "tensors and dim give"));
    Copies copies = {0};
    Span indices = {0, 0};
    for (int64_t i = 0; i < a->tensors->count; i++) {
        Operand *member = &a->tensors->members[i];
        if (member->count > 0) {
            indices = (Span){indices.end, indices.end + member->view.dims[axis]};
            REQUIRE(
                add_copy(call, &copies, call_slice(call, a->out, axis, indices, WRITTEN), member));
        }
    }
    return schedule_copies(call, &copies);
}

bool infer_stack(Call *call, const StackArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_has_members(call, a->tensors));
    const Operand *first = a->tensors->members;
    REQUIRE(check_rank(call, first, 0, MAX_OPERATOR_RANK - 1));
    View result;
    view_copy(&result, &first->view);
    for (int64_t i = 1; i < a->tensors->count; i++) {
        REQUIRE(promote_with_operand(call, &result.dtype, &first[i]));
        REQUIRE(check_same_shape(call, &first[i], first));
    }
    REQUIRE(check_between(call, "dim", a->dim, -result.rank - 1, result.rank));
    const int axis = (int)(a->dim < 0 ? a->dim + result.rank + 1 : a->dim);
    view_insert_axis(&result, axis, a->tensors->count);
    infer_as(a->out, &result);
    return call_keep(call, &axis, sizeof axis);
}

bool plan_stack(Call *call, const StackArguments *a)
{
    const int axis = *(const int *)call->kept;
    REQUIRE(check_castable(call, a->out, a->out->inferred->dtype, call->support->dtypes));
    REQUIRE(check_inferred_shape_loosely(call, a->out, "tensors and dim give"));
    Copies copies = {0};
    for (int64_t i = 0; i < a->tensors->count && a->out->count > 0; i++) {
        Operand *member = call_view(call, &a->tensors->members[i], READ);
        REQUIRE(member);
        view_insert_axis(&member->view, axis, 1);
        Operand *slice = call_slice(call, a->out, axis, (Span){i, i + 1}, WRITTEN);
        REQUIRE(add_copy(call, &copies, slice, member));
    }
    return schedule_copies(call, &copies);
}
