/* Chooses among the kernels of max pooling, and cuts tiles that suit each. */
#include "compute/pooling/max_pooling.h"

#include "compute/pooling/tiling.h"
#include "compute/staging.h"
#include "kernels/pooling/kernels.h"

/* The input that a direct kernel reads in one item, the scratch that a separable one aims at, and
 * the most that it takes unless one strip of channels needs more. */
enum { DIRECT_TILE_BYTES = 64 * 1024, SCRATCH_TILE_BYTES = 24 * 1024, SCRATCH_LIMIT = 128 * 1024 };

typedef struct {
    MaxPool pool;
    MaxPoolKernel *kernel;
    PoolTiling tiling;
    Operand *x;
    Operand *y;
} Plan;

typedef struct {
    const Plan *plan;
    const void *x;
    void *y;
} Job;

static void pool_tile(const void *context, int64_t item, void *scratch)
{
    const Job *job = context;
    PoolTile tile = tiling_tile(&job->plan->tiling, item, job->x, job->y);
    job->plan->kernel(&job->plan->pool, &tile, scratch);
}

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    const Job job = {plan, launch_data(launch, plan->x), launch_data(launch, plan->y)};
    launch_for(launch, tiling_count(&plan->tiling), pool_tile, &job);
}

static MaxPoolKernel *global_kernel(const MaxPool *pool, const PoolingKernels *kernels)
{
    const Window *rows = &pool->rows;
    const Window *columns = &pool->columns;
    if (rows->output > 1 || columns->output > 1 || rows->kernel < rows->input ||
        columns->kernel < columns->input) {
        return NULL;
    }
    if (pool->pixel_bytes == kernels->element_size) {
        return kernels->max_pool.whole_planes;
    }
    bool suits = pool->pixel_bytes >= kernels->vector_bytes &&
                 rows->input * columns->input >= MAX_POOL_GROUP;
    return suits ? kernels->max_pool.whole_images : NULL;
}

static MaxPoolKernel *direct_kernel(const MaxPool *pool, const PoolingKernels *kernels)
{
    const Window *rows = &pool->rows;
    const Window *columns = &pool->columns;
    if (pool->pixel_bytes > kernels->element_size) {
        bool small = rows->kernel <= 3 && columns->kernel <= 3 && columns->stride > 1 &&
                     pool->pixel_bytes > kernels->vector_bytes / 4;
        return small ? kernels->max_pool.small_windows : NULL;
    }
    bool pairs = rows->kernel <= 3 && columns->stride == 2 &&
                 (columns->kernel == 2 || columns->kernel == 3) &&
                 columns->pad <= columns->kernel - 2;
    return pairs ? kernels->max_pool.pairs : NULL;
}

/* Where no window would cross from one plane to the next, they are one tall plane. */
static void stack_planes(MaxPool *pool)
{
    Window *rows = &pool->rows;
    if (rows->pad == 0 && rows->kernel <= rows->stride &&
        saturating_mul(rows->output, rows->stride) == rows->input) {
        rows->input *= pool->planes;
        rows->output *= pool->planes;
        pool->planes = 1;
    }
}

static bool suits_narrow_pixels(const MaxPool *pool, const PoolingKernels *kernels)
{
    const int64_t pitch = max_pool_pitch(&pool->columns);
    /* Huge strides can need padding out of all proportion to the image. */
    bool padding_is_modest = pitch / 4 <= pool->columns.input && pitch < INT32_MAX;
    return padding_is_modest &&
           pool->pixel_bytes < kernels->vector_bytes * (pool->columns.stride == 1 ? 2 : 1);
}

static bool is_short_and_centred(const Window *columns)
{
    return columns->stride == 1 && columns->output == columns->input && columns->pad > 0 &&
           columns->pad <= 2 && columns->kernel == 2 * columns->pad + 1;
}

/* These two return the scratch that a task needs. */
static int64_t tile_narrow_pixels(Plan *plan, int64_t group)
{
    int64_t pitch = max_pool_pitch(&plan->pool.columns) * plan->pool.pixel_bytes;
    tiling_choose_rows(&plan->tiling, SCRATCH_TILE_BYTES, pitch, group);
    int64_t padded = saturating_mul(plan->tiling.tile_planes * plan->tiling.tile_rows, pitch);
    return saturating_add(padded, CACHE_LINE + min64(padded, MAX_POOL_PASS_BYTES + pitch) +
                                      2 * max_pool_slack(&plan->pool));
}

static int64_t tile_wide_pixels(Plan *plan, int64_t group)
{
    const MaxPool *pool = &plan->pool;
    int64_t strips = max64(SCRATCH_LIMIT / STRIP_BYTES / group / pool->columns.input, 1);
    plan->tiling.tile_bytes = min64(strips * STRIP_BYTES, pool->pixel_bytes);
    int64_t row_bytes = pool->columns.input * plan->tiling.tile_bytes;
    tiling_choose_rows(&plan->tiling, SCRATCH_TILE_BYTES, row_bytes, group);
    return saturating_mul(plan->tiling.tile_rows, row_bytes);
}

bool schedule_max_pooling(Call *call, Operand *y, Operand *x, Layout layout,
                          const Window windows[2])
{
    if (y->count == 0) {
        return true;
    }

    const aclDataType dtype = x->view.dtype == ACL_QINT8 ? ACL_INT8 : x->view.dtype;
    const PoolingKernels *kernels = pooling_kernels[call->executor->isa][dtype];
    Plan plan = {
        .x = x,
        .y = y,
        .pool =
            {
                .planes = layout.samples * (layout.channels_last ? 1 : layout.channels),
                .rows = window_trimmed(windows[0]),
                .columns = window_trimmed(windows[1]),
                .pixel_bytes = kernels->element_size * (layout.channels_last ? layout.channels : 1),
            },
    };
    const MaxPool *pool = &plan.pool;
    if (is_single_column(&pool->columns)) {
        plan.pool.columns = pool->rows;
        plan.pool.rows = window_trimmed(windows[1]);
    }
    plan.kernel = global_kernel(pool, kernels);
    if (!plan.kernel) {
        plan.kernel = direct_kernel(pool, kernels);
        stack_planes(&plan.pool);
    }
    plan.tiling = tiling_whole(pool->planes, pool->rows.output, pool->pixel_bytes);

    Work work = {.run = run};
    int64_t group = min64(window_overlap(&pool->rows), pool->rows.output);
    if (plan.kernel) {
        const int64_t row_bytes =
            min64(pool->rows.stride, pool->rows.input) * pool->columns.input * pool->pixel_bytes;
        tiling_choose_rows(&plan.tiling, DIRECT_TILE_BYTES, row_bytes, 1);
        if (plan.kernel == kernels->max_pool.whole_images && row_bytes > DIRECT_TILE_BYTES) {
            tiling_split_pixels(&plan.tiling);
        }
    } else if (suits_narrow_pixels(pool, kernels)) {
        plan.kernel = is_short_and_centred(&pool->columns) ? kernels->max_pool.centred
                                                           : kernels->max_pool.narrow_pixels;
        work.task_bytes = tile_narrow_pixels(&plan, group);
    } else {
        plan.kernel = kernels->max_pool.wide_pixels;
        work.task_bytes = tile_wide_pixels(&plan, group);
    }
    work.items = tiling_count(&plan.tiling);
    const Packed operands[] = {
        packed(&plan.x, READ, layout.order),
        packed(&plan.y, WRITTEN, layout.order),
    };
    return schedule_packed(call, work, &plan, sizeof plan, operands, COUNT_OF(operands));
}
