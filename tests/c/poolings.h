/* Regular, dilated and adaptive windows from their definitions, and the cases that use them. */
#pragma once

#include "guarded.h"

typedef struct {
    int64_t kernel;
    int64_t stride;
    int64_t pad;
    int64_t dilation;
    int64_t adaptive; /* if not 0, how many windows there are; the rest is then unused */
} Axis;

typedef struct {
    aclDataType dtype;
    Shape in;
    bool channels_last;
    Axis down;
    Axis across;
    bool ceil_mode;
} Pooling;

/* The positions of a window that lie in the input, and its length with its padding. */
typedef struct {
    int64_t begin;
    int64_t end;
    int64_t step;
    int64_t padded;
} Cells;

/* What one output element reads. `plane` is the number of its plane's first input element. */
typedef struct {
    int64_t plane;
    Cells rows;
    Cells columns;
} Patch;

Shape pooled_shape(const Pooling *pooling);
Patch patch_of(const Pooling *pooling, Shape out, int64_t element);

#define AXES(pooling, member) INTS((pooling)->down.member, (pooling)->across.member)

typedef enum { REGULAR, DILATED, ADAPTIVE } WindowKind;
typedef void TryPooling(const Pooling *pooling);

/* Every trial of one case, unless no window fits. */
void try_pooling(TryPooling *try_case, Pooling pooling);
/* Every tail length, random and long windows, and many tiles, in both layouts. */
void try_poolings(TryPooling *try_case, aclDataType dtype, WindowKind kind);
/* One window over the whole plane. */
void try_global_poolings(TryPooling *try_case, aclDataType dtype);
