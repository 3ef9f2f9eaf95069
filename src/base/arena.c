/* The list of chunks behind an arena. */
#include "base/arena.h"

#include <stdlib.h>

enum { CHUNK_SIZE = 64 * 1024 };

typedef struct ArenaChunk {
    struct ArenaChunk *previous;
    alignas(max_align_t) char memory[];
} ArenaChunk;

bool arena_grow(Arena *arena, size_t size)
{
    const size_t room = size > CHUNK_SIZE ? size : CHUNK_SIZE;
    ArenaChunk *chunk = malloc(sizeof *chunk + room);
    if (chunk) {
        chunk->previous = arena->chunks;
        *arena = (Arena){.next = chunk->memory, .room = room, .chunks = chunk};
    }
    return chunk != NULL;
}

void arena_free(Arena *arena)
{
    while (arena->chunks) {
        ArenaChunk *chunk = arena->chunks;
        arena->chunks = chunk->previous;
        free(chunk);
    }
}
