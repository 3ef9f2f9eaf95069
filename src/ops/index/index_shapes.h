/* A check that Gather and Scatter share. */
#pragma once

#include "executor/validate.h"

enum { NO_AXIS = -1 };

/* The ranks agree, with 0 counting as 1, and off `axis` no extent of `index` exceeds the other's.
 */
static inline bool check_index_fits(Call *call, const Operand *index, const Operand *other,
                                    int axis)
{
    const int rank = (int)max64(index->view.rank, 1);
    REQUIRE(rank == max64(other->view.rank, 1) || check_same_rank(call, index, other));
    for (int each = 0; each < rank; each++) {
        if (each != axis && view_extent(&index->view, each) > view_extent(&other->view, each)) {
            return call_refuse(call,
                               "%s has shape %s, but must not exceed %s, of shape %s, on axis %d",
                               index->name, phrase_shape(&index->view).text, other->name,
                               phrase_shape(&other->view).text, each);
        }
    }
    return true;
}
