/* One loop serves both directions. It is compiled for each size of element and of index. */
#include "iterator/indexed.h"

#include "descriptors/view.h"
#include "iterator/run.h"

/* All but the first two arguments are constants. */
INLINE void move_elements(Table table, Block block, bool reads, aclDataType index_dtype,
                          size_t size)
{
    for (int64_t row = 0; row < block.rows; row++) {
        char *own = block.data + row * block.row_step;
        char *base = table.block.data + row * table.block.row_step;
        const char *indices = table.index.data + row * table.index.row_step;
        for (int64_t i = 0; i < block.columns; i++) {
            int64_t index = read_index(indices + i * table.index.column_step, index_dtype);
            char *element = own + i * block.column_step;
            if (__builtin_expect(wrap_index(&index, table.extent), 1)) {
                char *entry = base + i * table.block.column_step + index * table.step;
                memcpy(reads ? element : entry, reads ? entry : element, size);
            } else if (reads) {
                memset(element, 0, size);
            }
        }
    }
}

INLINE void move_sized(Table table, Block block, bool reads, size_t size)
{
    if (table.index.dtype == ACL_INT32) {
        move_elements(table, block, reads, ACL_INT32, size);
    } else {
        move_elements(table, block, reads, ACL_INT64, size);
    }
}

/* How far from the table's block a row starts, if each has one index. False if that is out of
 * range. */
static inline bool find_row(const Table *table, int64_t row, int64_t *offset)
{
    int64_t index = read_index(block_row(table->index, row).data, table->index.dtype);
    if (!wrap_index(&index, table->extent)) {
        return false;
    }
    *offset = row * table->block.row_step + index * table->step;
    return true;
}

INLINE void move_rows(const Table *table, const Block *block, bool reads)
{
    const int64_t size = dtype_size(block->dtype);
    const int64_t bytes = block->columns * size;
    const int64_t rows_ahead = runs_ahead(bytes);
    const bool runs =
        block->column_step == size && table->block.column_step == size && bytes >= LEAST_RUN_BYTES;
    for (int64_t row = 0; row < block->rows; row++) {
        const Block own = block_row(*block, row);
        int64_t offset = 0;
        if (!find_row(table, row, &offset)) {
            if (reads) {
                block_zero(&own);
            }
            continue;
        }
        Block entry = own;
        entry.data = table->block.data + offset;
        entry.column_step = table->block.column_step;
        if (runs) {
            int64_t later = offset;
            find_row(table, min64(row + rows_ahead, block->rows - 1), &later);
            const int64_t own_ahead = rows_ahead * block->row_step;
            move_run(reads ? own.data : entry.data, reads ? entry.data : own.data, bytes,
                     reads ? own_ahead : later - offset, reads ? later - offset : own_ahead);
        } else {
            block_move(reads ? own : entry, reads ? entry : own);
        }
    }
}

INLINE void move(Table table, Block block, bool reads)
{
    /* One value for whole slices has no order in memory, so the table's decides. */
    const bool fills_slices = block.column_step == 0 && table.index.row_step == 0 &&
                              block.rows >= SHORT_ROW &&
                              abs64(table.block.row_step) < abs64(table.step);
    if (fills_slices || block_favours_columns(&block)) {
        block = block_transposed(block);
        table.block = block_transposed(table.block);
        table.index = block_transposed(table.index);
    }
    if (table.index.column_step == 0 && block.columns >= SHORT_ROW) {
        move_rows(&table, &block, reads);
        return;
    }
    switch (dtype_size(block.dtype)) {
    case 1:
        move_sized(table, block, reads, 1);
        break;
    case 2:
        move_sized(table, block, reads, 2);
        break;
    case 4:
        move_sized(table, block, reads, 4);
        break;
    case 8:
        move_sized(table, block, reads, 8);
        break;
    default:
        move_sized(table, block, reads, 16);
    }
}

void table_read(const Table *table, const Block *block)
{
    move(*table, *block, true);
}

void table_write(const Table *table, const Block *block)
{
    move(*table, *block, false);
}
