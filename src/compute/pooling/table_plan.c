/* Chooses the kernel and the tiles for a pooling by window tables. */
#include "compute/pooling/table_plan.h"

enum {
    DIRECT_TILE_BYTES = 64 * 1024,  /* read and written */
    SCRATCH_TILE_BYTES = 16 * 1024, /* in each of the two arrays of partial results */
    SCRATCH_LIMIT = 128 * 1024,     /* which one exceeds only for a very long window */
    SHORT_TABLE = 1024,             /* outputs */
    LONG_WINDOW = 64,               /* elements in one row of it */
    WIDEST_IN_SCRATCH = 4096,       /* pixels that a dilated window spans */
    MOST_DIRECT_READS = 9,          /* of each input; with more, a second pass pays */
};

/* What the steps below have in common. */
typedef struct {
    TablePlan plan;
    int64_t channels;
    int64_t element_size;
    int64_t lanes;
    int64_t partial_size;
} Draft;

static WindowGeometry simplified(WindowGeometry geometry)
{
    for (AxisWindows *axis = geometry.axes; axis < geometry.axes + 2; axis++) {
        if (axis->adaptive && axis->window.input % axis->window.output == 0) {
            axis->window.kernel = axis->window.stride = axis->window.input / axis->window.output;
            axis->adaptive = false;
        }
    }
    const AxisWindows columns = geometry.axes[1];
    if (is_single_column(&columns.window)) {
        geometry.axes[1] = geometry.axes[0];
        geometry.axes[0] = columns;
    }
    return geometry;
}

static void find_stencil(TablePlan *plan)
{
    const AxisWindows *axis = &plan->geometry.axes[1];
    const Window *window = &axis->window;
    const bool backward = plan->geometry.backward;
    const int64_t shared = window->kernel - window->stride;
    if (axis->adaptive || axis->dilation > 1 || window->pad > shared) {
        return;
    }
    plan->stencil_pad = backward ? shared - window->pad : window->pad;
    if (window->kernel == 2 && window->stride == 2) {
        plan->stencil = backward ? EACH_TWICE : PAIRS;
    } else if (window->kernel == 3 && window->stride == 1) {
        plan->stencil = TRIPLES_BY_ONE;
    } else if (window->kernel == 3 && window->stride == 2 && !backward) {
        plan->stencil = TRIPLES_BY_TWO;
    }
}

/* The inputs from one output to the next, rounded up. */
static int64_t spacing(const WindowGeometry *geometry, int axis)
{
    return ceil_div(axis_inputs(geometry, axis), axis_outputs(geometry, axis));
}

/* About how many outputs read each input. A tile with fewer would read much of it again. */
static int64_t overlap(const WindowGeometry *geometry, int axis)
{
    const int64_t outputs = geometry->backward
                                ? geometry->axes[axis].window.kernel
                                : axis_most_inputs(geometry, axis, 1) / spacing(geometry, axis);
    return clamp64(outputs, 1, axis_outputs(geometry, axis));
}

/* Whether the planes are a few long rows, whose windows repeat at a fixed stride. */
static bool suits_folding(const Draft *draft)
{
    const WindowGeometry *geometry = &draft->plan.geometry;
    const AxisWindows *rows = &geometry->axes[0];
    const AxisWindows *columns = &geometry->axes[1];
    return !draft->plan.shares_table[1] && draft->plan.tiling.planes < draft->lanes &&
           rows->window.input == 1 && rows->window.output == 1 && rows->dilation == 1 &&
           !columns->adaptive && columns->window.stride <= SHORT_TABLE;
}

