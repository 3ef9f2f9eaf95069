/* A recursive-descent JSON scanner that builds no tree. Each take_* function consumes what it
 * names, and returns whether that was there. */
#include "base/json.h"

#include <string.h>

enum { MAX_DEPTH = 64 };

typedef struct {
    const char *at;
    JsonVisitor *visit;
    void *context;
} Scanner;

static bool take(Scanner *scanner, const char *word)
{
    bool found = strncmp(scanner->at, word, strlen(word)) == 0;
    scanner->at += found ? strlen(word) : 0;
    return found;
}

static bool take_one_of(Scanner *scanner, const char *characters)
{
    bool found = *scanner->at && strchr(characters, *scanner->at);
    scanner->at += found;
    return found;
}

static bool take_run_of(Scanner *scanner, const char *characters)
{
    size_t length = strspn(scanner->at, characters);
    scanner->at += length;
    return length > 0;
}

static void skip_space(Scanner *scanner)
{
    take_run_of(scanner, " \t\r\n");
}

static bool take_token(Scanner *scanner, const char *token)
{
    skip_space(scanner);
    return take(scanner, token);
}

static bool take_escape(Scanner *scanner)
{
    if (take(scanner, "u")) {
        return strspn(scanner->at, "0123456789abcdefABCDEF") >= 4;
    }
    return take_one_of(scanner, "\"\\/bfnrt");
}

static bool take_string(Scanner *scanner)
{
    if (!take(scanner, "\"")) {
        return false;
    }
    while (!take(scanner, "\"")) {
        if ((unsigned char)*scanner->at < ' ' ||
            (*scanner->at++ == '\\' && !take_escape(scanner))) {
            return false;
        }
    }
    return true;
}

static bool take_number(Scanner *scanner)
{
    static const char digits[] = "0123456789";
    take(scanner, "-");
    if (!take(scanner, "0") && !take_run_of(scanner, digits)) {
        return false;
    }
    if (take(scanner, ".") && !take_run_of(scanner, digits)) {
        return false;
    }
    if (!take_one_of(scanner, "eE")) {
        return true;
    }
    take_one_of(scanner, "+-");
    return take_run_of(scanner, digits);
}

typedef bool Rule(Scanner *scanner, int depth);
static Rule take_value;

static bool take_member(Scanner *scanner, int depth)
{
    skip_space(scanner);
    const char *key = scanner->at;
    if (!take_string(scanner) || !take_token(scanner, ":")) {
        return false;
    }
    skip_space(scanner);
    const char *value = scanner->at;
    if (!take_value(scanner, depth)) {
        return false;
    }
    scanner->visit(scanner->context, key, value);
    return true;
}

static bool take_items(Scanner *scanner, Rule *take_item, const char *closer, int depth)
{
    if (take_token(scanner, closer)) {
        return true;
    }
    do {
        if (depth == MAX_DEPTH || !take_item(scanner, depth + 1)) {
            return false;
        }
    } while (take_token(scanner, ","));
    return take_token(scanner, closer);
}

static bool take_value(Scanner *scanner, int depth)
{
    if (take_token(scanner, "{")) {
        return take_items(scanner, take_member, "}", depth);
    }
    if (take(scanner, "[")) {
        return take_items(scanner, take_value, "]", depth);
    }
    if (*scanner->at == '"') {
        return take_string(scanner);
    }
    return take(scanner, "true") || take(scanner, "false") || take(scanner, "null") ||
           take_number(scanner);
}

const char *json_scan(const char *text, JsonVisitor *visit, void *context)
{
    Scanner scanner = {text, visit, context};
    take(&scanner, "\xEF\xBB\xBF"); /* a byte order mark */
    bool valid = take_value(&scanner, 0);
    skip_space(&scanner);
    return valid && !*scanner.at ? NULL : scanner.at;
}
