/* The statuses of devices, contexts, options, streams and events. They are written as numbers, so
 * that the headers are tested too. */
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "aclnn_lite.h"
#include "pooling_job.h"

static void test_types(void)
{
    EXPECT_EQUAL(aclDataTypeSize(ACL_COMPLEX128), 16);
    EXPECT_EQUAL(aclDataTypeSize(ACL_DT_UNDEFINED), 0);
    EXPECT_EQUAL(aclDataTypeSize(ACL_FLOAT4_E2M1), 8);
    EXPECT_EQUAL(aclDataTypeSize((aclDataType)5), 8);

    EXPECT_EQUAL(aclFloatToFloat16(-0.0F), 0x8000);
    EXPECT_EQUAL(aclFloatToFloat16(2049), 0x6800); /* a tie */
    EXPECT_EQUAL(aclFloatToFloat16(65520), 0x7BFF);
    EXPECT_EQUAL(aclFloatToFloat16(NAN), 0x7BFF);
    EXPECT_EQUAL(aclFloatToFloat16(-INFINITY), 0xFBFF);
    for (int half = 0; half <= 0x7FFF; half++) {
        int exponent = half >> 10;
        float value = exponent ? ldexpf((float)(1024 + half % 1024), exponent - 25)
                               : ldexpf((float)half, -24);
        EXPECT(aclFloat16ToFloat((aclFloat16)half) == value);
        EXPECT(aclFloat16ToFloat((aclFloat16)(half | 0x8000)) == -value);
        EXPECT_EQUAL(aclFloatToFloat16(value), exponent < 31 ? half : 0x7BFF);
    }
}

static void *expect_fresh_thread(void *unused)
{
    int32_t device = -1;
    EXPECT(aclGetRecentErrMsg() == NULL);
    EXPECT_REFUSED(aclrtGetDevice(&device), 107002, "aclrtSetDevice");
    return unused;
}

static void test_error_text(void)
{
    EXPECT(aclGetRecentErrMsg() == NULL);
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT_EQUAL(aclrtSetDevice(-1), 107001);
    EXPECT_EQUAL(aclrtFree(NULL), 100000);
    pthread_t thread;
    EXPECT_OK(pthread_create(&thread, NULL, expect_fresh_thread, NULL));
    EXPECT_OK(pthread_join(thread, NULL));
    EXPECT_OK(aclrtResetDevice(0));
    const char *text = aclGetRecentErrMsg();
    EXPECT(text && strstr(text, "aclrtSetDevice") && strstr(text, "aclrtFree"));
    EXPECT(aclGetRecentErrMsg() == NULL);
}

static void test_what_needs_no_context(void)
{
    uint32_t count = 0;
    aclrtRunMode mode = ACL_DEVICE;
    int32_t version[3] = {0};
    EXPECT_OK(aclrtGetDeviceCount(&count));
    EXPECT_EQUAL(count, 2);
    EXPECT_OK(aclrtGetRunMode(&mode));
    EXPECT_EQUAL(mode, 1);
    EXPECT_OK(aclrtGetVersion(&version[0], &version[1], &version[2]));
    EXPECT(version[0] == 1 && version[1] == 17 && version[2] == 0);
    EXPECT(strcmp(aclrtGetSocName(), "Ascend950PR_9599") == 0);
    EXPECT_OK(aclnnLiteSetSoc("Ascend310P3"));
    EXPECT(strcmp(aclrtGetSocName(), "Ascend310P3") == 0);
    EXPECT_OK(aclnnLiteSetSoc(NULL));
    EXPECT_OK(aclnnInit("no such file"));
    EXPECT_OK(aclnnFinalize());

    float y[Y_COUNT] = {0};
    EXPECT_OK(pool((void *)x_values, y, NULL));
    EXPECT(y[3] == y_values[3]);
}

