/* A set of offsets, as a table of chunks, each of which is empty (null), full, or a bitmap. */
#include "checker/byte_set.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_SIZE = 256 * 1024, WORD_BITS = 64 };

typedef struct Chunk {
    size_t members;
    uint64_t words[];
} Chunk;

static Chunk full;

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static size_t chunk_count(size_t size)
{
    return (size + CHUNK_SIZE - 1) / CHUNK_SIZE;
}

bool byte_set_init(ByteSet *set, size_t size)
{
    set->chunks = calloc(chunk_count(size), sizeof(Chunk *));
    set->size = set->chunks ? size : 0;
    return set->chunks != NULL;
}

static void replace(Chunk **chunk, Chunk *successor)
{
    if (*chunk != &full) {
        free(*chunk);
    }
    *chunk = successor;
}

void byte_set_free(ByteSet *set)
{
    for (size_t i = 0; i < chunk_count(set->size); i++) {
        if (set->chunks[i]) { /* so that untouched pages of the table stay so */
            replace(&set->chunks[i], NULL);
        }
    }
    free(set->chunks);
    *set = (ByteSet){0};
}

/* The bitmap for an empty or a full chunk. Null if memory runs out. */
static Chunk *expand(bool is_full, size_t length)
{
    const size_t bytes = (length + WORD_BITS - 1) / WORD_BITS * sizeof(uint64_t);
    Chunk *chunk = malloc(sizeof *chunk + bytes);
    if (chunk) {
        chunk->members = is_full ? length : 0;
        memset(chunk->words, is_full ? 0xFF : 0, bytes);
    }
    return chunk;
}

static void assign_bits(Chunk *chunk, size_t begin, size_t end, bool member)
{
    while (begin < end) {
        const size_t count = smaller(end - begin, WORD_BITS - begin % WORD_BITS);
        const uint64_t bits = UINT64_MAX >> (WORD_BITS - count) << begin % WORD_BITS;
        uint64_t *word = &chunk->words[begin / WORD_BITS];
        const uint64_t changed = bits & (member ? ~*word : *word);
        const size_t change = (size_t)__builtin_popcountll(changed);
        *word ^= changed;
        chunk->members += member ? change : -change;
        begin += count;
    }
}

static void assign_in_chunk(Chunk **chunk, size_t length, size_t begin, size_t end, bool member)
{
    Chunk *uniform = member ? &full : NULL;
    if (*chunk == uniform || end - begin == length) {
        replace(chunk, uniform);
        return;
    }
    if (!*chunk || *chunk == &full) {
        Chunk *bitmap = expand(!member, length);
        *chunk = bitmap ? bitmap : &full;
        if (!bitmap) {
            return;
        }
    }
    assign_bits(*chunk, begin, end, member);
    if ((*chunk)->members == (member ? length : 0)) {
        replace(chunk, uniform);
    }
}

void byte_set_assign(ByteSet *set, size_t begin, size_t end, bool member)
{
    while (begin < end) {
        const size_t start = begin - begin % CHUNK_SIZE;
        const size_t length = smaller(CHUNK_SIZE, set->size - start);
        assign_in_chunk(&set->chunks[start / CHUNK_SIZE], length, begin - start,
                        smaller(end - start, length), member);
        begin = start + CHUNK_SIZE;
    }
}

static size_t find_in_chunk(const Chunk *chunk, size_t begin, size_t end, bool member)
{
    if (!chunk || chunk == &full) {
        return (chunk != NULL) == member ? begin : end;
    }
    for (; begin < end; begin += WORD_BITS - begin % WORD_BITS) {
        const uint64_t word = chunk->words[begin / WORD_BITS];
        const uint64_t wanted = (member ? word : ~word) >> begin % WORD_BITS;
        if (wanted) {
            return smaller(begin + (size_t)__builtin_ctzll(wanted), end);
        }
    }
    return end;
}

size_t byte_set_find(const ByteSet *set, size_t begin, size_t end, bool member)
{
    while (begin < end) {
        const size_t start = begin - begin % CHUNK_SIZE;
        const size_t limit = smaller(end - start, CHUNK_SIZE);
        const size_t found =
            find_in_chunk(set->chunks[start / CHUNK_SIZE], begin - start, limit, member);
        if (found < limit) {
            return start + found;
        }
        begin = start + CHUNK_SIZE;
    }
    return end;
}
