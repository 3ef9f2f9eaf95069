/* The `wanted` first entries of a stream, by key and then by arrival. Sorting wants them all.
 *
 * Entries collect until the room is full, and are then sorted and cut back to `wanted`. The last
 * key that stays is a bound, which most later entries fail. The time is linear for any input. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t key;
    int64_t position;
} Entry;

typedef struct {
    Entry *entries;
    Entry *spare; /* each has room for `capacity` */
    int64_t capacity;
    int64_t wanted;
    int64_t count;
    int64_t settled; /* the entries that are in order. Once there are any, `bound` holds */
    int64_t bound;   /* a key must be below this to be of use */
} Ranking;

/* For a stream of `length` entries. */
int64_t ranking_capacity(int64_t wanted, int64_t length);

/* Sorts the entries, and keeps the wanted ones. There are at least that many. */
void ranking_settle(Ranking *ranking);

static inline void ranking_offer(Ranking *ranking, int64_t key, int64_t position)
{
    if (!ranking->settled || key < ranking->bound) {
        ranking->entries[ranking->count++] = (Entry){key, position};
        if (ranking->count == ranking->capacity) {
            ranking_settle(ranking);
        }
    }
}
