/* Describes a tile as the Runs or Columns that kernels take, and calls the kernels on it. */
#include "compute/norm/tiling.h"

Runs tiling_runs(const NormTiling *tiling, const Tile *tile)
{
    const Layout *layout = &tiling->layout;
    Runs runs = {
        .sets = span_length(tile->channels) / tiling->group,
        .set_stride = tiling->group * layout->positions,
        .count = tiling->group,
        .stride = layout->positions,
        .length = span_length(tile->positions),
        .origin =
            tiling_index(tiling, tile->samples.begin, tile->channels.begin, tile->positions.begin),
    };
    if (tiling->scope != SETS_IN_EACH_SAMPLE) {
        runs.count = span_length(tile->samples);
        runs.stride = layout->channels * layout->positions;
    }
    if (runs.stride == runs.length) {
        runs.length *= runs.count;
        runs.count = 1;
    }
    return runs;
}

int tiling_matrices(const NormTiling *tiling, const Tile *tile, Matrix matrices[2])
{
    const int64_t channels = span_length(tile->channels);
    const int64_t pitch = tiling->layout.channels;
    const int64_t folded = span_length(tile->positions) / tiling->fold;
    const int64_t left_over = span_length(tile->positions) % tiling->fold;
    int count = 0;
    if (folded > 0) {
        matrices[count++] = (Matrix){tiling_tile_offset(tiling, tile),
                                     {folded, tiling->fold * pitch, tiling->fold * channels}};
    }
    if (left_over > 0) {
        matrices[count++] =
            (Matrix){tiling_offset(tiling, tile->samples.begin, tile->channels.begin,
                                   tile->positions.end - left_over),
                     {left_over, pitch, channels}};
    }
    return count;
}

void tiling_unfold(const NormTiling *tiling, const Tile *tile, float *values)
{
    const int64_t channels = span_length(tile->channels);
    repeat_floats(values, channels, tiling->fold * channels);
}

/* Merges the chunks of rows first, then the folded copies of each channel, then the positions left
 * over, and last the channels of each group. */
void tiling_measure_columns(const NormTiling *tiling, const Tile *tile, MeasureColumns *measure,
                            const void *job, Moments moments, void *scratch)
{
    enum { CHUNK_BYTES = 256 * 1024, LEAST_CHUNK_ROWS = 256 };
    const NormalizeKernels *kernels = &tiling->kernels->normalize;
    const int64_t channels = span_length(tile->channels);
    const Moments total = moments_in((float *)scratch + FREE_STAGE_ARRAYS * tiling_width(tiling),
                                     tiling_width(tiling));
    const Moments part = moments_in(total.squares + tiling_width(tiling), tiling_width(tiling));
    Matrix matrices[2] = {0};
    const int count = tiling_matrices(tiling, tile, matrices);

    const Columns folded = matrices[0].columns;
    const int64_t row_bytes =
        tiling->fold * tiling->layout.channels * tiling->kernels->element_size;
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

    kernels->merge_groups(moments, total, span_length(tile->positions), channels / tiling->group,
                          tiling->group);
}

void tiling_scale(const NormTiling *tiling, const Tile *tile, const char *x, char *y, Affine affine,
                  const LooseFloat *weight, const LooseFloat *bias)
{
    const NormalizeKernels *kernels = &tiling->kernels->normalize;
    if (tiling->layout.channels_last) {
        tiling_unfold(tiling, tile, affine.centre);
        tiling_unfold(tiling, tile, affine.scale);
        tiling_unfold(tiling, tile, affine.shift);
        Matrix matrices[2];
        for (int i = 0, count = tiling_matrices(tiling, tile, matrices); i < count; i++) {
            kernels->scale_columns(x + matrices[i].offset, y + matrices[i].offset,
                                   &matrices[i].columns, affine);
        }
        return;
    }
    const Runs runs = {
        .sets = span_length(tile->channels),
        .set_stride = tiling->layout.positions,
        .count = span_length(tile->samples),
        .stride = tiling->layout.channels * tiling->layout.positions,
        .length = span_length(tile->positions),
        .origin =
            tiling_index(tiling, tile->samples.begin, tile->channels.begin, tile->positions.begin),
    };
    const int64_t offset = tiling_tile_offset(tiling, tile);
    if (runs.set_stride == 1 && !weight && !bias) {
        kernels->scale_columns(x + offset, y + offset,
                               &(Columns){runs.count, runs.stride, runs.sets}, affine);
    } else {
        kernels->scale_runs(x + offset, y + offset, &runs, affine, weight, bias);
    }
}
