/* Finds the first index that is out of range, and names it by its position. */
#include "executor/launch_indices.h"

#include <inttypes.h>

#include "aclnn/opdev/op_errno.h"
#include "checker/checker.h"
#include "iterator/indexed.h"
#include "iterator/iterator.h"

aclnnStatus check_launch_indices(const Frame *frame)
{
    const Operand *index = frame->executor->indexing.index;
    if (!index || !operand_is_used(index)) {
        return ACLNN_SUCCESS;
    }
    const Operand *table = frame->executor->indexing.table;
    const int axis = frame->executor->indexing.axis;
    const int64_t extent = view_extent(&table->view, axis);
    const char *data = launch_data(&(Launch){.bases = frame->bases}, index);
    Flat flat;
    flat_init(&flat, &index->view);
    for (int64_t i = 0; i < index->count; i++) {
        const int64_t value = read_index(data + flat_offset(&flat, i), index->view.dtype);
        if (value < -extent || value >= extent) {
            const Phrase reason =
                phrase("%s%s is %" PRId64 ", but axis %d of %s, of shape %s, has extent %" PRId64,
                       index->name, phrase_position(&index->view, i).text, value, axis, table->name,
                       phrase_shape(&table->view).text, extent);
            return checker_report(ACLNN_ERR_RUNTIME_ERROR, frame->executor->op->name,
                                  FINDING_INDEX_OUT_OF_RANGE, reason);
        }
    }
    return ACLNN_SUCCESS;
}
