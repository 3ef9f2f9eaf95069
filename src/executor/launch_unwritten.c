/* Checks a launch for reads of unwritten memory. An input that was never written is a finding, and
 * so is a gap in one that is read throughout. The table of a gather or scatter is judged by its
 * indices, and any other input with gaps by a probe. */
#include "executor/launch_unwritten.h"

#include "aclnn/opdev/op_errno.h"
#include "executor/named_parts.h"
#include "executor/probe.h"

static aclnnStatus report(const Frame *frame, const char *what, const Footprint *bytes)
{
    return checker_report_unwritten(ACLNN_ERR_RUNTIME_ERROR, &frame->check->operation, what, bytes);
}

/* The tensor of which the launch uses only the parts that its indices name, or null. A scatter has
 * one if it works in place; `*twin` is then its input, if that is another argument. */
static const CheckedTensor *find_table(const Frame *frame, const CheckedTensor **twin)
{
    const Executor *executor = frame->executor;
    const LaunchCheck *check = frame->check;
    const CheckedTensor *table = NULL;
    *twin = NULL;
    for (int i = 0; executor->indexing.index && i < check->tensor_count; i++) {
        const CheckedTensor *tensor = &check->tensors[i];
        if (tensor->operand == executor->table_use.table->owner) {
            table = tensor;
        } else if (tensor->operand == executor->indexing.table) {
            *twin = tensor;
        }
    }
    const bool apart = table && *twin &&
                       !(table->access->claimed.begin == (*twin)->access->claimed.begin &&
                         views_lie_alike(&table->operand->view, &(*twin)->operand->view));
    *twin = apart ? NULL : *twin;
    return apart ? NULL : table;
}

/* A test that is quick for any strides, and spares most launches the walk over their indices. */
static bool may_have_gaps(const CheckedTensor *tensor)
{
    const Footprint span = footprint_dense(tensor->access->claimed);
    return tensor->access->on_device && checker_written(&span) != WRITTEN_ALL;
}

static aclnnStatus check_named_parts(const Frame *frame, const CheckedTensor *table)
{
    NamedParts parts;
    named_parts_init(&parts, frame, table->access->claimed.begin);
    while (named_parts_next(&parts)) {
        if (checker_written(&parts.current) != WRITTEN_ALL) {
            const Phrase what = phrase("a part of %s that %s names", table->operand->name,
                                       frame->executor->indexing.index->name);
            return report(frame, what.text, &parts.current);
        }
    }
    return ACLNN_SUCCESS;
}

/* Whether the state of an input is a finding, with no need to probe. `has_data` says that some
 * input, other than an index or a table, was written. */
static bool is_plainly_wrong(const Executor *executor, const CheckedTensor *input, bool has_data)
{
    const Operand *operand = input->operand;
    if (operand->usage.reads_all || operand == executor->indexing.index) {
        return input->before != WRITTEN_ALL;
    }
    /* An update may be the first to put anything in its tensor. */
    const bool updated =
        input->access->writes || (executor->indexing.index && operand == executor->indexing.table);
    /* Beside data, it may be padding that is joined on, or the side that is not selected. */
    const bool spare = has_data && (executor->only_moves || operand->usage.elementwise_step >= 0);
    return input->before == WRITTEN_NONE && !updated && !spare;
}

aclnnStatus check_launch_inputs(const Frame *frame)
{
    const Executor *executor = frame->executor;
    LaunchCheck *check = frame->check;
    const CheckedTensor *twin = NULL;
    const CheckedTensor *table = find_table(frame, &twin);
    bool any_gaps = false;
    bool has_data = false;
    for (int i = 0; i < check->tensor_count; i++) {
        CheckedTensor *input = &check->tensors[i];
        if (input->access->reads && input != table && input != twin) {
            input->before =
                input->access->on_device ? checker_written(&input->access->used) : WRITTEN_ALL;
            any_gaps |= input->before != WRITTEN_ALL;
            has_data |= input->before != WRITTEN_NONE && input->operand != executor->indexing.index;
        }
    }
    for (int i = 0; i < check->tensor_count; i++) {
        const CheckedTensor *input = &check->tensors[i];
        if (is_plainly_wrong(executor, input, has_data)) {
            return report(frame, input->operand->name, &input->access->used);
        }
    }
    if (table && executor->table_use.reads_table && may_have_gaps(table)) {
        const aclnnStatus status = check_named_parts(frame, table);
        if (status) {
            return status;
        }
    }
    const CheckedTensor *used = any_gaps ? probe_launch(frame) : NULL;
    return used ? report(frame, used->operand->name, &used->access->used) : ACLNN_SUCCESS;
}

static void mark_named_parts(const Frame *frame, const CheckedTensor *table)
{
    NamedParts parts;
    named_parts_init(&parts, frame, table->access->claimed.begin);
    while (named_parts_next(&parts)) {
        checker_mark_written(&parts.current);
    }
}

/* A footprint leaves out the axes that it has no room for. */
static void mark_access(const Access *access)
{
    const bool whole = access->used.rank < FOOTPRINT_MAX_AXES;
    const Footprint bytes = whole ? access->used : footprint_dense(access->claimed);
    checker_mark_written(&bytes);
}

void mark_launch_outputs(const Frame *frame)
{
    const LaunchCheck *check = frame->check;
    const CheckedTensor *twin = NULL;
    const CheckedTensor *table = find_table(frame, &twin);
    for (int i = 0; i < check->operation.access_count; i++) {
        const Access *access = &check->operation.accesses[i];
        if (access->writes && access->on_device && !(table && access == table->access)) {
            mark_access(access);
        }
    }
    if (table && table->access->writes && may_have_gaps(table)) {
        mark_named_parts(frame, table);
    }
    for (int i = 0; i < check->tensor_count; i++) {
        const CheckedTensor *output = &check->tensors[i];
        if (output->unwritten_after) {
            checker_mark_unwritten(output->access->claimed, output->unwritten_after);
        }
    }
}
