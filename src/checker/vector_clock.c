/* Vector clocks for the happens-before order of queued work. All work is numbered with ticks of one
 * counter. Recording an event copies its queue's clock, and waiting for one takes the elementwise
 * maximum. Clocks are sparse: they leave out what is finished. */
#include "checker/vector_clock.h"

#include <stdlib.h>
#include <sys/queue.h>

/* A clock that would have more queues drops the oldest behind its horizon. That can only hide a
 * race, never invent one. */
enum { MOST_QUEUES = 64 };

/* A queue's state. Once the queue is closed and its work is finished, the lane is reused. It is
 * never freed, and ticks go on rising, so old stamps stay finished. */
typedef struct Lane {
    Region key; /* the one address that is its handle */
    Queue queue;
    unsigned long stream_number;
    uint64_t submitted; /* the tick of its latest work */
    uint64_t finished;  /* the last tick that the host has synchronized with */
    Progress waited;    /* the work of other queues that precedes its next */
    bool open;
    bool busy;
    LIST_ENTRY(Lane) link; /* among the busy or the spare ones */
} Lane;

static RegionTree open_lanes;
static LIST_HEAD(, Lane) busy_lanes; /* those that may have something to finish */
static LIST_HEAD(, Lane) spare_lanes;
static uint64_t last_tick;
static uint64_t finished_horizon;

bool vector_clock_is_finished(Stamp work)
{
    return work.tick <= work.lane->finished || work.tick <= finished_horizon;
}

static void advance(uint64_t *tick, uint64_t to)
{
    *tick = *tick > to ? *tick : to;
}

static Stamp *find_stamp(const Progress *progress, const Lane *lane)
{
    for (size_t i = 0; i < progress->count; i++) {
        if (progress->latest[i].lane == lane) {
            return &progress->latest[i];
        }
    }
    return NULL;
}

bool vector_clock_precedes(Stamp earlier, Stamp next)
{
    if (earlier.lane == next.lane || earlier.tick <= next.lane->waited.horizon) {
        return true;
    }
    const Stamp *latest = find_stamp(&next.lane->waited, earlier.lane);
    return latest && earlier.tick <= latest->tick;
}

/* Drops what is finished, and makes room for `more` stamps. */
static bool make_room(Progress *progress, size_t more)
{
    size_t kept = 0;
    for (size_t i = 0; i < progress->count; i++) {
        if (!vector_clock_is_finished(progress->latest[i])) {
            progress->latest[kept++] = progress->latest[i];
        }
    }
    progress->count = kept;
    const size_t capacity = kept + more < MOST_QUEUES ? kept + more + 1 : MOST_QUEUES;
    Stamp *latest = realloc(progress->latest, capacity * sizeof *latest);
    if (latest) {
        progress->latest = latest;
    }
    return latest != NULL;
}

static void add_stamp(Progress *progress, Stamp stamp)
{
    if (vector_clock_is_finished(stamp)) {
        return;
    }
    Stamp *known = find_stamp(progress, stamp.lane);
    if (known) {
        advance(&known->tick, stamp.tick);
    } else if (progress->count < MOST_QUEUES) {
        progress->latest[progress->count++] = stamp;
    } else {
        Stamp *oldest = &stamp;
        for (size_t i = 0; i < progress->count; i++) {
            oldest = progress->latest[i].tick < oldest->tick ? &progress->latest[i] : oldest;
        }
        advance(&progress->horizon, oldest->tick);
        *oldest = stamp;
    }
}

static void add_progress(Progress *progress, const Progress *other)
{
    advance(&progress->horizon, other->horizon);
    for (size_t i = 0; i < other->count; i++) {
        add_stamp(progress, other->latest[i]);
    }
}

static const void *handle_of(Queue queue)
{
    return queue.stream ? queue.stream : queue.context;
}

static Lane *find_lane(Queue queue)
{
    return region_tree_find(&open_lanes, handle_of(queue));
}

