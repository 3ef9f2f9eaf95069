/* The default number of threads. */
#pragma once

/* How many processors the process can keep busy, given its affinity mask and its cgroup's quota. */
int cores_available(void);

/* The quota alone, rounded up, or MAX_THREADS if there is none. `proc` is the process's folder
 * under /proc. */
int cores_of_quota(const char *proc);