static void test_what_needs_a_context(void)
{
    EXPECT_EQUAL(aclrtDeviceEnablePeerAccess(1, 0), 107002);
    void *handle = NULL;
    size_t size = 0;
    int64_t value = 0;
    aclrtStreamStatus status;
    EXPECT_EQUAL(aclrtGetCurrentContext(NULL), 100000);
    EXPECT_EQUAL(aclrtGetCurrentContext(&handle), 107002);
    EXPECT_EQUAL(aclrtCreateStream(NULL), 100000);
    EXPECT_EQUAL(aclrtCreateStream(&handle), 107002);
    EXPECT_EQUAL(aclrtCreateEvent(&handle), 107002);
    EXPECT_EQUAL(aclrtSynchronizeDevice(), 107002);
    EXPECT_EQUAL(aclrtSynchronizeStream(NULL), 107002);
    EXPECT_EQUAL(aclrtStreamQuery(NULL, &status), 107002);
    EXPECT_EQUAL(aclrtMalloc(&handle, 1, ACL_MEM_MALLOC_HUGE_FIRST), 107002);
    EXPECT_EQUAL(aclrtMallocHost(&handle, 1), 107002);
    EXPECT_EQUAL(aclrtMemset(&value, 1, 0, 1), 107002);
    EXPECT_EQUAL(aclrtMemcpy(&value, 1, &size, 1, ACL_MEMCPY_DEFAULT), 107002);
    EXPECT_EQUAL(aclrtGetMemInfo(ACL_HBM_MEM, &size, &size), 107002);
    EXPECT_EQUAL(aclrtCtxSetSysParamOpt(ACL_OPT_DETERMINISTIC, 1), 107002);
    EXPECT_EQUAL(aclrtCtxGetSysParamOpt(ACL_OPT_DETERMINISTIC, &value), 107002);
    EXPECT(handle == NULL);
}

static void test_device_references(void)
{
    int32_t device = -1;
    aclrtStream stream = NULL;
    EXPECT_REFUSED(aclrtSetDevice(2), 107001, "ACLNN_LITE_DEVICES");
    EXPECT_EQUAL(aclrtResetDevice(2), 107001);
    EXPECT_EQUAL(aclrtResetDevice(1), 507007);
    EXPECT_OK(aclrtSetDevice(1));
    EXPECT_OK(aclrtSetDevice(1));
    EXPECT_OK(aclrtCreateStream(&stream));
    EXPECT_OK(aclrtResetDevice(1));
    EXPECT_OK(aclrtGetDevice(&device));
    EXPECT_EQUAL(device, 1);
    EXPECT_OK(aclrtSynchronizeStream(stream));
    EXPECT_OK(aclrtResetDevice(1));
    EXPECT_EQUAL(aclrtGetDevice(&device), 107002);
    EXPECT_EQUAL(aclrtSynchronizeStream(stream), 107017);

    EXPECT_OK(aclrtSetDevice(1));
    EXPECT_OK(aclrtSetDevice(1));
    EXPECT_OK(aclrtResetDeviceForce(1));
    EXPECT_EQUAL(aclrtResetDevice(1), 507007);
}

static void test_contexts(void)
{
    aclrtContext usual = NULL;
    aclrtContext other = NULL;
    aclrtContext found = NULL;
    aclrtStream stream = NULL;
    aclrtEvent event = NULL;
    EXPECT_OK(aclrtGetCurrentContext(&usual));
    EXPECT_OK(aclrtCreateStream(&stream));
    EXPECT_OK(aclrtCreateEvent(&event));
    EXPECT_REFUSED(aclrtDestroyContext(usual), 107002, "aclrtResetDevice");
    EXPECT_EQUAL(aclrtCreateContext(&other, 2), 107001);
    EXPECT_OK(aclrtCreateContext(&other, 1));
    EXPECT_OK(aclrtGetCurrentContext(&found));
    EXPECT(found == other);

    EXPECT_OK(aclrtSynchronizeStream(stream));
    EXPECT_EQUAL(aclrtDestroyStream(stream), 107003);
    EXPECT_EQUAL(aclrtRecordEvent(event, stream), 107003);
    EXPECT_EQUAL(aclrtStreamWaitEvent(stream, event), 107003);
    EXPECT_EQUAL(aclrtResetEvent(event, stream), 107003);

    EXPECT_OK(aclrtDestroyContext(other));
    EXPECT_EQUAL(aclrtGetCurrentContext(&found), 107002);
    EXPECT_EQUAL(aclrtDestroyContext(other), 107002);
    EXPECT_EQUAL(aclrtSetCurrentContext(other), 107002);
    EXPECT_EQUAL(aclrtSetCurrentContext(&found), 107002);
    EXPECT_EQUAL(aclrtSetCurrentContext(NULL), 100000);
    EXPECT_EQUAL(aclrtDestroyContext(NULL), 100000);
    EXPECT_OK(aclrtDestroyEvent(event));
    EXPECT_OK(aclrtSetCurrentContext(usual));
    EXPECT_OK(aclrtDestroyStream(stream));
}

