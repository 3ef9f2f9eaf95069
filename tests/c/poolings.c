/* The reference windows, and the lists of pooling cases. */
#include "poolings.h"

#include <inttypes.h>

#include "base/arith.h"
#include "base/dtype.h"

static int64_t span_of(Axis axis)
{
    return (axis.kernel - 1) * axis.dilation + 1;
}

static int64_t count_windows(int64_t input, Axis axis, bool ceil_mode)
{
    if (axis.adaptive) {
        return axis.adaptive;
    }
    const int64_t limit = input + axis.pad + (ceil_mode ? axis.stride - 1 : 0);
    int64_t count = 0;
    for (int64_t start = -axis.pad; start < input && start + span_of(axis) <= limit;
         start += axis.stride) {
        count++;
    }
    return count;
}

static Cells cells_of(int64_t input, Axis axis, int64_t index)
{
    if (axis.adaptive) {
        int64_t begin = index * input / axis.adaptive;
        int64_t end = ((index + 1) * input + axis.adaptive - 1) / axis.adaptive;
        return (Cells){begin, end, 1, end - begin};
    }
    const int64_t start = index * axis.stride - axis.pad;
    Cells cells = {start, min64(start + span_of(axis), input), axis.dilation,
                   min64(axis.kernel, input + axis.pad - start)};
    while (cells.begin < 0) {
        cells.begin += cells.step;
    }
    return cells;
}

Shape pooled_shape(const Pooling *pooling)
{
    const Shape in = pooling->in;
    return (Shape){in.n, in.c, count_windows(in.h, pooling->down, pooling->ceil_mode),
                   count_windows(in.w, pooling->across, pooling->ceil_mode)};
}

Patch patch_of(const Pooling *pooling, Shape out, int64_t element)
{
    const Shape in = pooling->in;
    return (Patch){element / (out.h * out.w) * in.h * in.w,
                   cells_of(in.h, pooling->down, element / out.w % out.h),
                   cells_of(in.w, pooling->across, element % out.w)};
}

void try_pooling(TryPooling *try_case, Pooling pooling)
{
    const Shape in = pooling.in;
    const Shape out = pooled_shape(&pooling);
    name_case("%s [%" PRId64 ", %" PRId64 ", %" PRId64 ", %" PRId64 "] to %" PRId64 "x%" PRId64
              ", kernel %" PRId64 "x%" PRId64 ", channels last %d",
              dtype_name(pooling.dtype), in.n, in.c, in.h, in.w, out.h, out.w, pooling.down.kernel,
              pooling.across.kernel, pooling.channels_last);
    while (out.h * out.w > 0 && next_trial()) {
        try_case(&pooling);
    }
}

/* Windows of this kind that are about as long and as dense as the regular ones given. */
static Axis of_kind(WindowKind kind, Axis axis, int64_t input)
{
    axis.dilation = kind == DILATED ? 1 + random_below(4) : 1;
    if (kind == ADAPTIVE) {
        axis.adaptive = max64(input / axis.stride, 1) + (axis.stride == 1 ? axis.kernel : axis.pad);
    }
    return axis;
}

typedef struct {
    TryPooling *try_case;
    aclDataType dtype;
    WindowKind kind;
} Series;

static void try_windows(Series series, Shape in, bool channels_last, Axis down, Axis across)
{
    try_pooling(series.try_case,
                (Pooling){series.dtype, in, channels_last, of_kind(series.kind, down, in.h),
                          of_kind(series.kind, across, in.w), random_below(2)});
}

static Axis regular(int64_t kernel, int64_t stride, int64_t pad)
{
    return (Axis){kernel, stride, pad, 1, 0};
}

static void try_every_tail(Series series)
{
    const Axis windows[] = {regular(2, 2, 0), regular(3, 2, 1), regular(3, 1, 1), regular(5, 3, 2)};
    for (int64_t length = 1; length <= 4 * 16 + 3; length++) {
        for (size_t i = 0; i < COUNT_OF(windows); i++) {
            try_windows(series, (Shape){1, 1, 4, length}, false, windows[i], windows[i]);
        }
        try_windows(series, (Shape){1, length, 3, 2}, true, windows[length % 4],
                    windows[length / 4 % 4]);
    }
}

