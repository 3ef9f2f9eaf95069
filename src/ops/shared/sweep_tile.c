/* A tile of a sweep, in the shapes that kernels take. */
#include <string.h>

#include "ops/shared/sweep.h"

Runs sweep_runs(const Sweep *sweep, const Tile *tile)
{
    const Layout *layout = &sweep->layout;
    Runs runs = {
        .sets = span_length(tile->channels) / sweep->group,
        .set_stride = sweep->group * layout->positions,
        .count = sweep->group,
        .stride = layout->positions,
        .length = span_length(tile->positions),
        .origin =
            sweep_index(sweep, tile->samples.begin, tile->channels.begin, tile->positions.begin),
    };
    if (sweep->scope != SETS_IN_EACH_SAMPLE) {
        runs.count = span_length(tile->samples);
        runs.stride = layout->channels * layout->positions;
    }
    if (runs.stride == runs.length) {
        runs.length *= runs.count;
        runs.count = 1;
    }
    return runs;
}

int sweep_matrices(const Sweep *sweep, const Tile *tile, Matrix matrices[2])
{
    const int64_t channels = span_length(tile->channels);
    const int64_t pitch = sweep->layout.channels;
    const int64_t folded = span_length(tile->positions) / sweep->fold;
    const int64_t left_over = span_length(tile->positions) % sweep->fold;
    int count = 0;
    if (folded > 0) {
        matrices[count++] = (Matrix){sweep_tile_offset(sweep, tile),
                                     {folded, sweep->fold * pitch, sweep->fold * channels}};
    }
    if (left_over > 0) {
        matrices[count++] = (Matrix){sweep_offset(sweep, tile->samples.begin, tile->channels.begin,
                                                  tile->positions.end - left_over),
                                     {left_over, pitch, channels}};
    }
    return count;
}

void sweep_unfold(const Sweep *sweep, const Tile *tile, float *values)
{
    const int64_t channels = span_length(tile->channels);
    for (int64_t copy = 1; copy < sweep->fold; copy++) {
        memcpy(values + copy * channels, values, (size_t)channels * sizeof *values);
    }
}

void sweep_measure_columns(const Sweep *sweep, const Tile *tile, MeasureColumns *measure,
                           const void *job, Moments moments, void *scratch)
{
    enum { CHUNK_BYTES = 256 * 1024, LEAST_CHUNK_ROWS = 256 };
    const NormalizeKernels *kernels = &sweep->kernels->normalize;
    const int64_t channels = span_length(tile->channels);
    const Moments total =
        moments_in((float *)scratch + FREE_STAGE_ARRAYS * sweep_width(sweep), sweep_width(sweep));
    const Moments part = moments_in(total.squares + sweep_width(sweep), sweep_width(sweep));
    Matrix matrices[2] = {0};
    const int count = sweep_matrices(sweep, tile, matrices);

    const Columns folded = matrices[0].columns;
    const int64_t row_bytes = sweep->fold * sweep->layout.channels * sweep->kernels->element_size;
    const int64_t chunk_rows = max64(CHUNK_BYTES / row_bytes, LEAST_CHUNK_ROWS);
    for (int64_t row = 0; row < folded.rows; row += chunk_rows) {
        Columns chunk = {min64(chunk_rows, folded.rows - row), folded.pitch, folded.width};
        measure(job, matrices[0].offset + row * row_bytes, &chunk, row == 0 ? total : part,
                scratch);
        if (row > 0) {
            kernels->merge(total, part, chunk.rows, chunk.width);
        }
    }
    for (int64_t at = channels; at < folded.width; at += channels) {
        kernels->merge(total, moments_from(total, at), folded.rows, channels);
    }
    if (count == 2) {
        measure(job, matrices[1].offset, &matrices[1].columns, part, scratch);
        kernels->merge(total, part, matrices[1].columns.rows, channels);
    }

    kernels->merge_groups(moments, total, span_length(tile->positions), channels / sweep->group,
                          sweep->group);
}

void sweep_scale(const Sweep *sweep, const Tile *tile, const char *x, char *y, Affine affine,
                 const LooseFloat *weight, const LooseFloat *bias)
{
    const NormalizeKernels *kernels = &sweep->kernels->normalize;
    if (sweep->layout.channels_last) {
        sweep_unfold(sweep, tile, affine.centre);
        sweep_unfold(sweep, tile, affine.scale);
        sweep_unfold(sweep, tile, affine.shift);
        Matrix matrices[2];
        for (int i = 0, count = sweep_matrices(sweep, tile, matrices); i < count; i++) {
            kernels->scale_columns(x + matrices[i].offset, y + matrices[i].offset,
                                   &matrices[i].columns, affine);
        }
        return;
    }
    Runs runs = {.sets = span_length(tile->channels),
                 .set_stride = sweep->layout.positions,
                 .count = 1,
                 .length = span_length(tile->positions)};
    for (int64_t sample = tile->samples.begin; sample < tile->samples.end; sample++) {
        runs.origin = sweep_index(sweep, sample, tile->channels.begin, tile->positions.begin);
        const int64_t offset = runs.origin * sweep->kernels->element_size;
        if (runs.set_stride == 1 && !weight && !bias) {
            kernels->scale_columns(x + offset, y + offset, &(Columns){1, runs.sets, runs.sets},
                                   affine);
        } else {
            kernels->scale_runs(x + offset, y + offset, &runs, affine, weight, bias);
        }
    }
}
