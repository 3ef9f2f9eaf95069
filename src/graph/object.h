/* What the engine's objects have in common. The C++ classes count references to them, so they need
 * no handles. */
#pragma once

#include "base/error.h"
#include "base/handle.h"
#include "graph/internal/engine.h"

/* The graph API's statuses, as `fail` takes them. */
enum { GE_FAILED = -1, GE_PARAM_INVALID = 50331649, GE_GRAPH_NOT_FOUND = 1343242242 };

/* False, for `return refuse(...)`. */
#define refuse(function, ...) (fail(GE_FAILED, function, __VA_ARGS__), false)

/* A zeroed struct that starts with an Object, with one reference. Null, with a message, if memory
 * runs out. */
void *object_create(const char *function, size_t size, void (*finalize)(void *object));

/* As calloc, with a message on failure, and never null otherwise. */
void *allocate_zeros(const char *function, size_t count, size_t size);
