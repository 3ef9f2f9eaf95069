/* What the runtime refuses only with a chip selected or in checking mode, which an argument sets.
 */
#include <stdlib.h>

#include "aclnn_lite.h"
#include "pooling_job.h"

static bool strict;

#define EXPECT_STRICTLY(call, status, text) \
    (strict ? EXPECT_REFUSED(call, status, text) : EXPECT_OK(call))

static void test_another_contexts_stream(void)
{
    aclrtStream stream = NULL;
    aclrtContext other = NULL;
    char *block = device_block(2 * X_BYTES);
    const aclrtMemcpyKind kind = ACL_MEMCPY_HOST_TO_DEVICE;
    EXPECT_OK(aclrtCreateStream(&stream));
    EXPECT_OK(aclrtCreateContext(&other, 0));
    EXPECT_STRICTLY(aclrtMemcpyAsync(block, 8, x_values, 8, kind, stream), 107003, "another");
    EXPECT_STRICTLY(aclrtMemcpy2dAsync(block, 8, x_values, 8, 4, 2, kind, stream), 107003,
                    "another");
    EXPECT_STRICTLY(aclrtMemsetAsync(block, 8, 0, 8, stream), 107003, "another");
    EXPECT_OK(aclrtDestroyContext(other));
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT_OK(aclrtDestroyStream(stream));
    EXPECT_OK(aclrtFree(block));
}

static aclError copy(void *to, const void *from, int kind)
{
    return aclrtMemcpyAsync(to, 8, from, 8, (aclrtMemcpyKind)kind, NULL);
}

static void test_kinds(void)
{
    char host[8] = "";
    void *locked = NULL;
    char *block = device_block(X_BYTES);
    EXPECT_OK(aclrtMallocHost(&locked, 8));
    EXPECT_OK(upload(block));
    EXPECT_OK(copy(locked, block, 2));
    for (int kind = 0; kind <= 5; kind++) {
        const bool uploads = kind == 1 || kind >= 4;
        const bool downloads = kind == 2 || kind == 4;
        EXPECT_EQUAL(copy(block, host, kind), strict && !uploads ? 107000 : 0);
        EXPECT_EQUAL(copy(host, block, kind), strict && !downloads ? 107000 : 0);
        EXPECT_EQUAL(copy(block, block + 8, kind), strict && kind == 5 ? 107000 : 0);
        EXPECT_OK(copy(block, locked, kind));
        EXPECT_OK(copy(locked, block, kind));
        EXPECT_OK(aclrtSynchronizeStream(NULL));
        EXPECT_OK(aclrtMemcpy(block, 8, host, 8, (aclrtMemcpyKind)kind));
    }
    EXPECT_STRICTLY(copy(host, block, 1), 107000, "src is device memory and dst is ordinary");
    EXPECT_STRICTLY(copy(locked, locked, 4), 207000, "both host memory");
    EXPECT_OK(copy(block, block, 3));
    EXPECT_EQUAL(copy(block, block + 8, 6), 100000);
    EXPECT_EQUAL(copy(block, block + 8, 7), 100000);
    EXPECT_OK(aclrtFreeHost(locked));
    EXPECT_OK(aclrtFree(block));
}

typedef aclError Creator(aclrtEvent *event, uint32_t flag);

static aclError try_flags(Creator *create, uint32_t flags)
{
    aclrtEvent event = NULL;
    const aclError status = create(&event, flags);
    return status ? status : aclrtDestroyEvent(event);
}

static void test_event_flags(void)
{
    Creator *plain = aclrtCreateEventWithFlag;
    Creator *ex = aclrtCreateEventExWithFlag;
    EXPECT_STRICTLY(try_flags(plain, 0), 107000, "flag is 0");
    EXPECT_STRICTLY(try_flags(ex, 0), 107000, "flag is 0");
    EXPECT_STRICTLY(try_flags(plain, ACL_EVENT_IPC), 107000, "IPC");
    EXPECT_STRICTLY(try_flags(plain, ACL_EVENT_IPC | ACL_EVENT_TIME_LINE), 107000, "IPC");
    EXPECT_STRICTLY(try_flags(ex, ACL_EVENT_EXTERNAL), 107000, "EXTERNAL");
    EXPECT_STRICTLY(try_flags(ex, ACL_EVENT_DEVICE_USE_ONLY), 107000, "DEVICE_USE_ONLY");
    EXPECT_STRICTLY(try_flags(ex, ACL_EVENT_IPC | ACL_EVENT_SYNC), 107000, "exclude");
    EXPECT_OK(try_flags(ex, ACL_EVENT_IPC));
    EXPECT_OK(try_flags(ex, ACL_EVENT_SYNC | ACL_EVENT_TIME_LINE));
}

