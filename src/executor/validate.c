#include "executor/validate.h"

bool check_not_null(Call *call, const char *name, const void *pointer)
{
    return pointer ||
           call_refuse_with(call, ACLNN_ERR_PARAM_NULLPTR, "%s is null, but is required", name);
}

static bool is_described(const Operand *operand)
{
    return operand_given(operand) && !operand->blank;
}

static bool check_parameter_dtype(Call *call, int index)
{
    const Parameter *parameter = &call->op->parameters[index];
    const Operand *data = &call->operands[0];
    Operand *operand = &call->operands[index];
    if (operand->blank) {
        operand->view.dtype = operator_usual_dtype(call->op, index, data->view.dtype, call->family);
        return true;
    }
    EnumSet accepted = parameter->dtypes;
    accepted |= parameter->flags & ANY_SUPPORTED ? call->support->dtypes : 0;
    accepted |= parameter->flags & ANY_INDEX ? call->support->index_dtypes : 0;
    if (!(parameter->flags & LIKE_DATA)) {
        return check_dtype(call, operand, accepted);
    }
    return accepted ? check_dtype(call, operand, accepted | SET_OF(data->view.dtype))
                    : check_same_dtype(call, operand, data);
}

bool check_size(Call *call, const Operand *operand)
{
    if (operand->count >= 0) {
        return true;
    }
    bool negative = false;
    for (int axis = 0; axis < operand->view.rank; axis++) {
        negative |= operand->view.dims[axis] < 0;
    }
    return call_refuse(call, "%s has shape %s, but %s", operand->name,
                       phrase_shape(&operand->view).text,
                       negative ? "no extent may be negative" : "a tensor's size must fit 64 bits");
}

bool check_operands(Call *call)
{
    if (!call->support->dtypes) {
        return call_refuse(call, "the %s family does not have this operator",
                           family_name(call->family));
    }
    for (int i = 0; i < call->executor->operand_count; i++) {
        if (!check_parameter_dtype(call, i) || !check_size(call, &call->operands[i])) {
            return false;
        }
    }
    return true;
}

bool check_dtype(Call *call, const Operand *operand, EnumSet accepted)
{
    return !is_described(operand) || set_has(accepted, operand->view.dtype) ||
           call_refuse(call, "%s has dtype %s, but must be %s", operand->name,
                       phrase_dtype(operand->view.dtype).text,
                       phrase_set(accepted, dtype_name).text);
}

bool check_same_dtype(Call *call, const Operand *operand, const Operand *model)
{
    return !is_described(operand) || !operand_given(model) ||
           operand->view.dtype == model->view.dtype ||
           call_refuse(call, "%s has dtype %s, but must be %s, like %s", operand->name,
                       phrase_dtype(operand->view.dtype).text, phrase_dtype(model->view.dtype).text,
                       model->name);
}

bool check_format(Call *call, const Operand *operand, EnumSet accepted)
{
    return !is_described(operand) || set_has(accepted, operand->view.format) ||
           call_refuse(call, "%s has format %s, but must be %s", operand->name,
                       phrase_format(operand->view.format).text,
                       phrase_set(accepted, format_name).text);
}

bool check_known_format(Call *call, const Operand *operand, EnumSet accepted)
{
    return !is_described(operand) || !format_name(operand->view.format) ||
           check_format(call, operand, accepted);
}

bool check_not_private(Call *call, const Operand *operand)
{
    return check_known_format(call, operand, PLAIN_FORMATS);
}

bool check_same_format(Call *call, Operand *operand, const Operand *model)
{
    if (operand->blank) {
        operand->view.format = model->view.format;
    }
    return !operand_given(operand) || operand->view.format == model->view.format ||
           call_refuse(call, "%s has format %s, but must be %s, like %s", operand->name,
                       phrase_format(operand->view.format).text,
                       phrase_format(model->view.format).text, model->name);
}

bool check_rank(Call *call, const Operand *operand, int least, int most)
{
    int rank = operand->view.rank;
    if (!is_described(operand) || (rank >= least && rank <= most)) {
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
    return !is_described(operand) || operand->view.rank == model->view.rank ||
           call_refuse(call, "%s has shape %s, but must have rank %d, like %s", operand->name,
                       phrase_shape(&operand->view).text, model->view.rank, model->name);
}

bool check_not_empty(Call *call, const Operand *operand, int first_axis)
{
    for (int axis = first_axis; axis < operand->view.rank; axis++) {
        if (operand->view.dims[axis] == 0) {
            return call_refuse(
                call, "%s has shape %s, but %s", operand->name, phrase_shape(&operand->view).text,
                first_axis == 0 ? "must not be empty" : "only the batch may be empty");
        }
    }
    return true;
}

bool operand_takes_shape(Operand *operand, int rank, const int64_t *dims)
{
    View *view = &operand->view;
    if (operand->blank) {
        view->rank = rank;
        for (int axis = 0; axis < rank; axis++) {
            view->dims[axis] = dims[axis];
        }
        operand->count = view_count(view);
        return operand->count >= 0;
    }
    bool same = view->rank == rank;
    for (int axis = 0; same && axis < rank; axis++) {
        same = view->dims[axis] == dims[axis];
    }
    return same || !operand_given(operand);
}

void operand_describe_blank(Operand *operand, aclDataType dtype, int rank, const int64_t *dims)
{
    if (operand->blank) {
        operand->view.dtype = dtype;
        operand_takes_shape(operand, rank, dims);
    }
}

bool check_shape(Call *call, Operand *operand, int rank, const int64_t *dims, const char *reason)
{
    return operand_takes_shape(operand, rank, dims) ||
           (check_size(call, operand) &&
            call_refuse(call, "%s has shape %s, but %s %s", operand->name,
                        phrase_shape(&operand->view).text, reason,
                        phrase_ints(dims, (size_t)rank).text));
}

bool check_same_shape(Call *call, Operand *operand, const Operand *model)
{
    const View *view = &model->view;
    return operand_takes_shape(operand, view->rank, view->dims) ||
           check_shape(call, operand, view->rank, view->dims,
                       phrase("must have the shape of %s,", model->name).text);
}

bool check_per_channel(Call *call, Operand *operand, int64_t channels)
{
    return check_shape(call, operand, 1, &channels, "must have one entry for each channel,");
}
