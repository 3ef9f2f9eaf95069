/* The checks of tensors, and their messages. */
#include "executor/validate.h"

#include "descriptors/promotion.h"

bool check_given(Call *call, const Operand *operand)
{
    return !is_missing(call, operand) ||
           call_refuse_handle(call, operand->name, HANDLE_TENSOR, NULL);
}

static bool check_parameter_dtype(Call *call, const Operand *operand)
{
    const Parameter *parameter = operand->parameter;
    const Operand *data = call->executor->operands;
    EnumSet accepted = parameter->dtypes;
    accepted |= parameter->flags & ANY_SUPPORTED ? call->support->dtypes : 0;
    accepted |= parameter->flags & ANY_INDEX ? call->support->index_dtypes : 0;
    if (!(parameter->flags & LIKE_DATA)) {
        return !accepted || check_dtype(call, operand, accepted);
    }
    return accepted ? check_dtype(call, operand, accepted | SET_OF(data->view.dtype))
                    : check_same_dtype(call, operand, data);
}

bool check_has_members(Call *call, const OperandList *list)
{
    return list->count > 0 ||
           call_refuse(call, "%s is an empty list, but must hold a tensor", list->name);
}

bool check_size(Call *call, const char *name, const View *view)
{
    if (view_count(view) >= 0) {
        return true;
    }
    bool negative = false;
    for (int axis = 0; axis < view->rank; axis++) {
        negative |= view->dims[axis] < 0;
    }
    return call_refuse(call, "%s has shape %s, but %s", name, phrase_shape(view).text,
                       negative ? "no extent may be negative" : "a tensor's size must fit 64 bits");
}

bool check_operands(Call *call)
{
    if (!call->support->dtypes) {
        return call_refuse(call, "the %s family does not have this operator",
                           family_name(call->family));
    }
    for (const Operand *operand = call->executor->operands; operand; operand = operand->next) {
        REQUIRE_TO_RUN(call, check_parameter_dtype(call, operand));
        REQUIRE(operand->count >= 0 || check_size(call, operand->name, &operand->view));
    }
    return true;
}

EnumSet family_dtypes(Family family)
{
    return family == FAMILY_200I || family_is_older(family) ? NUMBER_DTYPES & ~DTYPE(BF16)
                                                            : NUMBER_DTYPES;
}

bool check_plain_operands(Call *call)
{
    const Operand *data = call->executor->operands;
    for (const Operand *operand = data; operand; operand = operand->next) {
        REQUIRE(operand->view.dtype != ACL_BF16 ||
                check_dtype(call, operand, family_dtypes(call->family)));
        REQUIRE(check_not_private(call, operand));
        REQUIRE(!(operand->parameter->flags & SAME_TAG) || check_same_format(call, operand, data));
        REQUIRE(check_rank(call, operand, 0, MAX_OPERATOR_RANK));
    }
    return true;
}

bool check_dtype(Call *call, const Operand *operand, EnumSet accepted)
{
    return !operand->present || set_has(accepted, operand->view.dtype) ||
           call_refuse(call, "%s has dtype %s, but must be %s", operand->name,
                       phrase_dtype(operand->view.dtype).text,
                       phrase_set(accepted, dtype_name).text);
}

bool check_dtype_implemented(Call *call, const Operand *operand, EnumSet unimplemented)
{
    return !operand->present || !set_has(unimplemented, operand->view.dtype) ||
           refuse_not_implemented(call, "%s has dtype %s", operand->name,
                                  dtype_name(operand->view.dtype));
}

bool check_dtype_is(Call *call, const Operand *operand, aclDataType dtype)
{
    return !operand->present || operand->view.dtype == dtype ||
           call_refuse(call, "%s has dtype %s, but must be %s", operand->name,
                       phrase_dtype(operand->view.dtype).text, phrase_dtype(dtype).text);
}

bool check_same_dtype(Call *call, const Operand *operand, const Operand *model)
{
    return !operand->present || !model->present || operand->view.dtype == model->view.dtype ||
           call_refuse(call, "%s has dtype %s, but must be %s, like %s", operand->name,
                       phrase_dtype(operand->view.dtype).text, phrase_dtype(model->view.dtype).text,
                       model->name);
}

bool check_castable(Call *call, const Operand *output, aclDataType result, EnumSet accepted)
{
    accepted &= dtype_cast_targets(result);
    return !output->present || set_has(accepted, output->view.dtype) ||
           call_refuse(call,
                       "%s has dtype %s, but must be %s, to which the result in %s can be cast",
                       output->name, phrase_dtype(output->view.dtype).text,
                       phrase_set(accepted, dtype_name).text, dtype_name(result));
}

