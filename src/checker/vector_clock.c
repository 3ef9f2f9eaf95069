/* Vector clocks for the happens-before order of queued work. Each queue numbers its work with
 * ticks. Recording an event copies its queue's clock, and waiting for one takes the elementwise
 * maximum. */
#include "checker/vector_clock.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/lock.h"

/* A queue's state; its index is the queue's entry in every Progress. Once the queue is closed and
 * its work is finished, the lane is reused. Ticks go on rising, so old stamps stay finished. */
typedef struct {
    Queue queue;
    bool open;
    unsigned long stream_number;
    Progress progress; /* all that precedes the queue's next work, its own work included */
    uint64_t finished; /* the last tick that the host has synchronized with */
} Lane;

static Lane *lanes;
static size_t lane_count;

static uint64_t tick_of(const Progress *progress, size_t lane)
{
    return lane < progress->size ? progress->ticks[lane] : 0;
}

static bool grow(Progress *progress, size_t size)
{
    if (size <= progress->size) {
        return true;
    }
    uint64_t *ticks = realloc(progress->ticks, size * sizeof *ticks);
    if (!ticks) {
        return false;
    }
    memset(ticks + progress->size, 0, (size - progress->size) * sizeof *ticks);
    *progress = (Progress){ticks, size};
    return true;
}

static void finish(const Progress *progress)
{
    for (size_t i = 0; i < progress->size; i++) {
        if (lanes[i].finished < progress->ticks[i]) {
            lanes[i].finished = progress->ticks[i];
        }
    }
}

static Lane *find_lane(Queue queue)
{
    for (size_t i = 0; i < lane_count; i++) {
        Lane *lane = &lanes[i];
        if (lane->open && lane->queue.stream == queue.stream &&
            lane->queue.context == queue.context) {
            return lane;
        }
    }
    return NULL;
}

static Lane *take_spare_lane(void)
{
    for (size_t i = 0; i < lane_count; i++) {
        Lane *lane = &lanes[i];
        if (!lane->open && lane->finished == lane->progress.ticks[i]) {
            memset(lane->progress.ticks, 0, lane->progress.size * sizeof(uint64_t));
            lane->progress.ticks[i] = lane->finished;
            return lane;
        }
    }
    Lane *grown = realloc(lanes, (lane_count + 1) * sizeof *lanes);
    if (!grown) {
        return NULL;
    }
    lanes = grown;
    lanes[lane_count] = (Lane){0};
    return grow(&lanes[lane_count].progress, lane_count + 1) ? &lanes[lane_count++] : NULL;
}

static Lane *open_lane(Queue queue)
{
    static unsigned long streams_seen;
    Lane *lane = find_lane(queue);
    if (lane) {
        return lane;
    }
    lane = take_spare_lane();
    if (lane) {
        lane->queue = queue;
        lane->open = true;
        lane->stream_number = queue.stream ? ++streams_seen : 0;
    }
    return lane;
}

bool vector_clock_next(Queue queue, Stamp *stamp)
{
    const Lane *lane = open_lane(queue);
    if (lane) {
        stamp->lane = (size_t)(lane - lanes);
        stamp->tick = lane->progress.ticks[stamp->lane] + 1;
    }
    return lane != NULL;
}

void vector_clock_submit(Stamp stamp)
{
    lanes[stamp.lane].progress.ticks[stamp.lane] = stamp.tick;
}

void vector_clock_finish(Stamp stamp)
{
    finish(&lanes[stamp.lane].progress);
}

bool vector_clock_is_finished(Stamp work)
{
    return work.tick <= lanes[work.lane].finished;
}

bool vector_clock_precedes(Stamp earlier, Stamp next)
{
    return earlier.tick <= tick_of(&lanes[next.lane].progress, earlier.lane);
}

Phrase vector_clock_phrase_queue(Stamp work)
{
    unsigned long number = lanes[work.lane].stream_number;
    return number ? phrase("stream %lu", number) : phrase("the default stream");
}

int checker_record_event(int status, const char *function, Progress *event, Queue queue)
{
    lock(LOCK_CHECKER);
    const Lane *lane = open_lane(queue);
    bool fits = lane && grow(event, lane->progress.size);
    for (size_t i = 0; fits && i < event->size; i++) {
        event->ticks[i] = tick_of(&lane->progress, i);
    }
    unlock(LOCK_CHECKER);
    return fits ? 0 : fail(status, function, "out of memory");
}

int checker_wait_event(int status, const char *function, const Progress *event, Queue queue)
{
    lock(LOCK_CHECKER);
    Lane *lane = open_lane(queue);
    bool fits = lane && grow(&lane->progress, event->size);
    for (size_t i = 0; fits && i < event->size; i++) {
        if (lane->progress.ticks[i] < event->ticks[i]) {
            lane->progress.ticks[i] = event->ticks[i];
        }
    }
    unlock(LOCK_CHECKER);
    return fits ? 0 : fail(status, function, "out of memory");
}

void checker_forget_event(Progress *event)
{
    lock(LOCK_CHECKER);
    free(event->ticks);
    *event = (Progress){0};
    unlock(LOCK_CHECKER);
}

void checker_finish_event(const Progress *event)
{
    lock(LOCK_CHECKER);
    finish(event);
    unlock(LOCK_CHECKER);
}

void checker_finish_queue(Queue queue)
{
    lock(LOCK_CHECKER);
    const Lane *lane = find_lane(queue);
    if (lane) {
        finish(&lane->progress);
    }
    unlock(LOCK_CHECKER);
}

void checker_finish_context(aclrtContext context)
{
    lock(LOCK_CHECKER);
    for (size_t i = 0; i < lane_count; i++) {
        if (lanes[i].queue.context == context) {
            finish(&lanes[i].progress);
        }
    }
    unlock(LOCK_CHECKER);
}

void checker_close_queue(Queue queue, bool waits)
{
    if (waits) {
        checker_finish_queue(queue);
    }
    lock(LOCK_CHECKER);
    Lane *lane = find_lane(queue);
    if (lane) {
        lane->open = false;
    }
    unlock(LOCK_CHECKER);
}

void checker_close_context(aclrtContext context)
{
    checker_finish_context(context);
    lock(LOCK_CHECKER);
    for (size_t i = 0; i < lane_count; i++) {
        lanes[i].open &= lanes[i].queue.context != context;
    }
    unlock(LOCK_CHECKER);
}
