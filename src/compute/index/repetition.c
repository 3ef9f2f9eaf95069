/* Repeats elements by a tensor of counts. Each group of lines walks the counts from the start, so
 * no table of their sums is needed. */
#include "compute/index/indexing.h"
#include "compute/lines.h"
#include "executor/views.h"
#include "iterator/indexed.h"
#include "iterator/iterator.h"

enum { OUT, REPEATS, X };

typedef struct {
    int64_t count; /* of the elements to repeat */
    bool counts_up;
    Flat elements; /* where they lie from the start of a line of X */
} Options;

static void repeat_lines(const Lines *lines)
{
    const Options *options = lines->options;
    const Block out = lines->blocks[OUT];
    const Block repeats = lines->blocks[REPEATS];
    Span filled = {0, 0};
    for (int64_t k = 0; k < options->count && filled.end < out.columns; k++) {
        const int64_t times = read_index(repeats.data + k * repeats.column_step, repeats.dtype);
        if (times <= 0) {
            continue;
        }
        filled = (Span){filled.end, filled.end + min64(times, out.columns - filled.end)};
        Number number;
        Block element = lines->blocks[X];
        if (options->counts_up) {
            number = number_cast(number_of_int64(k), out.dtype);
            element = (Block){.data = (char *)number.bytes, .dtype = out.dtype};
        } else {
            element.data += flat_offset(&options->elements, k);
            element.column_step = 0;
        }
        block_move(block_columns(out, filled), element);
    }
    if (filled.end < out.columns) {
        const Block rest = block_columns(out, (Span){filled.end, out.columns});
        block_zero(&rest);
    }
}

bool schedule_repetition(Call *call, Operand *out, Operand *x, Operand *repeats, int axis)
{
    Options options = {.count = repeats->count, .counts_up = !x};
    Operand *starts = call_view(call, x, READ);
    if (x) {
        REQUIRE(starts);
        View along = {.dtype = x->view.dtype};
        if (axis < 0) {
            view_copy(&along, &x->view);
            starts->view.rank = 0;
        } else {
            view_append(&along, x->view.dims[axis], x->view.strides[axis]);
        }
        flat_init(&options.elements, &along);
        options.count = view_count(&along);
    }
    axis = (int)max64(axis, 0);
    const LineWork work = {
        .function = repeat_lines,
        .model = out,
        .axis = axis,
        .operands = {[OUT] = {out, WRITTEN},
                     [REPEATS] = {call_along_axis(call, repeats, axis, out->view.rank), READ},
                     [X] = {starts, x ? READ : 0}},
        .options = &options,
        .options_size = sizeof options,
        .most_rows = BLOCK_ELEMENTS,
        .streams = true,
    };
    return schedule_lines(call, &work);
}
