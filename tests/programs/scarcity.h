/* An allocator and a pthread_create that fail on request, for the whole process. */
#pragma once

/* After this many more allocations, one fails, and this becomes -1. */
extern _Atomic long until_failure;
extern _Atomic long live_blocks;

/* How many more threads may start; -1 for any number. */
extern int threads_left;
extern int threads_refused;
