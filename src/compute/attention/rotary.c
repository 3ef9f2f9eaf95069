/* Rotary embedding along the last axis. Rows of packed FLOAT are used where they lie, and others
 * pass through buffers. */
#include "compute/attention/attention.h"
#include "compute/lines.h"
#include "executor/steps.h"
#include "kernels/attention/kernels.h"

enum { OUT, X, COS, SIN, OPERANDS };

typedef float Buffers[OPERANDS][BLOCK_ELEMENTS];
_Static_assert((int)MOST_ROTARY_DEPTH <= (int)BLOCK_ELEMENTS, "a buffer holds a row");

static bool has_float_rows(const Block *block)
{
    return block->dtype == ACL_FLOAT && block->column_step == sizeof(float);
}

static Rows rows_for(const Lines *lines, int operand)
{
    Block block = lines->blocks[operand];
    if (has_float_rows(&block)) {
        return (Rows){block.data, block.row_step};
    }
    block.rows = block.row_step == 0 ? 1 : block.rows;
    float *buffer = (*(Buffers *)lines->scratch)[operand];
    const Block packed = block_packed(buffer, ACL_FLOAT, block.rows, block.columns);
    if (operand != OUT) {
        block_copy(&packed, &block, lines->isa, lines->block_scratch);
    }
    return (Rows){packed.data, block.rows > 1 ? packed.row_step : 0};
}

static void rotate_lines(const Lines *lines)
{
    const Block *out = &lines->blocks[OUT];
    const Rotation rotation = {.rows = out->rows,
                               .depth = out->columns,
                               .interleaved = *(const bool *)lines->options,
                               .x = rows_for(lines, X),
                               .cos = rows_for(lines, COS),
                               .sin = rows_for(lines, SIN),
                               .out = rows_for(lines, OUT)};
    attention_kernels[lines->isa][ACL_FLOAT]->rotate(&rotation);
    if (!has_float_rows(out)) {
        block_store(out, rotation.out.data, ACL_FLOAT, lines->isa, lines->block_scratch);
    }
}

bool schedule_rotary(Call *call, Operand *out, Operand *x, Operand *cos, Operand *sin,
                     bool interleaved)
{
    const int last = out->view.rank - 1;
    const LineWork work = {
        .function = rotate_lines,
        .model = out,
        .axis = last,
        .operands = {[OUT] = {out, WRITTEN | ELEMENTWISE},
                     [X] = {x, READ | ELEMENTWISE},
                     [COS] = {cos, READ | ELEMENTWISE},
                     [SIN] = {sin, READ | ELEMENTWISE}},
        .options = &interleaved,
        .options_size = sizeof interleaved,
        .most_rows = BLOCK_ELEMENTS / out->view.dims[last],
        .scratch_bytes = sizeof(Buffers),
        .streams = true,
    };
    return schedule_lines(call, &work);
}
