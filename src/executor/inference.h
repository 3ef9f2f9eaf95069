/* How an operator's `infer` describes its outputs, and how its `plan` checks the caller's. */
#pragma once

#include "executor/call.h"

/* `order` is how the axes of a new output should nest: as the kernels will write it. An input
 * that is updated in place needs no description, and gets none. */
void infer_output(Operand *output, aclDataType dtype, int rank, const int64_t *dims,
                  AxisOrder order);

static inline void infer_packed(Operand *output, aclDataType dtype, int rank, const int64_t *dims)
{
    infer_output(output, dtype, rank, dims, ROW_MAJOR);
}

/* With the dtype and the shape of `view`. */
static inline void infer_as(Operand *output, const View *view)
{
    infer_packed(output, view->dtype, view->rank, view->dims);
}

/* With the dtype and the shape of `model`. */
static inline void infer_like(Operand *output, const Operand *model, AxisOrder order)
{
    infer_output(output, model->view.dtype, model->view.rank, model->view.dims, order);
}

/* With this dtype and shape, and nested as the first of the inputs that fills the whole shape. */
void infer_elementwise(Operand *output, aclDataType dtype, const View *shape,
                       Operand *const *inputs, int count);

/* `argument` is what chose the dtype. */
bool check_inferred_dtype(Call *call, const Operand *output, const char *argument);

bool has_inferred_shape(const Operand *output);

/* The reason reads "out has shape [2], but `reason` [3]". An absent output passes. */
bool check_inferred_shape(Call *call, const Operand *output, const char *reason);

/* The same, but a result of one element fits any shape of one element. The output then has the
 * inferred shape for the schedulers. */
bool check_inferred_shape_loosely(Call *call, Operand *output, const char *reason);

/* Every output has its inferred dtype and, loosely, its inferred shape. */
bool check_inferred_outputs(Call *call);
