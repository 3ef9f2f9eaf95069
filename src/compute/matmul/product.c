/* Batches of matrix products, with weights that may be quantized. */
#include "compute/matmul/product.h"

#include "compute/matmul/tiles.h"
#include "executor/steps.h"
#include "iterator/iterator.h"

/* The first four are batched. */
enum { OUT, LEFT, RIGHT, ADDEND, SCALE, OFFSET, OPERANDS, BATCHED = SCALE };

/* Up to this many rows, reading `right` once for each is quicker than making panels of it, unless
 * the dot products are too short to fill vectors. */
enum { MOST_DOT_ROWS = 8, LEAST_DOT_DEPTH = 16 };

typedef struct {
    ProductTiling tiling;
    const Operand *operands[OPERANDS];
    Matrix matrices[OPERANDS]; /* without their data */
    Axes batches;
    Strides batch_strides[BATCHED];
    bool transposed; /* the matrices are those of the transposed product */
    float alpha;
    float beta;
    int64_t group_size;
} Plan;

/* The matrices of one batch. */
typedef struct {
    const Plan *plan;
    Matrix of[OPERANDS];
} Batch;

/* Widens the scales and offsets of a part of `right`, as the kernel that uses them wants them. */
static Groups load_groups(const Batch *batch, const ProductTile *tile, Span depth, Span columns)
{
    const ProductTiling *tiling = tile->tiling;
    const int64_t size = batch->plan->group_size;
    const Span groups = {depth.begin / size, ceil_div(depth.end, size)};
    FloatRows widened[2] = {0};
    for (int i = 0; i < 2 && batch->of[SCALE + i].data; i++) {
        Matrix part = matrix_part(batch->of[SCALE + i], groups, columns);
        if (tiling->by_dots) {
            part = matrix_transposed(part);
        }
        widened[i] = (FloatRows){tile->group_buffers[i],
                                 tiling->by_dots ? part.columns : tiling->kernels->panel_columns};
        tiling->kernels->widen(widened[i], &part);
    }
    return (Groups){
        .scales = widened[0], .offsets = widened[1], .size = size, .skipped = depth.begin % size};
}

static void load_panel(const void *context, const ProductTile *tile, FloatRows panel, Span depth,
                       Span columns)
{
    const Batch *batch = context;
    const Matrix part = matrix_part(batch->of[RIGHT], depth, columns);
    tile->tiling->kernels->widen(panel, &part);
    if (tile->tiling->quantized) {
        const Groups groups = load_groups(batch, tile, depth, columns);
        tile->tiling->kernels->dequantize(panel.data, part.rows, &groups);
    }
}

static void add_by_panels(const void *context, const ProductTile *tile, Span depth)
{
    const Batch *batch = context;
    tile_multiply(tile, depth, batch->plan->alpha, &batch->of[LEFT], load_panel, batch);
}

static void add_by_dots(const void *context, const ProductTile *tile, Span depth)
{
    /* So many columns stay in the cache until the last row has met them. */
    enum { SHARED_COLUMNS = 16 };
    const Batch *batch = context;
    const ProductTiling *tiling = tile->tiling;
    const Matrix left = matrix_part(batch->of[LEFT], tile->rows, depth);
    tiling->kernels->widen((FloatRows){tile->left_buffer, tiling->chunk}, &left);

    const int64_t width = left.rows > 1 ? SHARED_COLUMNS : span_length(tile->columns);
    for (int64_t first = tile->columns.begin; first < tile->columns.end; first += width) {
        const Span columns = {first, min64(first + width, tile->columns.end)};
        const Matrix right = matrix_part(batch->of[RIGHT], depth, columns);
        const Groups groups =
            tiling->quantized ? load_groups(batch, tile, depth, columns) : (Groups){0};
        float *sums = tile->sums.data + (first - tile->columns.begin);
        for (int64_t row = 0; row < left.rows; row++) {
            tiling->kernels->dot(sums + row * tile->sums.stride, batch->plan->alpha,
                                 tile->left_buffer + row * tiling->chunk, &right, &groups);
        }
    }
}

static void swap_factors(Matrix *matrices)
{
    const Matrix left = matrices[LEFT];
    matrices[LEFT] = matrices[RIGHT];
    matrices[RIGHT] = left;
}

static void run_tile(const void *context, const ProductTile *tile)
{
    const Plan *plan = context;
    Batch batch = {.plan = plan};
    for (int i = 0; i < OPERANDS; i++) {
        batch.of[i] = plan->matrices[i];
        batch.of[i].data = launch_data(tile->launch, plan->operands[i]);
        if (tile->batch > 0 && i < BATCHED && plan->operands[i]) {
            batch.of[i].data +=
                axes_offset(&plan->batches, &plan->batch_strides[i], 0, tile->batch);
        }
    }
    if (plan->transposed) {
        swap_factors(batch.of);
    }
    tile_start(tile, plan->operands[ADDEND] ? &batch.of[ADDEND] : NULL, plan->beta);
    tile_sum_chunks(tile, tile->tiling->by_dots ? add_by_dots : add_by_panels, &batch);
    tile_store(tile, 0, block_of_matrix(matrix_part(batch.of[OUT], tile->rows, tile->columns)));
}

