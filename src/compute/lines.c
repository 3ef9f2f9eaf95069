/* Cuts the lines into groups, and the groups into items, by shape alone. */
#include "compute/lines.h"

#include <string.h>

#include "executor/launch.h"
#include "executor/steps.h"
#include "iterator/iterator.h"

typedef struct {
    void (*function)(const Lines *lines);
    const void *options;
    Isa isa;
    int operand_count;
    const Operand *operands[MOST_LINE_OPERANDS];
    Block first_lines[MOST_LINE_OPERANDS]; /* without data */
    Axes axes;
    Strides strides[1 + MOST_LINE_OPERANDS]; /* the model's come first */
    int64_t group_size;
    int64_t groups;
    int64_t item_groups;
} Plan;

typedef struct {
    const Plan *plan;
    const Launch *launch;
} Job;

static void run_item(const void *context, int64_t item, void *scratch)
{
    const Job *job = context;
    const Plan *plan = job->plan;
    const int64_t across = ceil_div(plan->axes.extents[0], plan->group_size);
    const Span groups = span_piece(item, plan->item_groups, plan->groups);
    Lines lines = {.options = plan->options,
                   .isa = plan->isa,
                   .block_scratch = scratch,
                   .scratch = (char *)scratch + sizeof(BlockScratch)};
    for (int64_t group = groups.begin; group < groups.end; group++) {
        const Span rows = span_piece(group % across, plan->group_size, plan->axes.extents[0]);
        for (int i = 0; i < plan->operand_count; i++) {
            Block *block = &lines.blocks[i];
            *block = plan->first_lines[i];
            block->rows = span_length(rows);
            block->data = (char *)launch_data(job->launch, plan->operands[i]) +
                          rows.begin * block->row_step +
                          axes_offset(&plan->axes, &plan->strides[1 + i], 1, group / across);
        }
        plan->function(&lines);
    }
}

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    launch_for(launch, ceil_div(plan->groups, plan->item_groups), run_item, &(Job){plan, launch});
}

/* The axis is this far before the end, and the view may lack it. */
static Block line_of(const View *view, int from_end)
{
    const int axis = view->rank - from_end;
    const bool spans = axis >= 0 && view->dims[axis] > 1;
    return (Block){.dtype = view->dtype,
                   .columns = spans ? view->dims[axis] : 1,
                   .column_step = spans ? view->strides[axis] * dtype_size(view->dtype) : 0};
}

static void find_lines(Plan *plan, const LineWork *work)
{
    const View *model = &work->model->view;
    const View *views[1 + MOST_LINE_OPERANDS] = {model};
    for (int i = 0; i < plan->operand_count; i++) {
        views[1 + i] = &plan->operands[i]->view;
    }
    const int from_end = (int)max64(model->rank, 1) - work->axis;
    View others;
    view_copy(&others, model);
    others.dims[work->axis] = 1;
    axes_init(&plan->axes, model->rank, others.dims, views, plan->strides, 1 + plan->operand_count);
    for (int i = 0; i < plan->operand_count; i++) {
        plan->first_lines[i] = line_of(views[1 + i], from_end);
        plan->first_lines[i].row_step = plan->strides[1 + i].steps[0];
    }

    /* Interleaved lines stay together however long they are, so that memory is read once. */
    Block all = line_of(model, from_end);
    all.rows = plan->axes.extents[0];
    all.row_step = plan->strides[0].steps[0];
    const int64_t rows = block_favours_columns(&all) ? all.rows : ITEM_ELEMENTS / all.columns;
    plan->group_size = even_piece(all.rows, clamp64(rows, 1, max64(work->most_rows, 1)));
    plan->groups = ceil_div(all.rows, plan->group_size) * axes_count(&plan->axes, 1);
    plan->item_groups = max64(ITEM_ELEMENTS / (plan->group_size * all.columns), 1);
}

bool schedule_lines(Call *call, const LineWork *work)
{
    Plan plan = {.function = work->function, .isa = call->executor->isa};
    for (int i = 0; i < MOST_LINE_OPERANDS && work->operands[i].access; i++) {
        REQUIRE(work->operands[i].operand);
        REQUIRE(call_use(call, work->operands[i].operand, work->operands[i].access));
        plan.operands[plan.operand_count++] = work->operands[i].operand;
    }
    if (work->options) {
        void *options = call_allocate(call, work->options_size);
        REQUIRE(options);
        plan.options = memcpy(options, work->options, work->options_size);
    }
    find_lines(&plan, work);
    const Work step = {.run = run,
                       .items = ceil_div(plan.groups, plan.item_groups),
                       .task_bytes = saturating_add(sizeof(BlockScratch), work->scratch_bytes),
                       .streams = work->streams,
                       .moves = work->moves,
                       .cost = saturating_mul(work->model->count, work->element_cost)};
    return call_schedule(call, step, &plan, sizeof plan);
}
