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

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_named(const JsonItem *item, const char *quoted_name)
{
    return item->key && starts_with(item->key, quoted_name);
}

/* Numbers usually come in quotes. Null and "" leave `number` as it is. */
static bool read_whole_number(const char *value, int32_t *number)
{
    if (starts_with(value, "null") || starts_with(value, "\"\"")) {
        return true;
    }
    const bool quoted = *value == '"';
    char *end = NULL;
    *number = (int32_t)clamp64(strtol(value + quoted, &end, 10), INT32_MIN, INT32_MAX);
    if (end == value + quoted) {
        return false;
    }
    end += *end == '.' ? 1 + strspn(end + 1, "0") : 0;
    return quoted ? end[strspn(end, " ")] == '"' : strspn(end, "123456789eE") == 0;
}

/* CANN's form is {"defaultDevice": {"default_device": "0"}}. Either key alone serves too. */
static bool names_the_device(const JsonItem *member)
{
    const JsonItem *parent = member->parent;
    if (parent && (parent->parent || !is_named(parent, "\"defaultDevice\""))) {
        return false;
    }
    return is_named(member, "\"default_device\"") ||
           (is_named(member, "\"defaultDevice\"") && *member->value != '{');
}

static const char *read_member(void *context, const JsonItem *member)
{
    Config *config = context;
    if (names_the_device(member) && !read_whole_number(member->value, &config->default_device)) {
        return "the default device must be a whole number, such as \"0\"";
    }
    if (!member->parent && is_named(member, "\"err_msg_mode\"")) {
        int32_t mode = 0;
        if (!read_whole_number(member->value, &mode)) {
            return "err_msg_mode must be a whole number, such as \"1\"";
        }
        config->process_wide_errors = mode == 1;
    }
    return NULL;
}

static aclError parse(const char *function, const char *path, const char *text, size_t size,
                      Config *config)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (starts_with(text, byte_order_mark)) {
        text += strlen(byte_order_mark);
        size -= strlen(byte_order_mark);
    }
    if (strspn(text, " \t\r\n") == size) {
        return ACL_SUCCESS;
    }
    config->fingerprint = hash_bytes(0, text, size);
    const JsonFault fault = json_scan(text, read_member, config);
    if (!fault.cause) {
        return ACL_SUCCESS;
    }
    if (strlen(text) < size) {
        return fail(ACL_ERROR_PARSE_FILE, function,
                    "%s has null bytes, as UTF-16 does, but must be saved as UTF-8", path);
    }
    return fail(ACL_ERROR_PARSE_FILE, function, "%s, line %d, column %d: %s", path, fault.line,
                fault.column, fault.cause);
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
