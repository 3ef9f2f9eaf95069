/* Chooses a normalization's tile sizes. They depend on the shape alone, so that sums have the same
 * bits for any number of threads. */
#include "compute/norm/tiling.h"

enum {
    /* For tiles that gather short runs from far apart, and for the pieces of a split set. */
    LARGE_TILE_BYTES = 128 * 1024,
    /* Larger sets are split even when there are enough of them to keep every thread busy. */
    LARGEST_WHOLE_SET = 2 * 1024 * 1024,
    ENOUGH_WHOLE_SETS = 4,
    MOST_PIECES = 64,
    /* The least that a channels-last piece has of each channel, so that its partial sums are under
     * 5% of its size. */
    LEAST_COLUMN_BYTES = 768,
    FOLDED_WIDTH = 4 * MAX_FLOAT_LANES,
    WIDE_ROW = 1024,
};

/* Into how many pieces to cut each of `count` blocks that would otherwise be one tile each. */
static int64_t count_pieces(int64_t count, int64_t bytes)
{
    if (count >= ENOUGH_WHOLE_SETS && bytes <= LARGEST_WHOLE_SET) {
        return 1;
    }
    return min64(ceil_div(bytes, LARGE_TILE_BYTES), ceil_div(MOST_PIECES, count));
}

static int64_t cut_positions(int64_t positions, int64_t pieces, int64_t multiple)
{
    return pieces == 1 ? positions
                       : min64(round_up(ceil_div(positions, pieces), multiple), positions);
}

static void tile_planar(NormTiling *tiling)
{
    const Layout *layout = &tiling->layout;
    const int64_t samples = tiling->scope == SETS_ACROSS_BATCH ? layout->samples : 1;
    const int64_t set_bytes =
        samples * tiling->group * layout->positions * tiling->kernels->element_size;
    const int64_t groups = layout->channels / tiling->group;
    const int64_t pieces = tiling->scope == SETS_ALREADY_MEASURED
                               ? ceil_div(set_bytes, LARGE_TILE_BYTES)
                               : count_pieces(layout->samples / samples * groups, set_bytes);

    const int64_t tile_bytes =
        samples > 1 ? LARGE_TILE_BYTES : item_bytes(layout->samples * groups * set_bytes);
    const int64_t sets = tile_bytes / set_bytes;
    tiling->tile_channels =
        tiling->group *
        even_piece(groups, max64(min64(sets, MAX_TILE_CHANNELS / tiling->group), 1));
    tiling->tile_samples = samples > 1 ? ceil_div(samples, pieces) : max64(sets / groups, 1);
    tiling->tile_positions =
        cut_positions(layout->positions, ceil_div(pieces, samples), FOLDED_WIDTH);
}

/* The fewest positions that make whole vectors, and enough of them to keep several in flight. */
static int64_t choose_fold(int64_t channels, int64_t positions)
{
    int64_t fold = ceil_div(FOLDED_WIDTH, channels);
    while (fold * channels % MAX_FLOAT_LANES != 0 && (fold + 1) * channels <= WIDE_ROW / 2) {
        fold++;
    }
    return clamp64(positions / 16, 1, fold);
}

static void tile_channels_last(NormTiling *tiling)
{
    const Layout *layout = &tiling->layout;
    const int64_t size = tiling->kernels->element_size;
    const int64_t unit = tiling->group == 1 ? FOLDED_WIDTH : tiling->group;
    /* Each piece has a fixed cost for every channel, so cut short ones only to occupy threads. */
    const int64_t most = layout->positions * size / LEAST_COLUMN_BYTES;
    /* Threads work best on whole rows, but one sample of a few long ones can only be cut across. */
    const int64_t widest =
        layout->samples == 1 && most < 2 ? max64(WIDE_ROW, unit) : MAX_TILE_CHANNELS;
    tiling->tile_channels = layout->channels;
    if (layout->channels > widest) {
        tiling->tile_channels = unit * even_piece(ceil_div(layout->channels, unit), widest / unit);
    } else {
        tiling->fold = choose_fold(layout->channels, layout->positions);
    }

    const int64_t blocks = layout->samples * ceil_div(layout->channels, tiling->tile_channels);
    const int64_t bytes = tiling->tile_channels * layout->positions * size;
    int64_t pieces = tiling->scope == SETS_ALREADY_MEASURED ? ceil_div(bytes, LARGE_TILE_BYTES)
                                                            : count_pieces(blocks, bytes);
    pieces =
        clamp64(min64(most, max64(most / 4, ceil_div(2 * ENOUGH_WHOLE_SETS, blocks))), 1, pieces);
    tiling->tile_samples = max64(item_bytes(blocks * bytes) / bytes, 1);
    tiling->tile_positions = cut_positions(layout->positions, pieces, 16 * tiling->fold);
}

NormTiling tiling_plan(const NormKernels *kernels, Layout layout, SetScope scope, int64_t group,
                       Work *work)
{
    /* With one channel or one position both layouts are the same, so take the longer rows. */
    if (layout.channels == 1) {
        layout.channels_last = false;
    } else if (layout.positions == 1) {
        layout.channels_last = scope != SETS_IN_EACH_SAMPLE;
    }
    if (scope != SETS_IN_EACH_SAMPLE && (layout.channels_last || layout.channels == 1)) {
        layout.positions *= layout.samples;
        layout.samples = 1;
    } else if (scope == SETS_IN_EACH_SAMPLE && !layout.channels_last) {
        layout.channels *= layout.samples;
        layout.samples = 1;
    }
    NormTiling tiling = {
        .kernels = kernels, .layout = layout, .scope = scope, .group = group, .fold = 1};
    (layout.channels_last ? tile_channels_last : tile_planar)(&tiling);

    const int64_t sample_tiles = ceil_div(layout.samples, tiling.tile_samples);
    const int64_t position_tiles = ceil_div(layout.positions, tiling.tile_positions);
    tiling.split = scope != SETS_ALREADY_MEASURED &&
                   (position_tiles > 1 || (scope == SETS_ACROSS_BATCH && sample_tiles > 1));
    work->items = sample_tiles * ceil_div(layout.channels, tiling.tile_channels) * position_tiles;
    work->shared_bytes =
        tiling.split ? saturating_mul(work->items, tiling_moments_bytes(&tiling)) : 0;
    work->task_bytes = tiling_moments_bytes(&tiling) +
                       STAGE_ARRAYS * (int64_t)sizeof(float) * tiling_width(&tiling);
    return tiling;
}
