/* The scanner behind aclInit stays within any text. */
#include "base/json.h"

#include <stdlib.h>
#include <string.h>

#include "../c/expect.h"
#include "fuzz.h"

static void visit(void *text, const char *key, const char *value)
{
    EXPECT(key > (char *)text && *key == '"' && value > key && *value != '\0');
}

void fuzz_json(void)
{
    char *text = strndup((const char *)input.next, input.size);
    EXPECT(text);
    const char *fault = json_scan(text, visit, text);
    EXPECT(!fault || (fault >= text && fault <= text + strlen(text)));
    free(text);
}