static Lane *open_lane(Queue queue)
{
    static unsigned long streams_seen;
    Lane *lane = find_lane(queue);
    if (lane) {
        return lane;
    }
    lane = LIST_EMPTY(&spare_lanes) ? calloc(1, sizeof *lane) : NULL;
    if (lane) {
        LIST_INSERT_HEAD(&spare_lanes, lane, link);
    }
    lane = LIST_FIRST(&spare_lanes);
    if (!lane) {
        return NULL;
    }
    lane->key = region_at(handle_of(queue), 1);
    if (!region_tree_insert(&open_lanes, &lane->key)) {
        return NULL;
    }
    LIST_REMOVE(lane, link);
    lane->queue = queue;
    lane->open = true;
    lane->stream_number = queue.stream ? ++streams_seen : 0;
    return lane;
}

static void make_busy(Lane *lane)
{
    if (!lane->busy) {
        lane->busy = true;
        LIST_INSERT_HEAD(&busy_lanes, lane, link);
    }
}

bool vector_clock_next(Queue queue, Stamp *stamp)
{
    *stamp = (Stamp){open_lane(queue), last_tick + 1};
    return stamp->lane != NULL;
}

void vector_clock_submit(Stamp stamp)
{
    stamp.lane->submitted = last_tick = stamp.tick;
    make_busy(stamp.lane);
}

bool vector_clock_record(Progress *event, Queue queue)
{
    Lane *lane = open_lane(queue);
    if (!lane || !make_room(event, lane->waited.count + 1)) {
        return false;
    }
    event->count = 0;
    event->horizon = 0;
    add_progress(event, &lane->waited);
    add_stamp(event, (Stamp){lane, lane->submitted});
    return true;
}

bool vector_clock_wait(const Progress *event, Queue queue)
{
    Lane *lane = open_lane(queue);
    if (!lane || !make_room(&lane->waited, event->count)) {
        return false;
    }
    add_progress(&lane->waited, event);
    make_busy(lane);
    return true;
}

/* For a busy lane that has nothing left to finish. */
static void make_idle(Lane *lane)
{
    lane->waited.count = 0;
    lane->waited.horizon = 0;
    lane->busy = false;
    LIST_REMOVE(lane, link);
    if (!lane->open) {
        LIST_INSERT_HEAD(&spare_lanes, lane, link);
    }
}

static void mark_finished(const Progress *progress)
{
    advance(&finished_horizon, progress->horizon);
    for (size_t i = 0; i < progress->count; i++) {
        advance(&progress->latest[i].lane->finished, progress->latest[i].tick);
    }
}

void vector_clock_finish(const Progress *event)
{
    mark_finished(event);
    for (size_t i = 0; i < event->count; i++) {
        Lane *lane = event->latest[i].lane;
        if (lane->busy && !lane->open && lane->finished == lane->submitted) {
            make_idle(lane);
        }
    }
}

static void finish_lane(Lane *lane)
{
    mark_finished(&lane->waited);
    lane->finished = lane->submitted;
    make_idle(lane);
}

void vector_clock_finish_queue(Queue queue)
{
    Lane *lane = find_lane(queue);
    if (lane && lane->busy) {
        finish_lane(lane);
    }
}

void vector_clock_finish_context(aclrtContext context)
{
    for (Lane *lane = LIST_FIRST(&busy_lanes), *next = NULL; lane; lane = next) {
        next = LIST_NEXT(lane, link);
        if (lane->queue.context == context) {
            finish_lane(lane);
        }
    }
}

void vector_clock_finish_all(void)
{
    finished_horizon = last_tick;
}

void vector_clock_close(Queue queue)
{
    Lane *lane = find_lane(queue);
    if (!lane) {
        return;
    }
    region_tree_remove(&open_lanes, &lane->key);
    lane->open = false;
    if (!lane->busy) {
        LIST_INSERT_HEAD(&spare_lanes, lane, link);
    }
}

Phrase vector_clock_phrase_queue(Stamp work)
{
    const unsigned long number = work.lane->stream_number;
    return number ? phrase("stream %lu", number) : phrase("the default stream");
}
