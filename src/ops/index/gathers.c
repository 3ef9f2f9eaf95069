/* The rules of IndexSelect, GatherV2, Gather and Embedding. Each lines up the table and the indices
 * with the output's axes. */
#include "catalog/index.h"
#include "compute/index/indexing.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/views.h"
#include "ops/index/index_shapes.h"

typedef struct {
    int axis;
    View table; /* with stride 0 on the axes that the indices choose */
    View index;
} Lookup;

static bool start_lookup(Call *call, const GatherArguments *a, Lookup *lookup)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    view_copy(&lookup->table, &a->self->view);
    view_copy(&lookup->index, &a->index->view);
    return read_axis(call, "dim", a->dim, a->self, &lookup->axis);
}

/* As NumPy's take: the index's axes replace one of the table's. Its first `batch` axes instead go
 * with the table's first. */
static bool keep_take(Call *call, const GatherArguments *a, Lookup *lookup, int batch)
{
    View *table = &lookup->table;
    View *index = &lookup->index;
    if (table->rank == 0) {
        view_append(table, 1, 0);
    }
    const int rank = table->rank - 1 + index->rank - batch;
    if (rank > MAX_OPERATOR_RANK) {
        return call_refuse(call, "%s has shape %s, with which the result's rank is %d, above %d",
                           a->index->name, phrase_shape(index).text, rank, MAX_OPERATOR_RANK);
    }
    table->strides[lookup->axis] = 0;
    view_split_axis(table, lookup->axis, index->rank - batch, index->dims + batch);
    for (int axis = batch; axis < lookup->axis; axis++) {
        view_insert_axis(index, batch, 1);
    }
    while (index->rank < rank) {
        view_append(index, 1, 0);
    }
    infer_as(a->out, table);
    return call_keep(call, lookup, sizeof *lookup);
}

bool infer_index_select(Call *call, const GatherArguments *a)
{
    Lookup lookup;
    REQUIRE(start_lookup(call, a, &lookup));
    REQUIRE(check_rank(call, a->index, 0, 1));
    if (a->index->count == 1) {
        /* As in PyTorch, the result has the rank of `self`, even if that is 0. */
        lookup.index.rank = a->self->view.rank > 0;
        lookup.index.dims[0] = 1;
        lookup.index.strides[0] = 0;
    }
    return keep_take(call, a, &lookup, 0);
}

bool infer_gather_v2(Call *call, const GatherArguments *a)
{
    Lookup lookup;
    REQUIRE(start_lookup(call, a, &lookup));
    if (lookup.index.rank == 0) {
        view_append(&lookup.index, 1, 0);
    }
    return keep_take(call, a, &lookup, 0);
}

bool infer_graph_gather_v2(Call *call, const GatherArguments *a)
{
    Lookup lookup;
    REQUIRE(start_lookup(call, a, &lookup));
    const int rank = lookup.index.rank;
    const int64_t given =
        a->batch_dims < 0 && a->batch_dims >= -rank ? a->batch_dims + rank : a->batch_dims;
    REQUIRE(check_between(call, "batch_dims", given, 0, min64(rank, lookup.axis)));
    const int batch = (int)given;
    for (int axis = 0; axis < batch; axis++) {
        if (lookup.index.dims[axis] != lookup.table.dims[axis]) {
            return call_refuse(
                call, "indices has shape %s, but must start with %d extents of x, %s",
                phrase_shape(&lookup.index).text, batch, phrase_shape(&lookup.table).text);
        }
    }
    return keep_take(call, a, &lookup, batch);
}

bool infer_embedding(Call *call, const GatherArguments *a)
{
    REQUIRE(check_dtype_implemented(call, a->self, COMPLEX_DTYPES));
    Lookup lookup;
    REQUIRE(start_lookup(call, a, &lookup));
    REQUIRE(check_rank(call, a->self, 2, 2));
    return keep_take(call, a, &lookup, 0);
}

bool infer_gather(Call *call, const GatherArguments *a)
{
    Lookup lookup;
    REQUIRE(start_lookup(call, a, &lookup));
    REQUIRE(check_index_fits(call, a->index, a->self, lookup.axis));
    lookup.table.strides[lookup.axis] = 0;
    infer_packed(a->out, lookup.table.dtype, lookup.index.rank, lookup.index.dims);
    return call_keep(call, &lookup, sizeof lookup);
}

bool plan_gather(Call *call, const GatherArguments *a)
{
    const Lookup *lookup = call->kept;
    const View *self = &a->self->view;
    REQUIRE(check_inferred_shape(call, a->out, "the table, the axis and the indices give"));
    if (a->out->count == 0 || a->self->count == 0) {
        return true;
    }
    Operand *table = call_view(call, a->self, READ);
    Operand *index = call_view(call, a->index, READ);
    REQUIRE(table && index);
    view_copy(&table->view, &lookup->table);
    view_copy(&index->view, &lookup->index);
    call->executor->indexing = (Indexing){a->index, a->self, lookup->axis};
    return schedule_gather(call, a->out, table, index, self->rank ? self->strides[lookup->axis] : 0,
                           view_extent(self, lookup->axis));
}

bool plan_embedding(Call *call, const GatherArguments *a)
{
    REQUIRE(check_inferred_shape(call, a->out, "must have a row of weight for each index,"));
    REQUIRE(a->out->count == 0 || check_axis_not_empty(call, a->self, 0));
    return plan_gather(call, a);
}

/* A node's output must be written, and no index is in range of an empty axis. */
bool plan_graph_gather_v2(Call *call, const GatherArguments *a)
{
    REQUIRE(check_inferred_outputs(call));
    const int axis = ((const Lookup *)call->kept)->axis;
    REQUIRE(a->out->count == 0 || check_axis_not_empty(call, a->self, axis));
    return plan_gather(call, a);
}
