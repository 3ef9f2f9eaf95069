/* The scanner behind aclInit stays within any text. */
#include "base/json.h"

#include <stdlib.h>
#include <string.h>

#include "../c/expect.h"
#include "fuzz.h"

static const char *visit(void *text, const JsonItem *member)
{
    EXPECT(member->key > (char *)text && *member->key == '"');
    EXPECT(member->value > member->key && *member->value != '\0');
    EXPECT(!member->parent || member->parent->value < member->key);
    return *member->value == 'f' ? "refused" : NULL;
}

void fuzz_json(void)
{
    char *text = strndup((const char *)input.next, input.size);
    EXPECT(text);
    const JsonFault fault = json_scan(text, visit, text);
    EXPECT(fault.line >= 1 && fault.column >= 1);
    EXPECT((size_t)(fault.line + fault.column - 2) <= strlen(text));
    free(text);
}
