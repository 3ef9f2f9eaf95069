/* The default number of threads. */
#pragma once

/* How many processors the process can keep busy, given its affinity mask and its cgroup's quota. */
int cores_available(void);
