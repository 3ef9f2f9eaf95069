/* Walks the parts of a table that indices name. It divides the step's axes into those that choose a
 * part, and those that lie within one. */
#include "executor/named_parts.h"

#include "iterator/indexed.h"

void named_parts_init(NamedParts *parts, const Frame *frame, uintptr_t begin)
{
    const TableUse *use = &frame->executor->table_use;
    const View *model = &use->model->view;
    const View *table = &use->table->view;
    const View *index = &use->index->view;
    View part;
    view_init(&part, table->dtype, 0, NULL);
    view_init(&parts->table, table->dtype, 0, NULL);
    view_init(&parts->index, index->dtype, 0, NULL);
    part.offset = table->offset;
    for (int axis = 0; axis < model->rank; axis++) {
        const int from_end = model->rank - axis;
        const bool scattered = axis == use->scattered_axis;
        const int64_t index_stride = view_stride_from_end(index, from_end);
        const int64_t table_stride = scattered ? 0 : view_stride_from_end(table, from_end);
        if (index_stride != 0) {
            view_append(&parts->index,
                        scattered ? index->dims[index->rank - from_end] : model->dims[axis],
                        index_stride);
            view_append(&parts->table, 1, table_stride);
        } else {
            view_append(&part, model->dims[axis], table_stride);
        }
    }
    ByteRange bytes;
    view_byte_range(&part, &bytes);
    begin += (uintptr_t)(bytes.begin - use->table->owner->bytes.begin);
    parts->first =
        footprint_strided(begin, dtype_size(part.dtype), part.rank, part.dims, part.strides);
    parts->use = use;
    parts->indices = launch_data(&(Launch){.bases = frame->bases}, use->index);
    parts->count = view_count(&parts->index);
    parts->visited = 0;
}

bool named_parts_next(NamedParts *parts)
{
    const View *index = &parts->index;
    while (parts->visited < parts->count) {
        int64_t rest = parts->visited++;
        int64_t index_offset = 0;
        int64_t table_offset = 0;
        for (int axis = index->rank - 1; axis >= 0; axis--) {
            index_offset += rest % index->dims[axis] * index->strides[axis];
            table_offset += rest % index->dims[axis] * parts->table.strides[axis];
            rest /= index->dims[axis];
        }
        int64_t place =
            read_index(parts->indices + index_offset * dtype_size(index->dtype), index->dtype);
        if (wrap_index(&place, parts->use->extent)) {
            const uintptr_t shift = (uintptr_t)((table_offset + place * parts->use->stride) *
                                                dtype_size(parts->table.dtype));
            parts->current = parts->first;
            parts->current.span.begin += shift;
            parts->current.span.end += shift;
            return true;
        }
    }
    return false;
}
