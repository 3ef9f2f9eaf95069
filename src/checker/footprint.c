/* Reduces strided views to footprints, and tests exactly whether two of them overlap. */
#include "checker/footprint.h"

#include <stdlib.h>
#include <string.h>

#include "base/arith.h"

enum { SEARCH_BUDGET = 1 << 20, MAX_TERMS = 2 * FOOTPRINT_MAX_AXES };

Footprint footprint_dense(Region region)
{
    return (Footprint){.span = region, .run = (int64_t)region_size(region)};
}

static int64_t reach(FootprintAxis axis)
{
    return saturating_mul(axis.count - 1, axis.step);
}

static void add_axis(Footprint *footprint, FootprintAxis axis)
{
    FootprintAxis *last = footprint->rank > 0 ? &footprint->axes[footprint->rank - 1] : NULL;
    if (axis.step <= footprint->run) {
        footprint->run = saturating_add(footprint->run, reach(axis));
    } else if (last && axis.step == saturating_mul(last->step, last->count)) {
        last->count = saturating_mul(last->count, axis.count);
    } else if (footprint->rank < FOOTPRINT_MAX_AXES) {
        footprint->axes[footprint->rank++] = axis;
    } else {
        return;
    }
    footprint->span.end += (uintptr_t)reach(axis);
}

Footprint footprint_strided(uintptr_t begin, int64_t element_size, int rank, const int64_t *dims,
                            const int64_t *strides)
{
    Footprint footprint = footprint_dense((Region){begin, begin + (uintptr_t)element_size});
    /* From the shortest stride to the longest, so that contiguous axes merge into the run. */
    for (uint64_t taken = 0;;) {
        int next = -1;
        for (int i = 0; i < rank; i++) {
            if (dims[i] > 1 && !(taken >> i & 1) &&
                (next < 0 || llabs(strides[i]) < llabs(strides[next]))) {
                next = i;
            }
        }
        if (next < 0) {
            return footprint;
        }
        taken |= (uint64_t)1 << next;
        add_axis(&footprint, (FootprintAxis){dims[next], llabs(strides[next]) * element_size});
    }
}

bool footprints_equal(const Footprint *a, const Footprint *b)
{
    return a->span.begin == b->span.begin && a->run == b->run && a->rank == b->rank &&
           memcmp(a->axes, b->axes, (size_t)a->rank * sizeof a->axes[0]) == 0;
}

static bool step_on(Runs *runs)
{
    const Footprint *footprint = runs->footprint;
    for (int axis = 0; axis < footprint->rank; axis++) {
        if (++runs->position[axis] < footprint->axes[axis].count) {
            runs->start += (uintptr_t)footprint->axes[axis].step;
            return true;
        }
        runs->position[axis] = 0;
        runs->start -= (uintptr_t)reach(footprint->axes[axis]);
    }
    return false;
}

bool runs_next(Runs *runs)
{
    const bool more = runs->start ? step_on(runs) : runs->footprint->run > 0;
    runs->start = runs->start ? runs->start : runs->footprint->span.begin;
    runs->current = region_at((void *)runs->start, (size_t)runs->footprint->run);
    return more;
}

/* Overlap is a bounded linear Diophantine problem, solved by depth-first search. Count up from the
 * first byte of one footprint, and down from the last byte of the other. With `distance` between
 * those bytes, they meet if some n[i], each from 0 to count[i] - 1, give
 *
 *     0 <= distance - sum(n[i] * step[i]) <= slack
 *
 * where i covers the axes of both, and `slack` is the two runs' lengths, each less 1. */
typedef struct {
    FootprintAxis terms[MAX_TERMS]; /* by rising step */
    int term_count;
    /* Over the first n terms: their greatest sum, and the divisor common to their steps. */
    int64_t reach[MAX_TERMS + 1];
    int64_t divisor[MAX_TERMS + 1];
    int64_t slack;
    int64_t budget;
} Search;

static void add_terms(Search *search, const Footprint *footprint)
{
    for (int axis = 0; axis < footprint->rank; axis++) {
        FootprintAxis term = footprint->axes[axis];
        int place = 0;
        while (place < search->term_count && search->terms[place].step < term.step) {
            place++;
        }
        FootprintAxis *slot = &search->terms[place];
        if (place < search->term_count && slot->step == term.step) {
            slot->count += term.count - 1;
        } else {
            memmove(slot + 1, slot, (size_t)(search->term_count++ - place) * sizeof *slot);
            *slot = term;
        }
    }
}

/* Whether the first `term_count` terms have a solution. `distance` is not negative. */
static bool can_cover(Search *search, int term_count, int64_t distance)
{
    if (term_count == 0) {
        return distance <= search->slack;
    }
    if (distance % search->divisor[term_count] > search->slack) {
        return false;
    }
    FootprintAxis term = search->terms[term_count - 1];
    int64_t rest = search->reach[term_count - 1] + search->slack;
    int64_t most = min64(distance / term.step, term.count - 1);
    for (int64_t n = max64(ceil_div(distance - rest, term.step), 0);
         n <= most && search->budget-- > 0; n++) {
        if (can_cover(search, term_count - 1, distance - n * term.step)) {
            return true;
        }
    }
    return false;
}

bool footprints_overlap(const Footprint *a, const Footprint *b)
{
    if (a->run == 0 || b->run == 0 || !regions_overlap(a->span, b->span)) {
        return false;
    }
    Search search = {.slack = a->run - 1 + b->run - 1, .budget = SEARCH_BUDGET};
    add_terms(&search, a);
    add_terms(&search, b);
    for (int i = 0; i < search.term_count; i++) {
        search.reach[i + 1] = search.reach[i] + reach(search.terms[i]);
        search.divisor[i + 1] = gcd(search.terms[i].step, search.divisor[i]);
    }
    return can_cover(&search, search.term_count, (int64_t)(b->span.end - 1 - a->span.begin));
}
