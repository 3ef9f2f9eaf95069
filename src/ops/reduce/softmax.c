/* The rules of Softmax and LogSoftmax, and of their graph types. */
#include "catalog/reduce.h"
#include "compute/reduce/reduction.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"
#include "executor/views.h"

bool infer_softmax(Call *call, const SoftmaxArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    int axis = 0;
    REQUIRE(read_axis(call, "dim", a->dim, a->self, &axis));
    infer_elementwise(a->out, a->self->view.dtype, &a->self->view, &a->self, 1);
    return call_keep(call, &axis, sizeof axis);
}

static bool plan_along_dim(Call *call, const SoftmaxArguments *a, bool logarithm)
{
    REQUIRE(check_same_shape(call, a->out, a->self));
    return a->self->count == 0 ||
           schedule_softmax(call, a->out, a->self, *(const int *)call->kept, logarithm);
}

bool plan_softmax(Call *call, const SoftmaxArguments *a)
{
    return plan_along_dim(call, a, false);
}

bool plan_log_softmax(Call *call, const SoftmaxArguments *a)
{
    return plan_along_dim(call, a, true);
}

bool infer_graph_softmax(Call *call, const SoftmaxArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    const View *x = &a->self->view;
    const bool widens = a->half_to_float && x->dtype == ACL_FLOAT16;
    infer_packed(a->out, widens ? ACL_FLOAT : x->dtype, x->rank, x->dims);
    return true;
}

/* A node's tensors are packed, so neighbouring axes make one: the middle of these three. */
static Operand *around_axes(Call *call, Operand *operand, uint32_t axes, unsigned access)
{
    int64_t dims[] = {1, 1, 1};
    for (int axis = 0; axis < operand->view.rank; axis++) {
        const uint32_t from_here = axes >> axis;
        dims[from_here & 1 ? 1 : from_here ? 0 : 2] *= operand->view.dims[axis];
    }
    Operand *merged = call_view(call, operand, access);
    if (merged) {
        view_init(&merged->view, operand->view.dtype, COUNT_OF(dims), dims);
        view_make_dense(&merged->view, ROW_MAJOR);
    }
    return merged;
}

static bool plan_over_axes(Call *call, const SoftmaxArguments *a, bool logarithm)
{
    uint32_t axes = 0;
    REQUIRE(read_axes(call, a->axes, a->self, &axes));
    /* Adding its lowest bit to an unbroken run of bits clears them all. */
    if (a->axes->size == 0 || ((axes + (axes & -axes)) & axes)) {
        return call_refuse(call, "axes is %s, but must be one axis, or several neighbouring ones",
                           phrase_entries(a->axes).text);
    }
    REQUIRE(check_inferred_outputs(call));
    if (a->self->count == 0) {
        return true;
    }
    Operand *x = around_axes(call, a->self, axes, READ);
    Operand *out = around_axes(call, a->out, axes, WRITTEN);
    return x && out && schedule_softmax(call, out, x, 1, logarithm);
}

bool plan_graph_softmax(Call *call, const SoftmaxArguments *a)
{
    return plan_over_axes(call, a, false);
}

bool plan_graph_log_softmax(Call *call, const SoftmaxArguments *a)
{
    return plan_over_axes(call, a, true);
}
