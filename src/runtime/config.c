/* Reads aclInit's JSON configuration file. */
#include "runtime/config.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/arith.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/json.h"

enum { MAX_FILE_SIZE = 1 << 20 };

static bool key_is(const char *key, const char *quoted_name)
{
    return strncmp(key, quoted_name, strlen(quoted_name)) == 0;
}

static void read_member(void *context, const char *key, const char *value)
{
    Config *config = context;
    /* Numbers usually come in quotes. */
    const char *digits = value + (*value == '"');
    char *end = NULL;
    int32_t number = (int32_t)clamp64(strtol(digits, &end, 10), INT32_MIN, INT32_MAX);
    if (end == digits) {
        return;
    }
    if (key_is(key, "\"defaultDevice\"") || key_is(key, "\"default_device\"")) {
        config->default_device = number;
    } else if (key_is(key, "\"err_msg_mode\"")) {
        config->process_wide_errors = number == 1;
    }
}

static aclError parse(const char *function, const char *path, const char *text, size_t size,
                      Config *config)
{
    config->fingerprint = hash_bytes(0, text, size);
    const char *fault = size > 0 ? json_scan(text, read_member, config) : NULL;
    if (fault) {
        return fail(ACL_ERROR_PARSE_FILE, function, "%s is not valid JSON at byte %td", path,
                    fault - text);
    }
    return ACL_SUCCESS;
}

/* Returns 0 or an errno. `text` has room for MAX_FILE_SIZE bytes and a terminator. */
static int read_file(const char *path, char *text, size_t *size)
{
    FILE *file = fopen(path, "re");
    if (!file) {
        return errno;
    }
    *size = fread(text, 1, MAX_FILE_SIZE, file);
    text[*size] = '\0';
    int error = ferror(file) ? errno : 0;
    fclose(file);
    return *size == MAX_FILE_SIZE ? EFBIG : error;
}

aclError config_read(const char *function, const char *path, Config *config)
{
    *config = (Config){.default_device = NO_DEVICE};
    if (!path || !*path) {
        return ACL_SUCCESS;
    }
    char *text = malloc(MAX_FILE_SIZE + 1);
    if (!text) {
        return fail(ACL_ERROR_BAD_ALLOC, function, "out of memory");
    }
    size_t size = 0;
    int error = read_file(path, text, &size);
    aclError status =
        error ? fail(ACL_ERROR_INVALID_FILE, function, "cannot read %s: %s", path, strerror(error))
              : parse(function, path, text, size, config);
    free(text);
    return status;
}
