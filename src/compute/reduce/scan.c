/* A scan follows each line, or carries a total for each of many lines that lie side by side. */
#include "compute/lines.h"
#include "compute/reduce/reduction.h"
#include "executor/steps.h"

enum { X, OUT };

typedef struct {
    BlockBuffer totals;
    BlockBuffer terms;
} Scratch;

/* Scans one row: along it with one total, or else with a total for each element. */
static void scan_row(const Lines *lines, Block x, Block out, bool along)
{
    Scratch *scratch = lines->scratch;
    const aclDataType dtype = widened_dtype(out.dtype);
    const Scan *scan = &reduce_kernels[lines->isa][dtype]->scans[*(const FoldKind *)lines->options];
    const void *terms =
        block_load_via(&x, out.dtype, dtype, scratch->terms, lines->isa, lines->block_scratch);
    char *results = block_is_packed(&out, dtype) ? out.data : scratch->terms;
    (along ? scan->run : scan->each)(scratch->totals, results, terms, x.columns);
    if (results != out.data) {
        block_store(&out, results, dtype, lines->isa, lines->block_scratch);
    }
}

static void scan_lines(const Lines *lines)
{
    const Block x = lines->blocks[X];
    const Block out = lines->blocks[OUT];
    const ReduceKernels *kernels = reduce_kernels[lines->isa][widened_dtype(out.dtype)];
    const Fold *fold = &kernels->folds[*(const FoldKind *)lines->options];
    Scratch *scratch = lines->scratch;
    if (block_favours_columns(&x)) {
        fold->start(scratch->totals, x.rows);
        for (int64_t at = 0; at < x.columns; at++) {
            scan_row(lines, block_column(x, at), block_column(out, at), false);
        }
        return;
    }
    for (int64_t row = 0; row < x.rows; row++) {
        fold->start(scratch->totals, 1);
        for (int64_t at = 0; at < x.columns; at += BLOCK_ELEMENTS) {
            scan_row(lines, block_chunk(block_row(x, row), at),
                     block_chunk(block_row(out, row), at), true);
        }
    }
}

bool schedule_scan(Call *call, Operand *out, Operand *x, int axis, FoldKind fold)
{
    const LineWork work = {
        .function = scan_lines,
        .model = x,
        .axis = axis,
        .operands = {[X] = {x, READ | ELEMENTWISE}, [OUT] = {out, WRITTEN | ELEMENTWISE}},
        .options = &fold,
        .options_size = sizeof fold,
        .most_rows = BLOCK_ELEMENTS,
        .scratch_bytes = sizeof(Scratch),
        .streams = true,
    };
    return schedule_lines(call, &work);
}
