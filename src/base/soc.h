/* The product whose rules apply: ACLNN_LITE_SOC, until aclnnLiteSetSoc replaces it. */
#pragma once

#include <stdbool.h>

typedef enum {
    FAMILY_ANY, /* no product is selected */
    FAMILY_950,
    FAMILY_A3,
    FAMILY_A2,
    FAMILY_200I,
    FAMILY_INFERENCE,
    FAMILY_TRAINING,
    FAMILY_COUNT,
} Family;

/* Never changed or freed. */
typedef struct {
    const char *name;
    Family family;
    bool known;
} Soc;

const Soc *soc_current(void);
void soc_restore(const Soc *soc);

/* Records that no chip has this name, lists those known, and returns `status`. */
int soc_fail_unknown(int status, const char *function, const char *name);

/* "Atlas A2" */
const char *family_name(Family family);

/* With no product selected, the checks and conventions are those of Ascend 950. */
static inline bool family_like_950(Family family)
{
    return family == FAMILY_ANY || family == FAMILY_950;
}

/* These two share most of their limits. */
static inline bool family_is_a2_or_a3(Family family)
{
    return family == FAMILY_A2 || family == FAMILY_A3;
}
