/* The rules of IndexCopy, IndexFillTensor, Scatter and ScatterValue. Each copies `self` to the
 * output, unless it works in place, and then updates that. */
#include <inttypes.h>

#include "catalog/index.h"
#include "compute/copying.h"
#include "compute/index/indexing.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/views.h"
#include "ops/index/index_shapes.h"

/* After check_operands. Keeps the axis. */
static bool infer_update(Call *call, const ScatterArguments *a, int *axis)
{
    REQUIRE(!a->value || check_scalar(call, a->value));
    REQUIRE(check_plain_operands(call));
    REQUIRE(read_axis(call, "dim", a->dim, a->self, axis));
    infer_like(a->out, a->self, ROW_MAJOR);
    return call_keep(call, axis, sizeof *axis);
}

static bool schedule_start(Call *call, const ScatterArguments *a)
{
    REQUIRE(check_same_shape(call, a->out, a->self));
    return a->out == a->self || schedule_copy(call, a->out, a->self);
}

/* The tensor of updates, or else the scalar. */
static Operand *source_of(Call *call, const ScatterArguments *a)
{
    return a->value ? call_constant(call, number_cast(a->value->number, a->self->view.dtype))
                    : a->source;
}

static bool schedule_update(Call *call, const ScatterArguments *a, Operand *index,
                            const Operand *model)
{
    const int axis = *(const int *)call->kept;
    call->executor->indexing = (Indexing){a->index, a->self, axis};
    const Scatter scatter = {.table = a->out,
                             .index = index,
                             .source = source_of(call, a),
                             .model = model,
                             .axis = axis,
                             .mode = (ScatterMode)a->reduce};
    return schedule_scatter(call, &scatter);
}

static bool schedule_slice_update(Call *call, const ScatterArguments *a, Operand *vector,
                                  const Operand *model)
{
    const int rank = (int)max64(a->self->view.rank, 1);
    return schedule_update(call, a, call_along_axis(call, vector, *(const int *)call->kept, rank),
                           model);
}

bool infer_index_copy(Call *call, const ScatterArguments *a)
{
    REQUIRE(check_operands(call));
    int axis = 0;
    REQUIRE(infer_update(call, a, &axis));
    REQUIRE(check_rank(call, a->index, 0, 1));
    View shape;
    view_copy(&shape, &a->self->view);
    shape.dims[axis] = a->index->count;
    shape.rank += shape.rank == 0 && (a->index->count != 1 || a->source->view.rank > 0);
    return check_shape(call, a->source, shape.rank, shape.dims, "selfRef, dim and index give");
}

bool plan_index_copy(Call *call, const ScatterArguments *a)
{
    REQUIRE(schedule_start(call, a));
    return a->self->count == 0 || a->index->count == 0 ||
           schedule_slice_update(call, a, a->index, a->source);
}

bool infer_index_fill(Call *call, const ScatterArguments *a)
{
    REQUIRE(check_operands(call));
    int axis = 0;
    REQUIRE(infer_update(call, a, &axis));
    const int64_t extent = view_extent(&a->self->view, axis);
    for (size_t i = 0; i < a->places->size; i++) {
        const int64_t index = a->places->values[i];
        if (index < -extent || index >= extent) {
            return call_refuse(
                call,
                "index[%zu] is %" PRId64 ", but axis %d of %s, of shape %s, has extent %" PRId64, i,
                index, axis, a->self->name, phrase_shape(&a->self->view).text, extent);
        }
    }
    return true;
}

bool plan_index_fill(Call *call, const ScatterArguments *a)
{
    const int64_t count = (int64_t)a->places->size;
    REQUIRE(schedule_start(call, a));
    return a->self->count == 0 || count == 0 ||
           schedule_slice_update(call, a, call_constants(call, ACL_INT64, a->places->values, count),
                                 a->out);
}

bool infer_scatter(Call *call, const ScatterArguments *a)
{
    REQUIRE(check_operands(call));
    const bool has_updates = a->index->count > 0;
    REQUIRE(!has_updates || check_dtype(call, a->index, INDEX_DTYPES));
    int axis = 0;
    REQUIRE(infer_update(call, a, &axis));
    REQUIRE(check_between(call, "reduce", a->reduce, SCATTER_REPLACE, SCATTER_MULTIPLY));
    REQUIRE(!has_updates || check_index_fits(call, a->index, a->self, axis));
    return !has_updates || !a->source || check_index_fits(call, a->index, a->source, NO_AXIS);
}

bool plan_scatter(Call *call, const ScatterArguments *a)
{
    REQUIRE(schedule_start(call, a));
    return a->self->count == 0 || a->index->count == 0 ||
           schedule_update(call, a, a->index, a->index);
}
