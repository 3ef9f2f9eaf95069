/* A copy as a step. A fill is a copy from one broadcast element. */
#include "compute/copying.h"

#include <string.h>

#include "executor/launch.h"
#include "executor/steps.h"
#include "iterator/copy.h"

typedef struct {
    Copy copy;
    const Operand *to;
    /* The source is the first of these that is not null. */
    const Operand *from;
    const void *values;
    Number value;
} Plan;

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    const void *constant = plan->values ? plan->values : plan->value.bytes;
    const CopyJob job = {.copy = &plan->copy,
                         .to = launch_data(launch, plan->to),
                         .from = plan->from ? launch_data(launch, plan->from) : constant};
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
    if (to->count == 0) {
        return true;
    }
    Operand *target = as_bytes(call, to, WRITTEN);
    REQUIRE(target);
    Operand *source = as_bytes(call, from, READ);
    return source && schedule_copy(call, target, source);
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

bool schedule_integers(Call *call, Operand *to, const int64_t *values)
{
    if (to->count == 0) {
        return true;
    }
    REQUIRE(call_use(call, to, WRITTEN));
    View vector;
    view_init(&vector, ACL_INT64, 1, &to->count);
    view_make_dense(&vector, ROW_MAJOR);
    return schedule(call, &(Plan){.to = to, .values = values}, &vector);
}

static void count_up(const void *stored, const Launch *launch)
{
    const Operand *to = *(const Operand *const *)stored;
    char *data = launch_data(launch, to);
    for (int64_t i = 0; i < to->count; i++) {
        memcpy(data + i * (int64_t)sizeof i, &i, sizeof i);
    }
}

bool schedule_counting(Call *call, Operand *to)
{
    if (to->count == 0) {
        return true;
    }
    REQUIRE(call_use(call, to, WRITTEN));
    return call_schedule(call, (Work){.run = count_up, .items = 1}, &to, sizeof(Operand *));
}
