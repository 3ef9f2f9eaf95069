/* The chips by name and family, and which one is selected. */
#include "base/soc.h"

#include <ctype.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "aclnn_lite.h"
#include "base/arith.h"
#include "base/error.h"
#include "base/settings.h"

static const Soc no_product = {"Ascend950PR_9599", FAMILY_ANY, true};

static const Soc chips[] = {
    {"Ascend910_9391", FAMILY_A3, true},      {"Ascend910_9392", FAMILY_A3, true},
    {"Ascend910_9381", FAMILY_A3, true},      {"Ascend910_9382", FAMILY_A3, true},
    {"Ascend910_9372", FAMILY_A3, true},      {"Ascend910_9362", FAMILY_A3, true},
    {"Ascend910_9363", FAMILY_A3, true},      {"Ascend910B1", FAMILY_A2, true},
    {"Ascend910B2", FAMILY_A2, true},         {"Ascend910B2C", FAMILY_A2, true},
    {"Ascend910B3", FAMILY_A2, true},         {"Ascend910B4", FAMILY_A2, true},
    {"Ascend910B4-1", FAMILY_A2, true},       {"Ascend310B1", FAMILY_200I, true},
    {"Ascend310B2", FAMILY_200I, true},       {"Ascend310B3", FAMILY_200I, true},
    {"Ascend310B4", FAMILY_200I, true},       {"Ascend310P1", FAMILY_INFERENCE, true},
    {"Ascend310P3", FAMILY_INFERENCE, true},  {"Ascend310P5", FAMILY_INFERENCE, true},
    {"Ascend310P7", FAMILY_INFERENCE, true},  {"Ascend910A", FAMILY_TRAINING, true},
    {"Ascend910B", FAMILY_TRAINING, true},    {"Ascend910ProA", FAMILY_TRAINING, true},
    {"Ascend910ProB", FAMILY_TRAINING, true}, {"Ascend910PremiumA", FAMILY_TRAINING, true},
};

/* The names of this family are open-ended, so each one in use is kept in a list. */
static const char prefix_950[] = "Ascend950";

typedef struct Chip950 {
    Soc soc;
    struct Chip950 *next;
    Phrase name;
} Chip950;

static _Atomic(Chip950 *) chips_950;
static _Atomic(const Soc *) selected;

static bool is_950(const char *name)
{
    return strncasecmp(name, prefix_950, strlen(prefix_950)) == 0;
}

/* ascend950pr_9599 gives Ascend950PR_9599. */
static Phrase spelled_950(const char *name)
{
    Phrase spelled = phrase("%s%s", prefix_950, name + strlen(prefix_950));
    for (char *at = spelled.text + strlen(prefix_950); *at && *at != '_'; at++) {
        *at = (char)toupper((unsigned char)*at);
    }
    return spelled;
}

static const Soc *find_chip(const char *name)
{
    if (!name || !*name) {
        return &no_product;
    }
    for (size_t i = 0; i < COUNT_OF(chips); i++) {
        if (strcasecmp(name, chips[i].name) == 0) {
            return &chips[i];
        }
    }
    for (const Chip950 *chip = chips_950; chip; chip = chip->next) {
        if (strcasecmp(name, chip->name.text) == 0) {
            return &chip->soc;
        }
    }
    return NULL;
}

static const Soc *add_950(const char *name)
{
    Chip950 *chip = malloc(sizeof *chip);
    if (!chip) {
        return NULL;
    }
    chip->name = spelled_950(name);
    chip->soc = (Soc){chip->name.text, FAMILY_950, true};
    chip->next = chips_950;
    while (!atomic_compare_exchange_weak(&chips_950, &chip->next, chip)) {
    }
    return &chip->soc;
}

static void read_environment(void)
{
    static Phrase name;
    static Soc unlisted;
    const Phrase value = settings_text("ACLNN_LITE_SOC");
    const Soc *soc = find_chip(value.text);
    if (!soc) {
        const bool known = is_950(value.text);
        name = known ? spelled_950(value.text) : value;
        unlisted = (Soc){name.text, FAMILY_950, known};
        soc = &unlisted;
    }
    const Soc *none = NULL;
    atomic_compare_exchange_strong(&selected, &none, soc);
}

const Soc *soc_current(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (!selected) {
        pthread_once(&once, read_environment);
    }
    return selected;
}

void soc_restore(const Soc *soc)
{
    selected = soc;
}

int soc_fail_unknown(int status, const char *function, const char *name)
{
    char known[MESSAGE_SIZE / 2] = "";
    for (size_t i = 0; i < COUNT_OF(chips); i++) {
        size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s, ", chips[i].name);
    }
    return fail(status, function,
                "the chip name \"%.100s\" is unknown; ACLNN_LITE_SOC and aclnnLiteSetSoc take %sor "
                "any name that starts with %s",
                name, known, prefix_950);
}

const char *family_name(Family family)
{
    static const char *const names[FAMILY_COUNT] = {
        [FAMILY_ANY] = "no product",
        [FAMILY_950] = "Ascend 950",
        [FAMILY_A3] = "Atlas A3",
        [FAMILY_A2] = "Atlas A2",
        [FAMILY_200I] = "Atlas 200I/500 A2",
        [FAMILY_INFERENCE] = "Atlas inference",
        [FAMILY_TRAINING] = "Atlas training",
    };
    return names[family];
}

aclnnStatus aclnnLiteSetSoc(const char *name)
{
    const Soc *soc = find_chip(name);
    if (!soc && !is_950(name)) {
        return soc_fail_unknown(ACLNN_ERR_PARAM_INVALID, __func__, name);
    }
    soc = soc ? soc : add_950(name);
    if (!soc) {
        return fail(ACLNN_ERR_INNER_NULLPTR, __func__, "out of memory");
    }
    selected = soc;
    return ACLNN_SUCCESS;
}
