/* A row of a depthwise convolution. Each lane is a channel, so nothing is summed across lanes:
 *
 *     sums[x] = bias + sum(weights[t] * pixels[x * step + offsets[t]] for each tap t) */

enum { OUTPUTS_AT_ONCE = 4 };

/* `count` is a constant. Several outputs share each weight, and hide one another's latency. */
INLINE void filter_outputs(float *sums, const float *pixels, Filter filter, int count)
{
    for (int64_t lane = 0; lane < FILTER_CHANNELS; lane += FLOAT_LANES) {
        Floats sum[OUTPUTS_AT_ONCE] = {0};
        for (int64_t t = 0; t < filter.taps; t++) {
            const Floats weight = (Floats)load_bytes(filter.weights[t] + lane);
            const float *first = pixels + filter.offsets[t] + lane;
#pragma GCC unroll 4
            for (int i = 0; i < count; i++) {
                sum[i] = fma_floats(weight, (Floats)load_bytes(first + i * filter.step), sum[i]);
            }
        }
#pragma GCC unroll 4
        for (ptrdiff_t i = 0; i < count; i++) {
            const Floats bias = (Floats)load_bytes(filter.bias + lane);
            store_bytes(sums + i * FILTER_CHANNELS + lane, (Bytes)(sum[i] + bias));
        }
    }
}

static void filter_row(float *sums, int64_t count, const float *pixels, const Filter *filter)
{
    int64_t x = 0;
    for (; x + OUTPUTS_AT_ONCE <= count; x += OUTPUTS_AT_ONCE) {
        filter_outputs(sums + x * FILTER_CHANNELS, pixels + x * filter->step, *filter,
                       OUTPUTS_AT_ONCE);
    }
    for (; x < count; x++) {
        filter_outputs(sums + x * FILTER_CHANNELS, pixels + x * filter->step, *filter, 1);
    }
}
