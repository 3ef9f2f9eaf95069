/* Attention over one tile of keys, and rotary embedding. */
#pragma once

#include "kernels/common.h"

/* The most keys in a tile. */
enum { TILE_KEYS = 64 };

/* Some queries, and their online softmax. After any number of tiles, with s the scores so far:
 *
 *     peak = max(s)    total = sum(exp(s - peak))    sums = exp(s - peak) @ values
 */
typedef struct {
    int64_t rows;
    int64_t depth;
    int64_t padded_depth; /* a multiple of MAX_FLOAT_LANES */
    float scale;
    const float *queries; /* [rows, depth] */
    float *peaks;         /* [rows], in whole vectors */
    double *totals;       /* the same */
    double *sums;         /* [rows, padded_depth] */

    /* Scratch. */
    float *weights;   /* [rows, TILE_KEYS] */
    float *decays;    /* as `peaks` */
    float *tile_sums; /* [rows, padded_depth] */
} Queries;

/* What is added to the scores; -inf masks a key. The queries cycle through its rows. */
typedef struct {
    const float *data; /* null if there is none */
    int64_t rows;
    int64_t stride;
} Bias;

/* Rows of packed elements, `step` bytes apart. */
typedef struct {
    char *data;
    int64_t step;
} Rows;

/* The FLOAT kernel suits many queries, and takes `keys` transposed. The 16-bit ones suit a few, for
 * which it does not pay to widen and transpose a tile first. */
typedef struct {
    int64_t count;
    Rows keys;   /* [count, depth], or in FLOAT [depth, count] */
    Rows values; /* [count, depth] */
    Bias bias;
} KeyTile;

typedef struct {
    int64_t rows;
    int64_t depth; /* even */
    bool interleaved;
    Rows x, cos, sin;
    Rows out; /* may be any of the inputs */
} Rotation;

typedef struct {
    void (*attend)(const Queries *queries, const KeyTile *tile);

    /* The rest is for FLOAT alone. */
    /* Of `count` keys, from the first to the last that some row does not mask. It may be empty. */
    Span (*find_unmasked)(const Bias *bias, int64_t count);
    void (*rotate)(const Rotation *rotation);
} AttentionKernels;

extern const AttentionKernels *const attention_kernels[ISA_COUNT][ENUM_SET_LIMIT];
