/* The CPU quota, read from mock trees of /proc and of the cgroup file systems. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/phrase.h"
#include "base/settings.h"
#include "cpu/cores.h"
#include "expect.h"

static char top[] = "/tmp/cores_XXXXXX";

static void put(const char *name, const char *text)
{
    Phrase path = phrase("%s/%s", top, name);
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path.text, 0700);
        *slash = '/';
    }
    FILE *file = fopen(path.text, "w");
    EXPECT(file);
    fputs(text, file);
    fclose(file);
}

static void put_v1_quota(const char *group, const char *quota)
{
    put(phrase("%s/cpu.cfs_quota_us", group).text, quota);
    put(phrase("%s/cpu.cfs_period_us", group).text, "100000\n");
}

static int cores_with(const char *root, const char *point, const char *kind, const char *groups)
{
    put("mountinfo", phrase("1 0 8:1 / / rw - ext4 /dev/sda rw\n"
                            "2 1 0:2 %s %s/%s rw shared:9 - %s\n",
                            root, top, point, kind)
                         .text);
    put("cgroup", groups);
    return cores_of_quota(top);
}

static void test_version_1(void)
{
    static const char kind[] = "cgroup cgroup rw,cpu,cpuacct";
    put_v1_quota("v1", "-1\n");
    put_v1_quota("v1/jobs", "250000\n");
    put_v1_quota("v1/jobs/one", "100000\n");
    put_v1_quota("v1/jobs/free", "-1\n");
    EXPECT_EQUAL(cores_with("/", "v1", kind, "2:cpu,cpuacct:/\n"), MAX_THREADS);
    EXPECT_EQUAL(cores_with("/", "v1", kind, "2:cpuacct,cpu:/jobs/one\n1:cpuset:/\n0::/\n"), 1);
    EXPECT_EQUAL(cores_with("/", "v1", kind, "2:cpu:/jobs/free\n1:cpuacct:/jobs/one\n"), 3);
    EXPECT_EQUAL(cores_with("/", "v1", "cgroup cgroup rw,cpuset", "2:cpu:/jobs\n"), MAX_THREADS);

    /* A container sees its own group at the mount point. */
    EXPECT_EQUAL(cores_with("/docker/a", "v1/jobs", kind, "2:cpu:/docker/a\n"), 3);
    EXPECT_EQUAL(cores_with("/docker/a", "v1/jobs", kind, "2:cpu:/docker/a/one\n"), 1);
    EXPECT_EQUAL(cores_with("/docker/a", "v1/jobs", kind, "2:cpu:/\n"), 3);
}

static void test_version_2(void)
{
    static const char kind[] = "cgroup2 cgroup2 rw,nsdelegate";
    put("v2/jobs/cpu.max", "400000 100000\n");
    put("v2/jobs/half/cpu.max", "50000 100000\n");
    put("v2/jobs/free/cpu.max", "max 100000\n");
    EXPECT_EQUAL(cores_with("/", "v2", kind, "0::/\n"), MAX_THREADS);
    EXPECT_EQUAL(cores_with("/", "v2", kind, "1:name=systemd:/\n0::/jobs/half\n"), 1);
    EXPECT_EQUAL(cores_with("/", "v2", kind, "0::/jobs/free\n"), 4);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int main(void)
{
    EXPECT(mkdtemp(top));
    EXPECT_EQUAL(cores_of_quota(top), MAX_THREADS);
    test_version_1();
    test_version_2();
    return nftw(top, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}
