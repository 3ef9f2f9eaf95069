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

static FILE *open_in(const char *folder, const char *name)
{
    char path[4 * LINE_SIZE];
    snprintf(path, sizeof path, "%.*s/%s", 3 * LINE_SIZE, folder, name);
    return fopen(path, "re");
}

/* Reads up to two numbers, if the file exists. "max" counts as 0. */
static void read_numbers(const char *folder, const char *name, int64_t *first, int64_t *second)
{
    FILE *file = open_in(folder, name);
    if (!file) {
        return;
    }
    char line[LINE_SIZE];
    if (fgets(line, sizeof line, file)) {
        char *rest = NULL;
        *first = strtoll(line, &rest, 10);
        if (second) {
            *second = strtoll(rest, NULL, 10);
        }
    }
    fclose(file);
}

/* The quota of one group, which has the files of one version. */
static int64_t cores_of_group(const char *folder)
{
    int64_t quota = 0;
    int64_t period = 0;
    read_numbers(folder, "cpu.max", &quota, &period);
    read_numbers(folder, "cpu.cfs_quota_us", &quota, NULL);
    read_numbers(folder, "cpu.cfs_period_us", &period, NULL);
    return quota > 0 && period > 0 ? ceil_div(quota, period) : MAX_THREADS;
}

/* Whether a list with commas between has the word "cpu". */
static bool lists_cpu(char *list)
{
    while (list) {
        if (strcmp(strsep(&list, ","), "cpu") == 0) {
            return true;
        }
    }
    return false;
}

/* From lines of ID:CONTROLLERS:PATH, where version 2 lists no controllers. */
static void read_own_group(const char *proc, bool version_2, char group[LINE_SIZE])
{
    FILE *file = open_in(proc, "cgroup");
    if (!file) {
        return;
    }
    for (char line[LINE_SIZE]; fgets(line, sizeof line, file);) {
        char *rest = line;
        strsep(&rest, ":");
        char *controllers = strsep(&rest, ":");
        if (rest && (version_2 ? !*controllers : lists_cpu(controllers))) {
            snprintf(group, LINE_SIZE, "%s", strsep(&rest, "\n"));
        }
    }
    fclose(file);
}

/* The tightest quota from the process's own group up to `root`, the group that is mounted at
 * `point`. In a container, that is often not the hierarchy's root. */
static int64_t cores_under_mount(const char *proc, bool version_2, const char *root,
                                 const char *point)
{
    char group[LINE_SIZE] = "";
    read_own_group(proc, version_2, group);
    const size_t hidden = strcmp(root, "/") == 0 ? 0 : strlen(root);
    char folder[2 * LINE_SIZE];
    snprintf(folder, sizeof folder, "%s%s", point,
             strncmp(group, root, hidden) == 0 ? group + hidden : "");

    int64_t cores = MAX_THREADS;
    char *below = folder + strlen(point);
    for (char *end = below + strlen(below); end; end = strrchr(below, '/')) {
        *end = '\0';
        cores = min64(cores, cores_of_group(folder));
    }
    return cores;
}

int cores_of_quota(const char *proc)
{
    int64_t cores = MAX_THREADS;
    FILE *mounts = open_in(proc, "mountinfo");
    if (!mounts) {
        return (int)cores;
    }
    /* ID PARENT DEVICE ROOT POINT ... - TYPE SOURCE OPTIONS */
    for (char line[LINE_SIZE]; fgets(line, sizeof line, mounts);) {
        char root[LINE_SIZE], point[LINE_SIZE], type[LINE_SIZE], options[LINE_SIZE];
        const char *tail = strstr(line, " - ");
        if (!tail || sscanf(line, "%*s %*s %*s %511s %511s", root, point) != 2 ||
            sscanf(tail, " - %511s %*s %511s", type, options) != 2) {
            continue;
        }
        const bool version_2 = strcmp(type, "cgroup2") == 0;
        if (version_2 || (strcmp(type, "cgroup") == 0 && lists_cpu(options))) {
            cores = min64(cores, cores_under_mount(proc, version_2, root, point));
        }
    }
    fclose(mounts);
    return (int)cores;
}

int cores_available(void)
{
    cpu_set_t mask;
    int64_t cores = sched_getaffinity(0, sizeof mask, &mask) == 0 ? CPU_COUNT(&mask)
                                                                  : sysconf(_SC_NPROCESSORS_ONLN);
    return (int)clamp64(cores, 1, cores_of_quota("/proc/self"));
}
