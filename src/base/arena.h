/* Memory that is handed out piece by piece and freed all at once. Pieces never move. */
#pragma once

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

/* Uninitialized, and aligned for any type. Null if memory runs out. */
void *arena_allocate(Arena *arena, size_t size);

void arena_free(Arena *arena);
