/* Copies a triangle of each matrix, and zeros the rest. The iterator also walks a view without
 * memory, whose offset is an element's column less its row, or the reverse for an upper triangle.
 * An element stays if that is at most a limit. */
#include "compute/shape/positional.h"
#include "executor/launch.h"
#include "executor/steps.h"
#include "iterator/iterator.h"

enum { OUT, X, DISTANCE, OPERAND_COUNT };

typedef struct {
    const Operand *out;
    const Operand *x;
    Strides strides[OPERAND_COUNT];
    Iterator iterator;
    int64_t limit;
} Plan;

typedef struct {
    const Plan *plan;
    void *out;
    void *x;
} Job;

/* The columns j for which step * j <= slack. The step is -1, 0 or 1. */
static Span kept_columns(int64_t columns, int64_t step, int64_t slack)
{
    if (step < 0) {
        return (Span){clamp64(-slack, 0, columns), columns};
    }
    return (Span){0, slack < 0 ? 0 : step == 0 ? columns : min64(slack + 1, columns)};
}

static void copy_block(const void *context, const Position *position, void *scratch)
{
    (void)scratch;
    const Job *job = context;
    const Plan *plan = job->plan;
    const Block out = iterator_block(&plan->iterator, &plan->strides[OUT], job->out, position);
    const Block x = iterator_block(&plan->iterator, &plan->strides[X], job->x, position);
    const Strides *distance = &plan->strides[DISTANCE];
    const int64_t slack = plan->limit - iterator_offset(&plan->iterator, distance, position);
    for (int64_t row = 0; row < out.rows; row++) {
        const Span kept =
            kept_columns(out.columns, distance->steps[0], slack - row * distance->steps[1]);
        const Span dropped = kept.begin > 0 ? (Span){0, kept.begin} : (Span){kept.end, out.columns};
        if (span_length(kept) > 0) {
            block_move(block_columns(block_row(out, row), kept),
                       block_columns(block_row(x, row), kept));
        }
        if (span_length(dropped) > 0) {
            const Block zeros = block_columns(block_row(out, row), dropped);
            block_zero(&zeros);
        }
    }
}

static void run_item(const void *job, int64_t item, void *scratch)
{
    iterator_visit(&((const Job *)job)->plan->iterator, item, copy_block, job, scratch);
}

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    launch_for(launch, plan->iterator.items, run_item,
               &(Job){plan, launch_data(launch, plan->out), launch_data(launch, plan->x)});
}

bool schedule_triangle(Call *call, Operand *out, Operand *x, int64_t diagonal, bool upper)
{
    if (out->count == 0) {
        return true;
    }
    REQUIRE(call_use(call, x, READ | ELEMENTWISE));
    REQUIRE(call_use(call, out, WRITTEN | ELEMENTWISE));
    const int64_t *matrix = &out->view.dims[out->view.rank - 2];
    const int64_t sign = upper ? -1 : 1;
    View distance = {.dtype = ACL_UINT8};
    view_append(&distance, matrix[0], -sign);
    view_append(&distance, matrix[1], sign);

    Plan plan = {.out = out, .x = x, .limit = sign * clamp64(diagonal, -matrix[0], matrix[1])};
    iterator_init(&plan.iterator, (const View *[]){&out->view, &x->view, &distance}, plan.strides,
                  OPERAND_COUNT);
    iterator_widen_blocks(&plan.iterator);
    return call_schedule(call, (Work){.run = run, .items = plan.iterator.items, .moves = true},
                         &plan, sizeof plan);
}
