/* Which work comes before which, and what the host knows to be done: a vector clock for each queue
 * and event. All under LOCK_CHECKER. */
#pragma once

#include "base/phrase.h"
#include "check/checker.h"

/* One piece of work: its queue's lane, and its number in that lane. */
typedef struct {
    size_t lane;
    uint64_t tick;
} Stamp;

/* The stamp that the queue's next work will get. False if memory runs out. */
bool order_next(Queue queue, Stamp *stamp);
void order_submit(Stamp stamp);
void order_finish(Stamp stamp);

bool order_is_finished(Stamp work);
/* Whether `earlier` must end before `next`, which comes from order_next, can start. */
bool order_precedes(Stamp earlier, Stamp next);

/* "stream 2", counted in order of first use, or "the default stream". For unfinished work. */
Phrase order_phrase_queue(Stamp work);
