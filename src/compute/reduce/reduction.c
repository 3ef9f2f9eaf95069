/* Reductions over any axes. The axes fall into two sets, each sorted and merged: the kept ones
 * count the outputs, and the reduced ones count the terms of each. A group is some neighbouring
 * outputs, whose totals stay in a buffer while their terms stream past. With few groups, the terms
 * are split into parts too, and a second pass merges the parts in order. All of that depends on the
 * shape alone.
 *
 *     packed [4096, 2048], over    groups                  parts of each
 *     axis 0                       2, of 1024 outputs      16, of 256 terms
 *     axis 1                       256, of 16 outputs      1, of 2048 terms
 *     both                         1, of 1 output          32, of 262144 terms
 */
#include "compute/reduce/reduction.h"

#include <string.h>

#include "executor/launch.h"
#include "executor/steps.h"
#include "iterator/iterator.h"

enum {
    ITEM_TERMS = 32768,
    ENOUGH_ITEMS = 32,
    LEAST_PART_TERMS = 64, /* of one output, so that its partial totals are few beside them */
    SHORT_RUN = 16,        /* too few elements for a call of a kernel */
};

enum { TOTAL_SIZE = sizeof(uint64_t) };

typedef struct {
    BlockScratch block_scratch;
    BlockBuffer terms;
    BlockBuffer totals;
} Scratch;

enum { X, OUT };

typedef struct {
    const Operand *x;
    const Operand *out;
    Isa isa;
    const Fold *fold;
    double parameter;
    aclDataType via_dtype;
    aclDataType term_dtype;
    aclDataType total_dtype;

    Axes kept;
    Strides kept_strides[2]; /* of X and OUT */
    Axes reduced;
    Strides reduced_strides;
    bool runs_of_terms; /* kernels go along the terms of one output, and not across the outputs */

    int64_t group_size;
    int64_t groups;
    int64_t item_groups;
    int64_t part_size;
    int64_t parts;
} Plan;

typedef struct {
    const Plan *plan;
    char *x;
    char *out;
    char *partial_totals; /* [groups][parts][group_size] */
} Job;

/* One element for each output of a group: its first term in X, or its place in OUT. */
static Block group_block(const Plan *plan, int operand, char *data, int64_t group)
{
    const Strides *strides = &plan->kept_strides[operand];
    const int64_t across = ceil_div(plan->kept.extents[0], plan->group_size);
    const Span outputs = span_piece(group % across, plan->group_size, plan->kept.extents[0]);
    return (Block){.data = data + outputs.begin * strides->steps[0] +
                           axes_offset(&plan->kept, strides, 1, group / across),
                   .dtype = strides->dtype,
                   .rows = 1,
                   .columns = span_length(outputs),
                   .column_step = strides->steps[0]};
}

/* The matrix has the totals' terms in its rows if the plan has runs of terms, and else in its
 * columns. A kernel takes it where it is, or else a buffer at a time. */
static void fold_matrix(const Plan *plan, Block matrix, Scratch *scratch)
{
    void (*fold)(void *, const Terms *, double) =
        plan->runs_of_terms ? plan->fold->rows : plan->fold->columns;
    const Block first_row = block_row(matrix, 0);
    if (plan->via_dtype == plan->term_dtype && block_is_packed(&first_row, plan->term_dtype)) {
        fold(scratch->totals, &(Terms){matrix.data, matrix.rows, matrix.columns, matrix.row_step},
             plan->parameter);
        return;
    }
    const int64_t band = max64(BLOCK_ELEMENTS / matrix.columns, 1);
    for (int64_t row = 0; row < matrix.rows; row += band) {
        char *totals = scratch->totals + (plan->runs_of_terms ? row * TOTAL_SIZE : 0);
        for (int64_t column = 0; column < matrix.columns; column += BLOCK_ELEMENTS) {
            Block part = block_chunk(block_row(matrix, row), column);
            part.rows = min64(band, matrix.rows - row);
            const char *terms = block_load_via(&part, plan->via_dtype, plan->term_dtype,
                                               scratch->terms, plan->isa, scratch->block_scratch);
            const int64_t row_step = part.columns * dtype_size(plan->term_dtype);
            fold(totals, &(Terms){terms, part.rows, part.columns, row_step}, plan->parameter);
        }
    }
}

