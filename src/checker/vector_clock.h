/* Which work comes before which, and what the host knows to be done: a vector clock for each queue
 * and event. All under LOCK_CHECKER. What returns a bool for a queue is false if memory runs out.
 */
#pragma once

#include "base/phrase.h"
#include "checker/checker.h"

/* The stamp that the queue's next work will get, and its submission. */
bool vector_clock_next(Queue queue, Stamp *stamp);
void vector_clock_submit(Stamp stamp);

bool vector_clock_record(Progress *event, Queue queue);
bool vector_clock_wait(const Progress *event, Queue queue);

void vector_clock_finish(const Progress *event);
void vector_clock_finish_queue(Queue queue);
void vector_clock_finish_context(aclrtContext context);
void vector_clock_finish_all(void);
void vector_clock_close(Queue queue);

bool vector_clock_is_finished(Stamp work);
/* Whether `earlier` must end before `next`, which comes from vector_clock_next, can start. */
bool vector_clock_precedes(Stamp earlier, Stamp next);

/* "stream 2", counted in order of first use, or "the default stream". For unfinished work. */
Phrase vector_clock_phrase_queue(Stamp work);
