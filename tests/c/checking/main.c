/* Runs the programs for checking mode, most of which have a bug and its correction.
 *
 *     test_checking             runs every correct program, and fails on any report
 *     test_checking NAME        runs one of them
 *     test_checking NAME bug    runs its buggy twin; tests/checking reads the report
 *
 * A twin goes on after its bug, and proves that the refused call changed nothing. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scene.h"

bool bug;
bool strict;
aclrtStream first;
aclrtStream second;
aclrtEvent event;
char *x;
char *y;
char *spare;
float *locked;
float host[X_COUNT];

enum { MOST_PROGRAMS = 256 };

static struct {
    const char *name;
    void (*run)(void);
} programs[MOST_PROGRAMS];
static int program_count;

void add_program(const char *name, void (*run)(void))
{
    EXPECT(program_count < MOST_PROGRAMS);
    programs[program_count].name = name;
    programs[program_count++].run = run;
}

static void run_program(void (*run)(void))
{
    memset(host, 0, sizeof host);
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT_OK(aclrtCreateStream(&first));
    EXPECT_OK(aclrtCreateStream(&second));
    EXPECT_OK(aclrtCreateEvent(&event));
    EXPECT_OK(aclrtMallocHost((void **)&locked, X_BYTES));
    memset(locked, 0, X_BYTES);
    x = device_block(X_BYTES);
    y = device_block(Y_BYTES);
    spare = device_block(ROOMY);
    EXPECT_OK(upload(x));

    run();

    EXPECT_OK(aclrtSynchronizeDevice());
    EXPECT_OK(aclrtDestroyEvent(event));
    EXPECT_OK(aclrtFree(x));
    EXPECT_OK(aclrtFree(y));
    EXPECT_OK(aclrtFree(spare));
    EXPECT_OK(aclrtResetDevice(0)); /* destroys the streams */
    EXPECT_OK(aclrtFreeHost(locked));
}

int main(int argc, char **argv)
{
    const char *setting = getenv("ACLNN_LITE_CHECK");
    strict = !setting || strstr(setting, "strict");
    setenv("ACLNN_LITE_CHECK", "leaks,strict", false);
    setenv("ACLNN_LITE_DEVICES", "2", true);
    bug = argc > 2;
    for (int i = 0; i < program_count; i++) {
        if (argc == 1 || strcmp(argv[1], programs[i].name) == 0) {
            run_program(programs[i].run);
            printf("%s ended\n", programs[i].name);
        }
    }
    return 0;
}