static void test_event_use(void)
{
    aclrtEvent devices = NULL;
    aclrtEvent timer = NULL;
    aclrtEvent external = NULL;
    aclrtEvent ex = NULL;
    aclrtEventStatus old_status = ACL_EVENT_STATUS_RESERVED;
    aclrtEventRecordedStatus status = ACL_EVENT_RECORDED_STATUS_COMPLETE;
    EXPECT_OK(aclrtCreateEventWithFlag(&devices, ACL_EVENT_DEVICE_USE_ONLY));
    EXPECT_OK(aclrtCreateEventWithFlag(&timer, ACL_EVENT_TIME_LINE));
    EXPECT_OK(aclrtCreateEventWithFlag(&external, ACL_EVENT_EXTERNAL));
    EXPECT_OK(aclrtCreateEventExWithFlag(&ex, ACL_EVENT_SYNC));

    EXPECT_OK(aclrtQueryEvent(timer, &old_status));
    EXPECT_EQUAL(old_status, strict ? 0 : 1);
    EXPECT_OK(aclrtQueryEventStatus(timer, &status));
    EXPECT_EQUAL(status, 0);
    EXPECT_STRICTLY(aclrtRecordEvent(devices, NULL), 107000, "DEVICE_USE_ONLY");
    EXPECT_STRICTLY(aclrtStreamWaitEvent(NULL, devices), 107000, "DEVICE_USE_ONLY");
    EXPECT_STRICTLY(aclrtResetEvent(timer, NULL), 207000, "resetting");
    EXPECT_OK(aclrtRecordEvent(external, NULL));
    EXPECT_OK(aclrtStreamWaitEvent(NULL, external));
    EXPECT_STRICTLY(aclrtSynchronizeEvent(external), 207000, "EXTERNAL");
    EXPECT_STRICTLY(aclrtSynchronizeEventWithTimeout(external, 1), 207000, "EXTERNAL");
    EXPECT_STRICTLY(aclrtQueryEventStatus(external, &status), 207000, "EXTERNAL");
    EXPECT_STRICTLY(aclrtQueryEvent(ex, &old_status), 207000, "aclrtQueryEventStatus");
    EXPECT_OK(aclrtQueryEventStatus(ex, &status));

    EXPECT_OK(aclrtDestroyEvent(devices));
    EXPECT_OK(aclrtDestroyEvent(timer));
    EXPECT_OK(aclrtDestroyEvent(external));
    EXPECT_OK(aclrtDestroyEvent(ex));
}

static void test_all(void)
{
    aclrtStream stream = NULL;
    EXPECT_OK(aclrtSetDevice(0));
    test_another_contexts_stream();
    test_kinds();
    test_event_flags();
    test_event_use();
    EXPECT_STRICTLY(aclrtSynchronizeDeviceWithTimeout(0), 107000, "timeout is 0");
    EXPECT_STRICTLY(aclrtCreateStreamWithConfig(&stream, 0, 0x22), 107000, "FAST_SYNC");
    EXPECT_OK(aclrtCreateStreamWithConfig(&stream, 0, 0x21));
    EXPECT_OK(aclrtResetDeviceForce(0));
}

/* In checking mode this is a finding as well. */
static void test_a_destroyed_context(void)
{
    aclrtContext context = NULL;
    EXPECT_OK(aclrtCreateContext(&context, 0));
    EXPECT_OK(aclrtDestroyContext(context));
    EXPECT_REFUSED(aclrtSetCurrentContext(context), strict ? 107000 : 107002, "destroyed");
}

int main(int argc, char **argv)
{
    strict = argc > 1;
    setenv("ACLNN_LITE_CHECK", strict ? argv[1] : "0", true);
    test_all();
    if (!strict) {
        test_a_destroyed_context();
        strict = true;
        EXPECT_OK(aclnnLiteSetSoc("Ascend910B3"));
        test_all();
        test_a_destroyed_context();
    }
    return 0;
}
