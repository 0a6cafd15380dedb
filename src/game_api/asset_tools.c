#include "game_api/asset_tools.h"

#include "base/text.h"

void facts_crc(const Facts *facts, const char *key, uint32_t crc)
{
    char digits[2 * sizeof crc + 1];
    text_format(digits, sizeof digits, "%08x", crc);
    facts->text(facts->context, key, digits);
}

static void ignore_text(void *context, const char *key, const char *value)
{
    (void)context;
    (void)key;
    (void)value;
}

static void ignore_number(void *context, const char *key, int64_t value)
{
    (void)context;
    (void)key;
    (void)value;
}

const Facts facts_ignored = {NULL, ignore_text, ignore_number};
