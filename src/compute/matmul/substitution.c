/* Forward substitution in double: x[i] = (b[i] - sum(a[i][j] * x[j] for j < i)) / a[i][i].
 *
 * A line is a column of x. Several that share a matrix are solved together, to fill the vectors. */
#include "compute/matmul/substitution.h"

#include "compute/lines.h"
#include "executor/views.h"

enum { X, B, FIRST_COLUMN };
enum { WIDTH = 16 };

typedef struct {
    bool unit;
    int64_t matrix_column_step;
} Options;

typedef struct {
    double coefficients[BLOCK_ELEMENTS];
    double solved[][WIDTH]; /* for each row of x */
} Scratch;

/* For `width` lines from `first` on. */
static void solve(const Lines *lines, int64_t first, int64_t width)
{
    const Options *options = lines->options;
    Scratch *scratch = lines->scratch;
    Block x = block_row(lines->blocks[X], first);
    Block b = block_row(lines->blocks[B], first);
    x.rows = b.rows = width;
    for (int64_t i = 0; i < x.columns; i++) {
        double rest[WIDTH] = {0};
        const Block loaded = block_packed(rest, ACL_DOUBLE, 1, width);
        const Block given = block_column(b, i);
        block_copy(&loaded, &given, lines->isa, lines->block_scratch);

        Block row = block_column(block_row(lines->blocks[FIRST_COLUMN], first), i);
        row.columns = options->unit ? i : i + 1;
        row.column_step = options->matrix_column_step;
        double diagonal = 1;
        for (int64_t at = 0; at < row.columns; at += BLOCK_ELEMENTS) {
            const Block chunk = block_chunk(row, at);
            const Block a = block_packed(scratch->coefficients, ACL_DOUBLE, 1, chunk.columns);
            block_copy(&a, &chunk, lines->isa, lines->block_scratch);
            for (int64_t j = 0; j < min64(chunk.columns, i - at); j++) {
                for (int k = 0; k < WIDTH; k++) {
                    rest[k] -= scratch->coefficients[j] * scratch->solved[at + j][k];
                }
            }
            diagonal = options->unit ? 1 : scratch->coefficients[chunk.columns - 1];
        }
        for (int k = 0; k < WIDTH; k++) {
            scratch->solved[i][k] = rest[k] / diagonal;
        }
        const Block result = block_column(x, i);
        block_store(&result, scratch->solved[i], ACL_DOUBLE, lines->isa, lines->block_scratch);
    }
}

static void solve_lines(const Lines *lines)
{
    const int64_t rows = lines->blocks[X].rows;
    const int64_t width = lines->blocks[FIRST_COLUMN].row_step == 0 ? rows : 1;
    for (int64_t first = 0; first < rows; first += width) {
        solve(lines, first, width);
    }
}

bool schedule_substitution(Call *call, Operand *x, Operand *lower, Operand *b, bool unit)
{
    REQUIRE(x && lower);
    const View *matrix = &lower->view;
    const int last = matrix->rank - 1;
    const int64_t n = matrix->dims[last];
    const Options options = {.unit = unit,
                             .matrix_column_step =
                                 n > 1 ? matrix->strides[last] * dtype_size(matrix->dtype) : 0};
    const LineWork work = {
        .function = solve_lines,
        .model = x,
        .axis = x->view.rank - 2,
        .operands = {[X] = {x, WRITTEN},
                     [B] = {b, READ},
                     [FIRST_COLUMN] = {call_slice(call, lower, last, (Span){0, 1}, READ), READ}},
        .options = &options,
        .options_size = sizeof options,
        .most_rows = WIDTH,
        .scratch_bytes = saturating_add(sizeof(Scratch), saturating_mul(n, sizeof(double[WIDTH]))),
        .element_cost = n,
    };
    return schedule_lines(call, &work);
}