static TableKernel *choose_kernel(const Draft *draft, const TableKernels *kernels)
{
    const WindowGeometry *geometry = &draft->plan.geometry;
    const bool is_narrow = draft->channels < draft->lanes;
    if (axis_period(geometry, 0) > 0 || axis_period(geometry, 1) > 0) {
        return is_narrow ? kernels->transposed : kernels->separable;
    }
    const int64_t height = axis_most_taps(geometry, 0);
    const int64_t width = axis_most_taps(geometry, 1);
    if (axis_most_inputs(geometry, 1, 1) > WIDEST_IN_SCRATCH && geometry->axes[1].dilation > 1) {
        return kernels->direct;
    }
    if (!is_narrow) {
        const int64_t reads =
            geometry->backward ? height * width : overlap(geometry, 0) * overlap(geometry, 1);
        return reads > MOST_DIRECT_READS ? kernels->separable : kernels->direct;
    }
    if (width * draft->channels > LONG_WINDOW) {
        const bool is_run = draft->channels == 1 && geometry->axes[1].dilation == 1;
        return is_run && !geometry->backward ? kernels->long_windows : kernels->direct;
    }
    /* The direct kernel fills its lanes with channels, and the transposed one with rows. */
    const PoolTiling *tiling = &draft->plan.tiling;
    if (tiling->planes * tiling->rows < draft->channels && !suits_folding(draft)) {
        return kernels->direct;
    }
    const bool has_stencil =
        draft->plan.stencil != NO_STENCIL && draft->channels == 1 && height <= STENCIL_HEIGHT;
    return has_stencil && !suits_folding(draft) ? kernels->stencil : kernels->transposed;
}

/* The pixels in a row of scratch, for a tile of so many columns. */
static int64_t scratch_width(const WindowGeometry *geometry, int64_t columns)
{
    return max64(columns, axis_most_inputs(geometry, 1, columns));
}

/* Starts from the least tile that repeats little work. That grows by channels up to SCRATCH_LIMIT,
 * by columns up to a quarter of it, and by rows up to SCRATCH_TILE_BYTES. */
static void tile_for_scratch(Draft *draft, bool transposes)
{
    TablePlan *plan = &draft->plan;
    const WindowGeometry *geometry = &plan->geometry;
    PoolTiling *tiling = &plan->tiling;
    const int64_t group = transposes ? draft->lanes : 1;
    const int64_t least_rows =
        round_up(axis_period(geometry, 0) > 0 ? overlap(geometry, 0) : 1, group);
    const int64_t least_columns =
        min64(saturating_mul(overlap(geometry, 1) - 1, 2) + 1, tiling->columns);
    const int64_t most_in_row = SCRATCH_LIMIT / draft->partial_size / least_rows;

    int64_t channels = draft->channels;
    if (!transposes) {
        const int64_t room = max64(most_in_row / scratch_width(geometry, least_columns), 1);
        channels = min64(channels, round_up(room, MAX_FLOAT_LANES));
        tiling->tile_bytes = channels * draft->element_size;
        channels = round_up(channels, draft->lanes);
    }
    const int64_t fitting = min64(most_in_row / 4 / channels / spacing(geometry, 1), SHORT_TABLE);
    tiling->tile_columns = even_piece(tiling->columns, max64(fitting, least_columns));
    if (transposes && suits_folding(draft)) {
        /* Pieces at the ends of a row are not folded, so they are kept short. */
        plan->piece = round_up(max64(fitting / 4, least_columns),
                               geometry->backward ? geometry->axes[1].window.stride : 1);
    }

    const int64_t width = scratch_width(geometry, plan->piece ? min64(plan->piece, tiling->columns)
                                                              : tiling->tile_columns);
    const int64_t row_bytes =
        saturating_mul(round_up(width * channels, draft->lanes), draft->partial_size);
    if (plan->piece) {
        tiling->tile_planes = 1;
        tiling->tile_columns = saturating_mul(plan->piece, group);
    } else {
        const int64_t rows = max64(SCRATCH_TILE_BYTES / row_bytes / group * group, least_rows);
        tiling_choose_rows(tiling, rows, 1, group);
    }
    plan->task_bytes =
        saturating_mul(2 * round_up(tiling->tile_planes * tiling->tile_rows, group), row_bytes);
}

