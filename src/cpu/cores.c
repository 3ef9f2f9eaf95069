/* Counts usable cores from the affinity mask and the CPU quota of cgroup v1 or v2. */
#include "cpu/cores.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/arith.h"
#include "base/settings.h"

enum { LINE_SIZE = 512 };

/* Reads up to two numbers; any that is missing, or is "max", is left as 0. */
static void read_numbers(const char *folder, const char *name, int64_t numbers[2])
{
    char line[2 * LINE_SIZE];
    snprintf(line, sizeof line, "/sys/fs/cgroup%s/%s", folder, name);
    numbers[0] = numbers[1] = 0;
    FILE *file = fopen(line, "re");
    if (!file) {
        return;
    }
    if (fgets(line, sizeof line, file)) {
        char *rest = NULL;
        numbers[0] = strtoll(line, &rest, 10);
        numbers[1] = strtoll(rest, NULL, 10);
    }
    fclose(file);
}

static int64_t cores_of_quota(int64_t quota, int64_t period)
{
    return quota > 0 && period > 0 ? ceil_div(quota, period) : MAX_THREADS;
}

static int64_t cgroup_v1_cores(void)
{
    int64_t quota[2];
    int64_t period[2];
    read_numbers("/cpu", "cpu.cfs_quota_us", quota);
    read_numbers("/cpu", "cpu.cfs_period_us", period);
    return cores_of_quota(quota[0], period[0]);
}

/* The tightest quota from the process's own group up to the root. */
static int64_t cgroup_v2_cores(void)
{
    static const char prefix[] = "0::";
    char line[LINE_SIZE] = "";
    FILE *file = fopen("/proc/self/cgroup", "re");
    if (file) {
        while (fgets(line, sizeof line, file) && strncmp(line, prefix, strlen(prefix)) != 0) {
            line[0] = '\0';
        }
        fclose(file);
    }
    line[strcspn(line, "\n")] = '\0';
    char *group = line[0] ? line + strlen(prefix) : line;

    int64_t cores = MAX_THREADS;
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = '\0';
        int64_t limit[2];
        read_numbers(group, "cpu.max", limit);
        cores = min64(cores, cores_of_quota(limit[0], limit[1]));
    }
    return cores;
}

int cores_available(void)
{
    cpu_set_t mask;
    int64_t cores = sched_getaffinity(0, sizeof mask, &mask) == 0 ? CPU_COUNT(&mask)
                                                                  : sysconf(_SC_NPROCESSORS_ONLN);
    return (int)clamp64(cores, 1, min64(cgroup_v1_cores(), cgroup_v2_cores()));
}
