/* One row times packed columns, which are read once and in place: the work of generating a token.
 *
 *     sums[j] += alpha * sum(left[k] * right[k][j] for each k)
 *
 * Memory sets the pace. It delivers most to several sequential streams, so the columns are split
 * into ranges, and one of each is worked on at a time. */

enum { MOST_STREAMS = 8, BYTES_IN_FLIGHT = 4 * PREFETCH_BYTES };

/* Integers need more registers for each stream. */
INLINE int streams_of(aclDataType dtype)
{
    return dtype == ACL_INT8 || dtype == ACL_INT4 ? MOST_STREAMS / 2 : MOST_STREAMS;
}

typedef struct {
    const float *left;
    const char *columns[MOST_STREAMS];
    Floats offsets[MOST_STREAMS];
} DotOperands;

/* Adds a vector of terms from `k` on, or `count` of them. */
INLINE void add_terms(Floats *sum, const DotOperands *operands, int64_t k, int64_t count,
                      aclDataType dtype, bool has_offset)
{
    const Floats left = load_floats(operands->left + k, count);
#pragma GCC unroll 8
    for (int i = 0; i < streams_of(dtype); i++) {
        const Floats right = load_widened(operands->columns[i] + bytes_of(k, dtype), count, dtype);
        sum[i] = fma_floats(left, has_offset ? right + operands->offsets[i] : right, sum[i]);
    }
}

INLINE void add_span(Floats *sum, const DotOperands *operands, Span depth, aclDataType dtype,
                     bool has_offset)
{
    const int64_t ahead = BYTES_IN_FLIGHT / streams_of(dtype);
    int64_t k = depth.begin;
    for (; k + GROUP_MULTIPLE <= depth.end; k += GROUP_MULTIPLE) {
#pragma GCC unroll 8
        for (int i = 0; i < streams_of(dtype); i++) {
            for (int64_t at = 0; at < bytes_of(GROUP_MULTIPLE, dtype); at += CACHE_LINE) {
                prefetch(operands->columns[i] + bytes_of(k, dtype), at + ahead);
            }
        }
#pragma GCC unroll 4
        for (int64_t at = 0; at < GROUP_MULTIPLE; at += FLOAT_LANES) {
            add_terms(sum, operands, k + at, FLOAT_LANES, dtype, has_offset);
        }
    }
    for (; __builtin_expect(k < depth.end, 0); k += FLOAT_LANES) {
        add_terms(sum, operands, k, depth.end - k, dtype, has_offset);
    }
}

INLINE void add_runs(Floats *sum, const DotOperands *operands, int64_t depth, aclDataType dtype)
{
    enum { RUN = RUN_LENGTH * FLOAT_LANES };
    for (int64_t begin = 0; begin < depth; begin += RUN) {
        Floats part[MOST_STREAMS] = {0};
        add_span(part, operands, (Span){begin, min64(begin + RUN, depth)}, dtype, false);
#pragma GCC unroll 8
        for (int i = 0; i < streams_of(dtype); i++) {
            sum[i] += part[i];
        }
    }
}

/* Each group is summed before it is scaled. */
INLINE void add_groups(Floats *sum, DotOperands *operands, const int64_t *columns, int64_t depth,
                       Groups groups, aclDataType dtype, bool has_offset)
{
    Span span = {0, groups.size - groups.skipped};
    for (int64_t group = 0; span.begin < depth; group++) {
        Floats part[MOST_STREAMS] = {0};
        for (int i = 0; has_offset && i < streams_of(dtype); i++) {
            operands->offsets[i] =
                splat_float(groups.offsets.data[columns[i] * groups.offsets.stride + group]);
        }
        add_span(part, operands, (Span){span.begin, min64(span.end, depth)}, dtype, has_offset);
#pragma GCC unroll 8
        for (int i = 0; i < streams_of(dtype); i++) {
            const float scale = groups.scales.data[columns[i] * groups.scales.stride + group];
            sum[i] = fma_floats(part[i], splat_float(scale), sum[i]);
        }
        span = (Span){span.end, span.end + groups.size};
    }
}

INLINE void dot_as(float *sums, float alpha, const float *left, Matrix right, const Groups *groups,
                   aclDataType dtype, bool has_offset)
{
    const int64_t range = ceil_div(right.columns, streams_of(dtype));
    DotOperands operands = {.left = left};
    for (int64_t first = 0; first < range; first++) {
        int64_t columns[MOST_STREAMS];
        for (int i = 0; i < streams_of(dtype); i++) {
            columns[i] = min64(first + i * range, right.columns - 1);
            operands.columns[i] = right.data + bytes_of(columns[i] * right.column_stride, dtype);
        }
        Floats sum[MOST_STREAMS] = {0};
        if (dtype == ACL_INT8 || dtype == ACL_INT4) {
            add_groups(sum, &operands, columns, right.rows, *groups, dtype, has_offset);
        } else {
            add_runs(sum, &operands, right.rows, dtype);
        }
#pragma GCC unroll 8
        for (int i = 0; i < streams_of(dtype); i++) {
            if (first + i * range < right.columns) {
                const float total = sums[columns[i]] + alpha * sum_floats(sum[i]);
                sums[columns[i]] = with_canonical_nans(splat_float(total))[0];
            }
        }
    }
}

INLINE void dot_quantized(float *sums, float alpha, const float *left, const Matrix *right,
                          const Groups *groups, aclDataType dtype)
{
    if (groups->offsets.data) {
        dot_as(sums, alpha, left, *right, groups, dtype, true);
    } else {
        dot_as(sums, alpha, left, *right, groups, dtype, false);
    }
}

static void dot(float *sums, float alpha, const float *left, const Matrix *right,
                const Groups *groups)
{
    switch (right->dtype) {
    case ACL_FLOAT:
        dot_as(sums, alpha, left, *right, NULL, ACL_FLOAT, false);
        break;
    case ACL_FLOAT16:
        dot_as(sums, alpha, left, *right, NULL, ACL_FLOAT16, false);
        break;
    case ACL_BF16:
        dot_as(sums, alpha, left, *right, NULL, ACL_BF16, false);
        break;
    case ACL_INT8:
        dot_quantized(sums, alpha, left, right, groups, ACL_INT8);
        break;
    default:
        dot_quantized(sums, alpha, left, right, groups, ACL_INT4);
    }
}
