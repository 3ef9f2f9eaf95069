/* aclInit, its configuration file, and aclFinalize. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "acl/acl.h"
#include "expect.h"

static const char config[] =
    "{\"dump\": {\"list\": [1, -2.5e+3, true, null, \"\\u00e9\\n\"], \"empty\": {}},\n"
    " \"defaultDevice\": {\"default_device\": \"1\"}, \"err_msg_mode\": \"1\"}\n";

static aclError init_with(const char *text)
{
    char path[] = "/tmp/acl_config_XXXXXX";
    int file = mkstemp(path);
    EXPECT(file >= 0);
    EXPECT_EQUAL(write(file, text, strlen(text)), strlen(text));
    close(file);
    aclError status = aclInit(path);
    remove(path);
    return status;
}

static void test_bad_files(void)
{
    EXPECT_REFUSED(aclInit("/no/such/file.json"), 100003, "/no/such/file.json");
    EXPECT_EQUAL(aclInit("/"), 100003);
    static const char *const malformed[][2] = {
        {"{", "line 1, column 2: the text ends too soon"},
        {"{\"a\" 1}", "column 6: a colon"},
        {"{\r\n  \"a\": 1,\r\n}", "line 2, column 9: JSON allows no trailing comma"},
        {"[1, ]", "column 3: JSON allows no trailing comma"},
        {"{\n\"a\": 1 // one\n}", "line 2, column 8: JSON has no comments"},
        {"/* none */ {}", "line 1, column 1: JSON has no comments"},
        {"{}\n# done", "line 2, column 1: JSON has no comments"},
        {"\xEF\xBB\xBF{\"\xC3\xA9\": 'a'}", "column 7: a string needs double quotes"},
        {"{\"a\": 1\n \"b\": 2}", "line 2, column 2: a comma"},
        {"[01]", "column 3: a comma"},
        {"[1.]", "column 4: a value must be"},
        {"[True]", "column 2: a value must be"},
        {"{} {}", "column 4: more text"},
        {"\"C:\\dump\"", "column 4: a backslash"},
        {"\"\\u12\"", "column 2: a backslash"},
        {"\"open\n\"", "column 6: a string must end"},
        {"\"open", "ends too soon"},
        {"\"\\", "a backslash"},
        {"{a: 1}", "column 2: a key in double quotes"},
        {"{\"defaultDevice\": {\"default_device\": \"one\"}}", "column 38: the default device"},
        {"{\"defaultDevice\": {\"default_device\": \"1x\"}}", "whole number"},
        {"{\"defaultDevice\": {\"default_device\": 0.5}}", "whole number"},
        {"{\"defaultDevice\": [0]}", "whole number"},
        {"{\"err_msg_mode\": true}", "column 18: err_msg_mode"},
    };
    for (size_t i = 0; i < sizeof malformed / sizeof malformed[0]; i++) {
        EXPECT_REFUSED(init_with(malformed[i][0]), 100006, malformed[i][1]);
    }
    static char deep[100000];
    memset(deep, '[', sizeof deep - 1);
    EXPECT_EQUAL(init_with(deep), 100006);
    EXPECT_EQUAL(init_with("{\"defaultDevice\": {\"default_device\": \"9\"}}"), 107001);
}

static void *use_configured_thread(void *unused)
{
    int32_t device = -1;
    EXPECT_OK(aclrtGetDevice(&device));
    EXPECT_EQUAL(device, 1);
    EXPECT_EQUAL(aclrtFree(NULL), 100000);
    return unused;
}

static void test_configuration(void)
{
    EXPECT_OK(init_with(config));
    pthread_t thread;
    EXPECT_OK(pthread_create(&thread, NULL, use_configured_thread, NULL));
    EXPECT_OK(pthread_join(thread, NULL));
    const char *text = aclGetRecentErrMsg();
    EXPECT(text && strstr(text, "aclrtFree"));
}

static void test_counting(void)
{
    uint64_t count = 0;
    EXPECT_EQUAL(aclInit(NULL), 100002);
    EXPECT(!aclGetRecentErrMsg());
    EXPECT_OK(aclFinalizeReference(&count));
    EXPECT_EQUAL(count, 1);
    EXPECT_OK(aclFinalizeReference(NULL));
    EXPECT_EQUAL(aclFinalizeReference(&count), 100037);

    EXPECT_REFUSED(aclInit(""), 100000, "differs");
    EXPECT_OK(init_with(config));
    EXPECT_EQUAL(init_with(config), 100002);
    EXPECT_OK(aclFinalize());
    EXPECT_EQUAL(aclFinalize(), 100037);
}

int main(void)
{
    setenv("ACLNN_LITE_DEVICES", "2", true);
    EXPECT_OK(aclFinalize());
    test_bad_files();
    test_configuration();
    test_counting();
    return 0;
}