static void tile_directly(Draft *draft)
{
    enum { ENOUGH_ROWS = 16 };
    const WindowGeometry *geometry = &draft->plan.geometry;
    PoolTiling *tiling = &draft->plan.tiling;
    const int64_t inputs = axis_inputs(geometry, 0) * axis_inputs(geometry, 1);
    const int64_t pixel_bytes =
        saturating_mul(inputs / (tiling->rows * tiling->columns) + 1, tiling->pixel_bytes);
    if (!draft->plan.shares_table[1] || tiling->planes * tiling->rows < ENOUGH_ROWS) {
        /* EACH_TWICE needs an even number. */
        const int64_t fitting = clamp64(DIRECT_TILE_BYTES / pixel_bytes, 1, SHORT_TABLE);
        tiling->tile_columns = round_up(even_piece(tiling->columns, fitting), fitting > 1 ? 2 : 1);
    }
    const int64_t row_bytes = saturating_mul(tiling->tile_columns, pixel_bytes);
    tiling_choose_rows(tiling, DIRECT_TILE_BYTES, row_bytes, 1);
    if (row_bytes > DIRECT_TILE_BYTES) {
        tiling_split_pixels(tiling);
    }
}

static void reserve_tables(TablePlan *plan)
{
    const PoolTiling *tiling = &plan->tiling;
    const int64_t in_tile[] = {tiling->tile_rows, plan->piece ? plan->piece : tiling->tile_columns};
    for (int axis = 0; axis < 2; axis++) {
        const bool shared = plan->shares_table[axis];
        plan->table_bytes[axis] = axis_table_size(
            &plan->geometry, axis, shared ? axis_outputs(&plan->geometry, axis) : in_tile[axis],
            axis == 0 ? 1 : plan->repeats);
        int64_t *bytes = shared ? &plan->shared_bytes : &plan->task_bytes;
        *bytes = saturating_add(*bytes, plan->table_bytes[axis]);
    }
}

TablePlan plan_table_pooling(const PoolingKernels *kernels, Reduction reduction,
                             const WindowGeometry *geometry, int64_t planes, int64_t channels)
{
    enum { LEAST_USES = 64 };
    const int64_t real_size = max64(kernels->element_size, sizeof(float));
    Draft draft = {.plan = {.geometry = *geometry},
                   .channels = channels,
                   .element_size = kernels->element_size,
                   .lanes = kernels->vector_bytes / real_size,
                   .partial_size = real_size * (reduction == MAXIMUM ? 2 : 1)};
    TablePlan *plan = &draft.plan;
    const int64_t cells = geometry->axes[0].window.input * geometry->axes[1].window.input;
    if (reduction != MAXIMUM && channels == 1 && whole_plane_divisor(geometry) != 0) {
        plan->tiling = tiling_whole(planes, 1, kernels->element_size);
        tiling_choose_rows(&plan->tiling, DIRECT_TILE_BYTES, cells * kernels->element_size, 1);
        return *plan;
    }

    plan->geometry = simplified(*geometry);
    PoolTiling *tiling = &plan->tiling;
    *tiling =
        tiling_whole(planes, axis_outputs(&plan->geometry, 0), channels * kernels->element_size);
    tiling->columns = tiling->tile_columns = axis_outputs(&plan->geometry, 1);
    plan->shares_table[0] = tiling->rows <= SHORT_TABLE || planes * tiling->columns >= LEAST_USES;
    plan->shares_table[1] = tiling->columns <= SHORT_TABLE || planes * tiling->rows >= LEAST_USES;
    find_stencil(plan);

    const TableKernels *choice = &kernels->table[reduction];
    plan->kernel = reduction == MAXIMUM && cells > INT32_MAX ? kernels->max_with_indices_any_size
                                                             : choose_kernel(&draft, choice);
    const bool transposes = plan->kernel == choice->transposed;
    plan->repeats = transposes ? channels : 1;
    if (transposes || plan->kernel == choice->separable) {
        tile_for_scratch(&draft, transposes);
    } else {
        tile_directly(&draft);
    }
    reserve_tables(plan);
    return *plan;
}
