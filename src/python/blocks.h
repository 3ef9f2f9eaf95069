/* Memory for large outputs and for workspaces. The kernel takes longer to supply fresh pages than
 * an operator takes to fill them, so a few freed blocks are kept for later calls. The GIL guards
 * them. Blocks come from malloc, and may be given to realloc. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* From this size on, a block starts on a page boundary. */
enum { LARGE_BLOCK = 16 * 1024 };

void *block_allocate(size_t size);
void block_free(void *block);

/* Turning it off frees the blocks that are kept. */
void blocks_keep(bool enabled);
