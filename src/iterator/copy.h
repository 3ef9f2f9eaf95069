/* Copying one view to another, with broadcasting and a cast. Bytes between the elements of the
 * target are left alone. */
#pragma once

#include "iterator/iterator.h"

typedef struct {
    Iterator iterator;
    Strides strides[2]; /* of the target and the source */
    Isa isa;
} Copy;

/* `to` is not empty, and `from` broadcasts to it. Their dtypes agree or are among NUMBER_DTYPES. */
void copy_init(Copy *copy, const View *to, const View *from, Isa isa);

/* What one call of copy_item needs. */
int64_t copy_scratch_bytes(const Copy *copy);

/* With the address of each view's element [0, ..., 0]. */
typedef struct {
    const Copy *copy;
    void *to;
    const void *from;
} CopyJob;

/* Copies one of the iterator's items. `job` is a CopyJob. */
void copy_item(const void *job, int64_t item, void *scratch);
