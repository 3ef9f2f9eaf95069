/* Memory that is handed out piece by piece and freed all at once. Pieces never move. */
#pragma once

#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *next;
    size_t room;
    struct ArenaChunk *chunks;
} Arena;

/* Starts with the caller's memory, which is aligned as malloc's is. More comes from malloc. */
static inline Arena arena_over(void *memory, size_t size)
{
    return (Arena){.next = memory, .room = size};
}

/* Moves on to a new chunk with this much room. False if memory runs out. */
bool arena_grow(Arena *arena, size_t size);

/* Uninitialized, and aligned for any type. Null if memory runs out. */
static inline void *arena_allocate(Arena *arena, size_t size)
{
    size = (size + alignof(max_align_t) - 1) & -alignof(max_align_t);
    if (size > arena->room && !arena_grow(arena, size)) {
        return NULL;
    }
    void *piece = arena->next;
    arena->next += size;
    arena->room -= size;
    return piece;
}

void arena_free(Arena *arena);
