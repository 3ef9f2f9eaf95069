/* Sorting and top-k along an axis. A line streams through a ranking. The values are then fetched by
 * the positions that it kept, so they keep their bits. */
#include "compute/sort/sorting.h"

#include "compute/lines.h"
#include "iterator/indexed.h"
#include "kernels/sort/kernels.h"

enum { X, INDICES, VALUES };

typedef struct {
    bool descending;
    bool has_values;
    int64_t capacity;
} Options;

typedef struct {
    BlockBuffer values;
    Entry entries[]; /* twice the capacity */
} Scratch;

static Ranking rank_line(const Lines *lines)
{
    const Options *options = lines->options;
    Scratch *scratch = lines->scratch;
    Ranking ranking = {.entries = scratch->entries,
                       .spare = scratch->entries + options->capacity,
                       .capacity = options->capacity,
                       .wanted = lines->blocks[INDICES].columns};
    const Block x = lines->blocks[X];
    const aclDataType dtype = x.dtype == ACL_UINT64 ? ACL_UINT64 : widened_dtype(x.dtype);
    for (int64_t at = 0; at < x.columns; at += BLOCK_ELEMENTS) {
        const Block chunk = block_chunk(x, at);
        const void *values =
            block_load(&chunk, dtype, scratch->values, lines->isa, lines->block_scratch);
        sort_kernels[lines->isa][dtype]->offer(&ranking, values, chunk.columns, at,
                                               options->descending);
    }
    ranking_settle(&ranking);
    return ranking;
}

static void sort_line(const Lines *lines)
{
    const Ranking ranking = rank_line(lines);
    const Block positions = {.data = (char *)&ranking.entries->position,
                             .dtype = ACL_INT64,
                             .rows = 1,
                             .columns = ranking.wanted,
                             .column_step = sizeof(Entry)};
    block_move(lines->blocks[INDICES], positions);
    if (!((const Options *)lines->options)->has_values) {
        return;
    }
    const Block x = lines->blocks[X];
    for (int64_t at = 0; at < ranking.wanted; at += BLOCK_ELEMENTS) {
        const Table table = table_of_lines(x, block_chunk(positions, at));
        const Block out = block_chunk(lines->blocks[VALUES], at);
        const Block fetched =
            block_packed(((Scratch *)lines->scratch)->values, x.dtype, 1, out.columns);
        table_read(&table, &fetched);
        block_copy(&out, &fetched, lines->isa, lines->block_scratch);
    }
}

bool schedule_sort(Call *call, Operand *values, Operand *indices, Operand *x, int axis,
                   bool descending)
{
    const Options options = {.descending = descending,
                             .has_values = values != NULL,
                             .capacity = ranking_capacity(view_extent(&indices->view, axis),
                                                          view_extent(&x->view, axis))};
    const LineWork work = {
        .function = sort_line,
        .model = x,
        .axis = axis,
        .operands = {[X] = {x, READ},
                     [INDICES] = {indices, WRITTEN},
                     [VALUES] = {values, values ? WRITTEN : 0}},
        .options = &options,
        .options_size = sizeof options,
        .scratch_bytes =
            saturating_add(sizeof(Scratch), saturating_mul(options.capacity, 2 * sizeof(Entry))),
        .element_cost = 16,
    };
    return schedule_lines(call, &work);
}
