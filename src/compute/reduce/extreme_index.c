/* ArgMax and ArgMin search each line, or many lines at once that lie side by side. */
#include "compute/lines.h"
#include "compute/reduce/reduction.h"

enum { X, OUT };

typedef struct {
    int64_t positions[BLOCK_ELEMENTS];
    BlockBuffer bests;
    BlockBuffer terms;
} Scratch;

static void search_lines(const Lines *lines)
{
    const Block x = lines->blocks[X];
    const bool least = *(const bool *)lines->options;
    const aclDataType dtype = widened_dtype(x.dtype);
    const Search *search = &reduce_kernels[lines->isa][dtype]->search;
    Scratch *scratch = lines->scratch;

    const bool across = block_favours_columns(&x);
    for (int64_t row = 0; row < (across ? 1 : x.rows); row++) {
        for (int64_t at = 0; at < x.columns; at += across ? 1 : BLOCK_ELEMENTS) {
            const Block part = across ? block_column(x, at) : block_chunk(block_row(x, row), at);
            const void *terms =
                block_load(&part, dtype, scratch->terms, lines->isa, lines->block_scratch);
            (across ? search->each : search->run)(scratch->bests, &scratch->positions[row], terms,
                                                  part.columns, at, least);
        }
    }
    const Block out = block_column(lines->blocks[OUT], 0);
    block_store(&out, scratch->positions, ACL_INT64, lines->isa, lines->block_scratch);
}

bool schedule_extreme_index(Call *call, Operand *out, Operand *x, int axis, bool least)
{
    const LineWork work = {
        .function = search_lines,
        .model = x,
        .axis = axis,
        .operands = {[X] = {x, READ}, [OUT] = {out, WRITTEN}},
        .options = &least,
        .options_size = sizeof least,
        .most_rows = BLOCK_ELEMENTS,
        .scratch_bytes = sizeof(Scratch),
        .streams = true,
    };
    return schedule_lines(call, &work);
}
