/* A recursive-descent JSON scanner that builds no tree. Each take_* function consumes what it
 * names, and returns whether that was there. */
#include "base/json.h"

#include <string.h>

enum { MAX_DEPTH = 64 };

typedef struct {
    const char *at;
    JsonVisitor *visit;
    void *context;
    const char *cause; /* of the fault at `at` */
} Scanner;

/* Always false. Where the text shows one of the usual slips, that is named instead. */
static bool stop(Scanner *scanner, const char *cause)
{
    switch (*scanner->at) {
    case '\0':
        cause = "the text ends too soon";
        break;
    case '/':
    case '#':
        cause = "JSON has no comments";
        break;
    case '\'':
        cause = "a string needs double quotes";
        break;
    default:
        break;
    }
    scanner->cause = cause;
    return false;
}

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

static bool take_rest_of_string(Scanner *scanner)
{
    while (!take(scanner, "\"")) {
        if ((unsigned char)*scanner->at < ' ') {
            return stop(scanner, "a string must end before a line break or a tab");
        }
        const char *character = scanner->at++;
        if (*character == '\\' && !take_escape(scanner)) {
            scanner->at = character;
            return stop(scanner, "a backslash in a string must be doubled");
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

typedef bool Rule(Scanner *scanner, const JsonItem *parent, int depth);
static Rule take_value;

static bool take_element(Scanner *scanner, const JsonItem *parent, int depth)
{
    return take_value(scanner, &(JsonItem){.parent = parent, .value = scanner->at}, depth);
}

static bool take_member(Scanner *scanner, const JsonItem *parent, int depth)
{
    JsonItem member = {.parent = parent, .key = scanner->at};
    if (!take(scanner, "\"")) {
        return stop(scanner, "a key in double quotes is missing");
    }
    if (!take_rest_of_string(scanner)) {
        return false;
    }
    if (!take_token(scanner, ":")) {
        return stop(scanner, "a colon is missing");
    }
    skip_space(scanner);
    member.value = scanner->at;
    if (!take_value(scanner, &member, depth)) {
        return false;
    }
    const char *refusal = scanner->visit(scanner->context, &member);
    if (refusal) {
        scanner->at = member.value;
        return stop(scanner, refusal);
    }
    return true;
}

static bool take_items(Scanner *scanner, Rule *take_item, const char *closer,
                       const JsonItem *parent, int depth)
{
    if (take_token(scanner, closer)) {
        return true;
    }
    if (depth == MAX_DEPTH) {
        return stop(scanner, "values are nested more than 64 deep");
    }
    while (take_item(scanner, parent, depth + 1)) {
        if (take_token(scanner, closer)) {
            return true;
        }
        const char *comma = scanner->at;
        if (!take(scanner, ",")) {
            return stop(scanner, "a comma or the closing bracket is missing");
        }
        if (take_token(scanner, closer)) {
            scanner->at = comma;
            return stop(scanner, "JSON allows no trailing comma");
        }
    }
    return false;
}

/* `parent` is the item whose value this is. */
static bool take_value(Scanner *scanner, const JsonItem *parent, int depth)
{
    if (take_token(scanner, "{")) {
        return take_items(scanner, take_member, "}", parent, depth);
    }
    if (take(scanner, "[")) {
        return take_items(scanner, take_element, "]", parent, depth);
    }
    if (take(scanner, "\"")) {
        return take_rest_of_string(scanner);
    }
    return take(scanner, "true") || take(scanner, "false") || take(scanner, "null") ||
           take_number(scanner) ||
           stop(scanner, "a value must be a string in double quotes, a number, an object, an "
                         "array, true, false or null");
}

JsonFault json_scan(const char *text, JsonVisitor *visit, void *context)
{
    Scanner scanner = {.at = text, .visit = visit, .context = context};
    if (take_value(&scanner, NULL, 0)) {
        skip_space(&scanner);
        if (*scanner.at) {
            stop(&scanner, "more text follows the value");
        }
    }
    JsonFault fault = {.cause = scanner.cause, .line = 1, .column = 1};
    for (const char *at = text; at < scanner.at; at++) {
        const bool continues_character = (*at & 0xC0) == 0x80; /* in UTF-8 */
        fault.line += *at == '\n';
        fault.column = *at == '\n' ? 1 : fault.column + !continues_character;
    }
    return fault;
}
