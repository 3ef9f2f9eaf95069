#include "executor/copy.h"

#include <stdlib.h>

#include "base/arith.h"
#include "cpu/thread_pool.h"
#include "simd/vector.h"

enum { ITEM_ELEMENTS = 16384, TRANSPOSE_SIDE = 128, CONVERSION_CHUNK = 256 };

/* Steps are in bytes. */
typedef struct {
    int64_t extent;
    int64_t to_step;
    int64_t from_step;
} Loop;

/* An item is a tile of `rows` by `columns`, at one index of the outer loops. */
typedef struct {
    char *to;
    const char *from;
    aclDataType to_dtype;
    aclDataType from_dtype;
    Loop columns;
    Loop rows;
    int64_t tile_columns;
    int64_t tile_rows;
    int outer_count;
    Loop outer[MAX_RANK]; /* innermost first */
} Copy;

static inline void move_sized(char *to, const char *from, Loop loop, size_t size)
{
    for (int64_t i = 0; i < loop.extent; i++) {
        memcpy(to + i * loop.to_step, from + i * loop.from_step, size);
    }
}

static void move(char *to, const char *from, Loop loop, int64_t size)
{
    if (loop.to_step == size && loop.from_step == size) {
        memmove(to, from, (size_t)(loop.extent * size));
    } else if (size == 1) {
        move_sized(to, from, loop, 1);
    } else if (size == 2) {
        move_sized(to, from, loop, 2);
    } else if (size == 4) {
        move_sized(to, from, loop, 4);
    } else {
        move_sized(to, from, loop, 8);
    }
}

/* Both work in whole vectors, for which the chunks have room. */
static void widen_chunk(float *to, const uint16_t *from, int64_t count, aclDataType dtype)
{
    for (int64_t at = 0; at < count; at += FLOAT_LANES) {
        Halves halves = load_halves_part(from + at, min64(count - at, FLOAT_LANES));
        store_floats(to + at,
                     dtype == ACL_BF16 ? floats_from_bf16(halves) : floats_from_f16(halves),
                     FLOAT_LANES);
    }
}

static void narrow_chunk(uint16_t *to, const float *from, int64_t count, aclDataType dtype)
{
    for (int64_t at = 0; at < count; at += FLOAT_LANES) {
        Floats floats = load_floats(from + at, count - at);
        store_halves_part(to + at,
                          dtype == ACL_BF16 ? bf16_from_floats(floats) : f16_from_floats(floats),
                          FLOAT_LANES);
    }
}

static void convert(const Copy *copy, char *to, const char *from, Loop loop)
{
    float floats[CONVERSION_CHUNK];
    uint16_t halves[CONVERSION_CHUNK];
    for (int64_t done = 0; done < loop.extent; done += CONVERSION_CHUNK) {
        const int64_t count = min64(loop.extent - done, CONVERSION_CHUNK);
        const char *source = from + done * loop.from_step;
        if (copy->from_dtype == ACL_FLOAT) {
            move((char *)floats, source, (Loop){count, sizeof *floats, loop.from_step},
                 sizeof *floats);
        } else {
            move((char *)halves, source, (Loop){count, sizeof *halves, loop.from_step},
                 sizeof *halves);
            widen_chunk(floats, halves, count, copy->from_dtype);
        }
        char *target = to + done * loop.to_step;
        if (copy->to_dtype == ACL_FLOAT) {
            move(target, (char *)floats, (Loop){count, loop.to_step, sizeof *floats},
                 sizeof *floats);
        } else {
            narrow_chunk(halves, floats, count, copy->to_dtype);
            move(target, (char *)halves, (Loop){count, loop.to_step, sizeof *halves},
                 sizeof *halves);
        }
    }
}

