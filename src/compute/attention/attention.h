/* The schedulers of attention and rotary embedding. No operand is empty. */
#pragma once

#include "executor/call.h"

/* The tensors have rank 4 and one 16-bit dtype. The batch is their first axis and the depth their
 * last, and `head_axis` is one of the two between. */
typedef struct {
    Operand *query;
    Operand *key;
    Operand *value;
    Operand *bias; /* [batch or 1, heads, queries, keys] in either layout, or absent */
    Operand *out;
    int head_axis;
    float scale;
} Attention;

bool schedule_attention(Call *call, const Attention *attention);

/* The last extent is even, and at most MOST_ROTARY_DEPTH. `cos` and `sin` broadcast. */
enum { MOST_ROTARY_DEPTH = 1024 };
bool schedule_rotary(Call *call, Operand *out, Operand *x, Operand *cos, Operand *sin,
                     bool interleaved);