bool promote_with_operand(Call *call, aclDataType *dtype, const Operand *operand)
{
    const aclDataType promoted = promote_tensors(*dtype, operand->view.dtype);
    if (promoted == ACL_DT_UNDEFINED) {
        return call_refuse(call, "%s has dtype %s, which does not promote with %s", operand->name,
                           dtype_name(operand->view.dtype), dtype_name(*dtype));
    }
    *dtype = promoted;
    return true;
}

bool check_casts_to(Call *call, const Operand *input, aclDataType target, const char *target_name)
{
    return set_has(dtype_cast_targets(input->view.dtype), target) ||
           call_refuse(call, "%s has dtype %s, which cannot be cast to %s, as %s asks", input->name,
                       dtype_name(input->view.dtype), phrase_dtype(target).text, target_name);
}

bool check_format(Call *call, const Operand *operand, EnumSet accepted)
{
    return !operand->present || set_has(accepted, operand->view.format) ||
           call_refuse(call, "%s has format %s, but must be %s", operand->name,
                       phrase_format(operand->view.format).text,
                       phrase_set(accepted, format_name).text);
}

bool check_known_format(Call *call, const Operand *operand, EnumSet accepted)
{
    return !format_name(operand->view.format) || check_format(call, operand, accepted);
}

bool check_not_private(Call *call, const Operand *operand)
{
    return check_known_format(call, operand, PLAIN_FORMATS);
}

bool check_same_format(Call *call, const Operand *operand, const Operand *model)
{
    return !operand->present || !model->present || operand->view.format == model->view.format ||
           call_refuse(call, "%s has format %s, but must be %s, like %s", operand->name,
                       phrase_format(operand->view.format).text,
                       phrase_format(model->view.format).text, model->name);
}

bool check_rank(Call *call, const Operand *operand, int least, int most)
{
    const int rank = operand->view.rank;
    if (!operand->present || (rank >= least && rank <= most)) {
        return true;
    }
    Phrase wanted = least == most
                        ? phrase("%d", least)
                        : phrase("%d %s %d", least, most == least + 1 ? "or" : "to", most);
    return call_refuse(call, "%s has shape %s, of rank %d, but must have rank %s", operand->name,
                       phrase_shape(&operand->view).text, rank, wanted.text);
}

bool check_same_rank(Call *call, const Operand *operand, const Operand *model)
{
    return !operand->present || !model->present || operand->view.rank == model->view.rank ||
           call_refuse(call, "%s has shape %s, but must have rank %d, like %s", operand->name,
                       phrase_shape(&operand->view).text, model->view.rank, model->name);
}

bool check_not_empty(Call *call, const Operand *operand, int first_axis)
{
    for (int axis = first_axis; axis < operand->view.rank && !call->shapes_only; axis++) {
        if (operand->view.dims[axis] == 0) {
            return call_refuse(
                call, "%s has shape %s, but %s", operand->name, phrase_shape(&operand->view).text,
                first_axis == 0 ? "must not be empty" : "only the batch may be empty");
        }
    }
    return true;
}

bool check_axis_not_empty(Call *call, const Operand *operand, int axis)
{
    return view_extent(&operand->view, axis) > 0 ||
           call_refuse(call, "%s has shape %s, but must have an element to pick on axis %d",
                       operand->name, phrase_shape(&operand->view).text, axis);
}

bool check_shape(Call *call, const Operand *operand, int rank, const int64_t *dims,
                 const char *reason)
{
    return !operand->present || view_has_shape(&operand->view, rank, dims) ||
           call_refuse(call, "%s has shape %s, but %s %s", operand->name,
                       phrase_shape(&operand->view).text, reason,
                       phrase_ints(dims, (size_t)rank).text);
}

bool check_same_shape(Call *call, const Operand *operand, const Operand *model)
{
    const View *view = &model->view;
    return !operand->present || !model->present ||
           view_has_shape(&operand->view, view->rank, view->dims) ||
           check_shape(call, operand, view->rank, view->dims,
                       phrase("must have the shape of %s,", model->name).text);
}

bool check_per_channel(Call *call, const Operand *operand, int64_t channels)
{
    return check_shape(call, operand, 1, &channels, "must have one entry for each channel,");
}

bool check_broadcasts_to(Call *call, const Operand *operand, const Operand *target)
{
    View both;
    view_copy(&both, &target->view);
    return (view_broadcast_with(&both, &operand->view) &&
            view_has_shape(&target->view, both.rank, both.dims)) ||
           call_refuse(call, "%s has shape %s, but must broadcast to the shape of %s, %s",
                       operand->name, phrase_shape(&operand->view).text, target->name,
                       phrase_shape(&target->view).text);
}

bool broadcast_with_operand(Call *call, View *shape, const Operand *operand, const char *others)
{
    return view_broadcast_with(shape, &operand->view) ||
           call_refuse(call, "%s has shape %s, which does not broadcast with %s of %s",
                       operand->name, phrase_shape(&operand->view).text, phrase_shape(shape).text,
                       others);
}
