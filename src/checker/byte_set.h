/* A set of offsets below some size. It takes a bit for each only in the chunks that are mixed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t size;
    struct Chunk **chunks;
} ByteSet;

/* An empty set. False if memory runs out. A zeroed ByteSet may be freed too. */
bool byte_set_init(ByteSet *set, size_t size);
void byte_set_free(ByteSet *set);

/* Adds or removes the offsets from `begin` up to `end`. If memory runs out, the set errs towards
 * holding more. */
void byte_set_assign(ByteSet *set, size_t begin, size_t end, bool member);

/* The first offset from `begin` on whose membership is `member`, or `end`. */
size_t byte_set_find(const ByteSet *set, size_t begin, size_t end, bool member);
