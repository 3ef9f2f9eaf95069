/* Builds the window tables, and runs the kernels that read them. */
#include "compute/pooling/table_pooling.h"

#include "compute/pooling/table_plan.h"
#include "compute/staging.h"

typedef struct {
    TablePlan table;
    const PoolingKernels *kernels;
    aclDataType index_dtype; /* as the kernel writes them */
    Operand *x;
    Operand *y;
    Operand *indices; /* null for averages */
} Plan;

typedef struct {
    const Plan *plan;
    const char *x;
    char *y;
    WindowTable pool;
} Job;

/* Builds the shared tables, or the others. Returns the end of the memory that they take. */
static char *build_tables(const TablePlan *plan, bool shared, Span rows, Span columns, char *memory,
                          WindowTable *pool)
{
    if (plan->shares_table[0] == shared) {
        pool->rows = axis_table(&plan->geometry, 0, rows, 1, memory);
        memory += plan->table_bytes[0];
    }
    if (plan->shares_table[1] == shared) {
        pool->columns = axis_table(&plan->geometry, 1, columns, plan->repeats, memory);
        memory += plan->table_bytes[1];
    }
    return memory;
}

static void run_kernel(const TablePlan *plan, WindowTable pool, const PoolTile *tile, char *scratch)
{
    char *rest = build_tables(plan, false, tile->rows, tile->columns, scratch, &pool);
    plan->kernel(&pool, tile, rest);
}

static void pool_tile(const void *context, int64_t item, void *scratch)
{
    const Job *job = context;
    const PoolTile tile = tiling_tile(&job->plan->table.tiling, item, job->x, job->y);
    run_kernel(&job->plan->table, job->pool, &tile, scratch);
}

/* Away from the ends of a row, every piece has the table of the first, shifted by a fixed number of
 * inputs. So the pieces run as the rows of a plane of that width, whose taps run on into the next
 * row. */
static void run_folded(const TablePlan *plan, WindowTable pool, PoolTile tile, char *scratch)
{
    const int64_t pieces = span_length(tile.columns) / plan->piece;
    const int64_t stride = plan->geometry.axes[1].window.stride;
    tile.columns.end = tile.columns.begin + plan->piece;
    char *rest = build_tables(plan, false, tile.rows, tile.columns, scratch, &pool);

    const int64_t out = tile.planes.begin * pool.columns.output;
    tile.x += tile.planes.begin * pool.columns.input * plan->tiling.pixel_bytes;
    tile.y += out * plan->tiling.pixel_bytes;
    pool.indices =
        pool.indices ? (char *)pool.indices + out * pool.channels * pool.index_size : NULL;
    pool.planes = 1;
    tile.planes = (Span){0, 1};
    tile.rows = (Span){0, pieces};

    Taps taps[MAX_FLOAT_LANES];
    float factors[MAX_FLOAT_LANES];
    for (int64_t piece = 0; piece < pieces; piece++) {
        taps[piece] = (Taps){piece, 1};
        factors[piece] = pool.rows.factors[0];
    }
    pool.rows =
        (TableAxis){pieces, pieces, 1, .outputs = tile.rows, .taps = taps, .factors = factors};
    pool.columns.input = plan->geometry.backward ? plan->piece / stride : plan->piece * stride;
    pool.columns.output = plan->piece;
    plan->kernel(&pool, &tile, rest);
}

static void pool_pieces(const void *context, int64_t item, void *scratch)
{
    const Job *job = context;
    const TablePlan *plan = &job->plan->table;
    PoolTile tile = tiling_tile(&plan->tiling, item, job->x, job->y);
    const Span all = tile.columns;
    const Span regular = axis_regular_outputs(&plan->geometry, 1);
    for (int64_t at = all.begin; at < all.end; at = tile.columns.end) {
        const int64_t pieces = (min64(all.end, regular.end) - at) / plan->piece;
        if (at >= max64(regular.begin, 1) && pieces > 0) {
            tile.columns = (Span){at, at + pieces * plan->piece};
            run_folded(plan, job->pool, tile, scratch);
        } else {
            tile.columns = (Span){at, min64(at + plan->piece, all.end)};
            run_kernel(plan, job->pool, &tile, scratch);
        }
    }
}