/* Leaves the totals in the scratch. */
static void fold_part(const Job *job, int64_t group, int64_t part, Scratch *scratch)
{
    const Plan *plan = job->plan;
    const Block start = group_block(plan, X, job->x, group);
    const Span terms = span_piece(part, plan->part_size, axes_count(&plan->reduced, 0));
    const int64_t run = plan->reduced.extents[0];
    plan->fold->start(scratch->totals, start.columns);
    for (int64_t term = terms.begin, count = 0; term < terms.end; term += count) {
        Block matrix = start;
        matrix.data += axes_offset(&plan->reduced, &plan->reduced_strides, 0, term);
        matrix.rows = count = min64(run - term % run, terms.end - term);
        matrix.row_step = plan->reduced_strides.steps[0];
        fold_matrix(plan, plan->runs_of_terms ? block_transposed(matrix) : matrix, scratch);
    }
}

static void store_totals(const Job *job, int64_t group, char *totals, Scratch *scratch)
{
    const Plan *plan = job->plan;
    const Block out = group_block(plan, OUT, job->out, group);
    plan->fold->finish(totals, out.columns, plan->parameter);
    block_store(&out, totals, plan->total_dtype, plan->isa, scratch->block_scratch);
}

static void fold_whole_groups(const void *context, int64_t item, void *memory)
{
    const Job *job = context;
    Scratch *scratch = memory;
    const Span groups = span_piece(item, job->plan->item_groups, job->plan->groups);
    for (int64_t group = groups.begin; group < groups.end; group++) {
        fold_part(job, group, 0, scratch);
        store_totals(job, group, scratch->totals, scratch);
    }
}

static char *partial_totals_of(const Job *job, int64_t group, int64_t part)
{
    const Plan *plan = job->plan;
    return job->partial_totals + (group * plan->parts + part) * plan->group_size * TOTAL_SIZE;
}

static void fold_one_part(const void *context, int64_t item, void *memory)
{
    const Job *job = context;
    Scratch *scratch = memory;
    const int64_t group = item % job->plan->groups;
    const int64_t part = item / job->plan->groups;
    /* The totals grow in scratch, as the threads' partial totals share cache lines. */
    fold_part(job, group, part, scratch);
    memcpy(partial_totals_of(job, group, part), scratch->totals,
           (size_t)job->plan->group_size * TOTAL_SIZE);
}

static void merge_parts(const void *context, int64_t group, void *scratch)
{
    const Job *job = context;
    const Plan *plan = job->plan;
    const int64_t outputs = group_block(plan, OUT, job->out, group).columns;
    char *totals = partial_totals_of(job, group, 0);
    for (int64_t part = 1; part < plan->parts; part++) {
        plan->fold->merge(totals, partial_totals_of(job, group, part), outputs);
    }
    store_totals(job, group, totals, scratch);
}

static int64_t count_items(const Plan *plan)
{
    return plan->parts > 1 ? plan->groups * plan->parts : ceil_div(plan->groups, plan->item_groups);
}

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    const Job job = {.plan = plan,
                     .x = launch_data(launch, plan->x),
                     .out = launch_data(launch, plan->out),
                     .partial_totals = launch->shared};
    if (plan->parts == 1) {
        launch_for(launch, count_items(plan), fold_whole_groups, &job);
    } else {
        launch_for(launch, count_items(plan), fold_one_part, &job);
        launch_for(launch, plan->groups, merge_parts, &job);
    }
}