static void run(const void *context, const Launch *launch)
{
    const Plan *plan = context;
    for_each_product_tile(&plan->tiling, launch, run_tile, plan);
}

static Matrix matrix_of(const Operand *operand)
{
    return !operand ? (Matrix){0}
                    : (Matrix){.dtype = operand->view.dtype,
                               .row_stride = view_stride_from_end(&operand->view, 2),
                               .column_stride = view_stride_from_end(&operand->view, 1)};
}

/* Merges the leading axes and the rows where it can. The longest axis along which `right` repeats
 * then serves as the rows, so that a batch that shares its weights is one product. */
static void fold_batches(Plan *plan)
{
    View views[BATCHED];
    for (int i = 0; i < BATCHED; i++) {
        view_init(&views[i], ACL_FLOAT, 0, NULL);
        if (plan->operands[i] && plan->operands[i]->view.rank > 0) {
            view_copy(&views[i], &plan->operands[i]->view);
            views[i].rank--;
        }
    }
    if (plan->operands[RIGHT]) {
        views[RIGHT].dims[views[RIGHT].rank - 1] = 1;
    }
    Axes *axes = &plan->batches;
    axes_init(axes, views[OUT].rank, views[OUT].dims,
              (const View *[]){&views[OUT], &views[LEFT], &views[RIGHT], &views[ADDEND]},
              plan->batch_strides, BATCHED);

    int rows = -1;
    for (int axis = 0; axis < axes->rank; axis++) {
        if (plan->batch_strides[RIGHT].steps[axis] == 0 &&
            (rows < 0 || axes->extents[axis] > axes->extents[rows])) {
            rows = axis;
        }
    }
    plan->tiling.rows = 1;
    if (rows >= 0) {
        for (int i = 0; i < BATCHED; i++) {
            if (i != RIGHT) {
                plan->matrices[i].row_stride =
                    plan->batch_strides[i].steps[rows] / dtype_size(views[i].dtype);
            }
        }
        plan->tiling.rows = axes->extents[rows];
        axes->extents[rows] = 1;
    }
    plan->tiling.batches = axes_count(axes, 0);
}

/* Vectors run along the columns, so a product with few of them is quicker transposed. */
static void orient(Plan *plan)
{
    ProductTiling *t = &plan->tiling;
    plan->transposed = !t->quantized && t->columns <= MOST_DOT_ROWS && t->rows > t->columns;
    if (plan->transposed) {
        for (int i = 0; i < BATCHED; i++) {
            plan->matrices[i] = matrix_transposed(plan->matrices[i]);
        }
        const int64_t rows = t->rows;
        t->rows = t->columns;
        t->columns = rows;
    }
    const Matrix *right = &plan->matrices[plan->transposed ? LEFT : RIGHT];
    t->by_dots = t->rows <= MOST_DOT_ROWS && t->depth >= LEAST_DOT_DEPTH && right->row_stride == 1;
    t->by_rows = t->rows <= MOST_DOT_ROWS && !t->by_dots;
}

bool schedule_product(Call *call, const Product *product)
{
    Operand *operands[OPERANDS] = {product->out,    product->left,  product->right,
                                   product->addend, product->scale, product->offset};
    const View *out = &product->out->view;
    const View *left = product->left ? &product->left->view : NULL;
    Plan plan = {.tiling = {.isa = call->executor->isa,
                            .columns = out->dims[out->rank - 1],
                            .depth = left ? left->dims[left->rank - 1] : 0,
                            .quantized = product->scale != NULL},
                 .alpha = product->alpha,
                 .beta = product->beta,
                 .group_size = product->group_size};
    for (int i = 0; i < OPERANDS; i++) {
        const unsigned access = i == OUT ? WRITTEN : READ;
        const unsigned in_place = i == OUT || i == ADDEND ? ELEMENTWISE : 0;
        REQUIRE(!operands[i] || call_use(call, operands[i], access | in_place));
        plan.operands[i] = operands[i];
        plan.matrices[i] = matrix_of(operands[i]);
    }
    fold_batches(&plan);
    if (product->scale) {
        const bool transposed = product->stored_transposed;
        plan.matrices[RIGHT] = (Matrix){.dtype = product->integer_dtype,
                                        .row_stride = transposed ? 1 : plan.tiling.columns,
                                        .column_stride = transposed ? plan.tiling.depth : 1};
    }
    orient(&plan);
    Work work = product_tiling_finish(&plan.tiling);
    work.run = run;
    return call_schedule(call, work, &plan, sizeof plan);
}
