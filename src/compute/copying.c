/* A copy as a step. A fill is a copy from one broadcast element. */
#include "compute/copying.h"

#include "executor/launch.h"
#include "executor/steps.h"
#include "executor/views.h"
#include "iterator/copy.h"

struct CopyTask {
    CopyTask *next;
    const Operand *to;
    const Operand *from;
    Copy copy;
};

typedef struct {
    const Copies *copies;
    const Launch *launch;
} Job;

/* An item is the same share of each copy, so that interleaved targets pass through the cache once.
 */
static void run_item(const void *context, int64_t item, void *scratch)
{
    const Job *job = context;
    for (const CopyTask *task = job->copies->first; task; task = task->next) {
        const CopyJob copy = {.copy = &task->copy,
                              .to = launch_data(job->launch, task->to),
                              .from = launch_data(job->launch, task->from)};
        const int64_t items = task->copy.iterator.items;
        const int64_t own = (int64_t)((__int128)item * items / job->copies->items);
        if (own < (int64_t)((__int128)(item + 1) * items / job->copies->items)) {
            copy_item(&copy, own, scratch);
        }
    }
}

static void run(const void *stored, const Launch *launch)
{
    const Copies *copies = stored;
    const Operand *to = copies->first->to;
    const Operand *from = copies->first->from;
    /* Skipping this copy lets a scatter in place cost only the rows that it moves. */
    const bool onto_itself =
        !copies->first->next && launch_data(launch, to) == launch_data(launch, from) &&
        to->view.dtype == from->view.dtype && views_lie_alike(&to->view, &from->view);
    if (!onto_itself) {
        launch_for(launch, copies->items, run_item, &(Job){copies, launch});
    }
}

bool add_copy(Call *call, Copies *copies, Operand *to, Operand *from)
{
    REQUIRE(to && from);
    if (to->count == 0) {
        return true;
    }
    REQUIRE(call_use(call, from, READ | ELEMENTWISE));
    REQUIRE(call_use(call, to, WRITTEN | ELEMENTWISE));
    CopyTask *task = call_allocate(call, sizeof *task);
    REQUIRE(task);
    task->next = copies->first;
    task->to = to;
    task->from = from;
    copy_init(&task->copy, &to->view, &from->view, call->executor->isa);
    copies->first = task;
    copies->casts |= to->view.dtype != from->view.dtype && !from->owner->constant;
    copies->items = max64(copies->items, task->copy.iterator.items);
    copies->task_bytes = max64(copies->task_bytes, copy_scratch_bytes(&task->copy));
    return true;
}

bool schedule_copies(Call *call, const Copies *copies)
{
    const Work work = {.run = run,
                       .items = copies->items,
                       .task_bytes = copies->task_bytes,
                       .streams = true,
                       .moves = !copies->casts};
    return !copies->first || call_schedule(call, work, copies, sizeof *copies);
}

bool schedule_copy(Call *call, Operand *to, Operand *from)
{
    Copies copies = {0};
    return add_copy(call, &copies, to, from) && schedule_copies(call, &copies);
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
