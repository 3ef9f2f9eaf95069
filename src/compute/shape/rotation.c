/* Rotates the elements in row-major order, for any strides. Each copy takes the longest run that
 * has a constant step in both views. */
#include "compute/shape/positional.h"
#include "executor/launch.h"
#include "executor/steps.h"
#include "iterator/iterator.h"

typedef struct {
    const Operand *out;
    const Operand *x;
    Flat out_elements;
    Flat x_elements;
    int64_t shift;
} Plan;

typedef struct {
    const Plan *plan;
    void *out;
    void *x;
} Job;

static void run_item(const void *context, int64_t item, void *scratch)
{
    (void)scratch;
    const Job *job = context;
    const Plan *plan = job->plan;
    const Span span = span_piece(item, ITEM_ELEMENTS, plan->out->count);
    for (int64_t k = span.begin; k < span.end;) {
        const int64_t source = k - plan->shift + (k < plan->shift ? plan->out->count : 0);
        const Block from = flat_run(&plan->x_elements, job->x, source);
        Block to = flat_run(&plan->out_elements, job->out, k);
        to.columns = min64(min64(to.columns, from.columns), span.end - k);
        block_move(to, from);
        k += to.columns;
    }
}

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    launch_for(launch, ceil_div(plan->out->count, ITEM_ELEMENTS), run_item,
               &(Job){plan, launch_data(launch, plan->out), launch_data(launch, plan->x)});
}

bool schedule_rotation(Call *call, Operand *out, Operand *x, int64_t shift)
{
    if (out->count == 0) {
        return true;
    }
    REQUIRE(call_use(call, x, READ));
    REQUIRE(call_use(call, out, WRITTEN));
    Plan plan = {.out = out, .x = x, .shift = shift};
    flat_init(&plan.out_elements, &out->view);
    flat_init(&plan.x_elements, &x->view);
    const Work work = {.run = run, .items = ceil_div(out->count, ITEM_ELEMENTS), .moves = true};
    return call_schedule(call, work, &plan, sizeof plan);
}
