/* A bump allocator over a list of chunks. */
#include "base/arena.h"

#include <stdalign.h>
#include <stdlib.h>

enum { CHUNK_SIZE = 64 * 1024 };

typedef struct ArenaChunk {
    struct ArenaChunk *previous;
    alignas(max_align_t) char memory[];
} ArenaChunk;

void *arena_allocate(Arena *arena, size_t size)
{
    size = (size + alignof(max_align_t) - 1) & -alignof(max_align_t);
    if (size > arena->room) {
        const size_t room = size > CHUNK_SIZE ? size : CHUNK_SIZE;
        ArenaChunk *chunk = malloc(sizeof *chunk + room);
        if (!chunk) {
            return NULL;
        }
        chunk->previous = arena->chunks;
        *arena = (Arena){.next = chunk->memory, .room = room, .chunks = chunk};
    }
    void *piece = arena->next;
    arena->next += size;
    arena->room -= size;
    return piece;
}

void arena_free(Arena *arena)
{
    while (arena->chunks) {
        ArenaChunk *chunk = arena->chunks;
        arena->chunks = chunk->previous;
        free(chunk);
    }
}
