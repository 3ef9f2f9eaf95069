/* Which work comes before which, and what the host knows to be done: a vector clock for each queue
 * and event. All under LOCK_CHECKER. */
#pragma once

#include "base/phrase.h"
#include "checker/checker.h"

/* One piece of work: its queue's lane, and its number in that lane. */
typedef struct {
    size_t lane;
    uint64_t tick;
} Stamp;

/* The stamp that the queue's next work will get. False if memory runs out. */
bool vector_clock_next(Queue queue, Stamp *stamp);
void vector_clock_submit(Stamp stamp);
void vector_clock_finish(Stamp stamp);

bool vector_clock_is_finished(Stamp work);
/* Whether `earlier` must end before `next`, which comes from vector_clock_next, can start. */
bool vector_clock_precedes(Stamp earlier, Stamp next);

/* "stream 2", counted in order of first use, or "the default stream". For unfinished work. */
Phrase vector_clock_phrase_queue(Stamp work);
