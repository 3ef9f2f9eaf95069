/* out = beta * addend + alpha * left @ right, over the last two axes. */
#pragma once

#include "executor/call.h"

/* Every operand has FLOAT, FLOAT16 or BF16, and any strides. Leading axes broadcast to `out`'s. */
typedef struct {
    Operand *out; /* not empty */
    /* Both are null for a product that has no terms, or that is not formed. */
    Operand *left;
    Operand *right;
    float alpha;
    Operand *addend; /* may be null; broadcasts to `out` */
    float beta;

    /* With a scale, `right` is a matrix of integers that stands for (right + offset) * scale. These
     * two are matrices that broadcast to [groups, columns], and the offset may be null. */
    Operand *scale;
    Operand *offset;
    int64_t group_size; /* in rows of `right`; a multiple of GROUP_MULTIPLE */
    /* The integers are a packed matrix of INT8 or INT4, of which `right` only gives the bytes. */
    aclDataType integer_dtype;
    bool stored_transposed;
} Product;

bool schedule_product(Call *call, const Product *product);