static void split_axes(Plan *plan, uint32_t axes)
{
    const View *x = &plan->x->view;
    const View *out = &plan->out->view;
    int64_t reduced_dims[MAX_RANK];
    View kept; /* `out`, with the axes of `x` */
    view_init(&kept, out->dtype, x->rank, x->dims);
    for (int axis = 0, out_axis = 0; axis < x->rank; axis++) {
        const bool reduced = axes >> axis & 1;
        reduced_dims[axis] = reduced ? x->dims[axis] : 1;
        kept.dims[axis] = reduced ? 1 : x->dims[axis];
        if (kept.dims[axis] > 1) {
            while (out->dims[out_axis] == 1) {
                out_axis++;
            }
            kept.strides[axis] = out->strides[out_axis++];
        }
    }
    axes_init(&plan->kept, x->rank, kept.dims, (const View *[]){x, &kept}, plan->kept_strides, 2);
    axes_init(&plan->reduced, x->rank, reduced_dims, &x, &plan->reduced_strides, 1);
}

/* Kernels follow the axis with the shorter step, unless it is too short to be worth a call. */
static bool prefers_runs_of_terms(const Plan *plan)
{
    const int64_t outputs = plan->kept.extents[0];
    const int64_t terms = plan->reduced.extents[0];
    if (min64(outputs, terms) < SHORT_RUN) {
        return terms > outputs;
    }
    return llabs(plan->reduced_strides.steps[0]) < llabs(plan->kept_strides[X].steps[0]);
}

static void cut_into_items(Plan *plan)
{
    const int64_t terms = axes_count(&plan->reduced, 0);
    const int64_t outputs = plan->kept.extents[0];
    /* A few interleaved outputs stay together, so that memory is read once. */
    const int64_t widest = plan->runs_of_terms && outputs >= SHORT_RUN
                               ? clamp64(ITEM_TERMS / plan->reduced.extents[0], 1, BLOCK_ELEMENTS)
                               : BLOCK_ELEMENTS;
    plan->group_size = even_piece(outputs, widest);
    plan->groups = ceil_div(outputs, plan->group_size) * axes_count(&plan->kept, 1);
    plan->item_groups = max64(ITEM_TERMS / (plan->group_size * terms), 1);

    const int64_t most_parts =
        min64(plan->group_size * terms / ITEM_TERMS, terms / LEAST_PART_TERMS);
    const int64_t parts = clamp64(most_parts, 1, ceil_div(ENOUGH_ITEMS, plan->groups));
    plan->part_size = ceil_div(terms, parts);
    plan->parts = ceil_div(terms, plan->part_size);
}

static aclDataType term_dtype_for(Reduction reduction, Isa isa)
{
    const ReduceKernels *own = reduce_kernels[isa][reduction.dtype];
    return own && own->folds[reduction.fold].rows ? reduction.dtype
                                                  : widened_dtype(reduction.dtype);
}

bool schedule_reduction(Call *call, Operand *out, Operand *x, Reduction reduction)
{
    REQUIRE(call_use(call, x, READ | EVERY_ELEMENT));
    REQUIRE(call_use(call, out, WRITTEN));
    Plan plan = {.x = x,
                 .out = out,
                 .isa = call->executor->isa,
                 .via_dtype = reduction.dtype,
                 .term_dtype = term_dtype_for(reduction, call->executor->isa),
                 .total_dtype = dtype_is_float(reduction.dtype) ? ACL_DOUBLE : ACL_INT64};
    split_axes(&plan, reduction.axes);
    plan.fold = &reduce_kernels[plan.isa][plan.term_dtype]->folds[reduction.fold];
    plan.parameter =
        reduction.fold == FOLD_MEAN ? (double)axes_count(&plan.reduced, 0) : reduction.p;
    plan.runs_of_terms = prefers_runs_of_terms(&plan);
    cut_into_items(&plan);
    const Work work = {
        .run = run,
        .items = count_items(&plan),
        .shared_bytes =
            plan.parts > 1 ? plan.groups * plan.parts * plan.group_size * TOTAL_SIZE : 0,
        .task_bytes = sizeof(Scratch),
        .streams = true,
    };
    return call_schedule(call, work, &plan, sizeof plan);
}
