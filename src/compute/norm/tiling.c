/* Runs a normalization's three stages over its tiles: in one parallel pass if each set fits a tile,
 * and otherwise in one pass for each stage. */
#include "compute/norm/tiling.h"

/* One launch. Items number the tiles by sample, then channel, then position. */
typedef struct {
    const NormTiling *tiling;
    const Stages *stages;
    const void *job;
    int64_t sample_tiles;
    int64_t channel_tiles;
    int64_t position_tiles;
    int64_t moments_bytes;
    char *partial_sums; /* of each tile, when sets are split */
} Run;

static Tile tile_of(const Run *run, int64_t item)
{
    const NormTiling *tiling = run->tiling;
    int64_t block = item / run->position_tiles;
    return (Tile){
        span_piece(block / run->channel_tiles, tiling->tile_samples, tiling->layout.samples),
        span_piece(block % run->channel_tiles, tiling->tile_channels, tiling->layout.channels),
        span_piece(item % run->position_tiles, tiling->tile_positions, tiling->layout.positions),
    };
}

static void process_whole_sets(const void *context, int64_t item, void *scratch)
{
    const Run *run = context;
    const Moments moments = moments_in(scratch, run->moments_bytes / MOMENTS_BYTES);
    scratch = (char *)scratch + run->moments_bytes;
    Tile tile = tile_of(run, item);
    const Span samples = tile.samples;
    const int64_t step = run->tiling->scope == SETS_IN_EACH_SAMPLE ? 1 : span_length(samples);
    for (int64_t sample = samples.begin; sample < samples.end; sample += step) {
        tile.samples = (Span){sample, sample + step};
        run->stages->measure(run->job, &tile, moments, scratch);
        if (run->tiling->scope != SETS_ALREADY_MEASURED ||
            (sample == 0 && tile.positions.begin == 0)) {
            run->stages->conclude(run->job, &tile, moments);
        }
        run->stages->apply(run->job, &tile, moments, scratch);
    }
}

static Moments partial_sums_of(const Run *run, int64_t item)
{
    return moments_in(run->partial_sums + item * run->moments_bytes,
                      run->moments_bytes / MOMENTS_BYTES);
}

/* A block is all the tiles that hold parts of the same sets. Their sums merge into its first. */
static int64_t count_blocks(const Run *run)
{
    return run->channel_tiles * (run->tiling->scope == SETS_IN_EACH_SAMPLE ? run->sample_tiles : 1);
}

static void measure_piece(const void *context, int64_t item, void *scratch)
{
    const Run *run = context;
    const Tile tile = tile_of(run, item);
    run->stages->measure(run->job, &tile, partial_sums_of(run, item), scratch);
}

static void conclude_block(const void *context, int64_t block, void *scratch)
{
    (void)scratch;
    const Run *run = context;
    const NormTiling *tiling = run->tiling;
    const int64_t first = block * run->position_tiles;
    const Tile first_tile = tile_of(run, first);
    const Moments total = partial_sums_of(run, first);
    for (int64_t row = block; row < run->sample_tiles * run->channel_tiles;
         row += count_blocks(run)) {
        for (int64_t item = max64(row * run->position_tiles, first + 1);
             item < (row + 1) * run->position_tiles; item++) {
            const Tile tile = tile_of(run, item);
            int64_t size = span_length(tile.samples) * tiling->group * span_length(tile.positions);
            tiling->kernels->normalize.merge(total, partial_sums_of(run, item), size,
                                             span_length(tile.channels) / tiling->group);
        }
    }
    run->stages->conclude(run->job, &first_tile, total);
}

static void apply_piece(const void *context, int64_t item, void *scratch)
{
    const Run *run = context;
    const Tile tile = tile_of(run, item);
    int64_t block = item / run->position_tiles % count_blocks(run);
    run->stages->apply(run->job, &tile, partial_sums_of(run, block * run->position_tiles), scratch);
}

void tiling_run(const NormTiling *tiling, const Stages *stages, const void *job,
                const Launch *launch)
{
    const Run run = {
        .tiling = tiling,
        .stages = stages,
        .job = job,
        .sample_tiles = ceil_div(tiling->layout.samples, tiling->tile_samples),
        .channel_tiles = ceil_div(tiling->layout.channels, tiling->tile_channels),
        .position_tiles = ceil_div(tiling->layout.positions, tiling->tile_positions),
        .moments_bytes = tiling_moments_bytes(tiling),
        .partial_sums = launch->shared,
    };
    const int64_t items = run.sample_tiles * run.channel_tiles * run.position_tiles;
    if (tiling->split) {
        launch_for(launch, items, measure_piece, &run);
        launch_for(launch, count_blocks(&run), conclude_block, &run);
        launch_for(launch, items, apply_piece, &run);
    } else {
        launch_for(launch, items, process_whole_sets, &run);
    }
}
