/* The addresses of a launch, and the memory that keeps overlapping ones out of each other's way. */
#include "executor/frame.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"

void frame_init(Frame *frame, Executor *executor, void *workspace, uint64_t workspace_size)
{
    frame->executor = executor;
    frame->workspace = workspace;
    frame->workspace_size = workspace_size;
    frame->under_workspace = NULL;
    frame->captured_at = NULL;
    frame->on_host = false;
    frame->check = NULL;
    frame->bases = frame->inline_bases;
    frame->detours = NULL;
    frame->own_memory = NULL;
}

/* Also for a tensor of which only the shape is used: its data is the caller's all the same. */
static bool lies_under(const Operand *operand, Region workspace)
{
    if (!operand->tensor || operand->count <= 0) {
        return false;
    }
    ByteRange bytes = operand->bytes;
    if (!operand_is_used(operand) && !view_byte_range(&operand->view, &bytes)) {
        return false;
    }
    const uintptr_t base = (uintptr_t)operand_data(operand);
    const Region region = {base + (uintptr_t)bytes.begin, base + (uintptr_t)bytes.end};
    return base && regions_overlap(workspace, region);
}

static aclnnStatus make_room_for_bases(Frame *frame)
{
    const Executor *executor = frame->executor;
    if (executor->operand_count > FRAME_INLINE_OPERANDS) {
        frame->bases = malloc((size_t)executor->operand_count * sizeof *frame->bases);
        if (!frame->bases) {
            return fail(ACLNN_ERR_RUNTIME_ERROR, executor->op->name, "out of memory");
        }
    }
    return ACLNN_SUCCESS;
}

aclnnStatus frame_set_operands(Frame *frame, char *const *bases)
{
    const aclnnStatus status = make_room_for_bases(frame);
    if (!status) {
        memcpy(frame->bases, bases, (size_t)frame->executor->operand_count * sizeof *bases);
    }
    return status;
}

aclnnStatus frame_find_operands(Frame *frame)
{
    const Executor *executor = frame->executor;
    const aclnnStatus status = make_room_for_bases(frame);
    if (status) {
        return status;
    }
    const Region workspace =
        region_at(frame->workspace, frame->workspace ? (size_t)executor->workspace_size : 0);
    for (const Operand *operand = executor->operands; operand; operand = operand->next) {
        if (region_size(workspace) > 0 && lies_under(operand, workspace)) {
            frame->under_workspace = operand;
        }
        if (!operand_is_used(operand)) {
            continue;
        }
        frame->bases[operand->index] = operand_data(operand);
        if (!frame->bases[operand->index]) {
            return fail(ACLNN_ERR_PARAM_NULLPTR, executor->op->name,
                        "the data of %s is null; give its address to aclCreateTensor or "
                        "aclSetRawTensorAddr before the launch",
                        operand->name);
        }
    }
    return ACLNN_SUCCESS;
}

static char *first_line(uintptr_t address)
{
    return align_up((void *)address, CACHE_LINE);
}

static aclnnStatus place_scratch(Frame *frame)
{
    const Executor *executor = frame->executor;
    const size_t streaming = (size_t)executor->streaming_bytes;
    const size_t own_workspace =
        frame->under_workspace || !frame->workspace ? (size_t)executor->workspace_size : 0;
    if (streaming + own_workspace > 0) {
        frame->own_memory = malloc(CACHE_LINE + streaming + own_workspace);
        if (!frame->own_memory) {
            return fail(ACLNN_ERR_RUNTIME_ERROR, executor->op->name,
                        "out of memory for %zu bytes of scratch", streaming + own_workspace);
        }
    }
    frame->streaming_scratch = first_line((uintptr_t)frame->own_memory);
    const uintptr_t workspace = own_workspace ? (uintptr_t)frame->streaming_scratch + streaming
                                              : (uintptr_t)frame->workspace;
    frame->scratch = first_line(workspace + (uintptr_t)executor->temporary_bytes);
    for (const Operand *operand = executor->operands; operand; operand = operand->next) {
        if (!operand->parameter) {
            frame->bases[operand->index] = first_line(workspace) + operand->workspace_offset;
        }
    }
    return ACLNN_SUCCESS;
}

static bool works_in_place(const Frame *frame, const Operand *input, const Operand *output)
{
    const int step = output->usage.first_write;
    return input->usage.last_read == step && input->usage.elementwise_step == step &&
           output->usage.elementwise_step == step &&
           frame_region(frame, input).begin == frame_region(frame, output).begin &&
           views_lie_alike(&input->view, &output->view);
}

static bool may_share_bytes(const Frame *frame, const Operand *a, const Operand *b)
{
    const Region a_bytes = frame_region(frame, a);
    const Region b_bytes = frame_region(frame, b);
    return regions_overlap(a_bytes, b_bytes) &&
           !views_interleave(&a->view, a_bytes.begin, &b->view, b_bytes.begin);
}

/* Whether writing the output could change an input before its last use. */
static bool needs_detour(const Frame *frame, const Operand *output)
{
    for (const Operand *input = frame->executor->operands; input; input = input->next) {
        const bool read_after = input != output && input->tensor && (input->usage.access & READ) &&
                                input->usage.last_read >= output->usage.first_write;
        if (read_after && may_share_bytes(frame, input, output) &&
            !works_in_place(frame, input, output)) {
            return true;
        }
    }
    return false;
}

static aclnnStatus add_detour(Frame *frame, const Operand *output)
{
    const size_t size = region_size(frame_region(frame, output));
    Detour *detour = malloc(sizeof *detour + size);
    if (!detour) {
        return fail(ACLNN_ERR_RUNTIME_ERROR, frame->executor->op->name,
                    "%s overlaps an input, and there is no memory for a copy of its %zu bytes",
                    output->name, size);
    }
    char **base = &frame->bases[output->index];
    *detour = (Detour){.next = frame->detours, .operand = output, .callers_base = *base};
    frame->detours = detour;
    *base = (char *)((uintptr_t)detour->memory - (uintptr_t)output->bytes.begin);
    return ACLNN_SUCCESS;
}

aclnnStatus frame_place(Frame *frame)
{
    aclnnStatus status = place_scratch(frame);
    for (const Operand *output = frame->executor->operands; output && !status;
         output = output->next) {
        if (output->tensor && (output->usage.access & WRITTEN) && needs_detour(frame, output)) {
            status = add_detour(frame, output);
        }
    }
    return status;
}

void frame_release(Frame *frame)
{
    while (frame->detours) {
        Detour *detour = frame->detours;
        frame->detours = detour->next;
        free(detour);
    }
    if (frame->bases != frame->inline_bases) {
        free(frame->bases);
    }
    free(frame->own_memory);
}

Footprint frame_footprint(const Frame *frame, const Operand *operand)
{
    const View *view = &operand->view;
    const Region span = frame_region(frame, operand);
    /* Elements under a byte share theirs, so strides do not tell them apart. */
    if (operand->row_major || dtype_info(view->dtype)->bits < 8) {
        return footprint_dense(span);
    }
    return footprint_strided(span.begin, dtype_size(view->dtype), view->rank, view->dims,
                             view->strides);
}