static void test_options(void)
{
    int64_t value = -1;
    EXPECT_OK(aclrtGetSysParamOpt(ACL_OPT_DETERMINISTIC, &value));
    EXPECT_EQUAL(value, 0);
    EXPECT_OK(aclrtSetSysParamOpt(ACL_OPT_DETERMINISTIC, 3));
    EXPECT_EQUAL(aclrtCtxGetSysParamOpt(ACL_OPT_DETERMINISTIC, &value), 107021);
    EXPECT_OK(aclrtCtxSetSysParamOpt(ACL_OPT_DETERMINISTIC, 2));
    EXPECT_OK(aclrtGetSysParamOpt(ACL_OPT_DETERMINISTIC, &value));
    EXPECT_EQUAL(value, 2);
    EXPECT_OK(aclrtSetSysParamOpt(ACL_OPT_DETERMINISTIC, 1));
    EXPECT_OK(aclrtCtxGetSysParamOpt(ACL_OPT_DETERMINISTIC, &value));
    EXPECT_EQUAL(value, 2);
    EXPECT_EQUAL(aclrtSetSysParamOpt(ACL_OPT_DETERMINISTIC, 4), 107000);
    EXPECT_EQUAL(aclrtSetSysParamOpt(ACL_OPT_STRONG_CONSISTENCY, 2), 107000);
    EXPECT_EQUAL(aclrtSetSysParamOpt((aclSysParamOpt)4, 0), 100000);
    EXPECT_OK(aclrtSetSysParamOpt(ACL_OPT_ENABLE_KERNEL_EARLY_START, 1));
    EXPECT_EQUAL(aclrtCtxSetSysParamOpt(ACL_OPT_ENABLE_KERNEL_EARLY_START, 1), 100000);
}

static void test_streams(void)
{
    aclrtStream stream = NULL;
    aclrtStream successor = NULL;
    aclrtStreamStatus status = ACL_STREAM_STATUS_RESERVED;
    EXPECT_OK(aclrtCreateStreamWithConfig(&stream, 7, 0xFFFF0003));
    EXPECT_OK(aclrtStreamQuery(stream, &status));
    EXPECT_EQUAL(status, 0);
    EXPECT_OK(aclrtSynchronizeStreamWithTimeout(stream, -1));
    EXPECT_EQUAL(aclrtSynchronizeStreamWithTimeout(stream, 0), 107000);
    EXPECT_EQUAL(aclrtSynchronizeStreamWithTimeout(stream, -2), 107000);
    EXPECT_OK(aclrtSynchronizeDeviceWithTimeout(0));
    EXPECT_EQUAL(aclrtSynchronizeDeviceWithTimeout(-2), 107000);
    EXPECT_REFUSED(aclrtSynchronizeEvent(stream), 107017, "not an aclrtEvent");
    EXPECT_EQUAL(aclrtDestroyStream(NULL), 100000);
    EXPECT_OK(aclrtDestroyStreamForce(stream));
    EXPECT_OK(aclrtCreateStream(&successor));
    EXPECT_REFUSED(aclrtDestroyStream(stream), 107017, "already destroyed");
    float y[Y_COUNT];
    EXPECT_EQUAL(pool((void *)x_values, y, stream), 361001);
    EXPECT_OK(aclrtDestroyStream(successor));
}