static void pool_whole_planes(const void *context, int64_t item, void *scratch)
{
    (void)scratch;
    const Job *job = context;
    const PoolingKernels *kernels = job->plan->kernels;
    const TablePlan *plan = &job->plan->table;
    const WindowGeometry *geometry = &plan->geometry;
    const Span planes = span_piece(item, plan->tiling.tile_planes, plan->tiling.planes);
    const int64_t size = geometry->axes[0].window.input * geometry->axes[1].window.input;
    const int64_t first = planes.begin * kernels->element_size;
    const double divisor = whole_plane_divisor(geometry);
    if (geometry->backward) {
        kernels->spread_over_planes(job->x + first, job->y + first * size, span_length(planes),
                                    size, divisor);
    } else {
        kernels->average_planes(job->x + first * size, job->y + first, span_length(planes), size,
                                divisor);
    }
}

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    const TablePlan *table = &plan->table;
    const PoolTiling *tiling = &table->tiling;
    Job job = {plan,
               launch_data(launch, plan->x),
               launch_data(launch, plan->y),
               {.planes = tiling->planes,
                .channels = tiling->pixel_bytes / plan->kernels->element_size,
                .indices = launch_data(launch, plan->indices),
                .index_size = dtype_size(plan->index_dtype),
                .stencil = table->stencil,
                .stencil_pad = table->stencil_pad}};
    if (!table->kernel) {
        launch_for(launch, tiling_count(tiling), pool_whole_planes, &job);
        return;
    }
    build_tables(table, true, (Span){0, tiling->rows}, (Span){0, tiling->columns}, launch->shared,
                 &job.pool);
    launch_for(launch, tiling_count(tiling), table->piece ? pool_pieces : pool_tile, &job);
}

static bool schedule(Call *call, Plan *plan, Layout layout, const WindowGeometry *geometry)
{
    const Operand *x = plan->x;
    const Operand *y = plan->y;
    if (y->count == 0) {
        return true;
    }
    const aclDataType dtype = x->view.dtype == y->view.dtype ? x->view.dtype : ACL_FLOAT;
    const Reduction reduction = plan->indices ? MAXIMUM : geometry->backward ? WEIGHTED_SUM : SUM;
    const int64_t channels = layout.channels_last ? layout.channels : 1;
    plan->kernels = pooling_kernels[call->executor->isa][dtype];
    plan->table = plan_table_pooling(plan->kernels, reduction, geometry,
                                     layout.samples * layout.channels / channels, channels);
    const Work work = {
        .run = run,
        .items = tiling_count(&plan->table.tiling),
        .shared_bytes = plan->table.shared_bytes,
        .task_bytes = plan->table.task_bytes,
        .cost = saturating_mul(max64(x->count, y->count), 8),
    };
    const Packed operands[] = {
        {&plan->x, READ, layout.order, dtype},
        {&plan->y, WRITTEN, layout.order, dtype},
        {&plan->indices, WRITTEN, layout.order, plan->index_dtype},
    };
    return schedule_packed(call, work, plan, sizeof *plan, operands, COUNT_OF(operands));
}

bool schedule_averaging(Call *call, Operand *y, Operand *x, Layout layout,
                        const WindowGeometry *geometry)
{
    return schedule(call, &(Plan){.x = x, .y = y}, layout, geometry);
}

bool schedule_max_with_indices(Call *call, Operand *y, Operand *indices, Operand *x, Layout layout,
                               const WindowGeometry *geometry)
{
    Plan plan = {
        .index_dtype = x->view.dtype == ACL_DOUBLE ? ACL_INT64 : indices->view.dtype,
        .x = x,
        .y = y,
        .indices = indices,
    };
    return schedule(call, &plan, layout, geometry);
}
