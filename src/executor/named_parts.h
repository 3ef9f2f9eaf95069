/* Visits the parts of a gather's or scatter's table that its indices name: a row for each index of
 * IndexSelect, or an element for each of Gather. */
#pragma once

#include "checker/footprint.h"
#include "executor/frame.h"

typedef struct {
    Footprint current;

    const TableUse *use;
    const char *indices;
    Footprint first; /* the part at the table's start */
    View index;      /* the axes along which the index changes */
    View table;      /* the same axes */
    int64_t count;
    int64_t visited;
} NamedParts;

/* `begin` is the address to give the table's lowest byte. */
void named_parts_init(NamedParts *parts, const Frame *frame, uintptr_t begin);

/* Makes the next part current. An index that is out of range names none. */
bool named_parts_next(NamedParts *parts);