static void expect_complete(aclrtEvent event, bool complete)
{
    aclrtEventRecordedStatus recorded;
    aclrtEventStatus status;
    EXPECT_OK(aclrtQueryEventStatus(event, &recorded));
    EXPECT_OK(aclrtQueryEvent(event, &status));
    EXPECT_EQUAL(recorded, complete);
    EXPECT_EQUAL(status, !complete);
}

static void test_events(void)
{
    aclrtEvent start = NULL;
    aclrtEvent end = NULL;
    float ms = 0;
    EXPECT_OK(aclrtCreateEvent(&start));
    EXPECT_OK(aclrtCreateEventExWithFlag(&end, ACL_EVENT_TIME_LINE));
    expect_complete(start, false);
    expect_complete(end, true);
    EXPECT_OK(aclrtSynchronizeEvent(start));
    EXPECT_OK(aclrtStreamWaitEvent(NULL, start));
    EXPECT_EQUAL(aclrtSynchronizeEventWithTimeout(start, 0), 107000);

    EXPECT_OK(aclrtRecordEvent(start, NULL));
    EXPECT_EQUAL(aclrtEventElapsedTime(&ms, start, end), 507000);
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    EXPECT_OK(aclrtRecordEvent(end, NULL));
    expect_complete(start, true);
    EXPECT_OK(aclrtEventElapsedTime(&ms, start, end));
    EXPECT(ms >= 20 && ms < 10000);
    EXPECT_OK(aclrtEventElapsedTime(&ms, end, start));
    EXPECT(ms <= -20);

    EXPECT_EQUAL(aclrtStreamWaitEvent(NULL, end), 207000);
    EXPECT_EQUAL(aclrtResetEvent(end, NULL), 207000);
    EXPECT_OK(aclrtResetEvent(start, NULL));
    expect_complete(start, false);
    EXPECT_OK(aclrtDestroyEvent(start));
    EXPECT_EQUAL(aclrtRecordEvent(start, NULL), 107017);
    EXPECT_EQUAL(aclrtRecordEvent(NULL, NULL), 100000);

    EXPECT_EQUAL(aclrtCreateEventWithFlag(&start, 0x4), 107000);
    EXPECT_EQUAL(aclrtCreateEventWithFlag(&start, ACL_EVENT_EXTERNAL | ACL_EVENT_SYNC), 107000);
    EXPECT_OK(aclrtCreateEventWithFlag(&start, ACL_EVENT_SYNC));
    EXPECT_OK(aclrtRecordEvent(start, NULL));
    EXPECT_EQUAL(aclrtEventElapsedTime(&ms, start, end), 107006);
    EXPECT_OK(aclrtDestroyEvent(start));
    EXPECT_OK(aclrtDestroyEvent(end));
}

static void test_peers(void)
{
    int32_t can = 0;
    EXPECT_OK(aclrtDeviceCanAccessPeer(&can, 1, 0));
    EXPECT_EQUAL(can, 1);
    EXPECT_OK(aclrtDeviceEnablePeerAccess(1, 0));
    EXPECT_OK(aclrtDeviceEnablePeerAccess(1, 0));
    EXPECT_OK(aclrtDeviceDisablePeerAccess(1));

    EXPECT_REFUSED(aclrtDeviceCanAccessPeer(NULL, 0, 1), 100000, "canAccessPeer");
    EXPECT_REFUSED(aclrtDeviceCanAccessPeer(&can, 1, 1), 100000, "own peer");
    EXPECT_EQUAL(aclrtDeviceCanAccessPeer(&can, -1, 0), 107001);
    EXPECT_EQUAL(aclrtDeviceCanAccessPeer(&can, 0, 2), 107001);
    EXPECT_EQUAL(aclrtDeviceEnablePeerAccess(0, 0), 100000);
    EXPECT_EQUAL(aclrtDeviceEnablePeerAccess(2, 0), 107001);
    EXPECT_REFUSED(aclrtDeviceEnablePeerAccess(1, 1), 200006, "flags is 1");
    EXPECT_EQUAL(aclrtDeviceDisablePeerAccess(0), 100000);
    EXPECT_EQUAL(aclrtDeviceDisablePeerAccess(2), 107001);
    EXPECT_OK(aclnnLiteSetSoc("Ascend310B1"));
    EXPECT_REFUSED(aclrtDeviceCanAccessPeer(&can, 0, 1), 207000, "no peer access");
    EXPECT_EQUAL(aclrtDeviceEnablePeerAccess(1, 0), 207000);
    EXPECT_OK(aclnnLiteSetSoc(NULL));
}