static Axis random_axis(int64_t largest)
{
    int64_t kernel = 1 + random_below(largest);
    return regular(kernel, 1 + random_below(1 + random_below(largest)),
                   random_below(kernel / 2 + 1));
}

static void try_random_windows(Series series)
{
    for (int i = 0; i < 48; i++) {
        const int64_t largest = (int64_t[]){3, 7, 40}[i % 3];
        const Shape in = {1 + random_below(2), 1 + random_below(i % 4 ? 3 : 20),
                          1 + random_below(7), 1 + random_below(i % 4 ? 50 : 9)};
        try_windows(series, in, random_below(2), random_axis(4), random_axis(largest));
        try_windows(series, (Shape){in.n, in.c, in.w, in.h}, random_below(2), random_axis(largest),
                    random_axis(4));
    }
}

static void try_large(Series series, bool channels_last)
{
    const Axis stem = regular(3, 2, 1);
    const Axis long_one = regular(300, 170, 20);
    try_windows(series, (Shape){1, 2, 3, 1300}, channels_last, stem, long_one);
    try_windows(series, (Shape){1, 2, 1300, 3}, channels_last, long_one, stem);
    /* Tiles do not depend on the dtype, but for their size. */
    if (series.dtype == ACL_FLOAT) {
        try_windows(series, (Shape){1, 2, 130, 131}, channels_last, stem, stem);
        try_windows(series, (Shape){3, 130, 7, 7}, channels_last, stem, stem);
        try_windows(series, (Shape){1, 1100, 5, 5}, channels_last, regular(5, 5, 0), stem);
    }
}

/* Windows that share most of their cells, on pixels narrower and wider than a vector. */
static void try_heavy_overlap(Series series, bool channels_last)
{
    try_windows(series, (Shape){1, 3, 40, 41}, channels_last, regular(9, 1, 4), regular(10, 1, 3));
    try_windows(series, (Shape){1, 19, 4, 60}, channels_last, regular(1, 2, 0), regular(14, 2, 7));
    try_windows(series, (Shape){2, 17, 50, 4}, channels_last, regular(13, 2, 2), regular(1, 1, 0));
}

/* Rows that are cut into tiles, each with a table of its own, and that may be folded. */
static void try_long_lines(Series series)
{
    const Axis one = regular(1, 1, 0);
    const Axis windows[] = {regular(2, 2, 0), regular(3, 1, 1), regular(3, 2, 1),
                            regular(3, 1, 0), regular(5, 3, 2), regular(11, 1, 5)};
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        const int64_t length = 4000 + random_below(300);
        try_windows(series, (Shape){1, 2, 1, length}, random_below(2), one, windows[i]);
        try_windows(series, (Shape){1, 1, length, 1}, false, windows[i], one);
        try_windows(series, (Shape){1, 1, 2, length}, false, one, windows[i]);
    }
    try_windows(series, (Shape){1, 1, 3000, 2}, false, windows[1], one);
    try_windows(series, (Shape){1, 17, 1, 1100}, true, one, windows[4]);
    try_windows(series, (Shape){1, 17, 1, 1100}, true, one, regular(9, 1, 4));
}

void try_poolings(TryPooling *try_case, aclDataType dtype, WindowKind kind)
{
    const Series series = {try_case, dtype, kind};
    try_every_tail(series);
    try_random_windows(series);
    try_large(series, false);
    try_large(series, true);
    try_heavy_overlap(series, false);
    try_heavy_overlap(series, true);
    if (dtype != ACL_BF16 || kind == DILATED) {
        try_long_lines(series);
    }
}

void try_global_poolings(TryPooling *try_case, aclDataType dtype)
{
    const Axis all = {.adaptive = 1};
    for (int64_t length = 1; length <= 2 * 64 + 1; length++) {
        try_pooling(try_case,
                    (Pooling){dtype, {1, 1 + length % 19, 1, length}, false, all, all, 0});
        try_pooling(try_case, (Pooling){dtype, {1, length, 1, 1 + length % 5}, true, all, all, 0});
    }
    try_pooling(try_case, (Pooling){dtype, {1, 2100, 3, 7}, true, all, all, false});
    try_pooling(try_case, (Pooling){dtype, {1, 2, 130, 131}, false, all, all, false});
    try_pooling(try_case, (Pooling){dtype, {1, 2, 130, 131}, true, all, all, false});
}
