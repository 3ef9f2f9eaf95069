#include "executor/workspace.h"

#include <inttypes.h>

#include "base/arith.h"
#include "cpu/thread_pool.h"

/* Less than this is not worth a second thread, even one that is awake. */
enum { COST_PER_TASK = 96 * 1024 };

static bool check_view(Call *call, Operand *operand)
{
    const View *view = &operand->view;
    for (int axis = 0; axis < view->rank && (operand->access & WRITTEN); axis++) {
        if (view->strides[axis] == 0 && view->dims[axis] > 1) {
            return call_refuse(call,
                               "%s has stride 0 on axis %d of extent %" PRId64
                               ", but an output needs a place for each element",
                               operand->name, axis, view->dims[axis]);
        }
    }

    bool addressable = view_byte_range(view, &operand->bytes);
    if (operand->blank || view_is_dense(view, (AxisOrder){0})) {
        return addressable ||
               call_refuse(call, "%s has offset %" PRId64 ", which overflows 64 bits",
                           operand->name, view->offset);
    }
    int64_t storage = tensor_storage_count(operand->tensor);
    if (!addressable || operand->bytes.begin < 0 ||
        operand->bytes.end > saturating_mul(storage, (int64_t)dtype_size(view->dtype))) {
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

static bool needs_staging(const Operand *operand)
{
    return !view_is_dense(&operand->view, operand->order) ||
           (operand->kernel_dtype != ACL_DT_UNDEFINED &&
            operand->kernel_dtype != operand->view.dtype);
}

static int64_t whole_lines(int64_t bytes)
{
    return bytes > INT64_MAX - CACHE_LINE ? INT64_MAX : round_up(bytes, CACHE_LINE);
}

static int64_t reserve(int64_t *size, int64_t bytes)
{
    int64_t offset = *size;
    *size = saturating_add(*size, whole_lines(bytes));
    return offset;
}

bool workspace_lay_out(Call *call)
{
    Executor *executor = call->executor;
    Work *work = &executor->work;
    int64_t size = 0;
    int64_t operand_bytes = 0;
    for (int i = 0; i < executor->operand_count; i++) {
        Operand *operand = &executor->operands[i];
        operand->staging_offset = -1;
        operand->access = work->run ? operand->access : 0;
        if (operand->blank) {
            view_make_dense(&operand->view, operand->order);
        }
        if (!operand_is_used(operand)) {
            continue;
        }
        if (!check_view(call, operand)) {
            return false;
        }
        int64_t bytes = operand_dense_bytes(operand);
        operand_bytes = saturating_add(operand_bytes, bytes);
        if (needs_staging(operand)) {
            operand->staging_offset = reserve(&size, bytes);
        }
    }

    work->cost = max64(work->cost, operand_bytes);
    work->task_bytes = whole_lines(work->task_bytes);
    executor->tasks =
        (int)clamp64(min64(work->items, work->cost / COST_PER_TASK), 1, thread_pool_size());
    executor->shared_offset = reserve(&size, work->shared_bytes);
    executor->task_offset = reserve(&size, saturating_mul(work->task_bytes, executor->tasks));
    executor->workspace_size = size > 0 ? saturating_add(size, CACHE_LINE - 1) : 0;
    return executor->workspace_size < INT64_MAX ||
           call_refuse(call, "%s has shape %s, for which the workspace's size overflows 64 bits",
                       executor->operands[0].name, phrase_shape(&executor->operands[0].view).text);
}
