/* Scatters by index. Updates can collide only within a line, so each line belongs to one thread and
 * keeps its order. The cost follows the updates, whatever the table's size. */
#include "compute/index/indexing.h"
#include "compute/lines.h"
#include "iterator/indexed.h"

enum { TABLE, INDEX, SOURCE };

/* The source's first elements, one for each index. It may be a single one that repeats. */
static Block updates_of(const Lines *lines)
{
    return block_columns(lines->blocks[SOURCE], (Span){0, lines->blocks[INDEX].columns});
}

static void replace(const Lines *lines)
{
    const Table table = table_of_lines(lines->blocks[TABLE], lines->blocks[INDEX]);
    const Block updates = updates_of(lines);
    table_write(&table, &updates);
}

typedef union {
    double real;
    uint64_t integer;
} Total;

typedef struct {
    BlockBuffer narrow;
    Total wide[BLOCK_ELEMENTS];
    Total totals[]; /* one for each element of the line; only those with updates are touched */
} Scratch;

/* Copies the elements that have updates from one line to another of another dtype. */
static void convert_indexed(const Lines *lines, Block to, Block from)
{
    Scratch *scratch = lines->scratch;
    for (int64_t at = 0; at < lines->blocks[INDEX].columns; at += BLOCK_ELEMENTS) {
        const Block index = block_chunk(lines->blocks[INDEX], at);
        const Table source = table_of_lines(from, index);
        const Table target = table_of_lines(to, index);
        const Block read = block_packed(scratch->narrow, from.dtype, 1, index.columns);
        const Block converted = block_packed(scratch->wide, to.dtype, 1, index.columns);
        table_read(&source, &read);
        block_copy(&converted, &read, lines->isa, lines->block_scratch);
        table_write(&target, &converted);
    }
}

static Total combined(Total a, Total b, ScatterMode mode, aclDataType dtype)
{
    if (dtype == ACL_DOUBLE) {
        return (Total){.real = mode == SCATTER_ADD ? a.real + b.real : a.real * b.real};
    }
    return (Total){.integer = mode == SCATTER_ADD ? a.integer + b.integer : a.integer * b.integer};
}

static void accumulate(const Lines *lines)
{
    const ScatterMode mode = *(const ScatterMode *)lines->options;
    Scratch *scratch = lines->scratch;
    const Block table = lines->blocks[TABLE];
    const Block index = lines->blocks[INDEX];
    const aclDataType dtype = dtype_is_float(table.dtype) ? ACL_DOUBLE : ACL_INT64;
    const Block totals = block_packed(scratch->totals, dtype, 1, table.columns);
    convert_indexed(lines, totals, table);
    for (int64_t at = 0; at < index.columns; at += BLOCK_ELEMENTS) {
        const Block updates = block_chunk(updates_of(lines), at);
        const Block wide = block_packed(scratch->wide, dtype, 1, updates.columns);
        block_copy(&wide, &updates, lines->isa, lines->block_scratch);
        for (int64_t i = 0; i < updates.columns; i++) {
            int64_t place = read_index(index.data + (at + i) * index.column_step, index.dtype);
            if (wrap_index(&place, table.columns)) {
                Total *total = &scratch->totals[place];
                *total = combined(*total, scratch->wide[i], mode, dtype);
            }
        }
    }
    convert_indexed(lines, table, totals);
}

bool schedule_scatter(Call *call, const Scatter *scatter)
{
    const View *table = &scatter->table->view;
    const int64_t extent = view_extent(table, scatter->axis);
    call->executor->table_use = (TableUse){.table = scatter->table,
                                           .index = scatter->index,
                                           .model = scatter->model,
                                           .scattered_axis = scatter->axis,
                                           .stride = extent > 1 ? table->strides[scatter->axis] : 0,
                                           .extent = extent,
                                           .reads_table = scatter->mode != SCATTER_REPLACE};
    LineWork work = {
        .function = replace,
        .model = scatter->model,
        .axis = scatter->axis,
        .operands = {[TABLE] = {scatter->table, READ | WRITTEN},
                     [INDEX] = {scatter->index, READ},
                     [SOURCE] = {scatter->source, READ}},
        .options = &scatter->mode,
        .options_size = sizeof scatter->mode,
        .most_rows = BLOCK_ELEMENTS,
        .streams = true,
        .moves = scatter->mode == SCATTER_REPLACE,
    };
    if (scatter->mode != SCATTER_REPLACE) {
        work.function = accumulate;
        work.most_rows = 1;
        work.scratch_bytes = saturating_add(sizeof(Scratch), saturating_mul(extent, sizeof(Total)));
    }
    return schedule_lines(call, &work);
}
