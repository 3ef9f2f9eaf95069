/* Two stable sorts: by insertion for a few entries, and by radix for more. */
#include "kernels/sort/ranking.h"

#include <string.h>

#include "base/arith.h"

enum { FEW_ENTRIES = 64, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

int64_t ranking_capacity(int64_t wanted, int64_t length)
{
    /* An insertion can settle each entry at once. A radix sort needs many to be worth its passes.
     */
    return min64(wanted < FEW_ENTRIES ? wanted + 1 : saturating_mul(wanted, 4), length);
}

static void insertion_sort(Entry *entries, int64_t settled, int64_t count)
{
    for (int64_t next = settled; next < count; next++) {
        const Entry entry = entries[next];
        int64_t place = next;
        /* A stream in the opposite order brings a new first entry each time. */
        if (entry.key < entries[0].key) {
            memmove(entries + 1, entries, (size_t)next * sizeof *entries);
            place = 0;
        }
        for (; place > 0 && entries[place - 1].key > entry.key; place--) {
            entries[place] = entries[place - 1];
        }
        entries[place] = entry;
    }
}

static inline uint64_t digit_of(Entry entry, uint64_t least, int shift)
{
    return ((uint64_t)entry.key - least) >> shift & (DIGITS - 1);
}

static void sort_by_digit(Entry *to, const Entry *from, int64_t count, uint64_t least, int shift)
{
    int64_t places[DIGITS] = {0};
    for (int64_t i = 0; i < count; i++) {
        places[digit_of(from[i], least, shift)]++;
    }
    for (int64_t digit = 0, place = 0; digit < DIGITS; digit++) {
        const int64_t entries = places[digit];
        places[digit] = place;
        place += entries;
    }
    for (int64_t i = 0; i < count; i++) {
        to[places[digit_of(from[i], least, shift)]++] = from[i];
    }
}

/* From the lowest digit up, leaving out the bits in which all keys agree. */
static void radix_sort(Ranking *ranking)
{
    int64_t least = INT64_MAX;
    for (int64_t i = 0; i < ranking->count; i++) {
        least = min64(least, ranking->entries[i].key);
    }
    uint64_t varying = 0;
    for (int64_t i = 0; i < ranking->count; i++) {
        varying |= (uint64_t)ranking->entries[i].key - (uint64_t)least;
    }
    while (varying) {
        const int shift = __builtin_ctzll(varying);
        varying &= ~((uint64_t)(DIGITS - 1) << shift);
        Entry *sorted = ranking->spare;
        sort_by_digit(sorted, ranking->entries, ranking->count, (uint64_t)least, shift);
        ranking->spare = ranking->entries;
        ranking->entries = sorted;
    }
}

void ranking_settle(Ranking *ranking)
{
    if (ranking->count <= FEW_ENTRIES) {
        insertion_sort(ranking->entries, ranking->settled, ranking->count);
    } else if (ranking->settled < ranking->count) {
        radix_sort(ranking);
    }
    ranking->count = ranking->settled = ranking->wanted;
    ranking->bound = ranking->entries[ranking->wanted - 1].key;
}
