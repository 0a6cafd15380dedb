#include "app/web/reply.h"

#include <stdlib.h>

const char *reply_with(json_t *value)
{
    static char *text;
    free(text);
    text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    json_decref(value);
    return text ? text : "\"out of memory\"";
}