static void *peek_on_new_thread(void *unused)
{
    EXPECT_OK(aclrtPeekAtLastError(ACL_RT_THREAD_LEVEL));
    return unused;
}

static void test_last_error(void)
{
    const aclrtLastErrLevel level = ACL_RT_THREAD_LEVEL;
    EXPECT_EQUAL(aclrtFree(NULL), 100000);
    EXPECT_EQUAL(aclrtSetDevice(99), 107001);
    EXPECT_OK(aclrtSynchronizeDevice());
    EXPECT_EQUAL(aclnnMaxPool(NULL, 0, NULL, NULL), 161001); /* no function of the runtime */
    pthread_t thread;
    EXPECT_OK(pthread_create(&thread, NULL, peek_on_new_thread, NULL));
    EXPECT_OK(pthread_join(thread, NULL));
    EXPECT_EQUAL(aclrtPeekAtLastError(level), 107001);
    EXPECT_EQUAL(aclrtGetLastError(level), 107001);
    EXPECT_OK(aclrtGetLastError(level));
    EXPECT_REFUSED(aclrtGetLastError((aclrtLastErrLevel)1), 100000, "level is 1");
}

static void test_version_text(void)
{
    char name[] = "runtime";
    char version[ACL_PKG_VERSION_MAX_SIZE];
    EXPECT_OK(aclsysGetVersionStr(name, version));
    EXPECT(strcmp(version, "9.1.0") == 0);
    EXPECT_REFUSED(aclsysGetVersionStr(NULL, version), 100000, "pkgName");
    EXPECT_REFUSED(aclsysGetVersionStr(name, NULL), 100000, "versionStr");
}

static void test_failure_modes(void)
{
    aclrtStream stream = NULL;
    EXPECT_OK(aclrtCreateStream(&stream));
    EXPECT_REFUSED(aclrtSetStreamFailureMode(stream, 2), 100000, "mode is 2");
    EXPECT_OK(aclrtSetStreamFailureMode(stream, ACL_STOP_ON_FAILURE));
    EXPECT_OK(aclrtSetStreamFailureMode(NULL, ACL_CONTINUE_ON_FAILURE));
    EXPECT_REFUSED(aclrtSetStreamFailureMode(stream, 0), 100000, "only once");
    EXPECT_REFUSED(aclrtSetStreamFailureMode(NULL, 0), 100000, "only once");
    EXPECT_OK(aclrtDestroyStream(stream));
    EXPECT_EQUAL(aclrtSetStreamFailureMode(stream, 0), 107017);
}

int main(void)
{
    setenv("ACLNN_LITE_DEVICES", "4", true);
    setenv("ASCEND_RT_VISIBLE_DEVICES", "3,1", true);
    test_types();
    test_error_text();
    test_what_needs_no_context();
    test_what_needs_a_context();
    test_device_references();
    EXPECT_OK(aclrtSetDevice(0));
    test_contexts();
    test_options();
    test_streams();
    test_events();
    test_peers();
    test_last_error();
    test_version_text();
    test_failure_modes();
    return 0;
}
