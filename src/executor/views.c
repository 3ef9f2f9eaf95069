/* Slices, flips and constants as operands. Views share their owner's record of use, and are not
 * among the executor's operands. */
#include "executor/views.h"

#include "executor/steps.h"

Operand *call_view(Call *call, Operand *operand, unsigned access)
{
    if (!operand || !check_view(call, operand->owner, access)) {
        return NULL;
    }
    Operand *copy = call_allocate(call, sizeof *copy);
    if (copy) {
        *copy = (Operand){.name = operand->name,
                          .present = true,
                          .count = operand->count,
                          .owner = operand->owner};
        view_copy(&copy->view, &operand->view);
    }
    return copy;
}

Operand *call_slice(Call *call, Operand *operand, int axis, Span indices, unsigned access)
{
    Operand *slice = call_view(call, operand, access);
    if (slice && slice->view.rank > 0) {
        slice->view.offset += indices.begin * operand->view.strides[axis];
        slice->view.dims[axis] = span_length(indices);
        slice->count = view_count(&slice->view);
    }
    return slice;
}

Operand *call_flip(Call *call, Operand *operand, uint32_t axes, unsigned access)
{
    Operand *flipped = call_view(call, operand, access);
    for (int axis = 0; flipped && axis < flipped->view.rank; axis++) {
        View *view = &flipped->view;
        if ((axes >> axis & 1) && view->dims[axis] > 1) {
            view->offset += (view->dims[axis] - 1) * view->strides[axis];
            view->strides[axis] = -view->strides[axis];
        }
    }
    return flipped;
}

Operand *call_along_axis(Call *call, Operand *vector, int axis, int rank)
{
    Operand *column = call_view(call, vector, READ);
    while (column && column->view.rank < rank - axis) {
        view_append(&column->view, 1, 0);
    }
    return column;
}

Operand *call_constants(Call *call, aclDataType dtype, const void *values, int64_t count)
{
    Operand *constant = call_allocate(call, sizeof *constant);
    if (constant) {
        *constant = (Operand){.name = "a constant",
                              .present = true,
                              .count = count,
                              .owner = constant,
                              .constant = values};
        view_init(&constant->view, dtype, 0, NULL);
        view_append(&constant->view, count, 1);
    }
    return constant;
}

Operand *call_constant(Call *call, Number value)
{
    Number *kept = call_allocate(call, sizeof *kept);
    Operand *constant = kept ? call_constants(call, value.dtype, kept->bytes, 1) : NULL;
    if (constant) {
        *kept = value;
        constant->view.rank = 0;
    }
    return constant;
}
