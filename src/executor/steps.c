/* Steps and temporaries, and the room that they take in the workspace. */
#include "executor/steps.h"

#include <inttypes.h>
#include <string.h>

#include "cpu/thread_pool.h"

/* Less than this is not worth a second thread, even one that is awake. */
enum { COST_PER_TASK = 96 * 1024 };

static bool check_writable(Call *call, const Operand *operand)
{
    const View *view = &operand->view;
    for (int axis = 0; axis < view->rank; axis++) {
        if (view->strides[axis] == 0 && view->dims[axis] > 1) {
            return call_refuse(call,
                               "%s has stride 0 on axis %d of extent %" PRId64
                               ", but an output needs a place for each element",
                               operand->name, axis, view->dims[axis]);
        }
    }
    return true;
}

/* These two also find the bytes that the view spans. A quirk of CANN's: a packed view may leave its
 * storage. */
static bool check_offset(Call *call, Operand *operand)
{
    const View *view = &operand->view;
    return run_byte_range(view->dtype, view->offset, operand->count, &operand->bytes) ||
           call_refuse(call, "%s has offset %" PRId64 ", which overflows 64 bits", operand->name,
                       view->offset);
}

static bool check_within_storage(Call *call, Operand *operand)
{
    const View *view = &operand->view;
    const bool addressable = view_byte_range(view, &operand->bytes);
    const int64_t storage = tensor_storage_count(operand->tensor);
    if (!addressable || operand->bytes.begin < 0 ||
        operand->bytes.end > dtype_bytes(view->dtype, storage)) {
        return call_refuse_with(call, ACLNN_ERR_INNER_NULLPTR,
                                "%s has shape %s, strides %s and offset %" PRId64
                                ", but a non-contiguous view must stay within the %" PRId64
                                " elements of its storageDims",
                                operand->name, phrase_shape(view).text,
                                phrase_ints(view->strides, (size_t)view->rank).text, view->offset,
                                storage);
    }
    return true;
}

static bool is_first_write(const Usage *usage, unsigned access)
{
    return (access & WRITTEN) && !(usage->access & WRITTEN);
}

/* Each check runs once, at the first use that needs it. */
bool check_view(Call *call, Operand *owner, unsigned access)
{
    if (!owner->tensor) {
        return true;
    }
    if (owner->row_major) {
        return owner->usage.access || check_offset(call, owner);
    }
    if (is_first_write(&owner->usage, access)) {
        REQUIRE(check_writable(call, owner));
    }
    return owner->usage.access || check_within_storage(call, owner);
}

bool call_use(Call *call, Operand *operand, unsigned access)
{
    REQUIRE(check_view(call, operand->owner, access));
    Usage *usage = &operand->owner->usage;
    /* To read back what an earlier step wrote to an output is not to read the caller's data. */
    if (operand->owner->inferred && (usage->access & WRITTEN)) {
        access &= access & WRITTEN ? ~(unsigned)READ : 0;
    }
    if (access & READ) {
        usage->last_read = call->step_count;
        usage->reads_all |= (access & EVERY_ELEMENT) && operand == operand->owner;
    }
    if (is_first_write(usage, access)) {
        usage->first_write = call->step_count;
        /* Threads would race for the places that elements share. */
        const Operand *owner = operand->owner;
        call->single_threaded |= !owner->row_major && !view_is_nested(&owner->view);
    }
    if ((access & ELEMENTWISE) && operand == operand->owner) {
        usage->elementwise_step = call->step_count;
    }
    usage->access |= access & (READ | WRITTEN);
    call->step_bytes =
        saturating_add(call->step_bytes, operand->count * dtype_size(operand->view.dtype));
    return true;
}

static int64_t whole_lines(int64_t bytes)
{
    return bytes > INT64_MAX - CACHE_LINE ? INT64_MAX : round_up(bytes, CACHE_LINE);
}

bool call_schedule(Call *call, Work work, const void *plan, size_t plan_size)
{
    Step *step = call_allocate(call, sizeof *step + plan_size);
    REQUIRE(step);
    work.cost = max64(work.cost, call->step_bytes);
    work.shared_bytes = whole_lines(work.shared_bytes);
    work.task_bytes = whole_lines(work.task_bytes);
    step->next = NULL;
    step->work = work;
    const int threads = call->single_threaded ? 1 : thread_pool_size();
    step->tasks = (int)clamp64(min64(work.items, work.cost / COST_PER_TASK), 1, threads);
    memcpy(step->plan, plan, plan_size);
    *call->step_end = step;
    call->step_end = &step->next;
    call->step_count++;
    call->step_bytes = 0;

    /* Steps take turns, so they share their scratch. */
    Executor *executor = call->executor;
    int64_t *room = work.streams ? &executor->streaming_bytes : &executor->scratch_bytes;
    const int64_t all_tasks = saturating_mul(work.task_bytes, step->tasks);
    *room = max64(*room, saturating_add(work.shared_bytes, all_tasks));
    executor->only_moves &= work.moves;
    executor->tasks = (int)clamp64(executor->tasks, step->tasks, threads);
    return true;
}

static bool refuse_overflow(Call *call)
{
    const Operand *data = call->executor->operands;
    return call_refuse(call, "%s has shape %s, for which the workspace's size overflows 64 bits",
                       data->name, phrase_shape(&data->view).text);
}

Operand *call_temporary(Call *call, const Operand *model, aclDataType dtype, AxisOrder order)
{
    Executor *executor = call->executor;
    const int64_t offset = executor->temporary_bytes;
    executor->temporary_bytes =
        saturating_add(offset, whole_lines(dtype_bytes(dtype, model->count)));
    if (executor->temporary_bytes == INT64_MAX) {
        refuse_overflow(call);
        return NULL;
    }
    Operand *temporary = call_allocate(call, sizeof *temporary);
    if (temporary) {
        call_add_operand(call, temporary, model->name);
        temporary->present = true;
        temporary->count = model->count;
        temporary->workspace_offset = offset;
        view_init(&temporary->view, dtype, model->view.rank, model->view.dims);
        view_make_dense(&temporary->view, order);
    }
    return temporary;
}

bool finish_steps(Call *call)
{
    Executor *executor = call->executor;
    const int64_t size = saturating_add(executor->temporary_bytes, executor->scratch_bytes);
    /* The caller's workspace may start anywhere. */
    executor->workspace_size = size > 0 ? saturating_add(size, CACHE_LINE - 1) : 0;
    return executor->workspace_size < INT64_MAX || refuse_overflow(call);
}
