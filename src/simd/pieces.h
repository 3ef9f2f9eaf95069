/* Partial loads and stores of a 16-byte vector, for instruction sets that cannot mask bytes. Two
 * overlapping accesses cover a range of sizes: 7 bytes are bytes 0-3 and bytes 3-6. */
#pragma once

#include "simd/types.h"

typedef uint64_t TwoWords __attribute__((vector_size(16)));

INLINE uint64_t load_both_ends(const char *from, int64_t bytes, int64_t piece)
{
    uint64_t first = 0;
    uint64_t last = 0;
    memcpy(&first, from, (size_t)piece);
    memcpy(&last, from + bytes - piece, (size_t)piece);
    return first | last << 8 * (bytes - piece);
}

INLINE void store_both_ends(char *to, uint64_t word, int64_t bytes, int64_t piece)
{
    uint64_t last = word >> 8 * (bytes - piece);
    memcpy(to, &word, (size_t)piece);
    memcpy(to + bytes - piece, &last, (size_t)piece);
}

/* `bytes` is from 1 to 16. */
INLINE TwoWords load_pieces(const char *from, int64_t bytes)
{
    if (bytes > 8) {
        return (TwoWords){load_both_ends(from, 8, 8),
                          load_both_ends(from + bytes - 8, 8, 8) >> 8 * (16 - bytes)};
    }
    if (bytes >= 4) {
        return (TwoWords){load_both_ends(from, bytes, 4), 0};
    }
    return (TwoWords){bytes >= 2 ? load_both_ends(from, bytes, 2) : (uint8_t)*from, 0};
}

INLINE void store_pieces(char *to, TwoWords value, int64_t bytes)
{
    uint64_t word = value[0];
    if (bytes > 8) {
        memcpy(to, &word, 8);
        to += 8;
        bytes -= 8;
        word = value[1];
    }
    if (bytes >= 4) {
        store_both_ends(to, word, bytes, 4);
    } else if (bytes >= 2) {
        store_both_ends(to, word, bytes, 2);
    } else {
        *to = (char)word;
    }
}
