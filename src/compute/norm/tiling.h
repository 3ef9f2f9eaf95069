/* Tiling for normalizations and their gradients. All work on sets, the elements that share their
 * statistics, in three stages:
 *
 *     measure    sums over the elements of each set
 *     conclude   turns the sums into statistics
 *     apply      rewrites each element with them
 *
 * Where whole sets fit a tile, all three run while it is in the cache. */
#pragma once

#include "compute/layout.h"
#include "executor/launch.h"
#include "kernels/norm/kernels.h"

/* The most channels that a stage takes at once. A channels-last group must not have more. */
enum { MAX_TILE_CHANNELS = 2048 };

/* tiling_measure_columns uses the scratch from array FREE_STAGE_ARRAYS on. */
enum { STAGE_ARRAYS = 13, FREE_STAGE_ARRAYS = 1 };

typedef enum {
    SETS_IN_EACH_SAMPLE,
    SETS_ACROSS_BATCH,
    /* Across the batch, with statistics that are given, as in inference. `measure` reads no
     * element, so every tile calls it for itself. */
    SETS_ALREADY_MEASURED,
} SetScope;

/* A set is `group` consecutive channels. Where it can be, the layout is flattened to one sample:
 * of all the positions for channels-last sets across the batch, and of all the channels for planar
 * sets in each sample. */
typedef struct {
    const NormKernels *kernels;
    Layout layout;
    SetScope scope;
    int64_t group;
    int64_t tile_samples;
    int64_t tile_channels;
    int64_t tile_positions;
    /* Channels-last kernels see this many positions as one row, to fill their vectors. */
    int64_t fold;
    bool split; /* a set spans several tiles */
} NormTiling;

/* A tile has whole groups of channels. Stages see one sample, unless sets span the batch. */
typedef struct {
    Span samples;
    Span channels;
    Span positions;
} Tile;

/* The moments have an entry for each set in the tile. Scratch has room for STAGE_ARRAYS
 * arrays of tiling_width floats. */
typedef struct {
    void (*measure)(const void *job, const Tile *tile, Moments moments, void *scratch);
    /* Once for each set, with the sums of all its tiles; what it leaves there goes to `apply`. With
     * SETS_ALREADY_MEASURED, it runs for the first tile of a set only. */
    void (*conclude)(const void *job, const Tile *tile, Moments moments);
    void (*apply)(const void *job, const Tile *tile, Moments moments, void *scratch);
} Stages;

/* For a non-empty tensor. Also sets the items and scratch of `work`. */
NormTiling tiling_plan(const NormKernels *kernels, Layout layout, SetScope scope, int64_t group,
                       Work *work);
void tiling_run(const NormTiling *tiling, const Stages *stages, const void *job,
                const Launch *launch);

/* The entries that a stage's arrays need: one for each channel, or for each column of a row. An odd
 * number of cache lines keeps the arrays from competing for the same places in the cache. */
static inline int64_t tiling_width(const NormTiling *tiling)
{
    return round_up(min64(tiling->tile_channels * tiling->fold, MAX_TILE_CHANNELS),
                    MAX_FLOAT_LANES) |
           MAX_FLOAT_LANES;
}

#define MOMENTS_BYTES (3 * (int64_t)sizeof(double))

/* The size of a tile's moments. */
static inline int64_t tiling_moments_bytes(const NormTiling *tiling)
{
    return MOMENTS_BYTES * round_up(tiling->tile_channels / tiling->group, MAX_FLOAT_LANES);
}

static inline int64_t tiling_set_size(const NormTiling *tiling)
{
    return tiling->group * tiling->layout.positions *
           (tiling->scope == SETS_IN_EACH_SAMPLE ? 1 : tiling->layout.samples);
}

/* The numbers of the tile's sets, counting through all samples if each has its own. */
static inline Span tiling_sets(const NormTiling *tiling, const Tile *tile)
{
    int64_t first =
        tiling->scope == SETS_IN_EACH_SAMPLE ? tile->samples.begin * tiling->layout.channels : 0;
    return (Span){(first + tile->channels.begin) / tiling->group,
                  (first + tile->channels.end) / tiling->group};
}

/* In elements, from the start of the tensor. */
static inline int64_t tiling_index(const NormTiling *tiling, int64_t sample, int64_t channel,
                                   int64_t position)
{
    const Layout *layout = &tiling->layout;
    int64_t inner = layout->channels_last ? position * layout->channels + channel
                                          : channel * layout->positions + position;
    return sample * layout->channels * layout->positions + inner;
}

/* The same in bytes. */
static inline int64_t tiling_offset(const NormTiling *tiling, int64_t sample, int64_t channel,
                                    int64_t position)
{
    return tiling_index(tiling, sample, channel, position) * tiling->kernels->element_size;
}

static inline int64_t tiling_tile_offset(const NormTiling *tiling, const Tile *tile)
{
    return tiling_offset(tiling, tile->samples.begin, tile->channels.begin, tile->positions.begin);
}

static inline Moments moments_in(void *memory, int64_t capacity)
{
    double *values = memory;
    return (Moments){values, values + capacity, values + 2 * capacity};
}

/* The sets of a planar (channels-first) tile. */
Runs tiling_runs(const NormTiling *tiling, const Tile *tile);

/* Measures a channels-last tile by calling `measure` on matrices that fit the cache, which start at
 * the given offset in bytes and have whole multiples of the tile's channels as their columns. */
typedef void MeasureColumns(const void *job, int64_t offset, const Columns *columns,
                            Moments moments, float *scratch);
void tiling_measure_columns(const NormTiling *tiling, const Tile *tile, MeasureColumns *measure,
                            const void *job, Moments moments, void *scratch);

/* Splits a channels-last tile into a matrix with `fold` positions in each row, and one of the
 * positions left over. Empty ones are left out; returns how many there are. */
typedef struct {
    int64_t offset;
    Columns columns;
} Matrix;
int tiling_matrices(const NormTiling *tiling, const Tile *tile, Matrix matrices[2]);

/* Repeats `values`, one for each of the tile's channels, `fold` times to match a folded row. */
void tiling_unfold(const NormTiling *tiling, const Tile *tile, float *values);

/* Applies one affine map for each channel to the tile. The maps need room to be unfolded. A weight
 * and a bias for each position of a planar tile follow, where they are not null. */
void tiling_scale(const NormTiling *tiling, const Tile *tile, const char *x, char *y, Affine affine,
                  const LooseFloat *weight, const LooseFloat *bias);