static void copy_tile(const void *context, int64_t item, int task)
{
    (void)task;
    const Copy *copy = context;
    int64_t column_tiles = ceil_div(copy->columns.extent, copy->tile_columns);
    int64_t row_tiles = ceil_div(copy->rows.extent, copy->tile_rows);
    int64_t column = item % column_tiles * copy->tile_columns;
    int64_t first_row = item / column_tiles % row_tiles * copy->tile_rows;
    char *to = copy->to + column * copy->columns.to_step;
    const char *from = copy->from + column * copy->columns.from_step;
    int64_t rest = item / column_tiles / row_tiles;
    for (int i = 0; i < copy->outer_count; i++) {
        to += rest % copy->outer[i].extent * copy->outer[i].to_step;
        from += rest % copy->outer[i].extent * copy->outer[i].from_step;
        rest /= copy->outer[i].extent;
    }

    Loop run = copy->columns;
    run.extent = min64(run.extent - column, copy->tile_columns);
    int64_t size = (int64_t)dtype_size(copy->to_dtype);
    for (int64_t row = first_row; row < min64(first_row + copy->tile_rows, copy->rows.extent);
         row++) {
        if (copy->to_dtype == copy->from_dtype) {
            move(to + row * copy->rows.to_step, from + row * copy->rows.from_step, run, size);
        } else {
            convert(copy, to + row * copy->rows.to_step, from + row * copy->rows.from_step, run);
        }
    }
}

/* One loop for each axis, the smallest step of `to` first, and merged where they form one run. */
static void find_loops(Copy *copy, const View *to, const View *from)
{
    Loop *loops = copy->outer;
    int count = 0;
    for (int axis = 0; axis < to->rank; axis++) {
        if (to->dims[axis] == 1) {
            continue;
        }
        Loop loop = {to->dims[axis], to->strides[axis] * (int64_t)dtype_size(to->dtype),
                     from->strides[axis] * (int64_t)dtype_size(from->dtype)};
        int place = count++;
        for (; place > 0 && llabs(loops[place - 1].to_step) > llabs(loop.to_step); place--) {
            loops[place] = loops[place - 1];
        }
        loops[place] = loop;
    }
    copy->outer_count = count > 0;
    for (int i = 1; i < count; i++) {
        Loop *inner = &loops[copy->outer_count - 1];
        if (saturating_mul(inner->to_step, inner->extent) == loops[i].to_step &&
            saturating_mul(inner->from_step, inner->extent) == loops[i].from_step) {
            inner->extent *= loops[i].extent;
        } else {
            loops[copy->outer_count++] = loops[i];
        }
    }
}

static Loop take_loop(Copy *copy, int index)
{
    if (index >= copy->outer_count) {
        return (Loop){.extent = 1};
    }
    Loop loop = copy->outer[index];
    copy->outer_count--;
    memmove(&copy->outer[index], &copy->outer[index + 1],
            (size_t)(copy->outer_count - index) * sizeof loop);
    return loop;
}

void copy_view(const View *to, void *to_base, const View *from, const void *from_base)
{
    Copy copy;
    copy.to_dtype = to->dtype;
    copy.from_dtype = from->dtype;
    copy.to = (char *)to_base + to->offset * (int64_t)dtype_size(to->dtype);
    copy.from = (const char *)from_base + from->offset * (int64_t)dtype_size(from->dtype);
    find_loops(&copy, to, from);

    /* Columns follow the writes and rows the reads, so a transpose uses whole lines on both sides.
     */
    copy.columns = take_loop(&copy, 0);
    int nearest = 0;
    for (int i = 1; i < copy.outer_count; i++) {
        nearest =
            llabs(copy.outer[i].from_step) < llabs(copy.outer[nearest].from_step) ? i : nearest;
    }
    copy.rows = take_loop(&copy, nearest);
    bool transposes =
        copy.rows.from_step != 0 && llabs(copy.rows.from_step) < llabs(copy.columns.from_step);
    copy.tile_columns = min64(copy.columns.extent, transposes ? TRANSPOSE_SIDE : ITEM_ELEMENTS);
    copy.tile_rows = ITEM_ELEMENTS / copy.tile_columns;

    int64_t items = ceil_div(copy.columns.extent, copy.tile_columns) *
                    ceil_div(copy.rows.extent, copy.tile_rows);
    for (int i = 0; i < copy.outer_count; i++) {
        items *= copy.outer[i].extent;
    }
    int64_t shares = view_count(to) / ITEM_ELEMENTS;
    thread_pool_run(&(ThreadJob){copy_tile, &copy, items,
                                 (int)clamp64(shares, 1, thread_pool_size()), shares < 8});
}
