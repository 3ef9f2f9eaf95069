/* A copy as a step. A fill is a copy from one broadcast element. */
#include "compute/copying.h"

#include "executor/launch.h"
#include "executor/steps.h"
#include "executor/views.h"
#include "iterator/copy.h"

typedef struct {
    Copy copy;
    const Operand *to;
    const Operand *from;
} Plan;

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    const CopyJob job = {.copy = &plan->copy,
                         .to = launch_data(launch, plan->to),
                         .from = launch_data(launch, plan->from)};
    /* So that a scatter whose output is its input costs only as the rows that it moves. */
    const bool onto_itself = job.to == job.from && plan->to->view.dtype == plan->from->view.dtype &&
                             views_lie_alike(&plan->to->view, &plan->from->view);
    if (!onto_itself) {
        launch_for(launch, plan->copy.iterator.items, copy_item, &job);
    }
}

bool schedule_copy(Call *call, Operand *to, Operand *from)
{
    REQUIRE(to && from);
    if (to->count == 0) {
        return true;
    }
    REQUIRE(call_use(call, from, READ | ELEMENTWISE));
    REQUIRE(call_use(call, to, WRITTEN | ELEMENTWISE));
    Plan plan = {.to = to, .from = from};
    copy_init(&plan.copy, &to->view, &from->view, call->executor->isa);
    const Work work = {.run = run,
                       .items = plan.copy.iterator.items,
                       .task_bytes = copy_scratch_bytes(&plan.copy),
                       .streams = true};
    return call_schedule(call, work, &plan, sizeof plan);
}

static Operand *as_bytes(Call *call, Operand *operand, unsigned access)
{
    Operand *bytes = call_view(call, operand, access);
    if (bytes) {
        bytes->count = dtype_bytes(operand->view.dtype, operand->count);
        view_init(&bytes->view, ACL_UINT8, 1, &bytes->count);
        view_make_dense(&bytes->view, ROW_MAJOR);
    }
    return bytes;
}

bool schedule_byte_copy(Call *call, Operand *to, Operand *from)
{
    return to->count == 0 ||
           schedule_copy(call, as_bytes(call, to, WRITTEN), as_bytes(call, from, READ));
}

bool schedule_fill(Call *call, Operand *to, Number value)
{
    REQUIRE(to);
    return to->count == 0 ||
           schedule_copy(call, to, call_constant(call, number_cast(value, to->view.dtype)));
}
