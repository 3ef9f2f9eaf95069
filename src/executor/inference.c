/* Recording inferred outputs, and comparing the caller's with them. */
#include "executor/inference.h"

#include "executor/validate.h"

void infer_output(Operand *output, aclDataType dtype, int rank, const int64_t *dims,
                  AxisOrder order)
{
    if (!output->inferred) {
        return;
    }
    view_init(output->inferred, dtype, rank, dims);
    if (!output->present) {
        view_make_dense(output->inferred, order);
    }
}

static bool fills_shape(const View *input, const View *shape)
{
    for (int axis = 0; axis < input->rank; axis++) {
        if (input->strides[axis] == 0 && input->dims[axis] > 1) {
            return false;
        }
    }
    return view_has_shape(input, shape->rank, shape->dims);
}

void infer_elementwise(Operand *output, aclDataType dtype, const View *shape,
                       Operand *const *inputs, int count)
{
    infer_packed(output, dtype, shape->rank, shape->dims);
    for (int i = 0; i < count && !output->present; i++) {
        if (fills_shape(&inputs[i]->view, shape)) {
            view_make_dense_like(output->inferred, &inputs[i]->view);
            return;
        }
    }
}

bool check_inferred_dtype(Call *call, const Operand *output, const char *argument)
{
    return output->view.dtype == output->inferred->dtype ||
           call_refuse(call, "%s has dtype %s, but must be %s, as %s says", output->name,
                       phrase_dtype(output->view.dtype).text, dtype_name(output->inferred->dtype),
                       parameter_name(call, argument));
}

bool has_inferred_shape(const Operand *output)
{
    return view_has_shape(&output->view, output->inferred->rank, output->inferred->dims);
}

bool check_inferred_shape(Call *call, const Operand *output, const char *reason)
{
    return check_shape(call, output, output->inferred->rank, output->inferred->dims, reason);
}

bool check_inferred_shape_loosely(Call *call, Operand *output, const char *reason)
{
    const View *inferred = output->inferred;
    if (output->count == 1 && view_count(inferred) == 1) {
        output->view.rank = inferred->rank;
        for (int axis = 0; axis < inferred->rank; axis++) {
            output->view.dims[axis] = output->view.strides[axis] = 1;
        }
    }
    return check_inferred_shape(call, output, reason);
}

bool check_inferred_outputs(Call *call)
{
    for (Operand *output = call->executor->operands; output; output = output->next) {
        if (output->inferred) {
            REQUIRE(check_dtype_is(call, output, output->inferred->dtype));
            REQUIRE(check_inferred_shape_loosely(call, output, "the inputs and attributes give"));
        }
    }
    return true;
}
