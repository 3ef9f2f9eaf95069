/* Which bytes of a block may have been written. To stay small it errs towards "written". */
#pragma once

#include "checker/footprint.h"

enum { COVERAGE_MAX_REGIONS = 64 };

/* Zero-initialize it for a block with nothing written. */
typedef struct {
    int count;
    Region regions[COVERAGE_MAX_REGIONS + 1]; /* sorted, with gaps between; one is spare */
} Coverage;

void coverage_add(Coverage *coverage, Region region);
void coverage_remove(Coverage *coverage, Region region);
bool coverage_touches(const Coverage *coverage, const Footprint *footprint);
