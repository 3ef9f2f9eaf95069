/* A copy as a step. A fill is a copy from one broadcast element. */
#include "compute/copying.h"

#include "executor/launch.h"
#include "executor/steps.h"
#include "iterator/copy.h"

typedef struct {
    Copy copy;
    const Operand *to;
    const Operand *from; /* null to use `value` */
    Number value;
} Plan;

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    const CopyJob job = {.copy = &plan->copy,
                         .to = launch_data(launch, plan->to),
                         .from = plan->from ? launch_data(launch, plan->from) : plan->value.bytes};
    launch_for(launch, plan->copy.iterator.items, copy_item, &job);
}

static bool schedule(Call *call, Plan *plan, const View *from)
{
    copy_init(&plan->copy, &plan->to->view, from, call->executor->isa);
    const Work work = {.run = run,
                       .items = plan->copy.iterator.items,
                       .task_bytes = copy_scratch_bytes(&plan->copy),
                       .streams = true};
    return call_schedule(call, work, plan, sizeof *plan);
}

bool schedule_copy(Call *call, Operand *to, Operand *from)
{
    if (to->count == 0) {
        return true;
    }
    REQUIRE(call_use(call, from, READ | ELEMENTWISE));
    REQUIRE(call_use(call, to, WRITTEN | ELEMENTWISE));
    return schedule(call, &(Plan){.to = to, .from = from}, &from->view);
}

bool schedule_fill(Call *call, Operand *to, Number value)
{
    if (to->count == 0) {
        return true;
    }
    REQUIRE(call_use(call, to, WRITTEN));
    View element;
    view_init(&element, to->view.dtype, 0, NULL);
    return schedule(call, &(Plan){.to = to, .value = number_cast(value, element.dtype)}, &element);
}
