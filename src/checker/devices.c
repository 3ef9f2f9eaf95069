/* Each device's contexts, resets and peers, and whether a fork has inherited it. */
#include "checker/devices.h"

#include <pthread.h>

#include "base/lock.h"

static struct {
    long contexts;
    uint64_t resets;
    Trace reset_at;
    bool inherited;
    bool peers[MAX_DEVICES];
} devices[MAX_DEVICES];

static long default_contexts;

void checker_open_context(int32_t device, bool is_default)
{
    lock(LOCK_CHECKER);
    devices[device].contexts++;
    default_contexts += is_default;
    unlock(LOCK_CHECKER);
}

/* Another context may well keep the device's memory through a reset, so that one does not count. */
void checker_close_context(int32_t device, bool is_default)
{
    const Trace trace = trace_here();
    lock(LOCK_CHECKER);
    default_contexts -= is_default;
    if (--devices[device].contexts == 0 && is_default) {
        devices[device].resets++;
        devices[device].reset_at = trace;
    }
    unlock(LOCK_CHECKER);
}

void checker_set_peer_access(int32_t device, int32_t peer, bool enabled)
{
    lock(LOCK_CHECKER);
    devices[device].peers[peer] = enabled;
    unlock(LOCK_CHECKER);
}

uint64_t device_resets(int32_t device)
{
    return devices[device].resets;
}

bool device_reaches(int32_t device, int32_t peer)
{
    return device == peer || devices[device].peers[peer];
}

long device_default_contexts(void)
{
    return default_contexts;
}

static Phrase phrase_inherited(int32_t device)
{
    return phrase("this process is a fork of one that had already set device %d", device);
}

int checker_check_device(int status, const char *function, int32_t device)
{
    return devices[device].inherited
               ? checker_report(status, function, FINDING_USE_AFTER_FORK, phrase_inherited(device))
               : 0;
}

bool device_check_block(Finding *finding, const Allocation *allocation, const char *what,
                        const char *verb)
{
    const int32_t device = allocation->device;
    if (devices[device].inherited &&
        !finding_start(finding, FINDING_USE_AFTER_FORK,
                       phrase("%s is %s, but %s", what, verb, phrase_inherited(device).text))) {
        return false;
    }
    if (!allocation_on_device(allocation) || allocation->resets == devices[device].resets ||
        finding_start(finding, FINDING_USE_AFTER_RESET,
                      phrase("%s is %s after the last reset of device %d, which may have freed it",
                             what, verb, device))) {
        return true;
    }
    finding_note(finding, phrase("The device was reset here"), &devices[device].reset_at);
    return false;
}

/* The child has no other thread yet, so this needs no lock. */
static void start_child(void)
{
    for (int device = 0; device < MAX_DEVICES; device++) {
        devices[device].inherited |= devices[device].contexts > 0;
    }
}

__attribute__((constructor)) static void watch_forks(void)
{
    pthread_atfork(NULL, NULL, start_child);
}
